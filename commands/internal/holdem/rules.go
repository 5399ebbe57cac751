package holdem

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

const (
	timeToAct = 45 * time.Second
	// maxMisses is how many turns in a row a player may leave to the clock before they sit out.
	maxMisses = 2

	// A hand's result stays up for this long, unless everyone asks for the next.
	showdownPause    = 12 * time.Second
	uncontestedPause = 5 * time.Second
	// absencePause is how long a table waits when all its members are sitting out.
	absencePause = 5 * time.Minute
)

// terms are what a lobby offers.
type terms struct {
	Seats int `json:"seats"`
	Bots  int `json:"bots,omitempty"`
}

// state has a Table while it is played, and the Final view of it in its place afterwards.
type state struct {
	terms
	// Table holds every card, so it is a secret.
	Table *holdem.Table `json:"table,omitempty"`
	Final *holdem.View  `json:"final,omitempty"`

	// Misses counts each seat's in a row. Ready lists the seats that have asked for the next hand.
	Misses [holdem.MaxSeats]int `json:"misses,omitzero"`
	Ready  []int                `json:"ready,omitempty"`
	// Left lists the seats that gave up while they had chips.
	Left []int `json:"left,omitempty"`
	// Idle lists the members' seats that have yet to bet or call.
	Idle []int `json:"idle,omitempty"`
	// Advance has the seats that chose check/fold ahead of their turn, and for which round. It is a secret.
	Advance map[int]round `json:"advance,omitempty"`

	// Attention goes by seat. CalledAt is the step whose player was last pinged.
	Attention [holdem.MaxSeats]attention `json:"attention,omitzero"`
	CalledAt  int                        `json:"called_at,omitempty"`

	// Hands has every hand that is over. Odds has each seat's percentage when the latest was all in.
	Hands []pastHand  `json:"hands,omitempty"`
	Odds  map[int]int `json:"odds,omitempty"`
}

func (s *state) public() holdem.View {
	if s.Final != nil {
		return *s.Final
	}
	return s.Table.View(holdem.Spectator)
}

func (s *state) sittingOut(seat int) bool { return s.Misses[seat] >= maxMisses }

func (s *state) hasLeft(seat int) bool { return slices.Contains(s.Left, seat) }

// membersIn lists the seats of the members who still have chips.
func membersIn(g *table) []int {
	var seats []int
	for seat, view := range g.State.public().Seats {
		if !g.Seats[seat].Bot && view.Place == 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// membersPresent is membersIn without those who are sitting out.
func membersPresent(g *table) []int { return slices.DeleteFunc(membersIn(g), g.State.sittingOut) }

func start(g *table, env game.Env) (err error) {
	g.State.Table, err = holdem.NewTable(len(g.Seats), env.Dice)
	if err != nil {
		return err
	}
	g.State.Idle = g.MemberSeats()
	for _, seat := range g.MemberSeats() {
		g.State.Attention[seat].Seen = env.Now
	}
	if err := moveOn(g, env); err != nil {
		return err
	}
	g.Announce()
	return nil
}

// moveOn follows every change to the table. It starts the clock that is now due, or ends the game.
func moveOn(g *table, env game.Env) error {
	view := g.State.public()
	for seat := range g.Seats {
		g.Seats[seat].Place = view.Seats[seat].Place // Whoever is out is free to sit at another table.
	}
	switch {
	case needsThought(g):
		g.NextStep(env.Now, 0)
	case g.State.Table.Over() || len(membersIn(g)) == 0:
		finish(g)
	case view.Result == nil:
		g.NextStep(env.Now, timeToAct)
		callToAct(g, view.Turn, env.Now)
	case len(membersPresent(g)) == 0:
		g.NextStep(env.Now, absencePause)
	case len(view.Result.Shown) > 0:
		g.NextStep(env.Now, showdownPause)
	default:
		g.NextStep(env.Now, uncontestedPause)
	}
	return nil
}

func act(g *table, seat int, action holdem.Action) error {
	if err := g.State.Table.Act(seat, action); err != nil {
		return fmt.Errorf("the engine refused an action that it had offered: %w", err)
	}
	return nil
}

func checkOrFold(legal holdem.Legal) holdem.Action {
	if legal.Call == 0 {
		return holdem.Action{Kind: holdem.Call}
	}
	return holdem.Action{Kind: holdem.Fold}
}

func timeOut(g *table, env game.Env) error {
	view := g.State.public()
	switch {
	case view.Result == nil:
		g.State.Misses[view.Turn]++
		if err := act(g, view.Turn, checkOrFold(view.Legal)); err != nil {
			return err
		}
		return moveOn(g, env)
	case len(membersPresent(g)) == 0:
		finishOn(g, "") // They may have been unable to play.
		return nil
	default:
		return deal(g, env)
	}
}

func deal(g *table, env game.Env) error {
	if err := g.State.Table.Deal(env.Dice); err != nil {
		return err
	}
	g.State.Ready = nil
	g.State.Odds = nil
	g.State.Advance = nil
	return moveOn(g, env)
}

// askForNextHand deals it once every member who is present has asked.
func askForNextHand(g *table, seat int, env game.Env) error {
	if !slices.Contains(g.State.Ready, seat) {
		g.State.Ready = append(g.State.Ready, seat)
	}
	if len(notReady(g)) > 0 {
		return nil
	}
	return deal(g, env)
}

func notReady(g *table) []int {
	return slices.DeleteFunc(membersPresent(g), func(seat int) bool { return slices.Contains(g.State.Ready, seat) })
}

// comeBack reports whether the seat was sitting out. The clock of whoever is to act runs on.
func comeBack(g *table, seat int, env game.Env) bool {
	if !g.State.sittingOut(seat) || !slices.Contains(membersIn(g), seat) {
		return false
	}
	g.State.Misses[seat] = 0
	switch turn, _ := g.State.Table.Turn(); {
	case turn == seat:
		g.NextStep(env.Now, timeToAct) // Their turn had yet to be played for them.
	case g.Clock == absencePause:
		g.NextStep(env.Now, uncontestedPause)
	}
	return true
}

// resign gives a seat the worst place that is left.
func resign(g *table, seat int, env game.Env) error {
	if !slices.Contains(membersIn(g), seat) {
		return game.ErrStale
	}
	g.State.Table.Resign(seat)
	g.State.Left = append(g.State.Left, seat)
	switch {
	case g.State.Table.Over() || len(membersIn(g)) == 0:
		finish(g)
		return nil
	case len(g.State.Ready) > 0 && len(notReady(g)) == 0 && len(membersPresent(g)) > 0:
		return deal(g, env) // The others were waiting only for them.
	default:
		return moveOn(g, env)
	}
}

// leaveForGood is for a member who erases their data. If that would leave one member with nobody to be
// rated against, the table ends while both still count.
func leaveForGood(g *table, seat int, env game.Env) error {
	if err := resign(g, seat, env); err != nil && !errors.Is(err, game.ErrStale) {
		return err
	}
	if g.Running() && len(g.MemberSeats()) == 2 {
		finish(g)
	}
	return nil
}

// finish ends the table, which is rated if a member has won it by playing.
func finish(g *table) {
	all := g.State.Table.Places()
	var places []int
	var played []bool
	for _, seat := range g.MemberSeats() {
		places = append(places, all[seat])
		played = append(played, !slices.Contains(g.State.Idle, seat))
	}
	if league.TableCounts(places, played) {
		finishOn(g, ladder)
	} else {
		finishOn(g, "")
	}
}

// finishOn ranks those who are still in by their chips, and forgets every card that has not been shown.
// With no ladder the table is unrated.
func finishOn(g *table, rated store.Game) {
	s := &g.State
	recordHand(s)
	places := s.Table.Places()
	*s = state{terms: s.terms, Final: new(s.public()), Left: s.Left, Idle: s.Idle, Hands: s.Hands, Odds: s.Odds}
	g.Finish(game.Outcome{Places: places, Ladder: rated, Mode: fmt.Sprint(len(places), " players")})
}

// exported is what a player's export holds of a table, which is no more than they can see.
type exported struct {
	terms
	Cards string     `json:"cards,omitempty"`
	Hands []pastHand `json:"hands,omitempty"`
}

func export(g *table, seat int) any {
	e := exported{terms: g.State.terms, Hands: g.State.Hands}
	if g.Running() && seat >= 0 {
		e.Cards = g.State.Table.View(seat).Seats[seat].Cards.String()
	}
	return e
}
