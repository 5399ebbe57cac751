package tournament

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/internal/when"
	"github.com/pokebot/pokebot/store"
)

// signUpLines is how many lines of text a phone has room for above the buttons.
const signUpLines = 20

func signUpView(g *event) ui.Reply {
	s := &g.State
	embed := &discordgo.MessageEmbed{Title: "🏟️ Tournament sign-ups", Color: ui.Gold}
	if s.Name != "" {
		embed.Title = ui.Dotted("🏟️ "+ui.Escape(s.Name), "sign-ups")
	}
	about := ui.Lines(ui.BoldName(g.Host)+" hosts "+describeTerms(s.terms), describeStart(g))
	count := fmt.Sprintf("**%d of %d places taken**", len(g.Seats), s.System.Capacity())
	var checkIn discordgo.ActionsRow
	if g.CheckIn == store.CheckInOpen {
		count = ui.Dotted(count, fmt.Sprint(len(g.CheckedIn()), " checked in"))
		checkIn = ui.Row(checkInButton(g))
	}
	names, whole := latestNames(entrantNames(g), signUpLines-ui.TitleLines(embed.Title)-ui.TextLines(about))
	embed.Description = ui.Paragraphs(about, ui.Lines(count, names))

	forPlayers, forHost := g.SignUpButtons()
	forHost = append(forHost, manageButton(g))
	if !whole {
		forHost = append(forHost, ui.Button("Entrants", entrantsRoute.ID(page{Game: g.ID})))
	}
	return ui.Card(embed, checkIn, ui.Row(forPlayers...), ui.Row(forHost...))
}

func checkInButton(g *event) discordgo.Button {
	return ui.Success("Check in", checkInRoute.ID(game.Ref{Game: g.ID}))
}

// entrantNames ticks those who have checked in.
func entrantNames(g *event) []string {
	cast := g.Cast()
	names := make([]string, len(g.Seats))
	for i, seat := range g.Seats {
		names[i] = cast.Name(i)
		if seat.CheckedIn {
			names[i] += " ✅"
		}
	}
	return names
}

// latestNames drops the earliest until the rest fit so many lines, so that whoever has just joined sees their own.
func latestNames(names []string, lines int) (list string, whole bool) {
	list, whole = strings.Join(names, ", "), true
	// A line seldom has more than four names, so a long list is cut to that at once.
	for dropped := max(2, len(names)-4*lines); dropped < len(names) && ui.TextLines(list) > lines; dropped++ {
		list, whole = fmt.Sprintf("%s and %d others", strings.Join(names[dropped:], ", "), dropped), false
	}
	return list, whole
}

var systemNames = map[league.System]string{league.Knockout: "knockout", league.Swiss: "Swiss with a top cut", league.RoundRobin: "round robin"}

func describeTerms(t terms) string {
	what := "a " + systemNames[t.System]
	if t.BestOf > 1 {
		what += fmt.Sprint(", best of ", t.BestOf, ",")
	}
	if !t.isLive() {
		return fmt.Sprintf("%s in the **%s** format.\n**%s**: %s.\nPicks stay secret until it starts.", what, t.Format, autobattle.ModeTitle(t.Mode), autobattle.ModeRule(t.Mode))
	}
	teams := "**Join** locks in your newest legal team, or a lent one."
	if t.dealsTeams() {
		teams = "Teams are dealt, so you need none."
	}
	clock := fmt.Sprintf("You have %.0f minutes to come to each match.", timeToCome.Minutes())
	if t.RoundDays > 0 {
		clock = "Each pair has " + narrate.Count(t.RoundDays, "day") + " to find a time."
	}
	return fmt.Sprintf("%s in **%s**. %s %s", what, formatName(t), teams, clock)
}

// formatName says what kind of battles are played.
func formatName(t terms) string {
	switch {
	case !t.isLive():
		return ui.Dotted(string(t.Format), autobattle.ModeTitle(t.Mode))
	case t.dealsTeams():
		return fmt.Sprintf("%s, %d against %[2]d", t.rules().Title, t.Size)
	default:
		return t.rules().Title
	}
}

func describeStart(g *event) string {
	if !g.Scheduled {
		return "Sign-ups lapse " + ui.Relative(g.Due) + "."
	}
	start := g.StartsAt()
	text := fmt.Sprintf("It starts %s, on %s, if at least %d have joined.", ui.Relative(start), ui.DateAndTime(start), league.MinEntrants)
	// The host can see from this that their words were understood, wherever they are.
	if zone, err := when.LoadZone(g.State.Start.Zone); err == nil && !g.State.Start.Time.IsZero() {
		local := "That is " + start.In(zone).Format("Monday 15:04") + " in " + ui.Escape(g.State.Start.Zone)
		if g.State.Weekly {
			local += ", every week"
		}
		text = ui.Lines(text, ui.Small(local+"."))
	}
	switch g.CheckIn {
	case store.CheckInPending:
		return ui.Lines(text, fmt.Sprintf("I will ping you to check in %.0f minutes before.", game.CheckInTime.Minutes()))
	case store.CheckInOpen:
		return ui.Lines(text, "**Check in** by then, or you are left out.")
	default:
		return text
	}
}
