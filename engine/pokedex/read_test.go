package pokedex_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/reference"
)

const smallFile = `{
"types": [{"name": "Fire", "effectiveAgainst": ["Grass"], "weakAgainst": ["Water"]}],
"pokemons": [
{"Number": "001", "Name": "Sparké", "Type I": ["Fire"], "Weight": "6,9 kg", "Fast Attack(s)": ["Puff"],
 "BaseAttack": 1, "BaseDefense": 2, "BaseStamina": 3, "Next evolution(s)": [{"Number": 2}]},
{"Number": "002", "Name": "Blaze", "Type I": ["Fire"], "BaseAttack": 4, "BaseDefense": 5, "BaseStamina": 6}],
"moves": [{"id": 1, "name": "Puff", "type": "Fire", "damage": 10, "energy": 5, "dps": 20, "duration": 500}]
}`

func TestReadsAFileAsEditorsSaveIt(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(smallFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{smallFile, "\ufeff" + strings.ReplaceAll(smallFile, "\n", "\r\n"), utf16, strings.Replace(smallFile, "6,9 kg", "6.9KG", 1)} {
		d, err := pokedex.Read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		p := find(t, d, "sparke").Pokemon
		if got := fmt.Sprint(p.Name, " ", p.WeightKg, p.Go.Fast[0].Go.Fast, " ", names(p.EvolvesTo)); got != "Sparké 6.9 true Blaze" {
			t.Errorf("read %s", got)
		}
	}
}

func TestABrokenFileIsRefusedWithThePlace(t *testing.T) {
	for _, test := range []struct{ old, replacement, want string }{
		{`"Blaze",`, `"Blaze"`, "line 6 is not JSON"},
		{`"BaseAttack": 4`, `"BaseAttack": "4"`, "line 6: Pokemons.BaseAttack must be a JSON whole number"},
		{`"BaseAttack": 4,`, ``, `entry 2 of "pokemons" ("Blaze"): BaseAttack`},
		{`"002"`, `"1"`, `("Blaze"): "Number" must be`},
		{`"Blaze"`, `"sparke"`, "an earlier entry has that name"},
		{`é`, "\xe9", "save the file as UTF-8"},
		{`["Grass"]`, `["Plasma"]`, `entry 1 of "types" ("Fire"): "Plasma" is not a type`},
		{`["Grass"]`, `["Water"]`, "in both of its lists"},
		{`["Puff"]`, `["Huff"]`, `"Huff" is not in "moves"`},
		{`6,9 kg`, `15 lb`, `write it like "6,9 kg"`},
		{`"Number": 2`, `"Number": 9`, "number 9, which is not in"},
		{`"Number": 2`, `"Number": 1`, "go in a circle"},
		{`"Blaze", "Type I": ["Fire"]`, `"Blaze"`, `"Type I" must list one type`},
		{smallFile, `{}`, `"pokemons"`},
		{smallFile, ``, `line 1`},
		{smallFile, strings.Repeat(" ", 17<<20), "16 MiB"},
	} {
		_, err := pokedex.Read(strings.NewReader(strings.Replace(smallFile, test.old, test.replacement, 1)))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %.30q: %v, want %s", test.replacement, err, test.want)
		}
	}
}

func TestReadsTheFileOf2018(t *testing.T) {
	file, err := os.Open(reference.Path(t, "pokedex/data.json"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	d, err := pokedex.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	p := d.Number(1)
	got := fmt.Sprint(len(d.Species()), len(d.Moves()), p.Go.Attack, p.Go.Defense, p.Go.Stamina, p.WeightKg, d.Effect(pokedex.Electric, pokedex.Ground))
	if want := "251 177 118 118 90 6.9 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, p := range d.Species() {
		today := pokedex.Embedded().Number(p.Number)
		if p.Name != today.Name || p.EvolvesFrom != nil && p.EvolvesFrom.Name != today.EvolvesFrom.Name {
			t.Errorf("%s has the wrong name or parent", p.Name)
		}
		// The file itself leaves out two of Tyrogue's branches.
		if parent := today.EvolvesFrom; p.EvolvesFrom == nil && parent != nil && parent.Number <= 251 && parent.Name != "Tyrogue" {
			t.Errorf("%s has lost its parent", p.Name)
		}
	}
}
