package live_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

const (
	sand = `=== [gen9ou] Sand ===
Chompy (Garchomp) @ Covert Cloak
Ability: Rough Skin
Tera Type: Fairy
EVs: 212 Atk / 44 SpD / 252 Spe
Jolly Nature
- Earthquake
- Scale Shot
- Swords Dance

Toxapex @ Shed Shell
Ability: Regenerator
EVs: 252 HP / 252 Def
- Haze`

	rain = `=== [gen9ou] Rain ===
Pelipper @ Damp Rock
Ability: Drizzle
EVs: 248 HP
- Roost

Barraskewda @ Choice Band
Ability: Swift Swim
EVs: 252 Atk
- Liquidation`

	megas = `=== Megas ===
Charizard @ Charizardite X
Ability: Blaze
EVs: 252 Atk
- Dragon Dance
- Flare Blitz

Snorlax
Ability: Thick Fat
Tera Type: Ghost
EVs: 252 HP
- Curse`
)

func paste(m member, text string) *message {
	return m.Fill(m.Run("teams", nil), "Paste a team", fields{"text": text})
}

// sandAgainstRain is an OU battle at team preview.
func sandAgainstRain(w *commandtest.World) *duel {
	paste(w.Ash, sand)
	paste(w.Misty, rain)
	return begin(w, w.Ash, w.Misty, options{"rules": "ou"})
}

func TestEverySetOfRulesIsPlayedOutWithNoTeam(t *testing.T) {
	t.Parallel()
	for n, rules := range ruleset.All() {
		t.Run(rules.Name, func(t *testing.T) {
			w := commandtest.New(t)
			d := begin(w, w.Ash, w.Misty, options{"rules": rules.Name})
			expect.Equal(t, "the rules", d.battle().Rules(), rules.Rules)
			expect.Equal(t, "the size", len(d.species(misty)), rules.UsualTeam)
			d.playOut(seeded(n), func() { w.Wait(time.Second) })
			d.expectOneResult()

			against := practise(w, w.Brock, options{"rules": rules.Name})
			against.playOut(seeded(n), func() { w.Wait(time.Second) })
			expect.Says(t, against.panel(0), "unrated")
		})
	}
}

func TestRulesBringTheNewestLegalTeamOrTheOneNamed(t *testing.T) {
	w := commandtest.New(t)
	for _, text := range []string{rain, sand, megas} {
		paste(w.Ash, text)
	}
	for _, test := range []struct{ rules, lineup, want string }{
		{"ou", "mine", "You bring **Sand**"},
		{"ou", "RAIN", "You bring **Rain**"},
		{"anything", "mine", "You bring **Megas**"},
		{"ou", "random", "I have lent you a team"},
		{"champions", "mine", "no team that is legal in Champions Singles, so I have lent you one"},
	} {
		exchange := w.Ash.Must(w.Ash.Command("battle", options{"rules": test.rules, "lineup": test.lineup}))
		expect.Whispers(t, exchange.Message, test.want)
		card := w.Ash.Following(exchange)
		expect.Hides(t, pictured(card), "Sand", "Rain", "Garchomp")
		w.Ash.Press(card, "Withdraw")
	}
	paste(w.Ash, strings.Replace(sand, "Sand", "Sand dunes", 1))
	for want, given := range map[string]options{
		"**Megas** is not legal in OU":  {"rules": "ou", "lineup": "megas"},
		"You have no team of that name": {"rules": "ou", "lineup": "garchomp, pichu"},
		"so add its rules":              {"rules": "random", "lineup": "sand dunes"},
		"OU has no `size`":              {"rules": "ou", "size": 3},
		"needs a `size` of 2 to 6":      {"rules": "random-doubles", "size": 1},
		"deals both teams":              {"rules": "random-doubles", "lineup": "garchomp, pichu"},
		"only for the live format":      {"rules": "ou", "format": "classic"},
	} {
		expect.Whispers(t, w.Ash.Run("battle", given), want)
	}
	expect.Equal(t, "challenges left open", len(openRooms(w, w.Ash)), 0)
}

func TestATeamIsFixedWhenTheChallengeIsMade(t *testing.T) {
	w := commandtest.New(t)
	page := paste(w.Ash, sand)
	own, card := w.Ash.FollowUp(page, "Battle")
	expect.Whispers(t, own, "You bring **Sand**")
	w.Ash.Fill(page, "Edit as text", fields{"text": megas})

	card, _ = w.Misty.FollowUp(card, "Accept")
	d := join(w, w.Ash, w.Misty, card)
	expect.Equal(t, "Ash's team", d.species(ash), []string{"Garchomp", "Toxapex"})
	told := false
	for _, m := range w.Misty.Messages() {
		told = told || m.Private && strings.Contains(m.Text(), "so I have lent you one")
	}
	expect.Equal(t, "Misty is told of the loan", told, true)
	expect.Whispers(t, w.Ash.Press(page, "Play the bot"), "is not legal in OU")
}

func TestAChallengeIsAcceptedWithAChosenTeamWhichARematchBringsAgain(t *testing.T) {
	w := commandtest.New(t)
	card := challenge(w.Ash, options{"rules": "ou"})
	expect.Whispers(t, w.Misty.Press(card, "Pick a team"), "no team that is legal in OU")
	paste(w.Misty, rain)
	paste(w.Misty, sand)
	expect.Whispers(t, w.Misty.Choose(w.Misty.Press(card, "Pick a team"), "Rain"), "Choose your lead")
	d := join(w, w.Ash, w.Misty, w.Current(card))
	expect.Equal(t, "Misty's team", d.species(misty), []string{"Pelipper", "Barraskewda"})

	expect.Says(t, d.forfeit(misty), "ash wins", "OU · 0 turns")
	for _, label := range []string{"Info", "Team", "Log"} {
		expect.Whispers(t, w.Brock.Press(d.Current(d.card), label), "ash")
	}
	own, again := w.Misty.FollowUp(d.Current(d.card), "Rematch")
	expect.Whispers(t, own, "You bring **Rain**")
	expect.Announces(t, again, "**OU**")
}

func TestTheLeadIsChosenAtPreviewAndCanBeChanged(t *testing.T) {
	w := commandtest.New(t)
	d := sandAgainstRain(w)
	expect.Says(t, pictured(d.Current(d.card)), "team preview", "Garchomp", "Barraskewda")
	expectChoices(t, d.panel(ash), "Garchomp", "Toxapex")
	expect.Hides(t, d.tap(ash, "Info"), "Roost", "Damp Rock")
	expect.Says(t, d.taps(ash, "Back", "Garchomp"), "You lead with **Garchomp**")
	expect.Says(t, d.tap(ash, "Toxapex"), "You lead with **Toxapex**")
	d.tap(ash, "Back")
	d.tap(misty, "Barraskewda")
	expect.Says(t, d.tap(ash, "Toxapex"), "Turn 1", "Your **Toxapex**", "**Barraskewda**")
}

func TestTeammatesOfOneNameAreToldApart(t *testing.T) {
	w := commandtest.New(t)
	const rest = "\nAbility: Levitate\nEVs: 252 HP\n- Thunderbolt\n\n"
	paste(w.Ash, "Rotom-Wash"+rest+"Eelektross"+rest+"Rotom-Heat"+rest)
	d := begin(w, w.Ash, w.Misty, options{"rules": "anything"})
	expectChoices(t, d.panel(ash), "Rotom #1", "Eelektross", "Rotom #3")
	expect.Says(t, d.tap(ash, "Rotom #3"), "You lead with **Rotom #3**")
	d.tap(misty, choices(d.panel(misty))[0])
	expectChoices(t, d.panel(ash), "Thunderbolt", "Rotom (Wash) #1", "Eelektross")
}

func TestTheClockCompletesAHalfMadeOrder(t *testing.T) {
	w := commandtest.New(t)
	d := begin(w, w.Ash, w.Misty, options{"rules": "champions"})
	names := choices(d.panel(ash))
	expect.Says(t, d.taps(ash, names[0], "Back", names[5], names[3]), "Choose the last")
	d.taps(misty, choices(d.panel(misty))[:3]...)
	w.Wait(89 * time.Second)
	expect.Says(t, d.Current(d.card), "team preview")
	for range 3 {
		w.Wait(31 * time.Second)
	}
	own := d.battle().View(ash).Sides[ash]
	expect.Equal(t, "the lead", own.Active[0].Slot, 5)
	expect.Equal(t, "the second is left out", own.Team[3].LeftOut, false)
	expect.Says(t, d.panel(ash), "Turn 1", "Too late!")
}

func TestMegaArmsAMegaEvolution(t *testing.T) {
	w := commandtest.New(t)
	paste(w.Ash, megas)
	paste(w.Misty, rain)
	d := begin(w, w.Ash, w.Misty, options{"rules": "anything"})
	d.turn("Charizard", "Pelipper")
	expect.Equal(t, "the first button", d.panel(ash).Buttons()[0], "Mega")
	expect.Says(t, d.tap(ash, "Mega"), "It becomes **Mega Charizard X**")
	expect.Says(t, d.tap(ash, "Dragon Dance"), "Dragon Dance with Mega")
	expect.Hides(t, pictured(d.Current(d.card)), "Mega")
	expect.Says(t, d.tap(misty, "Roost"), "**Mega Charizard X**")
	expect.Equal(t, "the first button afterwards", d.panel(ash).Buttons()[0], "Dragon Dance")
	d.turn("Snorlax", "Roost")
	expect.Equal(t, "Snorlax's first button", d.panel(ash).Buttons()[0], "Tera")
}

func TestABuiltTeamStaysSecretAfterwards(t *testing.T) {
	w := commandtest.New(t)
	d := sandAgainstRain(w)
	d.turn("Toxapex", "Barraskewda")
	d.turn("Haze", "Liquidation")
	d.turn("Garchomp", "Pelipper")
	d.turn("Swords Dance", "Roost")
	d.forfeit(misty)
	w.Settle()
	expect.Says(t, w.Brock.Press(d.Current(d.card), "Team"), "Swords Dance", "Haze", "stays secret")

	check := func() {
		export, _ := w.Misty.Export()
		room, err := json.Marshal(d.room())
		must(t, err)
		for _, label := range []string{"Info", "Team", "Log", "Rematch"} {
			w.Misty.Press(d.Current(d.card), label)
		}
		w.Misty.Run("history", nil)
		shown := []string{string(room)}
		shown = append(shown, string(export.Games[0].State))
		for _, m := range w.Misty.Messages() {
			for _, version := range m.Versions() {
				shown = append(shown, possibilities.ReplaceAllString(everythingIn(version), ""))
			}
		}
		for _, secret := range []string{"Covert Cloak", "Shed Shell", "Regenerator", "Scale Shot", "Earthquake", "Fairy", "Jolly", `"evs"`, "Chompy", "**Sand**"} {
			for _, text := range shown {
				if strings.Contains(text, secret) {
					t.Errorf("%s is given away in:\n%s", secret, text)
				}
			}
		}
	}
	check()
	w.Erase(w.Ash)
	check()
}

func TestABattleOfAThousandTurnsHoldsUp(t *testing.T) {
	w := commandtest.New(t)
	d := sandAgainstRain(w)
	long := d.battle()
	_, err := long.Step([2]live.Choice{live.Bring(0, 1), live.Bring(0, 1)})
	must(t, err)
	for long.Turn() < 1000 {
		other := live.SwitchTo(long.Turn() % 2)
		_, err := long.Step([2]live.Choice{other, other})
		must(t, err)
	}
	d.replaceBattle(long)
	w.Restart()
	expect.Says(t, d.tap(ash, "Log"), "Turn 999")
	d.tap(ash, "Back")
	running := len(d.room().State)
	d.turn("Haze", "Liquidation")

	result := d.Current(d.card)
	expect.Says(t, result, "1000 turns")
	expect.FitsAPhone(t, "live-long-chart", w.Brock.Press(result, "Info"))
	expect.Says(t, w.Brock.Press(result, "Log"), "Turn 1")
	export, err := w.Misty.Run("privacy export", nil).Await(func(m *message) bool { return len(m.Files) > 0 })
	must(t, err)
	expect.Equal(t, "the last turn is exported", bytes.Contains(export.Files[0].Data, []byte("Liquidation")), true)
	finished := len(d.room().State)
	t.Logf("it takes %d bytes while it runs, and %d afterwards", running, finished)
	if running > 16<<10 || finished > 256<<10 {
		t.Error("that is too much to store")
	}
}

func TestATeamsNameIsEnoughToBringIt(t *testing.T) {
	w := commandtest.New(t)
	paste(w.Ash, sand)
	exchange := w.Ash.Must(w.Ash.Command("battle", options{"opponent": w.Misty.Member, "lineup": "sand"}))
	expect.Whispers(t, exchange.Message, "You bring **Sand**")
	expect.Announces(t, w.Ash.Following(exchange), "misty", "OU")
}

func TestTheTeamPageKeepsBorrowedStatsSecretAndKnowsChampions(t *testing.T) {
	w := commandtest.New(t)
	const set = "Ditto\nAbility: Imposter\nEVs: 32 HP\n- Transform\n\n"
	const rest = "Garchomp\nAbility: Rough Skin\nEVs: 32 Spe\n- Iron Head\n\nSnorlax\nAbility: Immunity\nEVs: 32 HP\n- Rest\n\n" +
		"Gengar\nAbility: Cursed Body\nEVs: 32 HP\n- Hex\n\nPikachu\nAbility: Static\nEVs: 32 HP\n- Rest\n\n" +
		"Absol\nAbility: Pressure\nEVs: 32 HP\n- Rest"
	paste(w.Ash, set+rest)
	paste(w.Misty, set+rest)
	d := begin(w, w.Ash, w.Misty, options{"rules": "champions"})
	for side, order := range [][]string{{"Ditto", "Garchomp", "Snorlax"}, {"Garchomp", "Ditto", "Snorlax"}} {
		for _, name := range order {
			d.tap(live.Side(side), name)
		}
	}
	page := d.tap(ash, "Team")
	expect.Says(t, page, "borrowed", "In Champions: The chance of a flinch is 20%")
	expect.Hides(t, page, "Speed\u00a0")
}
