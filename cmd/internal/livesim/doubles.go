package main

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// habit is a simple way to play doubles, which the players are measured against. It rates one Pokémon's move by its
// hints. Whatever the habit, it brings and replaces at random, Mega Evolves at once, and never uses Tera.
type habit func(m habitMove) float64

// habitMove is a move that a habit may choose, aimed if it needs to be.
type habitMove struct {
	// hints has one for each Pokémon that the move would hit.
	hints []live.MoveHint
	turn  int
	// weakest is the foe with the least of its HP left.
	weakest live.Target
}

// habits are by the names that -foe takes.
var habits = map[string]habit{
	"hardest-hit": habitMove.damage,
	"focus":       focus,
	"alternate":   alternate,
	"support":     support,
}

// insistence outweighs any damage.
const insistence = 1000

// damage is the percentage of HP that the foes can be expected to lose, less what the partner can.
func (m habitMove) damage() (sum float64) {
	for _, h := range m.hints {
		expected := float64((h.Damage.Min+h.Damage.Max)*(h.Accuracy.Min+h.Accuracy.Max)) / 400
		if h.Target.IsFoe() {
			sum += expected
		} else {
			sum -= expected
		}
	}
	return sum
}

// works reports whether the move is one of those named, and would not fail.
func (m habitMove) works(names ...string) bool {
	return slices.ContainsFunc(m.hints, func(h live.MoveHint) bool {
		atPartner := h.Target != live.NoTarget && !h.Target.IsFoe()
		return slices.Contains(names, h.Name) && !h.Verdict.FailsAsThingsStand() && !atPartner
	})
}

// focus has both hit the weaker foe as hard as they can.
func focus(m habitMove) float64 {
	rating := m.damage() / insistence
	for _, h := range m.hints {
		if h.Target == m.weakest {
			rating += habitMove{hints: []live.MoveHint{h}}.damage()
		}
	}
	return rating
}

// alternate uses spread moves in odd turns and Protect in even ones, and otherwise hits hardest.
func alternate(m habitMove) float64 {
	spreads := m.damage() > 0 && m.hints[0].Spread
	protects := m.works("Protect", "Detect", "Spiky Shield", "King's Shield", "Baneful Bunker")
	if m.turn%2 == 1 && spreads || m.turn%2 == 0 && protects {
		return insistence + m.damage()
	}
	return m.damage()
}

// support uses Fake Out and Tailwind whenever they would work, and otherwise hits hardest.
func support(m habitMove) float64 {
	if m.works("Fake Out", "Tailwind") {
		return insistence + m.damage()
	}
	return m.damage()
}

// Choose is [live.Player.Choose] for a habit.
func (h habit) Choose(b *live.Battle, side live.Side, seed uint64) live.Choice {
	choices := b.Choices(side)
	if len(choices) == 0 {
		return live.Wait
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	view := b.View(side)
	if view.Preview || view.Sides[side].MustSwitch {
		return choices[0]
	}

	hints := b.Hints(side)
	now := habitMove{turn: view.Turn, weakest: weakestOf(view.Sides[side.Foe()])}
	best, bestRating := live.Wait, 0.0
	for i, choice := range choices {
		var rating float64
		for position, own := range hints.Own {
			rating += h.rate(choice.At(position), own, now)
		}
		if i == 0 || rating > bestRating {
			best, bestRating = choice, rating
		}
	}
	return best
}

// rate rates one position's part of a choice.
func (h habit) rate(part live.Choice, own live.OwnHints, m habitMove) float64 {
	slot, isMove := part.Move()
	if !isMove || part.IsTera() || slot >= len(own.Moves) {
		return -insistence
	}
	for _, hint := range own.Moves[slot] {
		if part.Target() == live.NoTarget || part.Target() == hint.Target {
			m.hints = append(m.hints, hint)
		}
	}
	if part.IsMega() {
		return h(m) + 1
	}
	return h(m)
}

func weakestOf(side live.SideView) live.Target {
	weakest, least := live.NoTarget, 0
	for position, active := range side.Active {
		if percent := side.Team[active.Slot].Percent; percent > 0 && (least == 0 || percent < least) {
			weakest, least = live.AtFoe(position), percent
		}
	}
	return weakest
}
