package holdem

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
)

// scene draws a table as everyone may see it. Its text goes by seat, until withNames.
type scene struct {
	holdem.View
	game *table
}

func newScene(g *table) scene { return scene{View: g.State.public(), game: g} }

func cardView(g *table) ui.Reply {
	s := newScene(g)
	return s.withPicture(s.card())
}

func (s scene) card() ui.Reply {
	g := s.game
	if !g.Running() {
		return resultView(g)
	}
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprint("♠️ Hold'em · hand ", s.Hand),
		Description: withNames(g, s.lastHand(), s.seatList(), s.story(), s.prompt()),
		Color:       ui.Green,
		Footer:      ui.Footer(s.blinds()),
	}
	others := ui.Row(g.PanelButton(), handsButton(g))
	if len(membersPresent(g)) < len(membersIn(g)) {
		others.Components = append(others.Components, backButton(g))
	}
	return ui.Card(embed, append(s.turnRows(), others)...)
}

// lastHand keeps a result in sight for as long as the next hand lasts.
func (s scene) lastHand() string {
	hands := s.game.State.Hands
	if s.Result != nil || len(hands) == 0 {
		return ""
	}
	return ui.Small("Last hand: " + strings.ReplaceAll(hands[len(hands)-1].Result, "\n", " · "))
}

// seatList is also the key to the picture, which numbers the seats and cannot draw every name.
func (s scene) seatList() (text string) {
	cast := s.game.Cast()
	for seat, view := range s.Seats {
		if view.Place != 0 && !view.DealtIn {
			continue
		}
		parts := []string{fmt.Sprintf("`%d` %s %s", seat+1, who(seat), chips(view.Stack)), cast.Who(seat)}
		if seat == s.Button {
			parts = append(parts, "dealer")
		}
		if view.Bet > 0 {
			parts = append(parts, "bet "+chips(view.Bet))
		}
		text = ui.Lines(text, ui.Dotted(append(parts, s.standing(seat))...))
	}
	return text
}

// standing says why a seat will not act again in this hand, if it will not.
func (s scene) standing(seat int) string {
	switch view := s.Seats[seat]; {
	case s.game.State.hasLeft(seat):
		return "left"
	case view.Place > 1:
		return "out"
	case s.game.State.sittingOut(seat):
		return "away"
	case view.Folded:
		return "folded"
	case view.AllIn && s.Result == nil:
		return "all in"
	default:
		return ""
	}
}

// story tells the hand so far. The street before is there too, since the moves that closed it were never on show.
func (s scene) story() string {
	if s.Result != nil {
		return s.wholeHand()
	}
	street := streetOf(s.View)
	text := describeStreet(s.View, street)
	if street > holdem.Preflop {
		text = ui.Lines(ui.Small(describeStreet(s.View, street-1)), text)
	}
	return text
}

func (s scene) wholeHand() (text string) {
	for street := holdem.Preflop; street <= streetOf(s.View); street++ {
		text = ui.Lines(text, ui.Small(describeStreet(s.View, street)))
	}
	return ui.Lines(text, describeShowdown(s.View, s.game.State.Odds), describeResult(s.View))
}

func (s scene) prompt() string {
	g, due := s.game, ui.Relative(s.game.Due)
	switch {
	case needsThought(g):
		return "⏳ One moment…"
	case s.Result == nil:
		return ui.Lines(s.boardAndPot(), fmt.Sprintf("▶️ %s to act%s. Time is up %s.", who(s.Turn), s.owed(), due))
	case len(membersPresent(g)) == 0:
		return "⏸️ Everyone is away. Unless someone presses **I'm back**, the table ends " + due + ", and the most chips wins."
	case len(g.State.Ready) > 0:
		var names []string
		for _, seat := range notReady(g) {
			names = append(names, who(seat))
		}
		return "The next hand is " + due + ", or when " + ui.List(names) + " can go on."
	default:
		return "The next hand is " + due + "."
	}
}

func (s scene) boardAndPot() string {
	pot := "Pot **" + chips(s.Pot) + "**"
	if len(s.Board) == 0 {
		return pot
	}
	return ui.Dotted("Board "+code(s.Board), pot)
}

func (s scene) owed() string {
	if s.Legal.Call == 0 {
		return ""
	}
	return ", with " + chips(s.Legal.Call) + " to call"
}

func (s scene) blinds() string {
	now := ui.Capital(describeBlinds(s.Blinds))
	if s.NextBlindsAt == 0 {
		return now
	}
	return fmt.Sprintf("%s · %s/%s from hand %d", now, chips(s.NextBlinds.Small), chips(s.NextBlinds.Big), s.NextBlindsAt)
}
