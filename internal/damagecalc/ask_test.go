package damagecalc

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
)

var myTeams = []paste.Team{
	{Name: "Sun", Rules: "champions", Members: []paste.Member{
		{Set: live.Set{
			Species: "Charizard", Ability: "Blaze", Item: "Charizardite Y", Moves: []string{"Heat Wave"},
			EVs: &live.Spread{live.SpAttack: 32}, StatPoints: true,
		}},
	}},
	{Name: "Sand", Rules: "ou", Members: []paste.Member{
		{Nickname: "Chompy", Set: live.Set{
			Species: "Garchomp", Ability: "Rough Skin", Item: "Life Orb", Nature: "Jolly", Tera: "Steel",
			EVs: &live.Spread{live.Attack: 252, live.Speed: 252}, Moves: []string{"Swords Dance", "Earthquake", "Dragon Claw"},
		}},
		{Set: live.Set{Species: "Charizard", Ability: "Blaze", Moves: []string{"Flamethrower"}}},
		{Set: live.Set{Species: "Mimikyu", Ability: "Disguise", Moves: []string{"Play Rough"}}},
	}},
}

// readings pairs questions with how they are read.
var readings = map[string]string{
	"garchomp earthquake vs heatran":                       "Garchomp Earthquake vs Heatran",
	"  GARCHOMP’s   Earthquake\r\nv. ｈｅａｔｒａｎ?":             "Garchomp Earthquake vs Heatran",
	"garchomp earthquake heatran":                          "Garchomp Earthquake vs Heatran",
	"garchmp eq into heatren":                              "Garchomp Earthquake vs Heatran",
	"Knakrack Erdbeben vs Heatran":                         "Garchomp Earthquake vs Heatran",
	"rotom heat wave vs arceus psychic":                    "Rotom Heat Wave vs Arceus-Psychic",
	"rotom heat overheat vs rotom w":                       "Rotom-Heat Overheat vs Rotom-Wash",
	"arceus psychic vs lando-t":                            "Arceus Psychic vs Landorus-Therian",
	"arceus bug bite vs porygon +2":                        "Arceus Bug Bite vs +2 Porygon",
	"venusaur mega drain vs mega charzard y":               "Venusaur Mega Drain vs Charizard-Mega-Y",
	"mew thunder pnch vs type: null":                       "Mew Thunder Punch vs Type: Null",
	"mew hp fire vs. −1 scizor at 50% behind reflct":       "Mew Hidden Power (Fire) vs -1 Scizor at 50% with Reflect",
	"garganacl salt cure vs mew after salt cure":           "Garganacl Salt Cure vs Mew with Salt Cure",
	"+2 jolly cb garchomp outrage vs 252/4+ mew":           "+2 Jolly Choice Band Garchomp Outrage vs 252 HP / 4+ EVs Mew",
	"max atk mew tera fire blast vs lv50 0 hp 3 ivs mew":   "max Atk Tera Mew Fire Blast vs Lvl 50 0 EVs 3 HP IVs Mew",
	"sword of ruin dragonite espeed vs friend guard mew":   "Dragonite with an ally's Sword of Ruin Extreme Speed vs Mew with an ally's Friend Guard",
	"mew surf vs mew, champions doubles, one target, rain": "Mew Surf vs Mew in rain, champions-doubles rules, one target",
	"252 + Atk mew + life orb tackle vs 4 - def mew":       "252+ Atk Life Orb Mew Tackle vs 4- Def Mew",
	"mew tackle +2 with life orb on -1 mew on a crit":      "+2 Life Orb Mew Tackle vs -1 Mew on a critical hit",
	"mew on a crit tackle mew":                             "Mew Tackle vs Mew on a critical hit",
	"mew tackle vs mew after toxic spikes and webs":        "Mew Tackle vs Mew with Toxic Spikes with Sticky Web",
	"mew tera blast fire scizor":                           "Tera Fire Mew Tera Blast vs Scizor",
	"mew tera blast stellar vs mew":                        "Tera Stellar Mew Tera Blast vs Mew",
	"special mew tera blast water absorb vaporeon":         "Mew special Tera Blast vs Water Absorb Vaporeon",

	"my charizard ember vs my mimikyu":    "0 EVs no item inactive Blaze (Tera type Fire) Charizard Ember vs 0 EVs no item inactive Disguise (Tera type Ghost) Mimikyu, ou rules",
	"my chompy vs heatran":                "252 Atk / 0- SpA / 252+ Spe Life Orb Rough Skin (Tera type Steel) Garchomp Earthquake vs Heatran, ou rules",
	"my sand charizard ember vs mew":      "0 EVs no item inactive Blaze (Tera type Fire) Charizard Ember vs Mew, ou rules",
	"mew surf vs my mega charizard y":     "Mew Surf vs 32 SpA Charizardite Y Charizard-Mega-Y, champions rules",
	"my charizard ember vs mew, ou rules": "0 EVs no item inactive Blaze (Tera type Fire) Charizard Ember vs Mew, ou rules",

	"+1 252+ Atk Choice Band Tera Ground Garchomp Earthquake vs. 252 HP / 4 Def Heatran in Sun through Reflect": "" +
		"+1 252+ Atk Choice Band Tera Ground Garchomp Earthquake vs 252 HP / 4 Def Heatran with Reflect in sun, as pasted",
	"0 SpA Mew Weather Ball (100 BP Fire) vs. 0 HP / 0 SpD Mew in Sun": "0 EVs Mew Weather Ball vs 0 EVs Mew in sun, as pasted",
}

func TestReadings(t *testing.T) {
	for text, want := range readings {
		if answer, err := Ask(text, nil, myTeams); err != nil || answer.Query.String() != want {
			t.Errorf("%s\n got %s, %v\nwant %s", text, answer.Query, err, want)
		} else if answer.UsesSavedSet != strings.Contains(text, "my ") {
			t.Errorf("%s: UsesSavedSet is %t", text, answer.UsesSavedSet)
		}
	}
}

func TestAnswers(t *testing.T) {
	for text, parts := range map[string][]string{
		Example:                                                      {"624–736 of 386 HP (161.6–190.6%)", "Guaranteed OHKO.", "level 100", "252 Atk", "252 HP / 0 Def", "Flash Fire", "singles"},
		"garchmp earthquake vs rotom wash":                           {`(Taking "garchmp" to mean Garchomp.)`, "No damage", "Levitate"},
		"pikachu explosion vs steelix":                               {"No KO before the attacker faints."},
		"torkoal eruption vs mew":                                    {"Drought", "sun"},
		"torkoal eruption vs mew in no weather":                      {"Battle: Scarlet and Violet, singles, no terrain"},
		"mew body slam vs incineroar":                                {"-1 Atk from coming out"},
		"blaze charizard ember vs mew":                               {"at 33% HP"},
		"my charizard vs mew":                                        {"Charizard-Mega-Y: ", "Drought", "from your team Sun"},
		"mew shadow ball vs my mimikyu":                              {"its Disguise broken", "HKO"},
		"mew shadow ball vs disguise mimikyu":                        {"No damage", "Disguise takes the hit"},
		"mew tackle vs mew after toxic spikes":                       {"after poison"},
		"mew tackle vs 252 mew":                                      {"0 HP / 252 Def"},
		"kingambit iron head vs mew 5 fainted":                       {"no allies fainted"},
		"annihilape rage fist vs mew":                                {"50 BP"},
		"mew tera blast vs gengar":                                   {"no Tera"},
		"mew surf vs inactive drought groudon":                       {"no weather"},
		"mew knock off vs mew":                                       {"an item", "97.5 BP"},
		"umbreon foul play vs +2 garchomp":                           {"the +2 in Atk"},
		"mew earthquake vs sash heatran":                             {"2HKO after Focus Sash"},
		"ogerpon hearthflame mask ivy cudgel vs mew":                 {"Ogerpon-Hearthflame: ", "Mold Breaker", "the move's type Fire"},
		"32+ Atk Garchomp Earthquake vs. 32 HP / 0 Def Kingambit":    {"Champions", "level 50", "no ability", "of 207 HP"},
		"252 Atk Garchomp Earthquake vs. 252 HP / 0 Def Corviknight": {"No damage"},
		"0 Atk Mew Tackle vs. 0 HP / 0 Def Mew: 300-400 (87.9 - 117.3%) -- 50% chance to OHKO": {"The pasted result, 300–400, is not"},
	} {
		answer, err := Ask(text, nil, myTeams)
		for _, part := range parts {
			if err != nil || !strings.Contains(answer.Text(), part) {
				t.Errorf("%s: %v, and no %q in:\n%s", text, err, part, answer.Text())
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    Example,
		"earthquake vs heatran":               "name the Pokémon that attacks",
		Example + " blorp":                    `"blorp"`,
		Example + " stab":                     `"stab"`,
		Example + " xy":                       `"xy"`,
		Example + " 🌧":                        `"🌧"`,
		Example + " 7":                        `"7"`,
		"shiny " + Example:                    `"shiny"`,
		"qq " + Example + " zzzz jjjj":        `"qq" and "zzzz jjjj"`,
		"mew surf vs rotom wash please":       `"please"`,
		Example + " (50)":                     `"50"; leave it out`,
		Example + " speed":                    `"speed"; leave it out`,
		Example + " at 150 hp":                "at 60%",
		"stellar " + Example:                  "if you mean Tera Stellar",
		"mega charizard ember vs mew":         "Mega Charizard Y",
		"mew tackle vs bold 252 252 mew":      "two amounts of EVs with no stat",
		"mew tackle vs 4 def 252 mew":         "another with no stat",
		"+1 +2 atk mew tackle vs mew":         "another with no stat",
		"special " + Example:                  "Earthquake is not special",
		"mew tackle vs physical toxapex":      "give the defender's EVs",
		"mew rage fist after 3 hits vs mew":   "as in 150 BP",
		"tera fire ogerpon vs scizor":         "always Tera Grass",
		"fire mew surf vs mew":                "Tera Fire",
		Example + " in sun in rain":           `two weathers, of which "rain"`,
		Example + " vs mew":                   "more than two sides",
		"garchomp vs heatran earthquake":      "put the attacker and its move first",
		"mew swords dance tackle vs mew":      "write a boost as +2",
		"+7 " + Example:                       "-6 to +6",
		"999 atk " + Example:                  "0 to 255",
		"level 0 " + Example:                  "1 to 100 levels",
		"mew tackle 3 hits vs mew":            "no number of hits",
		"mew pursuit vs mew":                  "do not have Pursuit",
		Example + " dynamax":                  "do not have Dynamax",
		"252 atk " + Example + " champions":   "up to 32 stat points",
		"tera " + Example + " champions":      "nobody can Terastallize",
		"mew ember vs shedinja after rocks":   "faints to the hazards",
		"my pikachu surf vs mew":              "no team of yours has Pikachu",
		"my garchomp vs mew, champions rules": "no team of yours for rules like Champions Singles has Garchomp",
		strings.Repeat("a", MaxQuery+1):       "800 characters",
	} {
		if _, err := Ask(text, nil, myTeams); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %s", text, err, want)
		}
	}
}

func TestAPastedLineIsReadBackFromItsOwnText(t *testing.T) {
	for _, line := range smogonLines(t) {
		r := reader{Query: Query{Rules: line.rules}}
		if r.ask(line.text) == nil {
			checkRestores(t, r.Query)
		}
	}
}

func checkRestores(t *testing.T, q Query) {
	t.Helper()
	again, err := Restore(q.String())
	if err != nil || again.String() != q.String() {
		t.Fatalf("%s\nis read back as\n%s, %v", q, again, err)
	}
	want, _ := q.damage()
	if got, _ := again.damage(); got.Total() != want.Total() || got.HP != want.HP {
		t.Fatalf("%s does %v, and %v when it is read back", q, want.Total(), got.Total())
	}
}

func TestAnyWordsGiveAnAnswerThatIsReadBackOrAnError(t *testing.T) {
	words := strings.Split("+2|-1 spe|252+ atk|0- spa|max hp|252/4|3 hp ivs|lvl 5|at 20%|2 hits|120 bp|over 2 turns|2 uses|3 fainted|timid|vgc", "|")
	for _, k := range slices.Concat(pokemonWords, fieldWords, battleWords) {
		first, _, _ := strings.Cut(k.words, "|")
		words = append(words, first)
	}
	random, species := rand.New(rand.NewPCG(1, 2)), live.AllSpecies()
	pick := func(list []string) string { return list[random.IntN(len(list))] }
	abilities, items, moves := live.AbilityNames(), live.ItemNames(), live.MoveNames()
	side := func() string {
		return strings.Join([]string{pick(words), pick(items), pick(abilities), species[random.IntN(len(species))].Name, pick(words)}, ", ")
	}
	const tries = 200
	answered := 0
	for range tries {
		if answer, err := Ask(side()+", "+pick(moves)+" vs "+side(), nil, nil); err == nil && answer.Text() != "" {
			answered++
			checkRestores(t, answer.Query)
		}
	}
	if answered < tries/2 {
		t.Errorf("only %d of %d were answered", answered, tries)
	}
}

func FuzzAsk(f *testing.F) {
	for text := range readings {
		f.Add(text, uint8(len(text)))
	}
	for _, line := range smogonLines(f)[:20] {
		f.Add(line.text, uint8(0))
	}
	choices := append([]*ruleset.Ruleset{nil}, ruleset.All()...)
	f.Fuzz(func(t *testing.T, text string, rules uint8) {
		answer, err := Ask(text, choices[int(rules)%len(choices)], myTeams)
		if err != nil {
			return
		}
		if ko := answer.Knockout; answer.Text() == "" || ko.Chance < 0 || ko.Chance > 1 {
			t.Errorf("got %+v", answer)
		}
		checkRestores(t, answer.Query)
	})
}

func BenchmarkAsk(b *testing.B) {
	for name, text := range map[string]string{
		"plain words": Example,
		"slowest":     "maushold population bomb vs +6 252/252 leftovers blissey",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Ask(text, nil, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
