package pokedex

import (
	"bytes"
	"encoding/gob"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// allEffects is by the sections of effects.txt, then by name.
func allEffects() map[string]map[string]string {
	d := Embedded()
	all := map[string]map[string]string{"moves": {}, "abilities": {}, "items": {}, "natures": {}, "terms": {}}
	for _, m := range d.Moves() {
		all["moves"][m.Name] = m.Effect
	}
	for _, a := range d.Abilities() {
		all["abilities"][a.Name] = a.Effect
	}
	for _, item := range d.Items() {
		all["items"][item.Name] = item.Effect
	}
	for _, n := range d.Natures() {
		all["natures"][n.Name] = n.Effect
	}
	for _, term := range d.Terms() {
		all["terms"][term.Name] = term.Effect
	}
	return all
}

func TestEverythingSaysWhatItDoes(t *testing.T) {
	const longest = 400
	wholeSentences := regexp.MustCompile(`^\p{Lu}\S*( \S+)*\.$`)
	for section, effects := range allEffects() {
		for name, effect := range effects {
			switch {
			case effect == "":
				t.Errorf("%s needs a line under [%s] in effects.txt", name, section)
			case !wholeSentences.MatchString(effect), utf8.RuneCountInString(effect) > longest:
				t.Errorf("%s should have whole sentences, of at most %d characters in all: %q", name, longest, effect)
			}
		}
	}
}

func TestEveryWrittenEffectIsShown(t *testing.T) {
	all, seen := allEffects(), map[[2]string]bool{}
	all["champions"] = map[string]string{}
	for _, m := range Embedded().Moves() {
		if m.Champions != nil {
			all["champions"][m.Name] = m.Champions.Effect
		}
	}
	for _, a := range Embedded().Abilities() {
		all["champions"][a.Name] = a.InChampions
	}
	for _, e := range readEffects(effectsFile) {
		key := [2]string{e.section, e.name}
		switch effect, exists := all[e.section][e.name]; {
		case !exists:
			t.Errorf("%q under [%s] names nothing", e.name, e.section)
		case seen[key]:
			t.Errorf("%s is under [%s] twice", e.name, e.section)
		case e.text == "", !strings.Contains(effect, strings.TrimPrefix(e.text, "+ ")):
			t.Errorf("%s says %q, without its line %q", e.name, effect, e.text)
		}
		seen[key] = true
	}
}

func TestWhatTheDataMarksIsWritten(t *testing.T) {
	var file dexdata.File
	if err := gob.NewDecoder(bytes.NewReader(embeddedFile)).Decode(&file); err != nil {
		t.Fatal(err)
	}
	varying := 0
	for i, m := range Embedded().Moves() {
		if c := file.Moves[i].Champions; c != nil && c.Altered && m.Champions.Effect == "" {
			t.Errorf("%s needs a line under [champions] in effects.txt", m.Name)
		}
		if m.Flags.Has(dexdata.TypeVaries) {
			if varying++; m.Varying == nil {
				t.Errorf("%s needs a line in varyingMoves", m.Name)
			}
		}
	}
	if varying != len(varyingMoves) {
		t.Errorf("the types of %d moves vary, and varyingMoves has %d", varying, len(varyingMoves))
	}
}

func TestAScriptedMoveIsNotHalfDescribed(t *testing.T) {
	barbBarrage := dexdata.Move{Effect: "Has a 50% chance to poison the target.", Scripted: true}
	if got := moveEffect(&barbBarrage, ""); got != "" {
		t.Errorf("without its written line it says %q, so that the lack would go unnoticed", got)
	}
}

func TestEffectsFileMayHaveWindowsLineEnds(t *testing.T) {
	got := readEffects("# A comment: no entry\r\n\r\n[moves]\r\nDetect | Protect: Shields it: wholly.\r\n")
	want := []writtenEffect{{"moves", "Detect", "Shields it: wholly."}, {"moves", "Protect", "Shields it: wholly."}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEffectsGiveTheirFigures(t *testing.T) {
	all := allEffects()
	for _, c := range []struct{ section, name, want string }{
		{"moves", "Swords Dance", "The user's Attack rises by 2 stages. Is a dance move."},
		{"moves", "Scald", "Has a 30% chance to burn the target. Thaws a frozen user or target."},
		{"moves", "Shell Smash", "The user's Attack, Special Attack and Speed rise by 2 stages. The user's Defense and Special Defense fall by 1 stage."},
		{"moves", "Ice Fang", "Has a 10% chance to freeze the target. Has a 10% chance to make the target flinch. Is a biting move. Makes contact."},
		{"moves", "Charge Beam", "Has a 70% chance to make the user's Special Attack rise by 1 stage."},
		{"moves", "Diamond Storm", "Has a 50% chance to make the user's Defense rise by 2 stages. Reaches all adjacent foes."},
		{"moves", "Giga Drain", "The user regains half the damage dealt."},
		{"moves", "Brave Bird", "The user takes 33% of the damage dealt as recoil. Makes contact."},
		{"moves", "Life Dew", "Restores 1/4 of the user's and each ally's max HP."},
		{"moves", "Rock Blast", "Hits 2 to 5 times, and 3.1 on average. Is a ball or bomb move."},
		{"moves", "Ice Shard", "Has +1 priority."},
		{"moves", "Power Gem", "Deals damage, with no added effect."},
		{"moves", "Surf", "Damage doubles against a target using Dive. Reaches all adjacent Pokémon, allies too."},
		{"moves", "Hyper Drill", "Gets through protection, such as Protect. Makes contact."},
		{"moves", "Whirlwind", "Forces the target to switch out for a random teammate. Gets through protection, such as Protect. Has -6 priority. Gets past a substitute. Is a wind move."},
		{"moves", "Mirror Move", "Uses the target's last move against it."},
		{"moves", "Dynamax Cannon", "Damage doubles against a Dynamaxed target."},
		{"moves", "Triple Axel", "Hits up to 3 times, and stops at the first miss. The hits have 20, 40 and 60 power. Makes contact."},
		{"moves", "Revival Blessing", "Revives a fainted party member of the user's choice with half its max HP."},
		{"moves", "Catastropika", "Deals damage, with no added effect. Once a battle, Pikanium Z turns Volt Tackle into this for Pikachu. Never misses. Deals 1/4 of its damage through Protect. Makes contact."},
		{"moves", "Max Flare", "Starts sun for 5 turns. Replaces the Fire attacks of a Dynamaxed Pokémon, with 90 to 150 power according to the attack. Never misses. Deals 1/4 of its damage through Protect."},
		{"moves", "G-Max One Blow", "Deals full damage through protection, even Max Guard. Replaces the Dark attacks of Gigantamax Urshifu, with 90 to 150 power according to the attack. Never misses."},
		{"moves", "Glare", "Paralyzes the target. Electric types cannot be paralyzed."},
		{"moves", "Thunder Wave", "Paralyzes the target. Electric types cannot be paralyzed. Ground types are immune."},
		{"moves", "Will-O-Wisp", "Burns the target. Fire types cannot be burned."},
		{"items", "Rusted Sword", "Puts Zacian in its Crowned Sword form, and turns its Iron Head into Behemoth Blade. It cannot be knocked off or taken from Zacian."},
		{"moves", "Metronome", "Uses a move picked at random from almost all that exist."},
		{"items", "Metronome", "A move deals 20% more damage for each time in a row that the holder has already used it, up to double."},
		{"items", "Charizardite X", "Lets Charizard become Mega Charizard X in battle. A trainer can Mega Evolve one Pokémon a battle. It cannot be knocked off or taken from Charizard."},
		{"natures", "Jolly", "Raises Speed by 10% and lowers Special Attack by 10%."},
	} {
		if got := all[c.section][c.name]; got != c.want {
			t.Errorf("%s says %q, want %q", c.name, got, c.want)
		}
	}
}

func TestMovesThatTrapSayThatGhostsCanLeave(t *testing.T) {
	traps := regexp.MustCompile(`(cannot|can no longer|[Nn]either .*) switch out|Traps`)
	for name, effect := range allEffects()["moves"] {
		if traps.MatchString(effect) && !strings.Contains(effect, "Ghost") {
			t.Errorf("%s says %q", name, effect)
		}
	}
}
