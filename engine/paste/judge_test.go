package paste_test

import (
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func TestASetWithAMisspeltNameIsStillChecked(t *testing.T) {
	const chomp = "Garchomp @ Life Orb\nAbility: Rough Skin\nEVs: 252 Atk\n"
	ou, _ := ruleset.Named("ou")
	for text, want := range map[string][]string{
		chomp + "- Earthqake\n- Roost":                                     {"Earthqake", "cannot learn Roost"},
		chomp + "- Earthqake\n\n" + chomp + "- Outrage":                    {"Earthqake", "Garchomp 2 times"},
		chomp + "- Earthqake":                                              {"Earthqake"},
		"Garchomp\nAbility: Ruff Skinn\nEVs: 252 Atk\n- Outrage":           {"Ruff Skinn"},
		"Garchompp\nAbility: Rough Skin\nEVs: 252 Atk\n- Outrage":          {"Garchompp"},
		"Arceus-Fire @ Flame Plat\nAbility: Multitype\nEVs: 4 HP\n- Ember": {"Flame Plat", "banned", "cannot learn Ember"},
		// The second set has lost its heading, so nothing can be said of whose moves these are.
		chomp + "- Outrage\nAbility: Effect Spore\n- Spore": {"differs from"},
	} {
		team, unread := paste.Read(text, ou)
		got := team.Judge(ou, unread)
		if len(got) != len(want) {
			t.Errorf("%q: got %q, want problems with %q", text, got, want)
			continue
		}
		for i, part := range want {
			if !strings.Contains(got[i], part) {
				t.Errorf("%q: problem %d is %q, want %q in it", text, i+1, got[i], part)
			}
		}
	}
}
