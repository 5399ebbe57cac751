package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// A draft is a choice as far as it has been tapped, without Tera or Mega. Each button carries the whole draft that it
// leads to, so a tap that comes twice changes nothing, and Back is one more such button.
//
// In doubles a draft may lack the second position, or a move its target. A part with a target and no move says that the
// next move is for the partner. At team preview a draft has the Pokémon that have been picked so far.

// extras has the bits of Tera and Mega, for both positions.
var extras = live.Both(live.Wait.WithTera().WithMega(), live.Wait.WithTera().WithMega())

// placed makes a part the choice of a position.
func placed(part live.Choice, position int) live.Choice {
	if position == 0 {
		return part
	}
	return live.Both(live.Wait, part)
}

// stage is where a draft has got to. Once it is complete, that is the last position which was asked.
type stage struct {
	position int
	// settled has the parts of earlier positions, and begun this one's so far.
	settled, begun live.Choice
	// offered is what the position may do after those, with and without Tera or Mega.
	offered []live.Choice
	// whole is the side's choice, or Wait until the draft is complete.
	whole live.Choice
}

// draftWith is the draft in which the position's part is another.
func (st stage) draftWith(part live.Choice) live.Choice {
	return st.settled | placed(part, st.position)
}

func (st stage) offers(deed live.Choice) bool {
	return slices.ContainsFunc(st.offered, func(part live.Choice) bool { return part.Plain() == deed })
}

// needsTarget reports whether a move has been tapped, and whom it is for has not.
func (st stage) needsTarget() bool { return st.whole == live.Wait && st.begun.Plain() != live.Wait }

func (st stage) aimsAtPartner() bool {
	return st.begun == live.Wait.Aimed(live.AtOwn(1-st.position))
}

// stageOf follows a draft through what is offered to a side. A position that has no say is passed over, unless the
// battle would then go on without a tap.
func stageOf(own live.SideView, offered []live.Choice, draft live.Choice) stage {
	var last stage
	var settled live.Choice
	for position, active := range own.Active {
		st := stage{position: position, settled: settled, begun: draft.At(position), offered: partsAt(offered, position)}
		forced := len(st.offered) == 1 && (st.offered[0] == live.Wait || active.Locked != "" || active.MustSwitch)
		passedOver := st.begun == live.Wait && draft == live.Wait
		switch {
		case forced:
			st.begun = st.offered[0]
		case passedOver, !slices.Contains(st.offered, st.begun):
			return st
		}
		if !forced || last.begun == live.Wait && st.begun != live.Wait {
			last = st
		}
		settled |= placed(st.begun, position)
		offered = slices.DeleteFunc(slices.Clone(offered), func(c live.Choice) bool { return c.At(position) != st.begun })
	}
	if draft == live.Wait {
		last.begun = live.Wait
	} else {
		last.whole = settled
	}
	return last
}

func partsAt(choices []live.Choice, position int) (parts []live.Choice) {
	for _, choice := range choices {
		if part := choice.At(position); !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}

// stage is that of a side's draft.
func (s state) stage(side live.Side) stage {
	return stageOf(s.Battle.View(side).Sides[side], s.options(side), s.Drafts[side])
}

// follow gives the choice that a draft comes to, which is Wait while there is more to tap.
// It reports false if no button leads to the draft.
func (s state) follow(side live.Side, draft live.Choice) (whole live.Choice, valid bool) {
	view, offered := s.Battle.View(side), s.options(side)
	switch {
	case len(offered) == 0:
		return live.Wait, false
	case view.Preview:
		return followOrder(s.Battle.Rules(), len(view.Sides[side].Team), draft)
	case draft&extras != 0:
		return live.Wait, false
	}
	st := stageOf(view.Sides[side], offered, draft)
	if st.whole != live.Wait {
		return st.whole, draft&^st.whole == 0
	}
	underWay := st.begun == live.Wait || st.aimsAtPartner() || st.offers(st.begun)
	return live.Wait, s.Battle.Rules().Doubles && underWay && draft&^st.draftWith(st.begun) == 0
}

// completed is the choice that the clock makes. It keeps all that a side has tapped, and takes the rest from some advice.
func (s state) completed(side live.Side, advice live.Choice) live.Choice {
	view := s.Battle.View(side)
	if view.Preview {
		return completedOrder(s.Drafts[side], advice)
	}
	draft, advice := s.Drafts[side], advice&^extras // Their one Tera is not the clock's to spend.
	if st := s.stage(side); st.needsTarget() {
		draft = st.draftWith(st.begun.Aimed(likeliestTarget(s.Battle.HintsWith(side, s.Armed[side]), st)))
	}
	legal := slices.DeleteFunc(s.Battle.Choices(side), func(c live.Choice) bool { return c&extras != 0 })
	return slices.MaxFunc(legal, func(a, b live.Choice) int { return closeness(a, draft, advice) - closeness(b, draft, advice) })
}

// closeness is greatest for the choice that follows a draft, then the advice, and then leaves the partner alone.
func closeness(choice, draft, advice live.Choice) (score int) {
	for position := range live.MaxPositions {
		switch part := choice.At(position); {
		case part != live.Wait && part == draft.At(position):
			score += 100
		case part == advice.At(position):
			score += 10
		case part.Target() != live.AtOwn(1-position):
			score++
		}
	}
	return score
}
