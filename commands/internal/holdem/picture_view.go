package holdem

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/internal/narrate"
)

// views are the messages that need an artist.
type views struct{ artist *picture.Artist }

func (s scene) withPicture(artist *picture.Artist) ui.Reply {
	reply := s.message()
	reply.Files = ui.Attach(reply.Embeds[0], "table.png", s.describeFelt(), artist.Table(s.felt()))
	return reply
}

// describeFelt is the picture in words.
func (s scene) describeFelt() string {
	sentences := []string{ui.Capital(describeBlinds(s.Blinds))}
	if len(s.Board) > 0 {
		sentences = append(sentences, "Board "+s.Board.String())
	}
	if s.Pot > 0 {
		sentences = append(sentences, "Pot "+chips(s.Pot))
	}
	for seat, view := range s.Seats {
		parts := append([]string{chips(view.Stack)}, s.facts(seat)...)
		if len(view.Cards) > 0 {
			parts = append(parts, view.Cards.String())
		}
		if note := s.note(seat); note != "" && view.Bet == 0 && s.standing(seat) == "" {
			parts = append(parts, strings.ToLower(note))
		}
		sentences = append(sentences, fmt.Sprintf("Seat %d, %s: %s", seat+1, ui.Narrow(s.nameOnFelt(seat), nameColumns), strings.Join(parts, ", ")))
	}
	return strings.Join(sentences, ". ") + "."
}

func (s scene) nameOnFelt(seat int) string {
	if seat == s.Viewer {
		return "You"
	}
	return s.cast.Plain(seat)
}

func (s scene) felt() picture.PokerTable {
	felt := picture.PokerTable{Board: s.Board, Pot: int(s.Pot), Blinds: fmt.Sprint(s.Blinds.Small, "/", s.Blinds.Big), Viewer: s.Viewer + 1}
	for seat, view := range s.Seats {
		drawn := picture.PokerSeat{
			Name: s.nameOnFelt(seat), Stack: int(view.Stack), Bet: int(view.Bet),
			InHand: view.DealtIn && !view.Folded, Note: s.note(seat), Button: seat == s.Button, Won: s.winnings(seat) > 0,
			ToAct: seat == s.Turn && s.game.Running() && !needsThought(s.game),
		}
		if drawn.InHand {
			drawn.Cards = view.Cards
		}
		felt.Seats = append(felt.Seats, drawn)
	}
	if s.Result != nil && len(s.Result.Pots) > 0 {
		best, _ := shownBy(s.Result, s.Result.Pots[0].Winners[0].Seat)
		felt.Winning = best.Best
	}
	return felt
}

func (s scene) winnings(seat int) (total holdem.Chips) {
	if s.Result == nil {
		return 0
	}
	for _, pot := range s.Result.Pots {
		for _, share := range pot.Winners {
			if share.Seat == seat {
				total += share.Amount
			}
		}
	}
	return total
}

// note is the word or two in front of a seat.
func (s scene) note(seat int) string {
	percent, hadOdds := s.game.State.Odds[seat]
	switch place := s.Seats[seat].Place; {
	case s.winnings(seat) > 0:
		return "+" + chips(s.winnings(seat))
	case place > 1:
		return ui.Dotted(ui.Capital(s.standing(seat)), narrate.Ordinal(place))
	case hadOdds:
		return "Had " + strconv.Itoa(percent) + "%"
	case s.standing(seat) == "" && s.hasChecked(seat):
		return "Checked"
	default:
		return ui.Capital(s.standing(seat))
	}
}

func (s scene) hasChecked(seat int) bool {
	return s.Result == nil && slices.Contains(s.Moves, holdem.Move{Street: streetOf(s.View), Seat: seat, Kind: holdem.MoveCheck})
}
