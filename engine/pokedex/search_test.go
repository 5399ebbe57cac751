package pokedex

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/dexdata"
)

func namesOf(entries []Entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.Query())
	}
	return names
}

func TestFindsNamesAsTheyAreWritten(t *testing.T) {
	for want, queries := range map[string][]string{
		"Mew":              {"mew", " MEW\r\n", "ｍｅｗ"},
		"Pikachu":          {"25", "#025", "２５", "No. 25", "Pikachu #25", "pikachu (Pokémon)", "ぴかちゅう", "皮卡丘", "Пикачу", "피카츄", "ﾋﾟｶﾁｭｳ"},
		"Farfetch'd":       {"Farfetch’d", "farfetchd", "Farfetchʼd"},
		"Mr. Mime":         {"mr mime", "mr\u00a0mime", "MR_MIME"},
		"Ho-Oh":            {"ho oh"},
		"Type: Null":       {"Type: Null"},
		"Flabébé":          {"Flabebe", "Flabe\u0301be\u0301"},
		"Porygon2":         {"porygon 2"},
		"Nidoran♀":         {"nidoran female", "Nidoran ♀️", "nidoran-f"},
		"Alolan Vulpix":    {"alolan vulpix", "vulpix-alola", "alola vulpix", "Vulpix (Alolan)"},
		"Mega Charizard X": {"mega charizard x", "charizard mega x", "charizard x"},
		"Giratina":         {"giratina", "giratina altered"},
		"Charmander":       {"Glumanda", "Salamèche", "ヒトカゲ", "hitokage"},
		"Mienfoo":          {"Lin-Fu"},
		"Psychic":          {"psychic", "psychic type"},
		"Psychic (move)":   {"Psychic (move)", "psychic move"},
		"Ground/Flying":    {"ground/flying", "ground flying", "Ground, Flying", "ground+flying", "ground and flying", "Ground/Flying (type)"},
		"Fire":             {"fire/fire"},
		"Aeroblast+":       {"aeroblast+"},
		"Thunder Punch":    {"thunder+punch"},
		"Levitate":         {"levitate", "Levitate (ability)", "Schwebe", "ふゆう"},
		"Adamant":          {"adamant", "adamant nature", "Rigide"},
		"Water Stone":      {"water stone", "water-stone", "Wasserstein"},
		"Metronome":        {"metronome", "metronome move"},
		"Metronome (item)": {"metronome item", "Metronome (item)"},
		"Ground":           {"Boden", "じめん"},
		"Earthquake":       {"Séisme", "지진"},
		"Max Flare":        {"max flare"},
		"Catastropika":     {"catastropika"},
		"Bulbasaur":        {"Fushigidane", "妙蛙种子", "妙蛙種子"},
		"Great Tusk":       {"Grandizanne", "Colmilargo", "Fort-Ivoire"},
		"Hisuian Zorua":    {"Zorua de Hisui", "zorua-hisui"},
		"Mega Gengar":      {"Méga-Ectoplasma", "メガゲンガー"},
		"Vivillon":         {"vivillon-monsoon", "Monsoon Vivillon"},
	} {
		for _, query := range queries {
			if got := Embedded().Find(query, AnyKind); !got.Found || got.Corrected || got.Query() != want {
				t.Errorf("Find(%q) = %q (found %t, corrected %t), want exactly %s", query, got.Query(), got.Found, got.Corrected, want)
			}
		}
	}
}

func TestCorrectsAndSaysSo(t *testing.T) {
	for query, want := range map[string]string{
		"charzard": "Charizard", "bulbasuar": "Bulbasaur", "alolan vulpx": "Alolan Vulpix", "blastoys": "Blastoise", "psychc": "Psychic",
		"fight": "Fighting", "grond/flyng": "Ground/Flying", "glumnda": "Charmander", "garcho": "Garchomp", "zard": "Charizard", "hitokag": "Charmander",
		"levitat": "Levitate", "leftovrs": "Leftovers", "adamnt": "Adamant", "erdbebn": "Earthquake", "pika": "Pikachu", "ranitar": "Tyranitar",
	} {
		if got := Embedded().Find(query, AnyKind); !got.Corrected || got.Name() != want {
			t.Errorf("Find(%q) = %q (corrected %t, others %q), want a correction to %s", query, got.Name(), got.Corrected, namesOf(got.Others), want)
		}
	}
}

func TestOffersWhereItIsUnsure(t *testing.T) {
	for query, want := range map[string][]string{
		"nidoran": {"Nidoran♀", "Nidoran♂"}, "mega charizard": {"Mega Charizard X", "Mega Charizard Y"}, "latis": {"Latias", "Latios"},
		"tapu":   {"Tapu Koko", "Tapu Lele", "Tapu Bulu", "Tapu Fini"},
		"zzzzqq": nil, "": nil, "???": nil, "0": nil, "1026": nil, "-25": nil, "2.5": nil, "spaghetti": nil, strings.Repeat("mew ", 26): nil,
	} {
		if got := Embedded().Find(query, AnyKind); got.Found || !slices.Equal(namesOf(got.Others), want) {
			t.Errorf("Find(%q) found %q and offers %q, want only offers of %q", query, got.Name(), namesOf(got.Others), want)
		}
	}
	if got := namesOf(Embedded().Find("psychic", AnyKind).Others); !slices.Equal(got, []string{"Psychic (move)"}) {
		t.Errorf("beside the type Psychic are %q", got)
	}
}

func TestEveryNameFindsItsOwner(t *testing.T) {
	d := Embedded()
	for _, p := range d.All() {
		if got := d.Find(p.Name, AnyKind); got.Pokemon != p || got.Corrected {
			t.Errorf("%s finds %s", p.Name, got.Name())
		}
		for _, local := range p.Names {
			got := d.Find(local.Name, KindPokemon)
			if got.Pokemon != p && !slices.Contains(namesOf(got.Others), p.Name) {
				t.Errorf("%s, which is %s in %s, finds %s", local.Name, p.Name, local.Language, got.Name())
			}
		}
	}
	for _, e := range d.entries() {
		if got := d.Find(e.Query(), AnyKind); !got.is(*e) || got.Corrected {
			t.Errorf("%s finds %s", e.Query(), got.Query())
		}
	}
}

func TestANameIsNeverCorrectedToOneOfAnotherKind(t *testing.T) {
	d := Embedded()
	for _, e := range d.entries() {
		for kind := KindPokemon; kind <= KindTerm; kind++ {
			got := d.Find(e.Name(), kind)
			if isNickname := d.index().named(dexdata.Fold(e.Name()), kind).Corrected; got.Corrected && !isNickname {
				t.Errorf("the %s %s is corrected to the %s %s", e.Kind(), e.Name(), kind, got.Name())
			}
		}
	}
}

func TestTheStartOfASpeciesIsNotTakenForAMove(t *testing.T) {
	got := Embedded().Find("char", AnyKind)
	if offers := namesOf(got.Others); got.Found || !slices.Contains(offers, "Charm") || !slices.Contains(offers, "Charizard") {
		t.Errorf("found %q and offers %q", got.Name(), offers)
	}
}

func TestWhatIsLeftOutIsNotTakenForAMisspelling(t *testing.T) {
	for _, query := range []string{"Protein", "poke ball", "Water Gem", "mega ring", "Steelium Z", "Hyperball"} {
		if got := Embedded().Find(query, AnyKind); got.Found || !got.LeftOut {
			t.Errorf("Find(%q) = %q (left out %t)", query, got.Name(), got.LeftOut)
		}
	}
	if got := Embedded().Find("butter", KindPokemon); got.Name() != "Butterfree" {
		t.Errorf("where only a Pokémon can be meant, butter finds %q", got.Name())
	}
}

func TestEnglishWinsAndNamesakesAreOffered(t *testing.T) {
	for query, want := range map[string][]string{
		"metronome": {"Metronome", "Metronome (item)"},
		"ghost":     {"Ghost", "Haunter"},
		"thunder":   {"Thunder", "Zapdos"},
	} {
		if got := namesOf(Embedded().Find(query, AnyKind).all()); !slices.Equal(got, want) {
			t.Errorf("Find(%q) = %q, want %q", query, got, want)
		}
	}
}

// slips each spoil a name at a place that is not its last.
var slips = map[string]func(name []rune, at int, dice *rand.Rand) []rune{
	"dropped": func(name []rune, at int, dice *rand.Rand) []rune {
		at += dice.IntN(2)
		return slices.Delete(name, at, at+1)
	},
	"doubled": func(name []rune, at int, _ *rand.Rand) []rune { return slices.Insert(name, at, name[at]) },
	"swapped": func(name []rune, at int, _ *rand.Rand) []rune {
		name[at], name[at+1] = name[at+1], name[at]
		return name
	},
	"mistyped": func(name []rune, at int, dice *rand.Rand) []rune {
		name[at] = 'a' + (name[at]+1+dice.Int32N(25)+26*4-'a')%26
		return name
	},
}

func TestMisspeltNamesAreFound(t *testing.T) {
	d := Embedded()
	for slip, spoil := range slips {
		dice, found, tried := rand.New(rand.NewPCG(1, 2)), 0, 0
		for _, p := range d.Species() {
			for at := range len(dexdata.Fold(p.Name)) - 1 {
				typed := string(spoil([]rune(dexdata.Fold(p.Name)), at, dice))
				if tried++; d.Find(typed, AnyKind).Pokemon == p {
					found++
				}
			}
		}
		// Some slips spell another name, or are as near to one: "drizzle" is no Drizzile.
		share := 100 * float64(found) / float64(tried)
		t.Logf("%s: %.2f%% of %d", slip, share, tried)
		if share < 99.4 {
			t.Errorf("%s: below 99.4%%", slip)
		}
	}
}

func TestComplete(t *testing.T) {
	for _, test := range []struct {
		typed string
		kind  Kind
		want  []string
	}{
		{"", AnyKind, []string{"Bulbasaur", "Ivysaur", "Venusaur"}},
		{"", KindType, []string{"Normal", "Fire", "Water"}},
		{"char", AnyKind, []string{"Charmander", "Charmeleon", "Charizard"}},
		{"mew", KindPokemon, []string{"Mew", "Mewtwo", "Mega Mewtwo X"}},
		{"mime", KindPokemon, []string{"Mime Jr.", "Mr. Mime", "Galarian Mr. Mime"}},
		{"ground/f", AnyKind, []string{"Ground/Fire", "Ground/Fighting", "Ground/Flying"}},
		{"charzard", AnyKind, []string{"Charizard"}},
		{"gluma", AnyKind, []string{"Charmander"}},
		{"", KindNature, []string{"Adamant", "Bashful", "Bold"}},
		{"lev", KindAbility, []string{"Levitate"}},
		{"choice", AnyKind, []string{"Choice Band", "Choice Scarf", "Choice Specs"}},
		{"metronome", AnyKind, []string{"Metronome", "Metronome (item)"}},
		{"vol", AnyKind, []string{"Voltorb", "Volbeat", "Volcarona"}},
		{"shiny umbr", AnyKind, []string{"Umbreon"}},
		{"150", AnyKind, []string{"Mewtwo"}},
		{"zzzzqq", AnyKind, nil},
	} {
		if got := namesOf(Embedded().Complete(test.typed, test.kind, 3)); !slices.Equal(got, test.want) {
			t.Errorf("Complete(%q) = %q, want %q", test.typed, got, test.want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"mew", "#25", "fire/ (type)", "\xff+", "a (move) (move)", "shiny mega zard x", "mega mega"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, query string) {
		for _, e := range Embedded().Complete(query, AnyKind, 25) {
			if again := Embedded().Find(e.Query(), AnyKind); again.Name() != e.Name() || again.Corrected {
				t.Errorf("the suggestion %q finds %q", e.Query(), again.Name())
			}
		}
	})
}

func TestSlangForMovesAbilitiesAndItems(t *testing.T) {
	for query, want := range map[string]string{
		"eq": "Earthquake", "SD": "Swords Dance", "cc": "Close Combat", "rocks": "Stealth Rock", "wow": "Will-O-Wisp",
		"regen": "Regenerator", "sf": "Sheer Force", "hdb": "Heavy-Duty Boots", "lo": "Life Orb", "scarf": "Choice Scarf",
		"hidden power fire": "Hidden Power", "Hidden Power [Ice]": "Hidden Power", "hp grass": "Hidden Power",
	} {
		if got := Embedded().Find(query, AnyKind); !got.Found || !got.Corrected || got.Name() != want {
			t.Errorf("Find(%q) = %q (corrected %t), want a correction to %s", query, got.Name(), got.Corrected, want)
		}
	}
	if got := namesOf(Embedded().Complete("eq", AnyKind, 1)); !slices.Equal(got, []string{"Earthquake"}) {
		t.Errorf("eq is completed to %q", got)
	}
	if got := namesOf(Embedded().Find("sub", AnyKind).all()); !slices.Equal(got, []string{"Dive", "Substitute"}) {
		t.Errorf("sub, which is Dive's official name in Italian, gives %q, want Dive with Substitute offered", got)
	}
	if got := Embedded().Find("spin", AnyKind); got.Move != nil {
		t.Errorf("spin, which starts Spinda, finds %s", got.Name())
	}
}
