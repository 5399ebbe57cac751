package teams

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// posting is a team to be shared, with its sets or without.
type posting struct {
	Team store.ID
	Sets bool
}

var (
	exportRoute  = route.New[teamRef]("teams/export/{team}")
	shareRoute   = route.New[teamRef]("teams/share/{team}")
	postRoute    = route.New[posting]("teams/post/{team}/{sets}")
	deleteRoute  = route.New[teamRef]("teams/delete/{team}")
	deletedRoute = route.New[teamRef]("teams/deleted/{team}")
)

// export sends a new message of nothing but the text, since a phone copies a message whole. The file is exact.
func export(_ *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	const longestMessage = 2000
	text := textOf(team)
	// A backtick in a name could end the block, so it is shown as an apostrophe.
	reply := ui.Whisper("```\n" + strings.ReplaceAll(text, "`", "'") + "```")
	if length(reply.Content) > longestMessage {
		reply.Content = "Your team is in this file."
	}
	reply.Files = []ui.File{textFile("team.txt", text)}
	return reply, nil
}

func askToShare(req *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	question := "Post **" + ui.Escape(team.Name) + "** for everyone in this channel?\n" +
		"**Everything** gives away its moves, items, spreads and nicknames."
	// With a row each, neither is where Share was.
	return req.Browse(ui.Whisper(question,
		ui.Row(ui.Danger("Everything", postRoute.ID(posting{Team: team.ID, Sets: true}))),
		ui.Row(ui.Primary("Only the Pokémon", postRoute.ID(posting{Team: team.ID}))),
		ui.Row(backTo(team)),
	)), nil
}

func share(req *route.Request, p posting) (ui.Reply, error) {
	team, err := load(req, p.Team)
	if err != nil {
		return ui.Reply{}, err
	}
	embed := &discordgo.MessageEmbed{
		Title:       ui.Escape(team.Name),
		Description: "Shared by " + ui.BoldName(req.User) + ", for " + rulesOf(team).Title + ".",
		Color:       ui.Blue,
	}
	reply := ui.Card(embed)
	reply.Files = attachTeam(req.Artist(), embed, team, p.Sets)
	if p.Sets {
		reply.Files = append(reply.Files, textFile("team.txt", textOf(team)))
		for _, set := range team.Sets {
			embed.Description = ui.Lines(embed.Description, ui.Small("**"+family(set.Species)+"**: "+strings.Join(set.Moves, ", ")))
		}
	}
	return reply, nil
}

// askToDelete has the harmless button last, where the one that led here was.
func askToDelete(req *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	question := "Delete **" + ui.Escape(team.Name) + "**? It cannot be undone."
	ref := teamRef{team.ID}
	return req.Browse(ui.Whisper(question,
		ui.Row(ui.Danger("Delete it", deletedRoute.ID(ref))),
		ui.Row(ui.Button("Export", exportRoute.ID(ref)), ui.Button("Keep it", showRoute.ID(ref))),
	)), nil
}

func deleteTeam(req *route.Request, ref teamRef) (ui.Reply, error) {
	team, err := route.Write(req, func(tx *store.Tx) (store.BuiltTeam, error) {
		team, found := tx.BuiltTeam(req.User.ID, ref.Team)
		if !found {
			return team, errGone
		}
		tx.DeleteBuiltTeam(req.User.ID, team.ID)
		return team, nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	reply, err := list(req, links.Teams{})
	return reply.WithNote("Deleted **" + ui.Escape(ui.Narrow(team.Name, nameWidth)) + "**."), err
}
