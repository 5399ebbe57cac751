package live_test

import (
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// venusaurAbilities counts the abilities that the lead of a member's saved team has in a dozen battles.
func venusaurAbilities(w *commandtest.World, m member) map[string]int {
	seen := map[string]int{}
	for range 12 {
		d := practise(w, m, options{"lineup": "mine"})
		seen[d.battle().View(ash).Sides[ash].Team[0].Ability]++
		d.forfeit(ash)
	}
	return seen
}

func TestAPinnedRentalIsAlwaysDrawn(t *testing.T) {
	w := commandtest.New(t)
	sets := w.Ash.Press(saveTeam(w.Ash, "venusaur, torkoal"), "Sets")
	expect.Equal(t, "abilities with no pin", len(venusaurAbilities(w, w.Ash)), 2)

	offer := w.Ash.Choose(sets, "Venusaur")
	expect.FitsAPhone(t, "live-pin", offer)
	sets = w.Ash.Choose(offer, "1. Chlorophyll · Leftovers")
	expect.Whispers(t, sets, "Venusaur · 📌 pinned", "Chlorophyll")
	expect.Hides(t, sets, "Overgrow")
	saveTeam(w.Ash, "venusaur, ninetales")
	w.Restart()
	expect.Equal(t, "abilities with the pin", venusaurAbilities(w, w.Ash), map[string]int{"Chlorophyll": 12})

	expect.Says(t, w.Ash.Choose(offer, "Any set"), "Chlorophyll", "Overgrow")
	w.Ash.Choose(offer, "2")
	saveTeam(w.Ash, "mew")
	export, _ := w.Ash.Export()
	expect.Equal(t, "pins of those that left the team", len(export.Saved.Live.Pins), 0)
	for _, forged := range []string{"1/live/pinned/2/1", "1/live/pinned/1/99", "1/live/pin/0"} {
		expect.Whispers(t, w.Ash.Posted(w.Ash.PressID(offer, forged)), "has changed since")
	}
}

func TestAPinOutlastsItsRental(t *testing.T) {
	w := commandtest.New(t)
	saved := saveTeam(w.Ash, "venusaur, mew")
	must(t, w.Store.Update(func(tx *store.Tx) error {
		user := tx.User(w.Ash.ID)
		user.Live.Pins = []live.Set{
			// Its moves are those of the set with Overgrow.
			{Species: "Venusaur", Level: 1, Ability: "Chlorophyll", Moves: []string{"Giga Drain", "Leech Seed", "Substitute"}},
			{Species: "Mew", Ability: "Gone", Item: "Life Orb", Moves: []string{"Nasty Plot", "Gone"}},
		}
		tx.PutUser(w.Ash.ID, user)
		return nil
	}))
	sets := w.Ash.Press(saved, "Sets")
	expect.Says(t, sets, "Chlorophyll", "Nasty Plot")
	expect.Hides(t, sets, "Overgrow", "Swords Dance", "Gone")
}
