package tournament

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
)

const (
	// These are how many lines of text a phone shows on the card: with no picture, with a small one, and with a round of 32.
	linesAlone, linesBesideTree, linesBesideRound = 20, 11, 6
	// leadersShown is how much of a table the card has.
	leadersShown = 4
)

// cardView shows the stage that has been reached. What it has no room for is under Standings.
func cardView(g *event) ui.Reply {
	s := &g.State
	cast := g.Cast()
	embed := &discordgo.MessageEmbed{Color: ui.Gold, Footer: ui.Footer(cardFooter(g))}
	var headline string
	var details []string
	switch champion := s.Draw.Champion(); {
	case g.Running():
		embed.Title = ui.Dotted("🏟️ "+title(g), roundName(g, s.round()))
		headline = prompt(g)
		details = []string{ui.Lines(pairings(g, cast)...), knockedOut(g, cast)}
	case champion == league.Undecided:
		embed.Title, embed.Color = title(g)+" abandoned", ui.Grey
		headline = "Nobody is left who has both come and won a match, so there is no champion."
	case s.Name == "":
		embed.Title = "🏆 " + cast.Name(champion) + " wins the tournament"
		headline = runnerUp(g, cast)
	default:
		embed.Title = "🏆 " + ui.NewShortCast(2*shortName, g.Players()...).Name(champion) + " wins " + title(g)
		headline = runnerUp(g, cast)
	}
	if s.Draw.Bracket == nil {
		details = append([]string{leaders(g)}, details...)
	}
	room := linesOfRoom(g) - ui.TitleLines(embed.Title)
	embed.Description = fill(ui.Lines(headline, latestRuling(g)), details, room)

	buttons := []discordgo.MessageComponent{standingsButton(g)}
	if g.Running() {
		buttons = append(playButtons(g), standingsButton(g), manageButton(g))
	}
	entries := battleEntries(g, cast)
	// The buttons come last, where they stay put when the menu appears.
	reply := ui.Card(embed, battleMenu(entries[:min(len(entries), ui.MaxChoices)]), ui.Row(buttons...))
	if hasPicture(g) {
		reply.Files = ui.Attach(embed, "bracket.png", describeStage(g), drawStage(g, cast))
	}
	return reply
}

func linesOfRoom(g *event) int {
	switch {
	case !hasPicture(g):
		return linesAlone
	case len(g.State.Draw.Round()) == maxBoutsDrawn:
		return linesBesideRound
	default:
		return linesBesideTree
	}
}

// fill adds each of the paragraphs that there is room for.
func fill(text string, paragraphs []string, lines int) string {
	for _, paragraph := range paragraphs {
		if longer := ui.Paragraphs(text, paragraph); ui.TextLines(longer) <= lines {
			text = longer
		}
	}
	return text
}

func cardFooter(g *event) string {
	s := &g.State
	parts := []string{fmt.Sprint(len(g.Seats), " entrants")}
	if s.LeftOut > 0 && s.round() == 0 {
		parts = append(parts, fmt.Sprint(s.LeftOut, " did not check in"))
	}
	parts = append(parts, formatName(s.terms))
	switch s.System {
	case league.Swiss:
		parts = append(parts, fmt.Sprint("Swiss, top ", s.Draw.Cut()))
	case league.RoundRobin:
		parts = append(parts, "round robin")
	case league.Knockout:
	}
	if s.BestOf > 1 {
		parts = append(parts, fmt.Sprint("best of ", s.BestOf))
	}
	return ui.Dotted(parts...)
}

// playButtons has Play my match, if the event is live.
func playButtons(g *event) []discordgo.MessageComponent {
	if !g.State.isLive() {
		return nil
	}
	return []discordgo.MessageComponent{ui.Success("Play my match", playRoute.ID(game.Ref{Game: g.ID}))}
}

// prompt says what happens next.
func prompt(g *event) string {
	open := slices.DeleteFunc(g.State.matches(), func(m match) bool { return !m.isOpen() })
	awaited := slices.DeleteFunc(slices.Clone(open), func(m match) bool { return !m.isAwaited() })
	left := ""
	if len(open) > maxCards {
		left = fmt.Sprintf(" %d matches are open, and **Standings** leads to them.", len(open))
	}
	switch {
	case !g.State.isLive():
		return "The results come " + ui.Relative(g.Due) + "." + left
	case len(awaited) == 0:
		return "The battles are being fought." + left
	default:
		return "Press **Play my match**. " + timeIsUp(g, awaited) + left
	}
}

// timeIsUp gives the earliest deadline of some matches.
func timeIsUp(g *event, awaited []match) string {
	first := slices.MinFunc(awaited, func(a, b match) int { return a.Due.Compare(b.Due) })
	return "Time is up " + ui.Relative(deadline(g, first)) + ", and whoever has not come forfeits."
}

func latestRuling(g *event) string {
	rulings := g.State.Rulings
	if len(rulings) == 0 {
		return ""
	}
	latest, text := rulings[len(rulings)-1], "📣 "
	if latest.Round != g.State.round() {
		text += roundName(g, latest.Round) + ": "
	}
	text += describeRuling(g, shortCast(g), latest)
	if len(rulings) > 1 {
		text += fmt.Sprintf(" **Standings** has all %d rulings.", len(rulings))
	}
	return ui.Small(text)
}

// runnerUp names only one who fought the final. A table shows its own.
func runnerUp(g *event, cast ui.Cast) string {
	s := &g.State
	if s.Draw.Bracket == nil {
		return ""
	}
	final := s.Draw.Round()[0]
	if final.Battles() == 0 {
		return "The final was not fought, so there is no runner-up."
	}
	return cast.Bold(final.Opponent(final.Winner)) + " is the runner-up."
}

// leaders is the top of the table, once it has a result in it.
func leaders(g *event) string {
	rows := standings(g)
	if g.Running() && g.State.round() == 0 {
		return ""
	}
	cast := shortCast(g)
	var lines []string
	for _, row := range rows[:min(len(rows), leadersShown)] {
		lines = append(lines, standingLine(g, cast, row))
	}
	return ui.Lines(lines...)
}

// knockedOut lists the latest first.
func knockedOut(g *event, cast ui.Cast) string {
	var names []string
	for _, bout := range slices.Backward(slices.Concat(g.State.Draw.Bracket...)) {
		for _, loser := range bout.Losers() {
			names = append(names, numbered(cast, loser))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "**Out:** " + strings.Join(names, ", ")
}
