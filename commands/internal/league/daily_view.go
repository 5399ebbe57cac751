package league

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/store"
)

func sharedPuzzleView(who store.Person, d league.Attempts) ui.Reply {
	return ui.Card(&discordgo.MessageEmbed{
		Title: puzzleTitle(d.Day), Description: ui.BoldName(who) + " " + tryMarks(d), Color: ui.Gold, Footer: ui.Footer("Try it with /daily"),
	})
}

func puzzleTitle(day league.Day) string {
	return "🧩 Daily puzzle, " + day.Start().Format("2 January 2006")
}

func tryMarks(d league.Attempts) string {
	unused := strings.Repeat("⬜", league.Tries-len(d.Answers))
	if d.Solved != d.Day {
		return strings.Repeat("❌", len(d.Answers)) + unused
	}
	return ui.Dotted(strings.Repeat("❌", len(d.Answers)-1)+"✅"+unused, narrate.Count(d.Streak, "day")+" in a row")
}

func puzzleStatus(p *datedPuzzle, d league.Attempts) string {
	switch {
	case d.Solved == d.Day:
		return "**Solved!** " + tryMarks(d)
	case d.Over():
		return fmt.Sprintf("%s No tries are left. One answer was **%s**.", tryMarks(d), p.Solution.Describe())
	default:
		return fmt.Sprintf("%s %d of %d tries left.", tryMarks(d), league.Tries-len(d.Answers), league.Tries)
	}
}

func puzzleButton(d league.Attempts) discordgo.Button {
	if d.Over() {
		return ui.Primary("Share", shareRoute.ID(dayRef{d.Day}))
	}
	return ui.Success("Try a team", askRoute.ID(dayRef{d.Day}))
}

func puzzleView(p *datedPuzzle, d league.Attempts, artist *picture.Artist) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: puzzleTitle(p.day), Color: ui.Gold,
		Description: fmt.Sprintf("**%s**\nBeat it with **%s**.\n%s: %s.\n\n%s\nThe next puzzle comes %s.",
			p.Against.Team.Describe(), p.Rule, autobattle.ModeTitle(p.Mode), autobattle.ModeRule(p.Mode), puzzleStatus(p, d), ui.Relative((p.day + 1).Start())),
		Footer: ui.Footer(fmt.Sprintf("%s format · about 1 in %d of the teams that fit the rule can win",
			ui.Capital(p.Against.Team.Format().String()), (p.Tried+p.Solving/2)/p.Solving)),
	}
	reply := ui.Card(embed, ui.Row(puzzleButton(d)))
	reply.Files = autobattle.AttachTeam(embed, artist, p.Against.Team, "The team to beat", "")
	return reply
}
