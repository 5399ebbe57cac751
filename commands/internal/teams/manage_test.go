package teams_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestRenamingAndDeleting(t *testing.T) {
	w := newWorld(t)
	build(w.Ash, "OU", "pikachu")
	team := paste(w.Ash, sand)
	expect.Says(t, w.Ash.Fill(team, "Rename", fields{"name": "pikachu TEAM"}), "another team called")
	for _, name := range []string{"Mine", "\u2800"} {
		expect.Says(t, w.Ash.Fill(team, "Rename", fields{"name": name}), "needs a name")
	}
	team = w.Ash.Fill(team, "Rename", fields{"name": "Sand"})

	question := w.Ash.Press(team, "Delete")
	expect.Whispers(t, question, "Delete **Sand**?")
	expect.Says(t, w.Ash.Press(question, "Keep it"), "Legal in")
	expect.Equal(t, "teams before", len(w.teamsOf(w.Ash)), 2)
	expect.Says(t, w.Ash.Press(question, "Delete it"), "Deleted **Sand**", "1 of 25")
	expect.Says(t, w.Ash.Press(question, "Delete it"), "no longer have")
	expect.Says(t, w.Ash.Press(team, "Export"), "no longer have")
}

func TestOnlyWhatIsSharedOnPurposeIsPublic(t *testing.T) {
	w := newWorld(t)
	question := w.Ash.Press(paste(w.Ash, sand), "Share")
	expect.Whispers(t, question, "everyone in this channel")
	expect.Equal(t, "messages that another sees", len(w.Misty.Messages()), 0)

	names := w.Ash.Press(question, "Only the Pokémon")
	expect.Announces(t, names, "Shared by **ash**")
	expect.Hides(t, names, "Earthquake", "Chompy")
	expect.Equal(t, "files", len(names.Files), 1)
	expect.Equal(t, "picture", names.Files[0].Description, "Team: Garchomp, Rotom (Wash).")

	all := w.Ash.Press(question, "Everything")
	expect.Announces(t, all, "Earthquake")
	expect.Equal(t, "the file has the spread", strings.Contains(string(all.Files[1].Data), "252 Atk"), true)

	w.Brock.AsManager().Run("settings", options{"allow": fakediscord.Channel{ID: "42"}})
	expect.Whispers(t, w.Ash.Press(question, "Everything"), "I play only in")
}

func TestAnotherMembersTeamIsOutOfReach(t *testing.T) {
	w := newWorld(t)
	paste(w.Ash, sand)
	id := w.teamsOf(w.Ash)[0].ID.String()
	own := w.Misty.Run("teams", nil)
	for _, route := range []string{"show/ID", "export/ID", "paste/ID", "post/ID/true", "deleted/ID", "member/ID/1", "choose/ID/1/445/item/0/None"} {
		reply := w.Misty.Posted(w.Misty.PressID(own, "1/teams/"+strings.Replace(route, "ID", id, 1)))
		expect.Whispers(t, reply, "no longer have")
	}
	expect.Equal(t, "the item", w.teamsOf(w.Ash)[0].Sets[0].Item, "Life Orb")
}

func TestNamesNeverPingFormatOrLink(t *testing.T) {
	w := newWorld(t)
	const name, nickname = "@everyone **[a](https://b.cd)** ```", "<@1> `` _a_"
	team := w.Ash.Fill(paste(w.Ash, strings.Replace(sand, "Chompy", nickname, 1)), "Rename", fields{"name": name})
	expect.Equal(t, "stored", []string{w.teamsOf(w.Ash)[0].Name, w.teamsOf(w.Ash)[0].Nicknames[0]}, []string{name, nickname})
	question := w.Ash.Press(team, "Share")
	for _, m := range []message{
		team, question, w.Ash.Press(question, "Everything"), w.Ash.Run("teams", nil), w.Ash.Choose(team, "1"),
		w.Ash.Press(team, "Rules"), w.Ash.Press(team, "Delete"), paste(w.Ash, "Garchomp @ Life Orb\n- <@1> _a_ @everyone"),
	} {
		expect.Hides(t, m, "@everyone", "**[a]", "https://b", "<@1>", "_a_", "```")
		expect.Equal(t, "pinged", len(m.Pinged), 0)
	}
	exported := w.Ash.Press(team, "Export")
	expect.Equal(t, "fences and pings", []int{strings.Count(exported.Content, "```"), len(exported.Pinged)}, []int{2, 0})
}

func TestExportAndErasureCoverTeams(t *testing.T) {
	w := newWorld(t)
	paste(w.Ash, "=== Sandstorm ===\n"+sand)
	paste(w.Ash, "Draftling (Garchomp) @ Nothing")
	export, _ := w.Ash.Export()
	expect.Equal(t, "exported", export.BuiltTeams, w.teamsOf(w.Ash))
	expect.Equal(t, "nickname", export.BuiltTeams[0].Nicknames[0], "Chompy")

	w.Erase(w.Ash)
	file, err := os.ReadFile(w.Path)
	for _, text := range []string{"Sandstorm", "Chompy", "Draftling"} {
		if err != nil || bytes.Contains(file, []byte(text)) {
			t.Errorf("%s is still in the file (%v)", text, err)
		}
	}
}
