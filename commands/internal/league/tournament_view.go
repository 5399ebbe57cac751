package league

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/match"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func describeTournament(g *game.Game[tournament]) string {
	t := g.State
	return fmt.Sprintf("a knockout in the **%s** format.\n**%s**: %s.\nPicks stay secret until it starts.", t.Format, match.ModeTitle(t.Mode), match.ModeRule(t.Mode))
}

func roundName(bouts int) string {
	if bouts > 4 {
		return fmt.Sprint("Round of ", 2*bouts)
	}
	return map[int]string{1: "Final", 2: "Semi-final", 4: "Quarter-final"}[bouts]
}

func bracketView(g *game.Game[tournament], _ *store.Tx) ui.Reply {
	t, cast := g.State, g.Cast()
	names := make([]string, len(g.Seats))
	// The picture numbers the entrants, and cannot draw every name. This is its key.
	key := make([]string, len(g.Seats))
	for i := range names {
		names[i] = cast.Plain(i)
		key[i] = ui.Dotted(fmt.Sprintf("`%d` %s", i+1, cast.Name(i)), cast.Who(i))
	}
	var bouts []discordgo.SelectMenuOption
	for _, round := range t.Bracket {
		for _, bout := range round {
			if bout.Entrants[1] != league.Bye {
				bouts = append(bouts, discordgo.SelectMenuOption{
					Label: cast.Label(bout.Entrants[0]) + " vs " + cast.Label(bout.Entrants[1]), Value: t.Matches[len(bouts)].String(),
					Description: roundName(len(round)) + ": " + cast.Label(bout.Winner) + " won",
				})
			}
		}
	}
	final, champion := t.Bracket[len(t.Bracket)-1][0], t.Bracket.Champion()
	runnerUp := final.Entrants[0] + final.Entrants[1] - champion
	embed := &discordgo.MessageEmbed{
		Title: "🏆 " + cast.Name(champion) + " wins the tournament", Color: ui.Gold,
		Description: cast.Bold(runnerUp) + " is the runner-up.\n\n**Entrants**\n" + ui.Lines(key...),
		Footer:      ui.Footer(ui.Dotted(fmt.Sprint(len(names), " entrants"), t.Format.String(), match.ModeTitle(t.Mode), "a draw goes to whoever signed up first")),
	}
	reply := ui.Card(embed)
	reply.Files = ui.Attach(embed, "bracket.png", "The bracket. The menu below lists every battle in it.", picture.Bracket(t.Bracket, names))
	slices.Reverse(bouts)
	for part := range slices.Chunk(bouts, ui.MaxChoices) {
		placeholder := []string{"Open a battle's log", "More of the first round"}[len(reply.Rows)]
		reply.Rows = append(reply.Rows, ui.Menu(placeholder, boutRoute.MenuID(boutRef{Menu: len(reply.Rows)}, "match"), part))
	}
	return reply
}
