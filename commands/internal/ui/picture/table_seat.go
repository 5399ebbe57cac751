package picture

import "github.com/pokebot/pokebot/internal/plaintext"

// A seat's parts lie in lines, from the picture's edge to the middle of the table.
// These are the distances of their middles from that edge.
const (
	plateLine, cardLine, betLine = 30, 91, 138
	seatDepth                    = 152
)

const (
	maxSeatWidth             = 176
	plateHeight, badgeHeight = 54, 24
	buttonRadius, chipRadius = 10, 10
)

// seatPlace is the part of the picture that belongs to one seat.
type seatPlace struct {
	x, width int // x is its middle
	far      bool
}

// placeOf seats half the players along the far side from left to right, and the rest back along the near side.
// With nobody at the ends, there is room for a board that can be read on a phone.
func placeOf(nth, seats int) seatPlace {
	const span = tableWidth - 2*tableEdge
	far := (seats + 1) / 2
	place := seatPlace{width: min(span/far, maxSeatWidth), far: nth < far}
	column, columns := nth, far
	if !place.far {
		column, columns = seats-1-nth, seats-far
	}
	step := min(span/columns, maxSeatWidth+40)
	place.x = tableWidth/2 + (2*column+1-columns)*step/2
	return place
}

func (p seatPlace) y(line int) int {
	if p.far {
		return line
	}
	return tableHeight - line
}

func (c tableCanvas) seat(seat PokerSeat, number int, at seatPlace) {
	c.plate(seat, number, at)
	c.holeCards(seat, at)
	if seat.Button {
		c.dealerButton(at)
	}
	if seat.Bet > 0 {
		c.bet(seat.Bet, at)
	} else {
		c.note(seat, at)
	}
}

// plate shows the name and the stack.
func (c tableCanvas) plate(seat PokerSeat, number int, at seatPlace) {
	edge, fill, nameInk, stackInk := plateEdge, plate, ink, gold
	switch {
	case seat.Won:
		edge, fill, nameInk, stackInk = gold, gold, plate, plate
	case seat.ToAct:
		edge, fill, nameInk, stackInk = turn, ink, plate, plate
	case !seat.InHand:
		edge, fill, nameInk, stackInk = rule, ground, dimInk, dimInk
	}
	y := at.y(plateLine)
	box := centred(at.x, y, at.width-4, plateHeight)
	c.rounded(box, 12, edge)
	c.rounded(box.Inset(2), 10, fill)

	name := c.pen(plainText, nameInk)
	name.write(name.fitNumbered(seat.Name, "Seat", number, float64(box.Dx()-12)), float64(at.x), float64(y-12), centre)
	stack := c.pen(stackText, stackInk)
	chips := plaintext.Thousands(seat.Stack)
	if seat.Stack == 0 && seat.Bet > 0 && seat.InHand {
		chips = "All in" // The bet has taken the note's place.
	}
	stack.write(stack.shorten(chips, float64(box.Dx()-8)), float64(at.x), float64(y+12), centre)
}

func (c tableCanvas) note(seat PokerSeat, at seatPlace) {
	const padding = 8
	fill, letters := feltShade, ink
	switch {
	case seat.Won:
		fill, letters = plate, gold
	case !seat.InHand:
		letters = feltInk
	}
	label := c.pen(badgeText, letters)
	note := label.fit(seat.Note, "", float64(at.width-2*padding-2))
	if note == "" {
		return
	}
	y := at.y(betLine)
	if seat.InHand || seat.Won {
		c.rounded(centred(at.x, y, int(label.width(note))+2*padding, badgeHeight), 8, fill)
	}
	label.write(note, float64(at.x), float64(y), centre)
}

func (c tableCanvas) holeCards(seat PokerSeat, at seatPlace) {
	for i, side := range []int{-1, 1} {
		box := centred(at.x+side*(holeCard.width/2+3), at.y(cardLine), holeCard.width, holeCard.height)
		switch {
		case i < len(seat.Cards):
			c.faceUp(seat.Cards[i], box, holeCard)
		case seat.InHand:
			c.faceDown(box)
		}
	}
}

// dealerButton lies beside the cards, on the side that is away from the rail.
func (c tableCanvas) dealerButton(at seatPlace) {
	offset := holeCard.width + buttonRadius + 5
	if at.x > tableWidth/2 {
		offset = -offset
	}
	x, y := at.x+offset, at.y(cardLine)
	c.disc(x, y, buttonRadius, ink)
	c.pen(badgeText, plate).write("D", float64(x+1), float64(y), centre)
}

func (c tableCanvas) bet(chips int, at seatPlace) {
	const chipWidth = 2*chipRadius + 4
	label := c.pen(plainText, ink)
	text := label.shorten(plaintext.Thousands(chips), float64(at.width-chipWidth-4))
	x, y := at.x-(chipWidth+int(label.width(text)))/2, at.y(betLine)
	c.chip(x+chipRadius, y)
	label.write(text, float64(x+chipWidth), float64(y), left)
}

func (c tableCanvas) chip(x, y int) {
	c.disc(x, y, chipRadius, gold)
	c.block(x-2, y-chipRadius, 4, 2*chipRadius, ink)
	c.block(x-chipRadius, y-2, 2*chipRadius, 4, ink)
	c.disc(x, y, 6, plate)
	c.disc(x, y, 5, gold)
}
