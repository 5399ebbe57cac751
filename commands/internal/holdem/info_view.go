package holdem

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
)

// infoView is all that is public of the latest hand, with whole names. It is not kept up to date.
func infoView(g *table) ui.Reply {
	s := newScene(g, holdem.Spectator)
	return ui.Card(&discordgo.MessageEmbed{
		Title:       fmt.Sprint("Seats and moves of hand ", s.Hand),
		Description: withNames(g, s.seatList(), s.wholeHand()),
		Color:       ui.Grey,
		Footer:      ui.Footer(s.blinds()),
	})
}

// seatList is also the key to the picture, which numbers the seats and cannot draw every name.
func (s scene) seatList() (text string) {
	for seat, view := range s.Seats {
		text = ui.Lines(text, ui.Dotted(numbered(seat)+" "+chips(view.Stack), s.cast.Who(seat), ui.Dotted(s.facts(seat)...)))
	}
	return text
}

// facts are what there is to say of a seat besides its name, chips and cards.
func (s scene) facts(seat int) (facts []string) {
	if seat == s.Button {
		facts = append(facts, "dealer")
	}
	if bet := s.Seats[seat].Bet; bet > 0 {
		facts = append(facts, "bet "+chips(bet))
	}
	if standing := s.standing(seat); standing != "" {
		facts = append(facts, standing)
	}
	return facts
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

func (s scene) wholeHand() (text string) {
	for street := holdem.Preflop; street <= streetOf(s.View); street++ {
		text = ui.Lines(text, describeStreet(s.View, street, maxMovesShown))
	}
	if s.Result == nil {
		return text
	}
	return ui.Lines(text, describeShowdown(s.View, s.game.State.Odds), describeResult(s.View))
}

func (s scene) blinds() string {
	now := ui.Capital(describeBlinds(s.Blinds))
	if s.NextBlindsAt == 0 {
		return now
	}
	return fmt.Sprintf("%s · %s/%s from hand %d", now, chips(s.NextBlinds.Small), chips(s.NextBlinds.Big), s.NextBlindsAt)
}
