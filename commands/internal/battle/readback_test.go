package battle_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/battle"
)

// readsBack checks a printed team both with its markdown and as a screen shows it. The order is empty if none was printed.
func readsBack(t *testing.T, printed string, team battle.Team, order string) {
	t.Helper()
	for _, text := range []string{printed, strings.NewReplacer("*", "", "`", "").Replace(printed)} {
		entry, err := battle.ReadEntry(text)
		gotOrder := ""
		if entry.Order != nil {
			gotOrder = entry.Order.String()
		}
		if err != nil || entry.Team != team || gotOrder != order || len(entry.Corrections)+len(entry.SetAside) > 0 {
			t.Errorf("%q reads as %+v, %v; want %s by %q", text, entry, err, team, order)
		}
	}
}

func TestPrintedTeamsReadBack(t *testing.T) {
	w := commandtest.New(t)
	dice := rand.New(rand.NewPCG(1, 2))
	classic := battle.ClassicTeams()
	longest, _ := battle.ParseTeam("crabominable, fletchinder, corvisquire, brambleghast, squawkabilly, poltchageist")
	glitched, _ := battle.ParseTeam("1 2 1 1")
	teams := []battle.Team{longest, glitched}
	for range 12 {
		teams = append(teams, classic[dice.IntN(len(classic))], battle.Pool{Size: 1 + dice.IntN(6)}.Random(dice))
	}
	for i, team := range teams {
		trainer := w.Member("trainer" + strings.Repeat("x", i))
		order := battle.Order(dice.IntN(5)).String()
		typed := team.String() + " by " + order
		trainer.Team(typed)
		readsBack(t, expect.LineWith(t, trainer.Run("profile", nil), ", by "), team, order)
		result := trainer.Run("battle", options{"opponent": w.Discord.Bot(), "mode": "optimised"})
		readsBack(t, expect.LineWith(t, result, ", by "), team, order)

		for text, order := range map[string]string{team.String(): "", typed: order} {
			name, value, _ := strings.Cut(trainer.Suggestions("team", "lineup", text)[0], " = ")
			readsBack(t, name, team, order)
			readsBack(t, value, team, order)
			expect.Equal(t, "the suggestion for a suggestion", trainer.Suggestions("team", "lineup", name)[0], name+" = "+value)
		}
	}
}

func TestGymsAndTheCoachReadBack(t *testing.T) {
	w := commandtest.New(t)
	advice := w.Ash.Run("coach", options{"lineup": "**2 Charmander, 1 Squirtle, by speed**", "mode": "optimised"})
	expect.Says(t, advice, "To beat **2 Charmander, 1 Squirtle, by speed**")
	parts := regexp.MustCompile("`/team (.*) order:(.*)`").FindStringSubmatch(expect.LineWith(t, advice, "order:"))
	expect.Says(t, w.Ash.Team(parts[0]), "Team saved: "+parts[1], "sorted by "+parts[2])
	expect.Says(t, w.Ash.Run("team", options{"lineup": "2 3 1, by speed", "order": "level"}), "sorted by level")

	for _, format := range []string{"classic", "open"} {
		line := expect.LineWith(t, w.Ash.Run("gym", options{"format": format}), "**")
		expect.Says(t, w.Ash.Run("coach", options{"lineup": line}), "To beat "+line)
	}
}

func TestNamesAfterASuggestion(t *testing.T) {
	w := commandtest.New(t)
	name, _, _ := strings.Cut(w.Ash.Suggestions("team", "lineup", "garchomp")[0], " = ")
	for _, separator := range []string{", ", " ", ","} {
		expect.Says(t, w.Ash.Team(name+separator+"gengar"), "**Garchomp**", "**Gengar**")
		_, value, _ := strings.Cut(w.Ash.Suggestions("team", "lineup", name+separator+"genga")[0], " = ")
		expect.Equal(t, "the completion", value, "Garchomp, Gengar")
	}
}

func TestDescriptionsAndForms(t *testing.T) {
	w := commandtest.New(t)
	saved := w.Ash.Team("shiny gengar")
	expect.Whispers(t, saved, "I set aside “shiny”", "**Gengar**")
	expect.Hides(t, saved, "Shinx")
	expect.Whispers(t, w.Ash.Team("mega charizard"), "forms cannot battle; type Charizard instead", "has not changed")
	for typed, want := range map[string]string{"shiny": "shiny", "gengar shiny": "Gengar", "shiny genga": "Gengar", "mew, shiny genga": "Mew, Gengar"} {
		_, value, _ := strings.Cut(w.Ash.Suggestions("team", "lineup", typed)[0], " = ")
		expect.Equal(t, typed, value, want)
	}
}
