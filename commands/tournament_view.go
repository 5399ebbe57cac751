package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func tournamentView(t store.Tournament) Reply {
	switch {
	case t.Cancelled:
		return card(&discordgo.MessageEmbed{Title: "Tournament cancelled", Description: "Host a new one with `/tournament`.", Color: ui.Grey})
	case t.Bracket != nil:
		return bracketView(t)
	}
	cast := ui.NewCast(t.Entrants...)
	names := make([]string, len(t.Entrants))
	for i := range names {
		names[i] = cast.Name(i)
	}
	route := func(action string) ui.Route { return ui.NewRoute("tournament", action, t.ID) }
	return card(&discordgo.MessageEmbed{
		Title: "🏟️ Tournament sign-ups", Color: ui.Gold,
		Description: fmt.Sprintf("%s hosts a knockout in the **%s** format.\n**%s**: %s.\nPicks stay secret until it starts. Sign-ups lapse %s.\n\n**%d of %d places taken**\n%s",
			ui.BoldName(t.Host), t.Format, modeTitle(t.Mode), modeRules[t.Mode], ui.Relative(t.Closes), len(names), league.MaxEntrants, strings.Join(names, ", ")),
	}, ui.Row(
		ui.Styled(discordgo.SuccessButton, "Join", route("join")), ui.Styled(discordgo.PrimaryButton, "Pick a team", route("pick")), ui.Button("Leave", route("leave")),
	), ui.Row(ui.Button("Start", route("start")), ui.Styled(discordgo.DangerButton, "Cancel", route("cancel"))))
}

func roundName(bouts int) string {
	if bouts > 4 {
		return fmt.Sprint("Round of ", 2*bouts)
	}
	return map[int]string{1: "Final", 2: "Semi-final", 4: "Quarter-final"}[bouts]
}

func bracketView(t store.Tournament) Reply {
	cast := ui.NewCast(t.Entrants...)
	names := make([]string, len(t.Entrants))
	// The picture numbers the entrants, and cannot draw every name. This is its key.
	key := make([]string, len(t.Entrants))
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
		Footer:      ui.Footer(ui.Dotted(fmt.Sprint(len(names), " entrants"), t.Format.String(), modeTitle(t.Mode), "a draw goes to whoever signed up first")),
	}
	reply := card(embed)
	reply.Files = attach(embed, "bracket.png", "The bracket. The menu below lists every battle in it.", picture.Bracket(t.Bracket, names))
	slices.Reverse(bouts)
	for part := range slices.Chunk(bouts, mostChoices) {
		placeholder := []string{"Open a battle's log", "More of the first round"}[len(reply.Rows)]
		reply.Rows = append(reply.Rows, ui.Menu(placeholder, ui.NewRoute("tournament", "log", len(reply.Rows)), part))
	}
	return reply
}
