package holdem

import (
	"fmt"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/holdem"
)

func (s scene) withPicture(reply ui.Reply) ui.Reply {
	reply.Files = ui.Attach(reply.Embeds[0], "table.png", "The table, as the text above gives it.", picture.Table(s.felt()))
	return reply
}

func (s scene) felt() picture.PokerTable {
	felt := picture.PokerTable{Board: s.Board, Pot: int(s.Pot), Caption: fmt.Sprint("Hand ", s.Hand, " · ", describeBlinds(s.Blinds))}
	cast := s.game.Cast()
	for seat, view := range s.Seats {
		drawn := picture.PokerSeat{
			Name: cast.Plain(seat), Stack: int(view.Stack), Bet: int(view.Bet), Cards: view.Cards,
			InHand: view.DealtIn && !view.Folded, Note: s.note(seat), Button: seat == s.Button, Won: s.winnings(seat) > 0,
		}
		if seat == s.Turn && s.game.Running() && !needsThought(s.game) {
			drawn.ToAct = true
			drawn.Seconds = int(timeToAct.Seconds())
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

// note is the word or two under a seat.
func (s scene) note(seat int) string {
	percent, hadOdds := s.game.State.Odds[seat]
	switch place := s.Seats[seat].Place; {
	case s.winnings(seat) > 0:
		return "+" + chips(s.winnings(seat))
	case place > 1:
		return ui.Dotted(ui.Capital(s.standing(seat)), ordinal(place))
	case hadOdds:
		return "Had " + strconv.Itoa(percent) + "%"
	default:
		return ui.Capital(s.standing(seat))
	}
}
