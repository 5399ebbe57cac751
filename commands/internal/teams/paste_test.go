package teams_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestAPastedTeamIsSavedPrivately(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash.InDM(), sand+"Shiny: Yes")
	expect.Whispers(t, team, "Team saved", "Garchomp team", "Legal in **OU** and Anything Goes", "Shiny")
	expect.Equal(t, "picture", team.Files[0].Description, "Team: Garchomp (Life Orb), Rotom (Wash) (Leftovers).")
	expect.Equal(t, "members", entries(team), []string{"Garchomp “Chompy”", "Rotom (Wash)"})

	w.Restart()
	list := w.Ash.In("7").Run("teams", nil)
	expect.Whispers(t, list, "Garchomp team", "Garchomp, Rotom", "ou, anything", "1 of 25")
	expect.Whispers(t, w.Misty.Run("teams", nil), "no teams yet")
}

func TestTeamTakesAPasteOnOneLine(t *testing.T) {
	w := newWorld(t)
	oneLine := strings.Join(strings.Fields(sand), " ")
	expect.Equal(t, "suggestions", w.Ash.Suggestions("team", "lineup", oneLine), nil)
	expect.Whispers(t, w.Ash.Team(oneLine), "Team saved", "**OU**")
	paste(w.Misty, sand)
	expect.Equal(t, "sets", w.teamsOf(w.Ash)[0].Sets, w.teamsOf(w.Misty)[0].Sets)

	w.Ash.Run("team", options{"lineup": oneLine, "format": "live"})
	expect.Equal(t, "teams after the same paste again", len(w.teamsOf(w.Ash)), 1)
	expect.Says(t, w.Ash.Team(strings.Replace(oneLine, "Jolly", "Adamant", 1)), "Garchomp team 2")

	expect.Whispers(t, w.Ash.Team("2 3 1"), "Team saved: 2 3 1")
	expect.Says(t, w.Ash.Run("teams", nil), "2 of 25", "**Classic**", "2 Charmander")
	expect.Whispers(t, w.Ash.Team(strings.Repeat("pikachu ", 100)), "over 200 characters")
}

func TestAPasteWhereOnlyNamesFitIsCalledAPaste(t *testing.T) {
	w := newWorld(t)
	for _, text := range []string{strings.Join(strings.Fields(sand), " "), "https://pokepast.es/0123456789abcdef"} {
		for _, format := range []string{"classic", "open"} {
			refusal := w.Ash.Run("team", options{"lineup": text, "format": format})
			expect.Whispers(t, refusal, "only live battles", "no `format`")
		}
	}
	expect.Equal(t, "teams", len(w.teamsOf(w.Ash)), 0)
}

func TestOnlyOnesOwnProfileCountsBuiltTeams(t *testing.T) {
	w := newWorld(t)
	paste(w.Ash, sand)
	own := w.Ash.Run("profile", nil)
	expect.Says(t, own, "Built: 1 in")
	expect.Hides(t, own, "None yet")
	expect.Hides(t, w.Misty.Run("profile", options{"member": w.Ash}), "Built")
	expect.Hides(t, w.Ash.Press(own, "Share"), "Built")
}

func TestTeamTakesALink(t *testing.T) {
	w := newWorld(t)
	// This write would wait for ever if the fetch were inside a transaction.
	w.onFetch <- func() { _ = w.Store.Update(func(*store.Tx) error { return nil }) }
	deferred := w.Ash.Must(w.Ash.Slow().Command("team", options{"lineup": sandLink}))
	late, err := deferred.AwaitLate(t.Context(), func(m message) bool { return m.Text() != "" })
	if err != nil || !deferred.Deferred() {
		t.Fatalf("deferred = %t, %v", deferred.Deferred(), err)
	}
	expect.Whispers(t, late, "Team saved", "Garchomp team")
	expect.Whispers(t, paste(w.Misty, "<"+sandLink+">"), "Team saved")

	for link, want := range map[string]string{
		missingLink: "no such paste", brokenLink: "did not give the paste", "pokepast.es/create": "names no paste",
		sandLink + " " + spoiltLink: "2 links",
	} {
		refusal := w.Brock.Team(link)
		expect.Whispers(t, refusal, want)
		expect.Hides(t, refusal, "127.0.0.1", "502")
		expect.Equal(t, "kept", w.Brock.Form(refusal, "Edit the text").Inputs[0].Value, link)
	}
	expect.Equal(t, "kept", w.Brock.Form(w.Brock.Team(spoiltLink), "Edit the text").Inputs[0].Value, spoilt)
	expect.Equal(t, "teams", len(w.teamsOf(w.Brock)), 0)
}

func TestARefusalListsEveryProblemAndKeepsTheText(t *testing.T) {
	w := newWorld(t)
	refusal := paste(w.Ash, spoilt)
	expect.Whispers(t, refusal, "Not saved: 4 problems", "Line 6", "Leftovers", "Levitate", "Spore")
	expect.FitsAPhone(t, "teams-refusal", refusal)
	expect.Equal(t, "kept", w.Ash.Form(refusal, "Edit the text").Inputs[0].Value, spoilt)
	expect.Says(t, w.Ash.Fill(refusal, "Edit the text", fields{"text": sand}), "Team saved")
	expect.Equal(t, "kept after a save", w.Ash.Form(w.Ash.Run("teams", nil), "Paste a team").Inputs[0].Value, "")

	flood := paste(w.Ash, "Garchomp @ Life Orb\n"+strings.Repeat("- Nonsense *_*\n", 200))
	expect.Whispers(t, flood, "The file has them all")
	expect.Equal(t, "the last is in the file", strings.Contains(string(flood.Files[0].Data), "Line 201"), true)
}

func TestATeamSaysWhyOtherRulesRefuseIt(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash, "=== [gen9ou] Sun ===\n\nKoraidon @ Life Orb\nAbility: Orichalcum Pulse\nEVs: 252 Atk\n- Flare Blitz")
	expect.Says(t, team, "Sun", "1 problem in **OU**", "Legal in **Anything Goes**.")
	verdicts := w.Ash.Press(team, "Rules")
	expect.Says(t, verdicts, "Koraidon is banned in OU", "✅ **Anything Goes**")
	expect.Says(t, w.Ash.Choose(verdicts, "Champions Singles"), "needs 6", "stat points")
	adopted := w.Ash.Press(w.Ash.Choose(verdicts, "Anything Goes"), "Keep it for these rules")
	expect.Hides(t, adopted, "⚠️")
	expect.Equal(t, "rules", w.teamsOf(w.Ash)[0].Rules, "anything")
}

func TestAnExportReadsBackAsTheSameTeam(t *testing.T) {
	w := newWorld(t)
	for _, team := range []message{paste(w.Ash, sand), build(w.Ash, "Champions Doubles", "charizard"), build(w.Ash, "VGC Regulation I", "miraidon")} {
		exported := w.Ash.Press(team, "Export")
		expect.Whispers(t, exported, string(exported.Files[0].Data))
		paste(w.Misty, exported.Content)
		got := w.teamsOf(w.Misty)[0]
		want, _ := w.teamsOf(w.Ash).Named(got.Name)
		got.ID, got.Saved = want.ID, want.Saved
		expect.Equal(t, "the copy", got, want)
	}
}

func TestEditingAsTextChangesTheTeamInPlace(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash, sand)
	text := w.Ash.Form(team, "Edit as text").Inputs[0].Value
	bad := strings.Replace(text, "Fire Fang", "Moonblast", 1)
	refusal := w.Ash.Fill(team, "Edit as text", fields{"text": bad})
	expect.Says(t, refusal, "cannot learn Moonblast in OU")
	w.Ash.Fill(refusal, "Edit the text", fields{"text": strings.Replace(bad, "Moonblast", "Spikes", 1)})
	teams := w.teamsOf(w.Ash)
	expect.Equal(t, "teams", len(teams), 1)
	expect.Equal(t, "the move and the nickname", []string{teams[0].Sets[0].Moves[3], teams[0].Nicknames[0]}, []string{"Spikes", "Chompy"})
}

func TestThereIsRoomForTwentyFive(t *testing.T) {
	w := newWorld(t)
	for n := range store.MaxBuiltTeams {
		w.Ash.Team(fmt.Sprintf("=== Number %d ===\n%s", n, sand))
	}
	refusal := w.Ash.Team("=== More ===\n" + sand)
	expect.Whispers(t, refusal, "Delete one first")
	list := w.Ash.Press(refusal, "My teams")
	expect.Equal(t, "entries", len(entries(list)), store.MaxBuiltTeams)
	expect.Says(t, w.Ash.Press(list, "Build a team"), "Delete one first")
	expect.Says(t, w.Ash.Press(list, "Next ▶"), "Number 19", "Page 2 of 5")

	list = w.Ash.Press(w.Ash.Press(w.Ash.Choose(w.Ash.Run("teams", nil), "Number 3"), "Delete"), "Delete it")
	expect.Equal(t, "kept while room is made", w.Ash.Form(list, "Paste a team").Inputs[0].Value, "=== More ===\n"+strings.TrimSpace(sand))
}

func TestARefusedTextOutlastsABattleButNotASaveOfItsTeam(t *testing.T) {
	w := newWorld(t)
	team := paste(w.Ash, sand)
	refusal := w.Ash.Fill(team, "Edit as text", fields{"text": spoilt})
	w.Ash.Run("battle", options{"rules": "ou", "opponent": w.Discord.Bot()})
	expect.Equal(t, "after a battle began", w.Ash.Form(refusal, "Edit the text").Inputs[0].Value, spoilt)

	renamed := w.Ash.Fill(team, "Rename", fields{"name": "Dunes"})
	text := w.Ash.Form(renamed, "Edit as text").Inputs[0].Value
	expect.Equal(t, "the form has the team as it was saved", strings.HasPrefix(text, "=== [gen9ou] Dunes ==="), true)
}

func TestBattleSavesALinkAndOffersToBringIt(t *testing.T) {
	w := newWorld(t)
	for _, given := range []options{{"lineup": sandLink}, {"lineup": sandLink, "rules": "ou"}} {
		team := w.Ash.Run("battle", given)
		expect.Whispers(t, team, "Team saved", "Garchomp team")
		expect.Equal(t, "the first button", team.Buttons()[0], "Battle")
	}
	paste(w.Ash, "=== Sand @ Worlds ===\n"+sand)
	named := w.Ash.Must(w.Ash.Command("battle", options{"rules": "ou", "lineup": "Sand @ Worlds"}))
	expect.Whispers(t, named.Message, "You bring **Sand @")
}
