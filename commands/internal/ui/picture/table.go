package picture

import (
	"fmt"

	"github.com/pokebot/pokebot/engine/poker"
)

// PokerTable is a hold'em table as everyone may see it.
type PokerTable struct {
	Board []poker.Card
	Pot   int
	// Caption is one short line, such as "Hand 7 · blinds 20/40".
	Caption string
	// Seats holds two to eight, clockwise.
	Seats []PokerSeat
	// Winning is the winning five. They are highlighted, and the other cards that are face up are dimmed.
	Winning []poker.Card
}

// PokerSeat is one player's place at a table.
type PokerSeat struct {
	// Name is drawn with the seat's number, from 1, by which the message knows it.
	Name       string
	Stack, Bet int
	// Cards are drawn face up.
	Cards []poker.Card
	// InHand says that the seat holds cards, which are face down unless Cards has them. Other seats are dimmed.
	InHand bool
	// Note is a word or two, such as "Fold", "Out · 5th", "+1,240" or "82%".
	Note               string
	Button, ToAct, Won bool
	// Seconds is the time allowed to the seat that is to act, or zero for no clock.
	Seconds int
}

// Table draws a hold'em table.
func Table(t PokerTable) []byte {
	c := newCanvas(560, 90+30*len(t.Seats), felt)
	label := c.pen(20, ink)
	label.write(t.Caption, 12, 20, left)
	label.write(fmt.Sprint("Pot ", t.Pot, " ", t.Board), 12, 50, left)
	for i, seat := range t.Seats {
		label.write(label.fitNumbered(seat.Name, "Seat", i+1, 180), 12, float64(90+30*i), left)
		label.write(fmt.Sprint(seat.Stack, seat.Bet, seat.Cards, " ", seat.Note), 200, float64(90+30*i), left)
	}
	return c.png()
}
