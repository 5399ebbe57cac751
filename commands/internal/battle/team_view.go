package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/narrate"
)

var classicNotes = map[battle.Species]struct{ emoji, strength string }{
	battle.Charmander: {"🔥", "Fire, beats Bulbasaur"},
	battle.Bulbasaur:  {"🌿", "Grass, beats Squirtle"},
	battle.Squirtle:   {"💧", "Water, beats Charmander"},
	battle.MissingNo:  {"👾", "No type, may glitch"},
}

// teamView names the whole team in text too, so that it loses nothing without its picture.
func (s *savedTeams) teamView(req *route.Request, entry battle.Entry) ui.Reply {
	var reply ui.Reply
	if entry.Team.Format() == battle.Open {
		reply = openTeamView(entry)
	} else {
		reply = classicTeamView(entry)
	}
	if s.pictures.AllowN(req.Now, 1) {
		reply.Files = autobattle.AttachTeam(reply.Embeds[0], req.Artist(), entry.Team, req.User.Name, ui.Capital(entry.Team.Format().String())+" team")
	}
	var buttons []discordgo.MessageComponent
	if req.Server != "" {
		p := proposal{Format: entry.Team.Format()}
		buttons = append(buttons, ui.Success("Battle", p.withAnyone()), ui.Button("Play the bot", startRoute.ID(p.against(game.Bot(req)))))
	}
	if entry.Team.Format() == battle.Open {
		buttons = append(buttons, ui.Button("Details", teamStatsRoute.ID(route.None{})))
	}
	reply.Rows = append(ui.Rows(ui.Row(buttons...)), reply.Rows...)
	return reply.AsPrivate()
}

func orderFooter(entry battle.Entry) *discordgo.MessageEmbedFooter {
	return ui.Footer("In optimised mode it is sorted by " + entry.Order.String() + ".")
}

func classicTeamView(entry battle.Entry) ui.Reply {
	members, stats := entry.Team.Members(), entry.Team.Stats()
	embed := &discordgo.MessageEmbed{
		Title: "Team saved: " + entry.Team.String(), Description: entry.Team.Describe(), Color: ui.Green, Footer: orderFooter(entry),
	}
	for _, species := range slices.Compact(slices.Clone(members)) {
		s, notes := stats[slices.Index(members, species)], classicNotes[species]
		embed.Description += fmt.Sprintf("\n%s **%s** · %s\n-# HP %d · Attack %d · Defence %d · Speed %d",
			notes.emoji, species, notes.strength, s.HP, s.Attack, s.Defence, s.Speed)
	}
	return ui.Card(embed)
}

func memberLine(species battle.Species) string {
	types := pokedex.Embedded().Number(int(species)).Types
	return fmt.Sprintf("%s **%s** · %s", ui.TypeEmoji(types...), species, narrate.Count(species.Cost(), "point"))
}

func openTeamView(entry battle.Entry) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: fmt.Sprintf("Open team saved: %d of %d points", entry.Team.Cost(), battle.Budget), Color: ui.Green, Footer: orderFooter(entry),
	}
	for _, species := range entry.Team.Members() {
		embed.Description = ui.Lines(embed.Description, memberLine(species))
	}
	reply := ui.Card(embed)
	reply.Content = lineup.BudgetWarning(entry.Team)
	if twin, ok := classicTwin(entry.Team); ok {
		reply.Content += "\nNames make an open team. For the **classic** game of these starters, type counts: `/team " + twin.String() + "`."
		reply.Rows = ui.Rows(ui.Row(ui.Success("Save classic "+twin.String(), classicTeamRoute.ID(route.None{}))))
	} else if reply.Content != "" {
		reply.Content += "\nAdd Pokémon or choose dearer ones, or type `/team random`."
	}
	return reply
}

func openStatsView(team battle.Team) ui.Reply {
	embed := &discordgo.MessageEmbed{Title: "Your open team", Color: ui.Green}
	stats := team.Stats()
	for slot, species := range team.Members() {
		s := stats[slot]
		figures := fmt.Sprintf("HP %d · Atk %d · Def %d · Speed %d", s.HP, s.Attack, s.Defence, s.Speed)
		embed.Description = ui.Lines(embed.Description, memberLine(species), ui.Small(figures))
	}
	shared, unhurt := team.Gaps()
	var weaknesses []string
	for _, w := range shared {
		weaknesses = append(weaknesses, fmt.Sprintf("%s (%d members)", w.Type, w.Members))
	}
	if len(team.Members()) > 1 {
		embed.Fields = append(embed.Fields, ui.Field("Shared weaknesses", cmp.Or(strings.Join(weaknesses, ", "), "None")))
	}
	embed.Fields = append(embed.Fields, ui.Field("Types it cannot hit hard", cmp.Or(ui.TypeNames(unhurt), "None")))
	return ui.Card(embed).AsPrivate()
}
