package live

import (
	"cmp"
	"slices"
)

// The normal player rates each Pokémon's moves alone. With a built team it also weighs how two go together. It does
// not with rentals, whose levels are tuned to its play.

const (
	// openerWorth is what Fake Out or speed control adds to a lead, in duels won.
	openerWorth = 1.5
	// closerWorth is what Last Respects takes from one, since it grows as others faint.
	closerWorth = 4.5
)

// toll is what the trial of a move did to one foe.
type toll struct {
	// lost is the share of its HP that it lost, and share is how far the move can be counted on.
	lost, share        float32
	fainted, flinching bool
}

// noteTolls is called at the end of a trial.
func (t *trials) noteTolls(part Choice, share float32) {
	if !t.playsAsTeam() || part.IsTera() {
		return
	}
	for position := range t.positions {
		foe := t.at(t.who.Foe(), position)
		if before := t.before.deref(foe.ref); before.hp > 0 {
			t.tolls[t.user.position][part&^megaBit][position] = toll{
				lost: before.health() - foe.health(), share: share, fainted: foe.hp == 0, flinching: foe.has(Flinch),
			}
		}
	}
}

// playsAsTeam goes by team preview, which only built teams have.
func (a *adviser) playsAsTeam() bool { return a.isDoubles() && a.rules.Preview }

// teamwork is what two parts are worth together, beyond their own ratings.
func (a *adviser) teamwork(first, second ratedChoice) (worth float32) {
	if !a.playsAsTeam() {
		return 0
	}
	left, right := a.at(a.who, 0).moveOf(first.choice), a.at(a.who, 1).moveOf(second.choice)
	if left == noMove || right == noMove {
		return 0
	}
	if areRedundant(&a.mechanics.moves[left], &a.mechanics.moves[right]) {
		return -max(0, min(first.rating, second.rating))
	}
	const armed = teraBit | megaBit
	for position := range a.positions {
		x, y := a.tolls[0][first.choice&^armed][position], a.tolls[1][second.choice&^armed][position]
		worth += x.share * y.share * overlap(x, y, a.at(a.who.Foe(), position))
	}
	return worth
}

// overlap is what two attacks on one foe gain by knocking it out together, or lose by doing the same work twice.
func overlap(x, y toll, foe *pokemon) (worth float32) {
	if x.lost <= 0 || y.lost <= 0 {
		return 0
	}
	if excess := x.lost + y.lost - foe.health(); excess >= 0 {
		worth = knockoutWorth*float32(1-count(x.fainted)-count(y.fainted)) - excess
	}
	if x.flinching && (y.flinching || y.fainted) || y.flinching && x.fainted {
		worth += conditionWorths[Flinch] * foe.health()
	}
	return worth
}

// areRedundant reports whether one of two partners' moves takes away the point of the other.
func areRedundant(x, y *move) bool {
	shields := func(m *move) bool {
		return m.isBarrier() || m.onTarget.gives == FollowMe || m.onTarget.gives == RagePowder
	}
	return x.id == y.id && x.target.isAtNoOne() || shields(x) && shields(y)
}

// bestDoublesTeam is bestTeam with Mega Evolution, which only one member can have, and with a lead that can open.
func (a *adviser) bestDoublesTeam() Choice {
	var ratings [MaxTeam]float32
	slots := make([]int, a.sides[a.who].roster)
	mega, megaRating := -1, float32(0)
	for slot := range slots {
		p := a.member(a.who, slot)
		slots[slot], ratings[slot] = slot, a.ratingAgainstTeam(p)
		if rating := a.ratingAgainstTeam(a.evolved(p)); p.mega != 0 && (mega < 0 || rating > megaRating) {
			mega, megaRating = slot, rating
		}
	}
	if mega >= 0 {
		ratings[mega] = megaRating
	}
	byRating := func(x, y int) int { return cmp.Compare(ratings[y], ratings[x]) }
	slices.SortStableFunc(slots, byRating)
	slots = slots[:a.toBring(a.who)]

	for _, slot := range slots {
		p := a.member(a.who, slot)
		opens := p.knows(moveFakeOut) || p.knows(moveTailwind) || p.knows(moveTrickRoom)
		ratings[slot] += openerWorth * float32(count(opens))
		ratings[slot] -= closerWorth * float32(count(p.knows(moveLastRespects)))
	}
	slices.SortStableFunc(slots, byRating)
	return Bring(slots...)
}

func (a *adviser) ratingAgainstTeam(p *pokemon) (rating float32) {
	for slot := range a.sides[a.who.Foe()].roster {
		rating += a.roughDuel(p, a.evolved(a.member(a.who.Foe(), slot)))
	}
	return rating
}

// evolved returns a copy of a Pokémon with the stats and types that its Mega Stone would give it, if it holds one.
func (s *sim) evolved(p *pokemon) *pokemon {
	after := *p
	if mega := p.megaFromStone(s.mechanics); mega != 0 {
		after.form = p.formOf(mega)
		after.retype()
	}
	return &after
}
