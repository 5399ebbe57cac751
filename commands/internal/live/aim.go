package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// helpfulMoves can be aimed at anyone, and are mostly for the partner.
var helpfulMoves = []string{"After You", "Decorate", "Floral Healing", "Heal Pulse", "Instruct"}

// twoWayMoves are about as often for the partner as for a foe.
var twoWayMoves = []string{
	"Beat Up", "Entrainment", "Pollen Puff", "Psych Up", "Role Play", "Skill Swap", "Speed Swap", "Spicy Extract", "Transform",
}

// targets lists where a move can be aimed, less the positions whose Pokémon have fainted unless that leaves none.
func (p panel) targets(move live.Choice) []live.Target {
	var all, standing []live.Target
	for _, part := range p.offered {
		if part&^extras != part || part.Plain() != move {
			continue
		}
		all = append(all, part.Target())
		if p.at(part.Target()).Percent > 0 {
			standing = append(standing, part.Target())
		}
	}
	if len(standing) == 0 {
		return all[:min(len(all), 1)]
	}
	return standing
}

// aimed is the part that a tap on a move leads to. It has its target already if only one makes sense.
func (p panel) aimed(slot int) live.Choice {
	move, name := live.UseMove(slot), p.own().Moves[slot].Name
	if p.aimsAtPartner() {
		return move.Aimed(p.begun.Target())
	}
	sensible := p.targets(move)
	forEither := slices.Contains(helpfulMoves, name) || slices.Contains(twoWayMoves, name)
	if slices.ContainsFunc(sensible, live.Target.IsFoe) && !forEither {
		sensible = slices.DeleteFunc(sensible, func(t live.Target) bool { return !t.IsFoe() })
	}
	if len(sensible) == 1 {
		return move.Aimed(sensible[0])
	}
	return move
}

// passesOverPartner reports whether some move could be aimed at the partner, and would go to the foe unasked.
func (p panel) passesOverPartner() bool {
	for slot := range p.own().Moves {
		if p.aimed(slot).Target().IsFoe() && slices.Contains(p.targets(live.UseMove(slot)), live.AtOwn(1-p.position)) {
			return true
		}
	}
	return false
}

// likeliestTarget is for a move whose player ran out of time: the foe that it hurts most, or the partner that it helps.
func likeliestTarget(hints live.Hints, st stage) live.Target {
	slot, _ := st.begun.Move()
	moves := hints.Own[st.position].Moves
	if slot >= len(moves) {
		return live.AtFoe(0)
	}
	worth := func(hint live.MoveHint) int {
		switch {
		case hint.Target.IsFoe() == slices.Contains(helpfulMoves, hint.Name):
			return -2
		case hint.Verdict.FailsAsThingsStand():
			return -1
		default:
			return hint.Damage.Max
		}
	}
	best := slices.MaxFunc(moves[slot], func(a, b live.MoveHint) int { return worth(a) - worth(b) })
	if !slices.Contains(st.offered, st.begun.Aimed(best.Target)) {
		return st.offered[slices.IndexFunc(st.offered, func(part live.Choice) bool { return part.Plain() == st.begun })].Target()
	}
	return best.Target
}
