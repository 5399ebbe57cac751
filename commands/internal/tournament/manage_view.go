package tournament

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
)

func manageButton(g *event) discordgo.Button {
	return ui.Button("Manage", manageRoute.ID(page{Game: g.ID}))
}

func backToManage(g *event) discordgo.Button {
	return ui.Button("Back", manageRoute.ID(page{Game: g.ID, Number: 1}))
}

// manageView lists the entrants who are still in.
func manageView(g *event, number int) ui.Reply {
	cast := g.Cast()
	var entries []discordgo.SelectMenuOption
	for seat, entrant := range g.Seats {
		if len(possibleRulings(g, seat)) > 0 {
			entries = append(entries, discordgo.SelectMenuOption{Label: cast.Label(seat), Value: entrant.ID, Description: situation(g, seat, cast.Label)})
		}
	}
	p := ui.Paginate(len(entries), ui.MaxChoices, number)
	embed := &discordgo.MessageEmbed{Title: "🛠️ Manage", Description: "Choose an entrant to drop them.", Color: ui.Grey, Footer: ui.Footer(p.String())}
	buttons := p.Buttons(func(number int) ui.ID { return manageRoute.ID(page{Game: g.ID, Number: number}) })
	switch {
	case g.Running():
		embed.Title = ui.Dotted(embed.Title, roundName(g, g.State.round()))
		embed.Description = "Choose an entrant to give their match more time, award it to them, or drop them. The card says what you do."
		buttons = append(buttons, ui.Button("More time for all", ruleRoute.ID(order{Game: g.ID, Stage: g.State.stage(), Kind: extendedAll})))
	case len(entries) == 0:
		embed.Description = "Nobody has joined yet."
	}
	menu := ui.Menu("Entrants", entrantRoute.MenuID(entrantRef{Game: g.ID}, "user"), entries[p.Start:p.End])
	return ui.Card(embed, menu, ui.Row(buttons...))
}

// situation says in a few words how an entrant who is still in stands.
func situation(g *event, seat int, name func(int) string) string {
	if !g.Running() {
		if g.Seats[seat].CheckedIn {
			return "Checked in"
		}
		return "Signed up"
	}
	switch m, paired := g.State.matchOf(seat); {
	case !paired || !m.isOpen():
		return "Waits for the next round"
	case !m.isAwaited():
		return "Is playing " + name(m.Opponent(seat))
	case m.hasCome(seat):
		return "Has come, and waits for " + name(m.Opponent(seat))
	default:
		return "Is to play " + name(m.Opponent(seat))
	}
}

func entrantView(g *event, user string) ui.Reply {
	seat, seated := g.SeatOf(user)
	if !seated || len(possibleRulings(g, seat)) == 0 {
		return manageView(g, 1).AsPrivate().WithNote("They are no longer in the tournament.")
	}
	cast := g.Cast()
	embed := &discordgo.MessageEmbed{Title: "🛠️ " + cast.Name(seat), Description: ui.Lines(cast.Who(seat), situation(g, seat, cast.Bold)+"."), Color: ui.Grey}
	var buttons []discordgo.MessageComponent
	for _, kind := range possibleRulings(g, seat) {
		o := order{Game: g.ID, Stage: g.State.stage(), Kind: kind, User: user}
		switch kind {
		case extended:
			m, _ := g.State.matchOf(seat)
			embed.Description += " Time is up " + ui.Relative(deadline(g, m)) + "."
			buttons = append(buttons, ui.Button("More time", ruleRoute.ID(o)))
		case awarded:
			buttons = append(buttons, ui.Button("Award the match", confirmRoute.ID(o)))
		default:
			buttons = append(buttons, ui.Button("Drop", confirmRoute.ID(o)))
		}
	}
	return ui.Card(embed, ui.Row(buttons...), ui.Row(backToManage(g)))
}

// confirmView asks before a ruling that cannot be taken back.
func confirmView(g *event, o order) ui.Reply {
	seat, seated := g.SeatOf(o.User)
	if !seated {
		return entrantView(g, o.User)
	}
	name := g.Cast().Bold(seat)
	question, label := "Drop "+name+" from the tournament?", "Drop"
	if o.Kind == awarded {
		question, label = "Award "+name+" their match?", "Award the match"
	}
	if g.Running() {
		question += " Any battle that they are playing stops, and this cannot be undone."
	}
	return ui.Whisper(question, ui.Row(backToManage(g), ui.Danger(label, ruleRoute.ID(o))))
}

func describeRuling(g *event, cast ui.Cast, r ruling) string {
	who := "The host"
	if r.ByManager {
		who = "A manager"
	}
	more := fmt.Sprintf("%.0f more minutes", timeToCome.Minutes())
	if g.State.extension() == day {
		more = "another day"
	}
	switch r.Kind {
	case extendedAll:
		return who + " gave every match " + more + "."
	case extended:
		return who + " gave " + cast.Bold(r.Entrant) + "'s match " + more + "."
	case awarded:
		return who + " awarded " + cast.Bold(r.Entrant) + " their match."
	case dropped:
		return who + " dropped " + cast.Bold(r.Entrant) + "."
	default:
		return cast.Bold(r.Entrant) + " dropped out."
	}
}

// wasAwarded reports whether a ruling gave an entrant their match in a round.
func (s *state) wasAwarded(round int, bout league.Bout) bool {
	for _, r := range s.Rulings {
		if r.Kind == awarded && r.Round == round && r.Entrant == bout.Winner {
			return true
		}
	}
	return false
}
