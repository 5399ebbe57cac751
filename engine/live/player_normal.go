package live

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sync"
)

// The normal player's habits, in bars of a foe's HP.
const (
	// teraPrice is what Tera must gain for each team member that could use it later.
	teraPrice = 0.1
	// A Pokémon whose best move is worth less than uselessMove looks for relief, and so does a healthy one that would
	// faint before it moved. It leaves only for a member that would win the duel by reliefMargin.
	uselessMove  = 0.1
	reliefMargin = 0.2
	// Helping Hand adds helpShare to its partner's move.
	helpShare = 0.4
)

// adviser is the normal player. It tries each move on a copy of the battle, with no luck and no answer from the foe, and
// takes the one that leaves it best off. The rules do the work, so it needs no list of moves.
type adviser struct {
	sim
	who Side
	// before is the battle as each trial begins.
	before state
	// rated lists the parts that each position could choose.
	rated [MaxPositions][]ratedChoice
	// hopeless lists those that it is to choose only if it has no other.
	hopeless [MaxPositions][]Choice
	// tolls is indexed by the user's position, its part and the foe's position. It is kept only if it plays as a team.
	tolls [MaxPositions][teraBit][MaxPositions]toll
}

type ratedChoice struct {
	choice Choice
	rating float32
}

// advisers are reused, since each is large and a choice takes only microseconds.
var advisers = sync.Pool{New: func() any { return &adviser{sim: sim{dice: middlingDice{}}} }}

func newAdviser(who Side) *adviser {
	a := advisers.Get().(*adviser)
	a.who, a.hopeless = who, [MaxPositions][]Choice{}
	clear(a.tolls[:]) // The easy player reads these, and never fills them in.
	return a
}

func (a *adviser) release() { advisers.Put(a) }

// middlingDice give an average roll and no luck. Every move hits, and whatever else is likelier than not happens.
type middlingDice struct{}

func (middlingDice) pick(d draw, n int) int {
	if d == drawAccuracy {
		return 0
	}
	return (n - 1) / 2
}

// advise returns the choice that it rates highest.
func (a *adviser) advise(offered offer) Choice {
	a.rate(offered)
	return a.bestRated()
}

// rate fills in a.rated.
func (a *adviser) rate(offered offer) {
	if a.playsAsTeam() {
		clear(a.tolls[:])
	}
	for position := range a.positions {
		p, o := a.at(a.who, position), offered[position]
		if o.free && o.deeds&moveDeeds != 0 {
			a.rateTurn(p, o)
		} else {
			a.rateParts(p, o, a.rateReplacement)
		}
	}
}

func (a *adviser) rateParts(p *pokemon, o options, rate func(part Choice) float32) {
	rated := a.rated[p.position][:0]
	for _, part := range a.appendParts(make([]Choice, 0, mostParts), p, o) {
		rated = append(rated, ratedChoice{part, rate(part)})
	}
	a.rated[p.position] = rated
}

// rateReplacement rates a switch by how the newcomer would fare, and anything else, such as Struggle, as 0.
func (a *adviser) rateReplacement(part Choice) float32 {
	if slot, ok := part.Switch(); ok {
		return a.prospects(a.member(a.who, slot))
	}
	return 0
}

// rateTurn rates the parts of a Pokémon that is free to move. Plain moves are listed first, so that the rest can be
// rated against them.
func (a *adviser) rateTurn(p *pokemon, o options) {
	a.rateParts(p, o, func(Choice) float32 { return 0 })
	rated := a.rated[p.position]
	t := a.beginTrials(p)
	best := float32(math.Inf(-1))
	for i := range rated {
		r := &rated[i]
		switch _, isMove := r.choice.Move(); {
		case !isMove:
			r.rating = t.rateSwitch(r.choice, best)
		case r.choice.IsMega():
			// There is seldom a reason to wait.
			r.rating = max(t.rateMove(r.choice), ratingOf(rated, r.choice&^megaBit)) + teraPrice
		case r.choice.IsTera():
			r.rating = t.rateTera(r.choice, ratingOf(rated, r.choice&^teraBit))
		default:
			r.rating = t.rateMove(r.choice)
			best = max(best, r.rating)
		}
	}
}

func ratingOf(rated []ratedChoice, choice Choice) float32 {
	return rated[slices.IndexFunc(rated, func(r ratedChoice) bool { return r.choice == choice })].rating
}

// eachRated visits every whole choice that the rated parts make.
func (a *adviser) eachRated(visit func(ratedChoice)) {
	for _, first := range a.rated[0] {
		if !a.isDoubles() {
			visit(ratedChoice{first.choice, first.rating - a.penalty(0, first)})
			continue
		}
		for _, second := range a.rated[1] {
			if a.goTogether(a.who, first.choice, second.choice) {
				rating := first.rating + second.rating + a.help(0, first, second) + a.help(1, second, first)
				rating += a.teamwork(first, second)
				rating -= a.penalty(0, first) + a.penalty(1, second)
				visit(ratedChoice{Both(first.choice, second.choice), rating})
			}
		}
	}
}

// hopelessPenalty is far more than any two ratings differ by.
const hopelessPenalty = 1 << 13

func (a *adviser) penalty(position int, r ratedChoice) float32 {
	return hopelessPenalty * float32(count(slices.Contains(a.hopeless[position], r.choice)))
}

// help is what one position's Helping Hand adds to the other's attack.
func (a *adviser) help(position int, helper, helped ratedChoice) float32 {
	if a.at(a.who, position).moveOf(helper.choice) != moveHelpingHand {
		return 0
	}
	if id := a.at(a.who, position^1).moveOf(helped.choice); a.mechanics.moves[id].isStatus() {
		return 0
	}
	return helpShare * min(1, helped.rating)
}

// moveOf returns the move that a part uses, or noMove.
func (p *pokemon) moveOf(part Choice) moveID {
	if slot, ok := part.Move(); ok {
		return p.moves[slot].id
	}
	return noMove
}

// bestRated keeps the first of equals.
func (a *adviser) bestRated() Choice {
	best := ratedChoice{rating: float32(math.Inf(-1))}
	a.eachRated(func(r ratedChoice) {
		if r.rating > best.rating {
			best = r
		}
	})
	return best.choice
}

// bestTeam brings the members that would fare best against the whole of the other team, and leads with the best.
func (a *adviser) bestTeam() Choice {
	slots := make([]int, a.sides[a.who].roster)
	var ratings [MaxTeam]float32
	for slot := range slots {
		slots[slot] = slot
		for foe := range a.sides[a.who.Foe()].roster {
			ratings[slot] += a.roughDuel(a.member(a.who, slot), a.member(a.who.Foe(), foe))
		}
	}
	slices.SortStableFunc(slots, func(x, y int) int { return cmp.Compare(ratings[y], ratings[x]) })
	return Bring(slots[:a.toBring(a.who)]...)
}

// prospects is how a member would fare against the foes that are out, from -1 to 1.
func (a *adviser) prospects(p *pokemon) float32 {
	foes := a.foesOf(p)
	if len(foes) == 0 {
		return p.health()
	}
	var sum float32
	for _, foe := range foes {
		sum += a.roughDuel(p, foe)
	}
	return sum / float32(len(foes))
}

func (p *pokemon) health() float32 { return float32(p.hp) / float32(p.maxHP()) }

func (set slotSet) count() int { return bits.OnesCount8(uint8(set)) }
