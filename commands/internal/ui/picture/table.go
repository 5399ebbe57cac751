package picture

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/plaintext"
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
	// Cards are drawn face up, whether or not the seat is InHand.
	Cards []poker.Card
	// InHand says that the seat holds cards, which are face down unless Cards has them. Other seats are dimmed.
	InHand bool
	// Note is a word or two, such as "Fold", "Out · 5th", "+1,240" or "82%".
	Note               string
	Button, ToAct, Won bool
	// Seconds is the time allowed to the seat that is to act, or zero for no clock.
	Seconds int
}

const (
	tableWidth, tableHeight = 560, 544
	tableEdge               = 4
	boardTop, boardGap      = 231, 8
	boardCards              = 5
	potY, captionY          = boardTop - 23, boardTop + 111
)

// A phone shows the table at five eighths of its size, so no text is smaller than these.
const badgeText, plainText, stackText, potText = 18, 19, 22, 24

// Table draws a hold'em table.
func Table(t PokerTable) []byte {
	c := tableCanvas{canvas: spareCanvases.Get().(*canvas), winning: t.Winning}
	defer spareCanvases.Put(c.canvas)
	copy(c.pixels.Pix, emptyTable().Pix)
	c.pot(t.Pot)
	for i, card := range t.Board[:min(len(t.Board), boardCards)] {
		c.faceUp(card, boardPlace(i), boardCard)
	}
	caption := c.pen(plainText, feltInk)
	caption.write(caption.fit(t.Caption, "", tableWidth-80), tableWidth/2, captionY, centre)
	for i, seat := range t.Seats {
		c.seat(seat, i+1, placeOf(i, len(t.Seats)))
	}
	return tablePalette().png(c.pixels)
}

// tableCanvas is a table being drawn.
type tableCanvas struct {
	*canvas
	winning []poker.Card
}

// spareCanvases saves allocating a megabyte at every action.
var spareCanvases = sync.Pool{New: func() any {
	c := newCanvas(tableWidth, tableHeight, ground)
	c.reuseGlyphs(tableGlyphs())
	return c
}}

var tableGlyphs = sync.OnceValue(func() map[float64]glyphs {
	return drawGlyphs(badgeText, plainText, stackText, potText, holeCard.rank, holeCard.suit, boardCard.rank, boardCard.suit)
})

// emptyTable is the rail, the felt and the places of the board, which no hand changes.
var emptyTable = sync.OnceValue(func() *image.RGBA {
	const railY, radius = 56, 76
	c := newCanvas(tableWidth, tableHeight, ground)
	outside := image.Rect(tableEdge, railY, tableWidth-tableEdge, tableHeight-railY)
	for _, ring := range []struct {
		inset int
		fill  color.RGBA
	}{{0, railEdge}, {2, rail}, {13, feltShade}, {18, felt}} {
		c.rounded(outside.Inset(ring.inset), radius-ring.inset, ring.fill)
	}
	for i := range boardCards {
		c.rounded(boardPlace(i), boardCard.radius, feltShade)
	}
	return c.pixels
})

func (c tableCanvas) pot(chips int) {
	if chips == 0 {
		return
	}
	label, text := c.pen(potText, ink), "Pot "+plaintext.Thousands(chips)
	c.rounded(centred(tableWidth/2, potY, int(label.width(text))+32, 32), 16, feltShade)
	label.write(text, tableWidth/2, potY, centre)
}

func boardPlace(nth int) image.Rectangle {
	step := boardCard.width + boardGap
	x := (tableWidth-boardCards*step+boardGap)/2 + nth*step
	return image.Rect(x, boardTop, x+boardCard.width, boardTop+boardCard.height)
}

// cardSize holds a card's measures, and those of the letters on it.
type cardSize struct {
	width, height, radius int
	rank, suit            float64
}

var (
	boardCard = cardSize{width: 68, height: 92, radius: 8, rank: 38, suit: 62}
	holeCard  = cardSize{width: 47, height: 65, radius: 6, rank: 28, suit: 42}
)

func (c tableCanvas) faceUp(card poker.Card, at image.Rectangle, size cardSize) {
	paper, letters := ink, suitInks[card.Suit()]
	switch {
	case slices.Contains(c.winning, card):
		c.rounded(at.Inset(-3), size.radius+3, gold)
	case len(c.winning) > 0:
		paper, letters = dimPaper, dimSuitInks[card.Suit()]
	}
	c.rounded(at, size.radius, paper)
	x, y := float64(at.Min.X), float64(at.Min.Y)
	c.pen(size.rank, letters).write(card.Rank().String(), x+size.rank*0.15, y+size.rank*0.56, left)
	x, y = float64(at.Max.X), float64(at.Max.Y)
	c.pen(size.suit, letters).write(card.Suit().String(), x-size.suit*0.38, y-size.suit*0.47, centre)
}

// faceDown draws the back of a card, which is a Poké Ball.
func (c tableCanvas) faceDown(at image.Rectangle) {
	c.rounded(at, holeCard.radius, ink)
	c.rounded(at.Inset(2), holeCard.radius-2, cardBack)
	x, y := middle(at)
	c.disc(x, y, 14, ink)
	c.disc(x, y, 12, cardBack)
	c.block(x-13, y-1, 26, 2, ink)
	c.disc(x, y, 6, ink)
	c.disc(x, y, 4, cardBack)
}
