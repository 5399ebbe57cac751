package teams

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

func teamView(artist *picture.Artist, team store.BuiltTeam) ui.Reply {
	ref, own, legal := teamRef{team.ID}, rulesOf(team), legalUnder(team)
	const twoLines = 50
	title := ui.Escape(ui.Narrow(team.Name, twoLines))
	embed := &discordgo.MessageEmbed{Title: title, Description: describeLegality(legal), Color: ui.Green}
	if problems := own.Check(team.Sets); len(problems) > 0 {
		warning := fmt.Sprintf("⚠️ It has %s in **%s**, which it is for. **Rules** says more.", countProblems(len(problems)), own.Title)
		embed.Description = ui.Lines(warning, embed.Description)
		embed.Color = ui.Gold
	}

	var play []discordgo.MessageComponent
	if len(legal) > 0 {
		play = battleButtons(team, legal[0])
	}
	reply := ui.Card(embed,
		ui.Row(append(play, ui.Button("Rules", verdictsRoute.ID(ref)))...),
		ui.Menu("See or change a set", memberRoute.MenuID(memberRef{Team: team.ID}, "place"), memberEntries(team)),
		ui.Row(ui.Button("Edit as text", pasteRoute.ID(ref)), ui.Button("Change Pokémon", namesRoute.ID(rulesRef{team.ID, own.Name}))),
		ui.Row(ui.Button("Rename", renameRoute.ID(ref)), ui.Button("Export", exportRoute.ID(ref)), ui.Button("Share", shareRoute.ID(ref))),
		ui.Row(links.TeamsButton, ui.Button("Delete", deleteRoute.ID(ref))),
	)
	reply.Files = attachTeam(artist, embed, team, true)
	return reply
}

func describeLegality(legal []*ruleset.Ruleset) string {
	if len(legal) == 0 {
		return "No rules allow it as it is."
	}
	titles := make([]string, len(legal))
	for i, rules := range legal {
		titles[i] = rules.Title
	}
	titles[0] = "**" + titles[0] + "**"
	return "Legal in " + ui.List(titles) + "."
}

func battleButtons(team store.BuiltTeam, rules *ruleset.Ruleset) []discordgo.MessageComponent {
	battle := links.BuiltTeamBattle{Team: team.ID, Rules: rules.Name}
	practice := battle
	practice.AgainstBot = true
	return []discordgo.MessageComponent{
		ui.Primary("Battle", links.BuiltTeamRoute.ID(battle)),
		ui.Button("Play the bot", links.BuiltTeamRoute.ID(practice)),
	}
}

func backTo(team store.BuiltTeam) discordgo.Button {
	return ui.Button("Back", showRoute.ID(teamRef{team.ID}))
}

func attachTeam(artist *picture.Artist, embed *discordgo.MessageEmbed, team store.BuiltTeam, withItems bool) []ui.File {
	var drawn picture.Team
	for _, set := range team.Sets {
		member := picture.Member{Species: set.Species}
		if withItems {
			member.Note = set.Item
		}
		drawn.Members = append(drawn.Members, member)
	}
	return ui.Attach(embed, "team.png", drawn.Description(), artist.Team(drawn))
}

func memberEntries(team store.BuiltTeam) (entries []discordgo.SelectMenuOption) {
	for slot, set := range team.Sets {
		entries = append(entries, discordgo.SelectMenuOption{
			Label:       memberName(team, slot, ui.Plain),
			Value:       strconv.Itoa(slot + 1),
			Description: ui.Clip(strings.Join(set.Moves, ", "), ui.MaxChoiceText),
		})
	}
	return entries
}

// memberName puts the species first, so that no nickname can pass for it.
func memberName(team store.BuiltTeam, slot int, safe func(string) string) string {
	name := team.Sets[slot].Species
	if nickname := team.Nicknames[slot]; nickname != "" {
		name += " “" + safe(nickname) + "”"
	}
	return name
}

// family is a name without its form.
func family(name string) string {
	species, _ := live.SpeciesNamed(name)
	return cmp.Or(species.Family, name)
}

// withNotes says above a team that it was saved, and how its text was read. Many notes get a message of their own.
func withNotes(reply ui.Reply, notes []string) ui.Reply {
	const mostAbove = 3
	if len(notes) > mostAbove {
		embed := &discordgo.MessageEmbed{Title: "How I read it", Description: ui.Lines(notes...), Color: ui.Grey}
		reply.FollowUps = []ui.Reply{ui.Card(embed).AsPrivate()}
		notes = nil
	}
	text := "Team saved."
	for _, note := range notes {
		text = ui.Lines(text, ui.Small(note))
	}
	return reply.WithNote(text)
}

func textFile(name, text string) ui.File {
	return ui.File{Name: name, ContentType: "text/plain; charset=utf-8", Data: []byte(text)}
}
