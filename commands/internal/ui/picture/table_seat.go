package picture

import (
	"strconv"

	"github.com/pokebot/pokebot/internal/plaintext"
)

// A seat's parts lie in lines, from the picture's edge to the middle of the table.
// These are the distances of their middles from that edge.
const (
	badgeLine, plateLine, cardLine, betLine = 17, 59, 125, 175
	seatDepth                               = 190
)

const (
	maxSeatWidth             = 176
	plateHeight, badgeHeight = 56, 24
	buttonRadius, chipRadius = 13, 10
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
	c.badges(seat, at)
	c.holeCards(seat, at)
	c.buttonAndBet(seat, at)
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
	name.write(name.fitNumbered(seat.Name, "Seat", number, float64(box.Dx()-12)), float64(at.x), float64(y-13), centre)
	stack := c.pen(stackText, stackInk)
	stack.write(stack.shorten(plaintext.Thousands(seat.Stack), float64(box.Dx()-8)), float64(at.x), float64(y+11), centre)
}

// badges shows the note and the clock, side by side if there are both.
func (c tableCanvas) badges(seat PokerSeat, at seatPlace) {
	const padding, gap, dial = 7, 2, 19
	fill, letters := rule, ink
	switch {
	case seat.Won:
		fill, letters = plate, gold
	case !seat.InHand:
		fill, letters = ground, faded
	}
	label := c.pen(badgeText, letters)

	seconds, clockWidth := strconv.Itoa(seat.Seconds)+"s", 0
	if seat.ToAct && seat.Seconds > 0 {
		clockWidth = dial + int(label.width(seconds)) + 2*padding
	}
	note, noteWidth := label.fit(seat.Note, "", float64(at.width-clockWidth-2*padding-gap)), 0
	if note != "" {
		noteWidth = int(label.width(note)) + 2*padding + gap
	}

	x, y := at.x-(noteWidth+clockWidth)/2, at.y(badgeLine)
	if noteWidth > 0 {
		c.rounded(centred(x+noteWidth/2, y, noteWidth-gap, badgeHeight), 8, fill)
		label.write(note, float64(x+noteWidth/2), float64(y), centre)
		x += noteWidth
	}
	if clockWidth > 0 {
		c.rounded(centred(x+clockWidth/2, y, clockWidth, badgeHeight), 8, turn)
		c.clockFace(x+padding+7, y)
		c.pen(badgeText, plate).write(seconds, float64(x+padding+dial), float64(y), left)
	}
}

func (c tableCanvas) clockFace(x, y int) {
	c.disc(x, y, 8, plate)
	c.block(x-1, y-5, 2, 6, turn)
	c.block(x-1, y-1, 5, 2, turn)
}

func (c tableCanvas) holeCards(seat PokerSeat, at seatPlace) {
	for i, side := range []int{-1, 1} {
		box := centred(at.x+side*(holeCard.width/2+4), at.y(cardLine), holeCard.width, holeCard.height)
		switch {
		case i < len(seat.Cards):
			c.faceUp(seat.Cards[i], box, holeCard)
		case seat.InHand:
			c.faceDown(box)
		}
	}
}

func (c tableCanvas) buttonAndBet(seat PokerSeat, at seatPlace) {
	const gap = 4
	buttonWidth, betWidth := 0, 0
	if seat.Button {
		buttonWidth = 2*buttonRadius + gap
	}
	label := c.pen(plainText, ink)
	bet := label.shorten(plaintext.Thousands(seat.Bet), float64(at.width-buttonWidth-2*chipRadius-2*gap))
	if seat.Bet > 0 {
		betWidth = 2*chipRadius + gap + int(label.width(bet))
	}

	x, y := at.x-(buttonWidth+betWidth)/2, at.y(betLine)
	if seat.Button {
		c.disc(x+buttonRadius, y, buttonRadius, ink)
		c.pen(plainText, plate).write("D", float64(x+buttonRadius+1), float64(y), centre)
		x += buttonWidth
	}
	if seat.Bet > 0 {
		c.chip(x+chipRadius, y)
		label.write(bet, float64(x+2*chipRadius+gap), float64(y), left)
	}
}

func (c tableCanvas) chip(x, y int) {
	c.disc(x, y, chipRadius, gold)
	c.block(x-2, y-chipRadius, 4, 2*chipRadius, ink)
	c.block(x-chipRadius, y-2, 2*chipRadius, 4, ink)
	c.disc(x, y, 6, plate)
	c.disc(x, y, 5, gold)
}
