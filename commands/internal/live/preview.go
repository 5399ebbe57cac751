package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// picksAtPreview is how many Pokémon a player taps. Where all are brought that is only the lead, and the rest keep their order.
func picksAtPreview(rules live.Rules) int { return max(rules.Bring, rules.Positions()) }

// orderOf is the draft with these slots picked.
func orderOf(slots []int) live.Choice {
	if len(slots) == 0 {
		return live.Wait
	}
	return live.Bring(slots...)
}

// followOrder is [state.follow] at team preview, for a team of a size.
func followOrder(rules live.Rules, size int, draft live.Choice) (whole live.Choice, valid bool) {
	order := draft.Brought()
	for i, slot := range order {
		if slot >= size || slices.Contains(order[:i], slot) {
			return live.Wait, false
		}
	}
	switch picks := picksAtPreview(rules); {
	case draft != orderOf(order) || len(order) > picks:
		return live.Wait, false
	case len(order) < picks:
		return live.Wait, true
	}
	for slot := range size {
		if rules.Bring == 0 && !slices.Contains(order, slot) {
			order = append(order, slot)
		}
	}
	return live.Bring(order...), true
}

// completedOrder fills a draft's empty places from some advice.
func completedOrder(draft, advice live.Choice) live.Choice {
	order, advised := draft.Brought(), advice.Brought()
	for _, slot := range advised {
		if len(order) < len(advised) && !slices.Contains(order, slot) {
			order = append(order, slot)
		}
	}
	return live.Bring(order...)
}
