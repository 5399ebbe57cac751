package commands_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

// lineWith finds the first line of a message that has some text.
func lineWith(t *testing.T, m *message, text string) string {
	t.Helper()
	for line := range strings.Lines(m.Text()) {
		if strings.Contains(line, text) {
			return strings.TrimSpace(line)
		}
	}
	t.Fatalf("missing %q in:\n%s", text, m.Text())
	return ""
}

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
	w := newWorld(t)
	dice := rand.New(rand.NewPCG(1, 2))
	classic := battle.ClassicTeams()
	longest, _ := battle.ParseTeam("crabominable, fletchinder, corvisquire, brambleghast, squawkabilly, poltchageist")
	glitched, _ := battle.ParseTeam("1 2 1 1")
	teams := []battle.Team{longest, glitched}
	for range 12 {
		teams = append(teams, classic[dice.IntN(len(classic))], battle.Pool{Size: 1 + dice.IntN(6)}.Random(dice))
	}
	for i, team := range teams {
		trainer := w.member("trainer" + strings.Repeat("x", i))
		order := battle.Order(dice.IntN(5)).String()
		typed := team.String() + " by " + order
		trainer.team(typed)
		readsBack(t, lineWith(t, trainer.run("profile", nil), ", by "), team, order)
		result := trainer.run("battle", options{"opponent": w.discord.Bot(), "mode": "optimised"})
		readsBack(t, lineWith(t, result, ", by "), team, order)

		for text, order := range map[string]string{team.String(): "", typed: order} {
			name, value, _ := strings.Cut(trainer.suggestions("team", "lineup", text)[0], " = ")
			readsBack(t, name, team, order)
			readsBack(t, value, team, order)
			equal(t, "the suggestion for a suggestion", trainer.suggestions("team", "lineup", name)[0], name+" = "+value)
		}
	}
}

func TestGymsAndTheCoachReadBack(t *testing.T) {
	w := newWorld(t)
	advice := w.ash.run("coach", options{"lineup": "**2 Charmander, 1 Squirtle, by speed**", "mode": "optimised"})
	says(t, advice, "To beat **2 Charmander, 1 Squirtle, by speed**")
	parts := regexp.MustCompile("`/team (.*) order:(.*)`").FindStringSubmatch(lineWith(t, advice, "order:"))
	says(t, w.ash.team(parts[0]), "Team saved: "+parts[1], "sorted by "+parts[2])
	says(t, w.ash.run("team", options{"lineup": "2 3 1, by speed", "order": "level"}), "sorted by level")

	for _, format := range []string{"classic", "open"} {
		line := lineWith(t, w.ash.run("gym", options{"format": format}), "**")
		says(t, w.ash.run("coach", options{"lineup": line}), "To beat "+line)
	}
}

func TestNamesAfterASuggestion(t *testing.T) {
	w := newWorld(t)
	name, _, _ := strings.Cut(w.ash.suggestions("team", "lineup", "garchomp")[0], " = ")
	for _, separator := range []string{", ", " ", ","} {
		says(t, w.ash.team(name+separator+"gengar"), "**Garchomp**", "**Gengar**")
		_, value, _ := strings.Cut(w.ash.suggestions("team", "lineup", name+separator+"genga")[0], " = ")
		equal(t, "the completion", value, "Garchomp, Gengar")
	}
}

func TestDescriptionsAndForms(t *testing.T) {
	w := newWorld(t)
	saved := w.ash.team("shiny gengar")
	whispers(t, saved, "I set aside “shiny”", "**Gengar**")
	hides(t, saved, "Shinx")
	whispers(t, w.ash.team("mega charizard"), "forms cannot battle; type Charizard instead", "has not changed")
	for typed, want := range map[string]string{"shiny": "shiny", "gengar shiny": "Gengar", "shiny genga": "Gengar", "mew, shiny genga": "Mew, Gengar"} {
		_, value, _ := strings.Cut(w.ash.suggestions("team", "lineup", typed)[0], " = ")
		equal(t, typed, value, want)
	}
}
