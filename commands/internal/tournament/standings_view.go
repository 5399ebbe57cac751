package tournament

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/league"
)

const (
	// standingsPerPage leaves room for the viewer's own match, the file and the buttons.
	standingsPerPage = 8
	// linesPerPage is for the plain lists, which may be longer than a phone's screen.
	linesPerPage = 16
)

func standingsButton(g *event) discordgo.Button {
	return ui.Button("Standings", standingsRoute.ID(page{Game: g.ID}))
}

func pageButtons(g *event, r route.Route[page], p ui.Page) []discordgo.MessageComponent {
	return p.Buttons(func(number int) ui.ID { return r.ID(page{Game: g.ID, Number: number}) })
}

func backToStandings(g *event) discordgo.ActionsRow {
	return ui.Row(ui.Button("Back", standingsRoute.ID(page{Game: g.ID, Number: 1})))
}

// standingsView has the whole table as a file too.
func standingsView(g *event, viewer string, number int) ui.Reply {
	s := &g.State
	rows, cast := standings(g), shortCast(g)
	p := ui.Paginate(len(rows), standingsPerPage, number)
	var lines []string
	for _, row := range rows[p.Start:p.End] {
		lines = append(lines, standingLine(g, cast, row))
	}
	key := "Wins–losses"
	if s.System == league.Swiss {
		key += ", opponents' win rate"
	}
	embed := &discordgo.MessageEmbed{Title: "🏟️ Standings", Description: ui.Lines(lines...), Color: ui.Gold}
	if g.Running() {
		embed.Title = ui.Dotted(embed.Title, roundName(g, s.round()))
	} else {
		key += ", season points"
	}
	embed.Footer = ui.Footer(ui.Dotted(key, p.String()))
	// A phone shows the end of a long message, so that is where one's own match goes.
	if own, seated := g.SeatOf(viewer); seated {
		at := slices.IndexFunc(rows, func(row league.Standing) bool { return row.Entrant == own })
		text := fortune(g, cast, own)
		if at < p.Start || at >= p.End {
			text = ui.Lines(standingLine(g, cast, rows[at]), text)
		}
		embed.Fields = append(embed.Fields, ui.Field("You", text))
	}
	reply := ui.Card(embed, ui.Row(otherScreens(g)...), ui.Row(pageButtons(g, standingsRoute, p)...))
	reply.Files = []ui.File{standingsFile(g, rows)}
	if g.Voided {
		return reply.AsVoided()
	}
	return reply
}

// otherScreens leads to those that have something to show.
func otherScreens(g *event) (buttons []discordgo.MessageComponent) {
	add := func(wanted bool, label string, r route.Route[page]) {
		if wanted {
			buttons = append(buttons, ui.Button(label, r.ID(page{Game: g.ID, Number: 1})))
		}
	}
	add(true, "Entrants", entrantsRoute)
	add(g.Running(), "Pairings", pairingsRoute)
	add(len(g.State.Battles) > 0, "Battles", battlesRoute)
	add(g.State.Draw.Bracket != nil, "Draw", drawRoute)
	add(len(g.State.Rulings) > 0, "Rulings", rulingsRoute)
	return buttons
}

// listView shows one page of some lines.
func listView(g *event, heading string, lines []string, r route.Route[page], number int) ui.Reply {
	p := ui.Paginate(len(lines), linesPerPage, number)
	embed := &discordgo.MessageEmbed{
		Title: heading, Description: cmp.Or(ui.Lines(lines[p.Start:p.End]...), "There are none."), Color: ui.Gold, Footer: ui.Footer(p.String()),
	}
	var back discordgo.ActionsRow
	if g.Started() {
		back = backToStandings(g)
	}
	return ui.Card(embed, back, ui.Row(pageButtons(g, r, p)...))
}

// entrantsView has every name in full, with the number that the pictures give it.
func entrantsView(g *event, _ string, number int) ui.Reply {
	cast := g.Cast()
	var lines []string
	for i, seat := range g.Seats {
		line := numbered(cast, i)
		if seat.CheckedIn && !g.Started() {
			line += " ✅"
		}
		lines = append(lines, line)
	}
	return listView(g, fmt.Sprint(len(g.Seats), " entrants, in order of sign-up"), lines, entrantsRoute, number)
}

func pairingsView(g *event, _ string, number int) ui.Reply {
	return listView(g, "🏟️ "+roundName(g, g.State.round()), pairings(g, shortCast(g)), pairingsRoute, number)
}

func rulingsView(g *event, _ string, number int) ui.Reply {
	cast := g.Cast()
	var lines []string
	for _, r := range g.State.Rulings {
		lines = append(lines, roundName(g, r.Round)+": "+describeRuling(g, cast, r))
	}
	return listView(g, "📣 Rulings", lines, rulingsRoute, number)
}

func drawView(g *event, viewer string, _ int) ui.Reply {
	if g.State.Draw.Bracket == nil {
		return standingsView(g, viewer, 1)
	}
	embed := &discordgo.MessageEmbed{Title: "🏟️ The draw", Color: ui.Gold}
	reply := ui.Card(embed, backToStandings(g))
	reply.Files = ui.Attach(embed, "draw.png", "The whole draw. Battles lists every result in it.", picture.Bracket(g.State.Draw.Bracket, plainNames(g, g.Cast())))
	return reply
}

func battlesView(g *event, _ string, number int) ui.Reply {
	entries := battleEntries(g, g.Cast())
	p := ui.Paginate(len(entries), ui.MaxChoices, number)
	embed := &discordgo.MessageEmbed{Title: "🏟️ Battles", Description: "The latest come first.", Color: ui.Gold, Footer: ui.Footer(p.String())}
	return ui.Card(embed, battleMenu(entries[p.Start:p.End]), backToStandings(g), ui.Row(pageButtons(g, battlesRoute, p)...))
}

func battleMenu(entries []discordgo.SelectMenuOption) discordgo.ActionsRow {
	return ui.Menu("Open a battle", battleRoute.MenuID(battleChoice{}, "battle"), entries)
}

// battleEntries lists the latest first.
func battleEntries(g *event, cast ui.Cast) (entries []discordgo.SelectMenuOption) {
	rounds := g.State.Draw.Rounds()
	for _, f := range slices.Backward(g.State.Battles) {
		var outcome string
		switch f.Winner {
		case league.Undecided:
			outcome = "being fought"
		case league.Tied:
			outcome = "a draw"
		default:
			outcome = cast.Label(f.Winner) + " won"
		}
		pair := rounds[f.Round][f.Bout].Entrants
		entries = append(entries, discordgo.SelectMenuOption{
			Label: cast.Label(pair[0]) + " vs " + cast.Label(pair[1]), Value: f.ID.String(), Description: roundName(g, f.Round) + ": " + outcome,
		})
	}
	return entries
}
