package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/commands/internal/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func tournamentView(t store.Tournament) Reply {
	switch {
	case t.Cancelled:
		return card(&discordgo.MessageEmbed{Title: "Tournament cancelled", Description: "Host a new one with `/tournament`.", Color: layout.Grey})
	case t.Bracket != nil:
		return bracketView(t)
	}
	cast := layout.NewCast(t.Entrants...)
	names := make([]string, len(t.Entrants))
	for i := range names {
		names[i] = cast.Name(i)
	}
	route := func(action string) layout.Route { return layout.NewRoute("tournament", action, t.ID) }
	return card(&discordgo.MessageEmbed{
		Title: "🏟️ Tournament sign-ups", Color: layout.Gold,
		Description: fmt.Sprintf("%s hosts a knockout in the **%s** format.\n**%s**: %s.\nPicks stay secret until it starts. Sign-ups lapse %s.\n\n**%d of %d places taken**\n%s",
			layout.BoldName(t.Host), t.Format, modeTitle(t.Mode), modeRules[t.Mode], layout.Relative(t.Closes), len(names), league.MaxEntrants, strings.Join(names, ", ")),
	}, layout.Row(
		layout.Styled(discordgo.SuccessButton, "Join", route("join")), layout.Styled(discordgo.PrimaryButton, "Pick a team", route("pick")), layout.Button("Leave", route("leave")),
	), layout.Row(layout.Button("Start", route("start")), layout.Styled(discordgo.DangerButton, "Cancel", route("cancel"))))
}

func roundName(bouts int) string {
	if bouts > 4 {
		return fmt.Sprint("Round of ", 2*bouts)
	}
	return map[int]string{1: "Final", 2: "Semi-final", 4: "Quarter-final"}[bouts]
}

func bracketView(t store.Tournament) Reply {
	cast := layout.NewCast(t.Entrants...)
	names := make([]string, len(t.Entrants))
	// The picture numbers the entrants, and cannot draw every name. This is its key.
	key := make([]string, len(t.Entrants))
	for i := range names {
		names[i] = cast.Plain(i)
		key[i] = layout.Dotted(fmt.Sprintf("`%d` %s", i+1, cast.Name(i)), cast.Who(i))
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
		Title: "🏆 " + cast.Name(champion) + " wins the tournament", Color: layout.Gold,
		Description: cast.Bold(runnerUp) + " is the runner-up.\n\n**Entrants**\n" + layout.Lines(key...),
		Footer:      layout.Footer(layout.Dotted(fmt.Sprint(len(names), " entrants"), t.Format.String(), modeTitle(t.Mode), "a draw goes to whoever signed up first")),
	}
	reply := card(embed)
	reply.Files = attach(embed, "bracket.png", "The bracket. The menu below lists every battle in it.", picture.Bracket(t.Bracket, names))
	slices.Reverse(bouts)
	for part := range slices.Chunk(bouts, mostChoices) {
		placeholder := []string{"Open a battle's log", "More of the first round"}[len(reply.Rows)]
		reply.Rows = append(reply.Rows, layout.Menu(placeholder, layout.NewRoute("tournament", "log", len(reply.Rows)), part))
	}
	return reply
}
