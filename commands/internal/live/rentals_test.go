package live_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// playable lists every Pokémon and form that can battle, or with -short one in ten.
func playable() (list []*pokedex.Pokemon) {
	for i, p := range pokedex.Embedded().All() {
		if len(live.Rentals(p)) > 0 && (!testing.Short() || i%10 == 0) {
			list = append(list, p)
		}
	}
	return list
}

// intoTeams shares members out among teams of up to six, in which no species comes twice.
func intoTeams[T any](members []T, name func(T) string) (teams [][]T) {
	species := func(m T) *pokedex.Pokemon {
		return pokedex.Embedded().Find(name(m), pokedex.KindPokemon).Pokemon.Species
	}
	for _, m := range members {
		i := slices.IndexFunc(teams, func(team []T) bool {
			return len(team) < live.MaxTeam && !slices.ContainsFunc(team, func(other T) bool { return species(other) == species(m) })
		})
		if i < 0 {
			teams = append(teams, []T{m})
		} else {
			teams[i] = append(teams[i], m)
		}
	}
	return teams
}

func TestEveryPlayableNameCanBeSavedAsItIsPrinted(t *testing.T) {
	w := commandtest.New(t)
	var all []string
	for _, p := range playable() {
		all = append(all, p.Name)
	}
	for n, names := range intoTeams(all, func(name string) string { return name }) {
		lineup := strings.Join(names, ", ")
		saved := saveTeam(w.Member(fmt.Sprint("trainer", n)), lineup)
		expect.Says(t, saved, "saved", "**"+lineup+"**")
		expect.Equal(t, "corrections", saved.Content, "")
	}
}

// The world fails a test in which a message is refused, or has to be cut to fit.
func TestTheTeamPagesOfEveryRentalFit(t *testing.T) {
	w := commandtest.New(t)
	var sets []live.Set
	for _, p := range playable() {
		for _, rental := range live.Rentals(p) {
			sets = append(sets, rental.Set)
		}
	}
	speciesOf := func(s live.Set) string { return s.Species }
	d := practise(w, w.Ash, nil)
	for _, six := range intoTeams(sets, speciesOf) {
		d.describe(six)
	}
}

// describe reads the Team pages of some sets.
func (d *duel) describe(sets []live.Set) {
	var texts []string
	d.replaceTeams(sets, team(set("Kakuna", "Harden")))
	page := d.panels[ash]
	for label := "Team"; len(texts) < len(sets); label = "Next ▶" {
		page = d.players[ash].Press(page, label)
		if len(page.Embeds) != 1 {
			d.T.Fatalf("this is not a set:\n%s", page.Text())
		}
		texts = append(texts, page.Embeds[0].Description)
		expect.FitsAPhone(d.T, "live-set", page)
	}
	dex := pokedex.Embedded()
	// The lead may have used its item or changed its form already.
	for i, set := range d.battle().View(ash).Sides[ash].Team {
		want := []string{set.Ability, set.Item, "Tera\u00a0" + set.Tera}
		if set.Ability != "" {
			want = append(want, dex.Find(set.Ability, pokedex.KindAbility).Ability.Effect)
		}
		if set.Item != "" {
			want = append(want, dex.Find(set.Item, pokedex.KindItem).Item.Effect)
		}
		for _, move := range set.Moves {
			want = append(want, move.Name, dex.Find(move.Name, pokedex.KindMove).Move.Effect)
		}
		for _, part := range want {
			// A page that would be too tall leaves out the ends of descriptions.
			if start, _, _ := strings.Cut(part, ". "); !strings.Contains(texts[i], start) {
				d.T.Errorf("%s's page lacks %q:\n%s", set.Species, part, texts[i])
			}
		}
	}
}
