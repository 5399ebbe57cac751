package league

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/battle"
)

// System is how a tournament pairs its entrants.
type System string

// The systems. Swiss ends in a knockout among the best, which is its top cut.
const (
	Knockout   System = "knockout"
	Swiss      System = "swiss"
	RoundRobin System = "round-robin"
)

// The sizes of a tournament.
const (
	MinEntrants = 3
	MaxEntrants = 128
	// maxRoundRobin is lower, since each entrant adds a round.
	maxRoundRobin = 32
)

// Capacity is the most entrants that the system takes.
func (s System) Capacity() int {
	if s == RoundRobin {
		return maxRoundRobin
	}
	return MaxEntrants
}

// Tournament is the rounds that have been drawn, under any system.
type Tournament struct {
	System System `json:"system"`
	// BestOf is the most battles in a bout.
	BestOf int `json:"best_of"`
	// Seeds lists the entrants from the best down.
	Seeds []int `json:"seeds"`
	// Dropped says, by entrant, who is to be paired no more.
	Dropped []bool `json:"dropped"`
	// Table has the rounds of Swiss or of a round robin. Bracket has those of a knockout or a top cut.
	Table   [][]Bout `json:"table,omitempty"`
	Bracket Bracket  `json:"bracket,omitempty"`
}

// NewTournament draws the first round for entrants with these ratings. Equals are seeded by lot.
func NewTournament(system System, bestOf int, ratings []int, dice *rand.Rand) Tournament {
	t := Tournament{System: system, BestOf: bestOf, Seeds: dice.Perm(len(ratings)), Dropped: make([]bool, len(ratings))}
	slices.SortStableFunc(t.Seeds, func(a, b int) int { return cmp.Compare(ratings[b], ratings[a]) })
	t.Advance()
	return t
}

// Rounds lists them all, the one in play last. Their bouts are the tournament's own, and not copies.
func (t *Tournament) Rounds() [][]Bout { return slices.Concat(t.Table, t.Bracket) }

// Round returns the one in play, or else the last.
func (t *Tournament) Round() []Bout {
	if t.Bracket != nil {
		return t.Bracket.Round()
	}
	return t.Table[len(t.Table)-1]
}

// TableRounds is how many rounds come before any knockout, unless too many entrants drop out.
func (t *Tournament) TableRounds() int {
	switch t.System {
	case Swiss:
		return swissRounds(len(t.Seeds))
	case RoundRobin:
		return roundRobinRounds(len(t.Seeds))
	default:
		return 0
	}
}

// RoundIsOver reports whether every bout of the round in play is decided.
func (t *Tournament) RoundIsOver() bool { return !slices.ContainsFunc(t.Round(), isUndecided) }

// Advance draws the next round, once the last is over. It reports false if there is none, and so the tournament is over.
func (t *Tournament) Advance() bool {
	if t.Bracket != nil {
		t.voidByesOfTheDropped()
		if t.Bracket.Over() {
			return false
		}
		t.Bracket = append(t.Bracket, pairUp(t.Bracket.winners()))
		return true
	}

	left := t.leftByRank()
	if len(left) < 2 {
		return false
	}
	if round := t.nextTableRound(left); round != nil {
		t.Table = append(t.Table, round)
		return true
	}
	if t.System == RoundRobin {
		return false
	}
	var seeds []int
	for _, row := range left[:min(len(left), t.Cut())] {
		seeds = append(seeds, row.Entrant)
	}
	t.Bracket = NewBracket(seeds)
	return true
}

// voidByesOfTheDropped keeps one who has left from going further in a knockout than the round that they had reached.
func (t *Tournament) voidByesOfTheDropped() {
	for i, bout := range t.Round() {
		if bout.IsBye() && bout.Winner != Bye && t.Dropped[bout.Winner] {
			t.Round()[i].Winner = Bye
		}
	}
}

// nextTableRound is nil if there is no more to play before the knockout.
func (t *Tournament) nextTableRound(left []Standing) []Bout {
	switch {
	case len(t.Table) >= t.TableRounds():
		return nil
	case t.System == Swiss:
		return pairSwiss(left, t.Table)
	default:
		return pairRoundRobin(t.Seeds, len(t.Table))
	}
}

// CutIsNext reports whether the round of Swiss that is over was the last.
func (t *Tournament) CutIsNext() bool {
	return t.System == Swiss && t.Bracket == nil && t.nextTableRound(t.leftByRank()) == nil
}

// Cut is how many entrants go into the knockout.
func (t *Tournament) Cut() int {
	switch entrants := len(t.Seeds); {
	case t.System == Knockout:
		return entrants
	case t.System == RoundRobin:
		return 0
	case entrants < 8:
		return 2
	case entrants <= 16:
		return 4
	default:
		return 8
	}
}

// AddBattle counts a battle in a bout of the round in play, and decides the bout if that was the last that it needs.
func (t *Tournament) AddBattle(bout *Bout, verdict battle.Verdict) {
	if side, won := verdict.Winner(); won {
		bout.Wins[side]++
	} else {
		bout.Draws++
	}
	if lead := bout.Wins[0] - bout.Wins[1]; max(lead, -lead) > t.BestOf-bout.Battles() || bout.Battles() == t.BestOf {
		t.DecideByScore(bout)
	}
}

// DecideByScore ends a bout of the round in play as it stands. If a knockout's is level, whoever signed up first goes through.
func (t *Tournament) DecideByScore(bout *Bout) {
	switch {
	case bout.Wins[0] > bout.Wins[1]:
		bout.Winner = bout.Entrants[0]
	case bout.Wins[1] > bout.Wins[0]:
		bout.Winner = bout.Entrants[1]
	case t.Bracket != nil:
		bout.Winner = min(bout.Entrants[0], bout.Entrants[1])
	default:
		bout.Winner = Tied
	}
}

// StillIn reports whether an entrant has neither dropped out nor been knocked out.
func (t *Tournament) StillIn(entrant int) bool {
	if t.Dropped[entrant] || t.Bracket == nil {
		return !t.Dropped[entrant]
	}
	return slices.ContainsFunc(t.Round(), func(b Bout) bool { return b.Winner == entrant || isUndecided(b) && b.Side(entrant) >= 0 })
}

// Champion is the winner of a tournament that is over, or Undecided if nobody is left in.
func (t *Tournament) Champion() int {
	if t.Bracket != nil {
		return t.Bracket.Champion()
	}
	if left := t.leftByRank(); len(left) > 0 {
		return left[0].Entrant
	}
	return Undecided
}

// Crown settles the champion of a tournament that is over. It passes over one who has dropped out, who is not eligible,
// or who has had nothing but byes and losses. In a table the next best then has the title; in a knockout nobody has.
func (t *Tournament) Crown(eligible func(entrant int) bool) (champion int) {
	bouts := slices.Concat(t.Rounds()...)
	for champion = t.Champion(); champion != Undecided; champion = t.Champion() {
		scored := func(b Bout) bool {
			return !b.IsBye() && (b.Winner == champion || b.Winner == Tied && b.Side(champion) >= 0)
		}
		if !t.Dropped[champion] && eligible(champion) && slices.ContainsFunc(bouts, scored) {
			break
		}
		t.Dropped[champion] = true
		if t.Bracket != nil {
			t.Round()[0].Winner = Bye
		}
	}
	return champion
}
