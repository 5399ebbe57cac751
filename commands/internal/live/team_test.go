package live_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
)

func saveTeam(m member, lineup string) *message {
	return m.Run("team", options{"format": "live", "lineup": lineup})
}

func TestALiveTeamIsSavedBesideTheOtherTwo(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	w.Ash.Team("pikachu")
	saved := saveTeam(w.Ash, "garchomp, landorus therian")
	expect.Whispers(t, saved, "saved", "Garchomp, Landorus (Therian)")
	expect.Equal(t, "the picture", saved.Files[0].Description, "ash, Live team: Garchomp, Landorus (Therian).")
	expect.Whispers(t, w.Ash.Press(saved, "Sets"), "Earthquake")
	w.Restart()
	expect.Says(t, w.Ash.Run("profile", nil), "2 3 1", "Pikachu", "Garchomp, Landorus (Therian)")
	expect.Hides(t, w.Misty.Run("profile", options{"member": w.Ash}), "Garchomp")
	export, _ := w.Ash.Export()
	expect.Equal(t, "the exported team", export.Saved.Live.Team, []string{"Garchomp", "Landorus (Therian)"})

	expect.Equal(t, "members of a random team", len(w.Ash.Press(saveTeam(w.Ash, "Random"), "Sets").Embeds[0].Fields), live.MaxTeam)
}

func TestASavedTeamIsOneTapFromABattle(t *testing.T) {
	w := commandtest.New(t)
	want := []string{"Garchomp", "Mew"}
	against := atGym(w, w.Ash, w.Ash.Press(saveTeam(w.Ash, "garchomp, mew"), "Play the bot"))
	expect.Equal(t, "the team against the bot", against.species(ash), want)

	own, card := w.Ash.FollowUp(saveTeam(w.Ash, "garchomp, mew"), "Battle")
	expect.Whispers(t, w.Ash.Press(own, "Sets"), "Garchomp", "Earthquake")
	expect.Hides(t, w.Misty.Posted(w.Misty.PressID(card, own.Rows[0].Components[0].CustomID)), "Garchomp")
	expect.Equal(t, "the team against a member", join(w, w.Ash, w.Misty, w.Misty.Press(card, "Accept")).species(ash), want)
}

func TestABareCommandFollowsTheLiveFormat(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	w.Misty.Team("2 3 1")
	saveTeam(w.Ash, "garchomp, mew")
	exchange := w.Ash.Must(w.Ash.Command("battle", nil))
	expect.Whispers(t, exchange.Message, "Garchomp, Mew")
	w.Misty.Press(w.Ash.Following(exchange), "Accept")

	expect.Announces(t, w.Misty.Run("battle", nil), "Live battle", "3 against 3")
	expect.Whispers(t, w.Misty.Run("gym", nil), "Brock's gym · live")
}

func TestAWaitingChallengeOffersTheBotAndKeepsItsPick(t *testing.T) {
	w := commandtest.New(t)
	card := challenge(w.Ash, options{"lineup": "pichu, togepi"})
	own := atGym(w, w.Ash, w.Ash.Press(card, "Play the bot"))
	expect.Equal(t, "the host's team", own.species(ash), []string{"Pichu", "Togepi"})
	if dealt := atGym(w, w.Misty, w.Misty.Press(card, "Play the bot")).species(ash); len(dealt) != 2 || slices.Contains(dealt, "Pichu") {
		t.Errorf("another member got %q, want two dealt ones", dealt)
	}
	expect.Announces(t, w.Misty.Press(w.Current(card), "Accept"), "Turn 1")
}

func TestATeamIsReadAsPeopleTypeIt(t *testing.T) {
	w := commandtest.New(t)
	for _, typed := range []string{
		"garchomp, landorus therian, rotom wash",
		"GARCHOMP Landorus-Therian Rotom-Wash",
		"garchomp / therian landorus / wash rotom",
		"  garchomp,landorus therian and rotom (wash),",
		"ｇａｒｃｈｏｍｐ、landorus\u00a0therian；rotom wash",
		"**Garchomp, Landorus (Therian), Rotom (Wash)**",
		"Live: Garchomp, Landorus (Therian), Rotom (Wash)",
		"#445, landorus therian forme, rotom wash",
	} {
		t.Log(typed)
		expect.Says(t, saveTeam(w.Ash, typed), "saved", "**Garchomp, Landorus (Therian), Rotom (Wash)**")
	}
	expect.Says(t, saveTeam(w.Ash, "shiny garchmop lv 50"), "**Garchomp**", "garchmop", "set aside", "shiny", "lv 50")
}

func TestAnUnplayableTeamIsToldWhyAndLosesNothing(t *testing.T) {
	w := commandtest.New(t)
	saveTeam(w.Ash, "mew")
	for typed, why := range map[string]string{
		"mega garchomp":          "type Garchomp instead",
		"gigantamax pikachu":     "type Pikachu instead",
		"garchomp, qqqqq":        `"qqqqq" is not a Pokémon`,
		"missingno":              "only a classic team",
		"2 3 1":                  "made of names",
		"shiny":                  "names 0 Pokémon",
		"rotom wash, rotom heat": "Rotom is there twice",
		"mew, eevee, onix, abra, zubat, ditto, pichu": "names 7 Pokémon",
	} {
		for _, refusal := range []*message{saveTeam(w.Ash, typed), challenge(w.Ash, options{"lineup": typed})} {
			if !refusal.Private || !strings.Contains(strings.ToLower(refusal.Text()), strings.ToLower(why)) {
				t.Errorf("for %q, want %q in private:\n%s", typed, why, refusal.Text())
			}
		}
	}
	expect.Says(t, w.Ash.Run("profile", nil), "Live: Mew")
	expect.Equal(t, "challenges", len(openRooms(w, w.Ash)), 0)

	refusal := saveTeam(w.Ash, "mega garchomp")
	expect.Equal(t, "the form's text", w.Ash.Form(refusal, "Edit my team").Inputs[0].Value, "mega garchomp")
	expect.Says(t, w.Ash.Fill(refusal, "Edit my team", fields{"lineup": "garchomp"}), "saved", "Garchomp")
}

func TestAPokemonThatIsNeverDealtSaysWhy(t *testing.T) {
	w := commandtest.New(t)
	const warning = "Pichu is not fully evolved"
	expect.Says(t, saveTeam(w.Ash, "pichu, zoroark, unown"), warning)
	expect.Hides(t, practise(w, w.Ash, options{"lineup": "mine"}).panel(ash), "⚠️")
	expect.Hides(t, challengeLeader(w, w.Ash).panel(ash), "⚠️")
	expect.Says(t, practise(w, w.Misty, options{"lineup": "pichu"}).panel(ash), warning)
	expect.Says(t, saveTeam(w.Ash, "pichu, unown, eevee"), "Pichu and Eevee are not fully evolved")
	expect.Hides(t, saveTeam(w.Ash, "garchomp"), "⚠️")
}

func TestEachWayToAnswerAChallengeOfOwnTeams(t *testing.T) {
	w := commandtest.New(t)
	offer := func() *message { return challenge(w.Ash, options{"lineup": "garchomp, landorus therian"}) }
	played := func(card *message) []string {
		d := join(w, w.Ash, w.Misty, card)
		expect.Equal(t, "Ash's team", d.species(ash), []string{"Garchomp", "Landorus (Therian)"})
		defer d.forfeit(ash)
		return d.species(misty)
	}

	card := offer()
	expect.Equal(t, "buttons", card.Buttons(), []string{"Accept", "Pick a team", "Deal me a team", "Play the bot", "Withdraw"})
	accepted := w.Misty.Must(w.Misty.Member.Press(card, "Accept"))
	notes, err := accepted.FollowUps(2)
	must(t, err)
	expect.Whispers(t, notes[1], "dealt you one")
	expect.Equal(t, "the size of a dealt team", len(played(card)), 2)

	saveTeam(w.Misty, "pichu, togepi, azurill")
	expect.Equal(t, "the saved team", played(w.Misty.Press(offer(), "Accept")), []string{"Pichu", "Togepi"})
	if dealt := played(w.Misty.Press(offer(), "Deal me a team")); slices.Contains(dealt, "Pichu") {
		t.Errorf("she asked for a deal, and got %v", dealt)
	}

	card = offer()
	refusal := w.Misty.Fill(card, "Pick a team", fields{"lineup": "starmie"})
	expect.Whispers(t, refusal, "exactly 2")
	expect.Whispers(t, w.Misty.Fill(card, "Pick a team", fields{"lineup": "Starmie @ Leftovers - Surf"}), "a Showdown team", "`/battle rules:ou`")
	w.Misty.Fill(refusal, "Edit my team", fields{"lineup": "starmie, psyduck"})
	expect.Equal(t, "the typed team", played(card), []string{"Starmie", "Psyduck"})
	expect.Says(t, w.Misty.Run("profile", nil), "Pichu, Togepi, Azurill")
}

func TestMineIsTheSavedLiveTeam(t *testing.T) {
	w := commandtest.New(t)
	expect.Whispers(t, challenge(w.Ash, options{"lineup": "mine"}), "no live team")
	saveTeam(w.Ash, "garchomp, mew, eevee, onix")
	expect.Equal(t, "the whole team", begin(w, w.Ash, w.Misty, options{"lineup": " Mine"}).species(ash), []string{"Garchomp", "Mew", "Eevee", "Onix"})
	expect.Equal(t, "the first two", begin(w, w.Ash, w.Misty, options{"lineup": "mine", "size": 2}).species(ash), []string{"Garchomp", "Mew"})

	refusal := challenge(w.Ash, options{"lineup": "mine", "size": 5, "opponent": w.Brock})
	expect.Whispers(t, refusal, "has 4 Pokémon", "exactly 5")
	form := w.Ash.Form(refusal, "Edit my team")
	mended := w.Ash.Must(w.Ash.Submit(form, fields{"lineup": "mew eevee onix abra zubat"}))
	expect.Announces(t, w.Ash.Following(mended), "**brock**", "5 against 5")
}

func TestSuggestions(t *testing.T) {
	w := commandtest.New(t)
	suggest := func(command, typed string) (names []string) {
		for _, choice := range w.Ash.Must(w.Ash.Autocomplete(command, "lineup", options{"format": "live", "lineup": typed})).Choices {
			names = append(names, choice.Name)
		}
		return names
	}
	for typed, want := range map[string]string{
		"":                          "random",
		"garch":                     "Garchomp",
		"garchomp, lando":           "Garchomp, Landorus (Therian)",
		"garchomp landorus th":      "Garchomp, Landorus (Therian)",
		"rotom w":                   "Rotom (Wash)",
		"garchomp, ":                "Garchomp",
		"garchmop, mr. m":           "Garchomp, Mr. Mime",
		"Garchomp, Rotom (Wash), p": "Garchomp, Rotom (Wash), Pidgey",
	} {
		for _, command := range []string{"battle", "team"} {
			if got := suggest(command, typed); !slices.Contains(got, want) {
				t.Errorf("/%s %q suggests %q, without %q", command, typed, got, want)
			}
		}
	}
	expect.Equal(t, "the first for mi", suggest("battle", "mi")[0], "mine")
	expect.Equal(t, "/team suggests mine", slices.Contains(suggest("team", "mi"), "mine"), false)
	expect.Equal(t, "Charizard's forms", suggest("team", "charizard"), []string{"Charizard"})
	if got := suggest("team", "qqqqq, mew"); len(got) != 1 || !strings.Contains(got[0], "not a Pokémon") {
		t.Errorf("a bad name gets %q", got)
	}
}
