package namelist_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/namelist"
)

// newReader allows every species, and Rotom's forms.
func newReader() *namelist.Reader {
	return &namelist.Reader{Rules: namelist.Rules{
		CanBattle:     func(p *pokedex.Pokemon) bool { return p == p.Species || p.Species.Name == "Rotom" },
		RefuseForm:    func(form, advice string) error { return fmt.Errorf("form %s, try %s", form, advice) },
		RefuseUnknown: func(typed string) error { return fmt.Errorf("unknown %s", typed) },
	}}
}

// read gives the names with commas between them, or the error.
func read(r *namelist.Reader, text string) string {
	members, err := r.Read(text)
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, member := range members {
		names = append(names, member.Name)
	}
	return strings.Join(names, ", ")
}

func TestNamesAreFoundWhateverPartsThem(t *testing.T) {
	for text, want := range map[string]string{
		"mew, eevee":                    "Mew, Eevee",
		"mew eevee":                     "Mew, Eevee",
		"mew;eevee/onix|abra&zubat+muk": "Mew, Eevee, Onix, Abra, Zubat, Muk",
		"mew\neevee\tonix、abra · muk":   "Mew, Eevee, Onix, Abra, Muk",
		" , mew and 🔥 eevee !,":         "Mew, Eevee",
		"mr. mime mime jr tapu koko":    "Mr. Mime, Mime Jr., Tapu Koko",
		"ho-oh porygon-z type: null":    "Ho-Oh, Porygon-Z, Type: Null",
		"#25 #1":                        "Pikachu, Bulbasaur",
		"nidoran female, male nidoran":  "Nidoran♀, Nidoran♂",
		"rotom wash rotom":              "Rotom (Wash), Rotom",
		"mew mew":                       "Mew, Mew",
		"":                              "",
	} {
		r := newReader()
		if got := read(r, text); got != want || len(r.Corrections)+len(r.SetAside) > 0 {
			t.Errorf("%q is %q, with %v and %q; want %q", text, got, r.Corrections, r.SetAside, want)
		}
	}
}

func TestASlipIsNoted(t *testing.T) {
	r := newReader()
	if got := read(r, "pikchu eevee tapu kokko"); got != "Pikachu, Eevee, Tapu Koko" {
		t.Errorf("got %q", got)
	}
	var noted []string
	for _, c := range r.Corrections {
		noted = append(noted, c.Typed+" = "+c.Meant.Name)
	}
	if want := []string{"pikchu = Pikachu", "tapu kokko = Tapu Koko"}; !slices.Equal(noted, want) {
		t.Errorf("corrections are %q, want %q", noted, want)
	}
}

func TestDescriptionsAreSetAsideOnceAndNotTakenForSlips(t *testing.T) {
	r := newReader()
	got := read(r, r.CutFigures("shiny-gengar lv 50, bold shiny shinx 1500 cp, lucky (fire) porygon2 100%"))
	if got != "Gengar, Shinx, Porygon2" {
		t.Errorf("got %q", got)
	}
	if want := []string{"lv 50", "1500 cp", "100%", "shiny", "bold", "lucky", "fire"}; !slices.Equal(r.SetAside, want) {
		t.Errorf("set aside %q, want %q", r.SetAside, want)
	}
}

func TestWhatCannotBattleIsRefusedInTheFormatsWords(t *testing.T) {
	for text, want := range map[string]string{
		"mew, qqqqq":       "unknown qqqqq",
		"missingno":        "unknown missingno",
		"alolan vulpix":    "form Alolan Vulpix, try Vulpix",
		"mega shiny eevee": `form "mega", try Eevee`,
		"eevee tera":       `form "tera", try Eevee`,
		"mega":             `form "mega", try just the species' name`,
		"nidoran":          `"nidoran" could be Nidoran♀ or Nidoran♂`,
	} {
		if got := read(newReader(), text); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestCutDescriptionsLeavesTheRestOfAText(t *testing.T) {
	r := newReader()
	rest, err := r.CutDescriptions("2 shiny charmander, 1 squirtle")
	if got := strings.Join(strings.Fields(rest), " "); err != nil || got != "2 charmander, 1 squirtle" || !slices.Equal(r.SetAside, []string{"shiny"}) {
		t.Errorf("got %q, %v, with %q set aside", got, err, r.SetAside)
	}
	if _, err := r.CutDescriptions("2 mega charmander"); err == nil || err.Error() != `form "mega", try Charmander` {
		t.Errorf("a form gives %v", err)
	}
}

func TestEverySpeciesIsReadBackFromItsName(t *testing.T) {
	for _, p := range pokedex.Embedded().Species() {
		r := newReader()
		if got := read(r, r.CutFigures(strings.ToLower(p.Name))); got != p.Name || len(r.Corrections)+len(r.SetAside) > 0 {
			t.Errorf("%s is read as %q, with %v and %q", p.Name, got, r.Corrections, r.SetAside)
		}
	}
}
