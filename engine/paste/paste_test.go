package paste_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
)

const pair = `Garchomp (F) @ Life Orb
Ability: Rough Skin
Tera Type: Steel
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Scale Shot

Suds (Rotom-Wash) @ Leftovers
Ability: Levitate
Level: 50
EVs: 252 HP / 252 SpA
Modest Nature
IVs: 0 Atk
- Thunder Wave
- Will-O-Wisp
`

func mustRead(t *testing.T, text string, rules *ruleset.Ruleset) paste.Team {
	t.Helper()
	team, problems := paste.Read(text, rules)
	if problems != nil {
		t.Fatalf("%q is refused: %v", text, problems)
	}
	return team
}

func checkRoundTrip(t *testing.T, team paste.Team) {
	t.Helper()
	again := mustRead(t, team.Export(), nil)
	team.Notes = nil
	if diff := cmp.Diff(team, again); diff != "" {
		t.Errorf("%q reads back otherwise:\n%s", team.Export(), diff)
	}
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestRead(t *testing.T) {
	want := paste.Team{Name: "Sand", Rules: "ou", Members: []paste.Member{
		{Set: live.Set{
			Species: "Garchomp", Gender: "F", Item: "Life Orb", Ability: "Rough Skin", Tera: "Steel", Nature: "Jolly",
			EVs: &live.Spread{0, 252, 0, 0, 4, 252}, Moves: []string{"Earthquake", "Scale Shot"},
		}},
		{Nickname: "Suds", Set: live.Set{
			Species: "Rotom (Wash)", Item: "Leftovers", Ability: "Levitate", Level: 50, Nature: "Modest",
			EVs: &live.Spread{252, 0, 0, 252, 0, 0}, IVs: &live.Spread{31, 0, 31, 31, 31, 31},
			Moves: []string{"Thunder Wave", "Will-O-Wisp"},
		}},
	}}
	text := "=== [gen9ou] Sand ===\n\n" + pair
	for _, text := range []string{text, squeeze(text)} {
		if diff := cmp.Diff(want, mustRead(t, text, nil)); diff != "" {
			t.Error(diff)
		}
	}
	if diff := cmp.Diff(text, want.Export()); diff != "" {
		t.Error(diff)
	}
}

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(pair) }

var sameTeam = map[string]string{
	"CRLF and a BOM":  "\ufeff" + edit("\n", "  \r\n"),
	"no-break spaces": edit(" ", "\u00a0"),
	"bullets":         edit("- E", "• E", "- S", "– S", "- T", "-T", "- W", "* W"),
	"fence":           "```text\n" + pair + "```",
	"tight fence":     "```" + strings.TrimSpace(pair) + "```",
	"spoiler":         "||" + pair + "||",
	"doubled lines":   edit("\n", "\n\n"),
	"no blank line":   edit("\n\n", "\n"),
	"tight item":      edit(" @ ", "@"),
	"lower case":      strings.Replace(strings.ToLower(pair), "suds", "Suds", 1),
	"older stats":     edit("4 SpD / 252 Spe", "252 Spd / 4 SDef", "SpA", "SAtk", "Ability", "Trait"),
	"another order":   edit("Ability: Rough Skin\n", "", "- Scale Shot\n", "- Scale Shot\nAbility: Rough Skin\n"),
	"our own names":   edit("Rotom-Wash", "Rotom (Wash)"),
	"German": edit("Garchomp", "Knakrack", "Life Orb", "Leben-Orb", "Rough Skin", "Rauhaut", "Steel", "Stahl",
		"Jolly", "Froh", "Earthquake", "Erdbeben"),
	"Japanese": edit("Garchomp", "ガブリアス", "Life Orb", "いのちのたま", "Jolly", "ようき", "Scale Shot", "スケイルショット"),
	"newer export": edit(" @ Life Orb\nAbility: Rough Skin", "\n[Rough Skin] @ Life Orb",
		"4 SpD / 252 Spe\nJolly Nature", "- SpA / 4 SpD / 252+ Spe (Jolly)", "- Scale Shot\n", "- \n-\nLevel:\n- Scale Shot\n"),
	"signs alone": edit("4 SpD / 252 Spe\nJolly Nature", "- SpA / 4 SpD / 252+ Spe"),
	"packed": "Garchomp||LifeOrb|H|Earthquake,ScaleShot|Jolly|,252,,,4,252|F||||,,,,,Steel]" +
		"Suds|rotomwash|leftovers|levitate|thunderwave,willowisp|Modest|252,,,252,,||,0,,,,||50|",
}

func TestShapesOfTheSameTeam(t *testing.T) {
	for name, text := range sameTeam {
		t.Run(name, func(t *testing.T) {
			forms := []string{text}
			if name != "fence" {
				forms = append(forms, strings.ReplaceAll(text, "\n", " "), squeeze(text))
			}
			for _, text := range forms {
				team := mustRead(t, text, nil)
				if team.Export() != pair || team.Notes != nil || !paste.Resembles(text) {
					t.Errorf("%q is read as\n%s%q", text, team.Export(), team.Notes)
				}
			}
		})
	}
}

func TestNicknamesAreKeptAsText(t *testing.T) {
	for _, nickname := range []string{
		"Chompy", "Gengar", "Mega", "a (b) c", ":(", "(M)", "me @ home", "@everyone", "ガブちゃん", "- Protect", "Level: 5",
		"=== x ===", "[Levitate]", "Bold Nature", "|||||||||||||", "**hi**", "👩‍🚀",
	} {
		for _, item := range []string{"", " @ Life Orb"} {
			team := mustRead(t, pair+"\n"+nickname+" (Garchomp)"+item+"\n- Outrage", nil)
			if got := team.Members[len(team.Members)-1]; got.Nickname != nickname || got.Species != "Garchomp" {
				t.Errorf("%q is read as %q, a %s", nickname, got.Nickname, got.Species)
			}
			checkRoundTrip(t, team)
		}
	}
}

func TestWhatIsChangedOrSetAsideIsSaid(t *testing.T) {
	for _, c := range []struct{ text, want, note string }{
		{"Charizard-Mega-Y\nAbility: Drought", "Charizard @ Charizardite Y\nAbility: Blaze", "Charizardite Y with Blaze"},
		{"Glurak-Mega-X", "Charizard @ Charizardite X", "Charizard-Mega-X"},
		{"Palafin-Hero", "Palafin", "before the battle"},
		{"Terapagos-Stellar\nAbility: Teraform Zero", "Terapagos\nAbility: Tera Shift", "with Tera Shift"},
		{"Zacian-Crowned\n- Behemoth Blade", "Zacian @ Rusted Sword\n- Iron Head", "as Iron Head"},
		{"Gastrodon-East", "Gastrodon", "battles the same"},
		{"Indeedee (F)", "Indeedee-F (F)", "as Indeedee-F"},
		{"Calyrex-Shadow\nAbility: As One", "Calyrex-Shadow\nAbility: As One (Spectrier)", ""},
		{"Calyrex-Ice\n\nAbility: As One (Glastrier)", "Calyrex-Ice\nAbility: As One (Glastrier)", ""},
		{"Mew\nLevel: 5\nLevel: 5", "Mew\nLevel: 5", ""},
		{"Mew - Pound -  Spot (Gengar) - Lick", "Mew\n- Pound\n\nSpot (Gengar)\n- Lick", ""},
		{"Type: Null @ No Item", "Type: Null", ""},
		{"Mew\n- Hidden Power [Fire]", "Mew\nIVs: 30 Atk / 30 SpA / 30 Spe\n- Hidden Power [Fire]", "IVs of Hidden Power"},
		{"Mew\nIVs: 0 Atk / 30 Def\n- hidden power ice", "Mew\nIVs: 0 Atk / 30 Def\n- Hidden Power [Ice]", ""},
		{"Mew\nShiny: Yes\nBall: Poke Ball\nHidden Power: Ice", "Mew", "Shiny, Ball, Hidden Power"},
		{"Mew\n- Pound\n\nGame plan\n- lead with it\nGengar", "Mew\n- Pound", `"Game plan" on line 4`},
		{"Here is my team\nMew", "Mew", "before the team"},
		{"=== [gen4ou] Old ===\nMew", "=== Old ===\n\nMew", "gen4ou"},
		{"gen9ou]Rain|Mew|||0|pound|||||||", "=== [gen9ou] Rain ===\n\nMew\nAbility: Synchronize\n- Pound", ""},
		{strings.Repeat("x", 30) + " (Mew)", strings.Repeat("x", 17) + "… (Mew)", "18 characters"},
		{"Mew - Psychic Noise (Exploud) - Pound", "Mew\n- Psychic\n\nNoise (Exploud)\n- Pound", ""},
	} {
		team := mustRead(t, c.text, nil)
		notes := strings.Join(team.Notes, "\n")
		if team.Export() != c.want+"\n" || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%q is read as %q, with the notes %q", c.text, team.Export(), notes)
		}
		checkRoundTrip(t, team)
	}
}

func TestStatPoints(t *testing.T) {
	for _, c := range []struct {
		spreads []string
		rules   *ruleset.Ruleset
		want    []bool
	}{
		{[]string{"EVs: 2 HP / 32 Atk / 32 Spe", "EVs: 2 HP"}, nil, []bool{true, true}},
		{[]string{"EVs: 2 HP / 32 Atk / 32 Spe"}, ruleset.OU, []bool{true}},
		{[]string{"EVs: 2 HP / 32 Atk / 32 Spe", "EVs: 252 HP", "EVs: 1 HP"}, nil, []bool{true, false, false}},
		{[]string{"EVs: 1 HP"}, ruleset.OU, []bool{false}},
		{[]string{"EVs: 1 HP", "EVs: 252 HP"}, ruleset.Champions, []bool{true, false}},
		{[]string{"SPs: 1 HP"}, nil, []bool{true}},
		{[]string{"EVs: 32 HP (not points)"}, ruleset.OU, []bool{false}},
	} {
		team := mustRead(t, "Mew\n"+strings.Join(c.spreads, "\nMew\n"), c.rules)
		var got []bool
		for _, set := range team.Sets() {
			got = append(got, set.StatPoints)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: stat points are %v, want %v", c.spreads, got, c.want)
		}
		checkRoundTrip(t, team)
	}
}

var refused = []struct {
	text string
	line int
	want string
}{
	{"", 0, "no Pokémon"},
	{strings.Repeat("x", paste.MaxBytes+1), 0, "over 16 KiB"},
	{strings.Repeat("\n", paste.MaxLines) + "Mew", 0, "over 400 lines"},
	{"Mew" + strings.Repeat(" - Pound", paste.MaxLines), 0, "over 400 lines"},
	{strings.Repeat("Mew\n", 9), 7, "one team at a time"},
	{"=== A ===\nMew\n=== B ===\nMew", 3, "one team at a time"},
	{edit("Garchomp", "Garchmop"), 1, "If you mean Garchomp"},
	{edit("Suds (Rotom-Wash) @ Leftovers", "Rotom-Wsah"), 9, "If you mean Rotom-Wash"},
	{pair + "\nGengra", 18, "If you mean Gengar"},
	{"Garchomp (Chompy)", 1, "Chompy (Garchomp)"},
	{"445 @ Life Orb", 1, "not a Pokémon"},
	{"Charizard-Gmax", 1, "Write Charizard"},
	{"Gengar-Mega @ Life Orb", 1, "Give it Gengarite"},
	{"Ability: Levitate\n- Pound", 1, "before any Pokémon"},
	{edit("Life Orb", "Life Orb / Leftovers"), 1, "Write only one"},
	{edit("Leftovers", "Leftover"), 9, "If you mean Leftovers"},
	{edit("Rough Skin", "Ruogh Skin"), 2, "If you mean Rough Skin"},
	{edit("Tera Type", "Tera Tpye"), 3, "If you mean Tera Type"},
	{edit("Steel", "Steel Fire"), 3, "not a type"},
	{edit("4 SpD / 252 Spe", "252 Spd"), 4, "Write SpD for Special Defense"},
	{edit("4 SpD", "4 Atk"), 4, "Atk is there twice"},
	{edit("4 SpD", "4 Luck"), 4, "not a stat"},
	{edit("4 SpD", "-4 SpD"), 4, "not a number and a stat"},
	{edit("252 Spe", "252 Spe (Timid)"), 4, "both Jolly and Timid"},
	{"Mew\nEVs: 252+ Spe", 2, "One sign"},
	{edit("Jolly", "Joly"), 5, "If you mean Jolly"},
	{edit("Jolly Nature", "Jolly"), 5, "Write Jolly Nature"},
	{edit("Jolly Nature", "Ability: Sand Veil"), 5, `from "Rough Skin" on line 2`},
	{edit("Jolly Nature", "what a set"), 5, "Take it out"},
	{edit("Scale Shot", "Outrage / Scale Shot"), 7, `such as "Outrage"`},
	{edit("Level: 50", "Level: 0"), 11, "from 1 to 100"},
	{edit("Thunder Wave", "Thunder Wav"), 15, "If you mean Thunder Wave"},
	{edit("- Will", "Will"), 16, "Write - Will-O-Wisp"},
	{squeeze(edit("Scale Shot", "Thunder Wav")), 1, "Thunder Wav"},
	{squeeze(edit("Scale Shot", "Outrage / Scale Shot")), 1, "gives a choice"},
	{"Mew\nIVs: 0 Atk\n- Hidden Power [Ice]", 3, "write IVs: 0 Atk / 30 Def"},
	{"Mew\n- Hidden Power [Fairy]", 2, "cannot be Fairy"},
	{"Mew|||0|pound|||||||]Mew||", 1, "has 3 fields"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refused {
		_, problems := paste.Read(c.text, nil)
		if len(problems) != 1 || problems[0].Line != c.line || !strings.Contains(problems[0].Text, c.want) {
			t.Errorf("%.300q gives %q, want line %d and %q", c.text, problems, c.line, c.want)
		}
	}
}

func TestEveryProblemIsGivenAtOnce(t *testing.T) {
	_, problems := paste.Read(edit("Garchomp", "Garchmop", "252 Spe", "252 Spe (Timid)", "Earthquake", "EQ", "Levitate", "Levitat"), nil)
	var got []string
	for _, p := range problems {
		got = append(got, fmt.Sprint(p.Line, " of ", p.Member))
	}
	if want := []string{"1 of 0", "4 of 0", "6 of 0", "10 of 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", problems, want)
	}
}

func TestEveryNameReadsBack(t *testing.T) {
	moves, abilities, items := live.MoveNames(), live.AbilityNames(), live.ItemNames()
	i := 0
	for _, species := range live.AllSpecies() {
		if species.ComesFrom != "" {
			if got := mustRead(t, species.ShowdownName, nil).Members[0]; !slices.Contains(
				[]string{species.ComesFrom, species.Family}, got.Species) {
				t.Errorf("%s is read as %s", species.ShowdownName, got.Species)
			}
			continue
		}
		i++
		member := paste.Member{Set: live.Set{
			Species: species.Name, Ability: abilities[i%len(abilities)], Item: items[i%len(items)], Moves: []string{moves[i%len(moves)]},
		}}
		team := paste.Team{Members: []paste.Member{member, member}}
		checkRoundTrip(t, team)
		if diff := cmp.Diff(team, mustRead(t, squeeze(team.Export()), nil)); diff != "" {
			t.Errorf("on one line: %s", diff)
		}
	}
}

func TestNamesInEveryLanguage(t *testing.T) {
	dex := pokedex.Embedded()
	for _, tag := range []string{"de", "fr", "es", "it", "ja", "ko", "zh-Hans", "zh-Hant"} {
		local := func(name string, kind pokedex.Kind) string { return dex.NameIn(dex.Find(name, kind).Entry, tag) }
		text := edit("Garchomp", local("Garchomp", pokedex.KindPokemon), "Life Orb", local("Life Orb", pokedex.KindItem),
			"Rough Skin", local("Rough Skin", pokedex.KindAbility), "Steel", local("Steel", pokedex.KindType),
			"Jolly", local("Jolly", pokedex.KindNature), "Earthquake", local("Earthquake", pokedex.KindMove))
		if got := mustRead(t, text, nil).Export(); got != pair || text == pair {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestResembles(t *testing.T) {
	for text, want := range map[string]bool{
		"":                              false,
		"2 3 1":                         false,
		"garchomp, rotom wash":          false,
		"type: null | ho-oh | mew":      false,
		"- garchomp\n- gengar":          false,
		"garchomp - gengar - mew":       false,
		"||mew|| ||muk|| ||jynx||":      false,
		"mew <@1234> @ash":              false,
		"shiny garchomp (f) level: 50":  false,
		"https://pokepast.es/1234":      false,
		"garchomp @ rocky helmet":       true,
		"Garchomp\n- Earthquake":        true,
		"Garchomp - Earthquake - Dig":   true,
		"Garchomp Ability: Rough Skin":  true,
		"Mew|||0|pound|||||||":          true,
		"=== [gen9ou] Rain === Kingdra": true,
	} {
		if paste.Resembles(text) != want {
			t.Errorf("Resembles(%q) is not %t", text, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameTeam {
		f.Add(text)
		f.Add(squeeze(text))
	}
	for _, c := range refused {
		f.Add(c.text[:min(len(c.text), 500)])
	}
	f.Add("=== [champions] [a] ===\n- x (Gengar-Mega) (M)\nSPs: 2 HP\nShiny: Yes\n- Hidden Power [Ice]\n\nnotes")
	f.Fuzz(func(t *testing.T, text string) {
		paste.Resembles(text)
		team, problems := paste.Read(text, nil)
		if problems != nil {
			return
		}
		if len(team.Members) < 1 || len(team.Members) > live.MaxTeam {
			t.Errorf("a team of %d is read", len(team.Members))
		}
		checkRoundTrip(t, team)
	})
}

func BenchmarkRead(b *testing.B) {
	six := strings.Repeat(pair+"\n", 3)
	for _, c := range []struct{ name, text string }{
		{"six", six},
		{"six on one line", squeeze(six)},
		{"nonsense at the limit", "Mew" + strings.Repeat(" - ab cd ef gh ij kl mn op qr st uv (wx)", paste.MaxLines-1)},
	} {
		b.Run(c.name, func(b *testing.B) {
			paste.Read(c.text, nil)
			for b.Loop() {
				paste.Read(c.text, nil)
			}
		})
	}
}
