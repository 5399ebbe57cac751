package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// PokerTable is a hold'em table as one viewer sees it.
type PokerTable struct {
	Board []poker.Card
	Pot   int
	// Blinds is short, such as "20/40".
	Blinds string
	// Seats holds two to eight, clockwise.
	Seats []PokerSeat
	// Viewer is the number, from 1, of the seat that is turned to the middle of the near side. Zero is for a spectator.
	Viewer int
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
	// Note is a word or two, such as "Folded", "Out · 5th" or "+1,240". A bet takes its place.
	Note               string
	Button, ToAct, Won bool
}

const (
	tableWidth, tableHeight = 560, 400
	tableEdge               = 4
	boardTop, boardGap      = 157, 6
	boardCards              = 5
	// The pot and the blinds stand on either side of the board.
	figureX, figureWidth = 64, 92
)

// A phone shows the table at half its size, so no text is smaller than these.
const badgeText, plainText, stackText = 18, 20, 23

func drawTable(t PokerTable) []byte {
	c := tableCanvas{canvas: spareCanvases.Get().(*canvas), winning: t.Winning}
	defer spareCanvases.Put(c.canvas)
	copy(c.pixels.Pix, emptyTable().Pix)
	if t.Pot > 0 {
		c.figure("Pot", plaintext.Thousands(t.Pot), figureX, c.pen(stackText, gold))
	}
	if t.Blinds != "" {
		c.figure("Blinds", t.Blinds, tableWidth-figureX, c.pen(badgeText, ink))
	}
	for i, card := range t.Board[:min(len(t.Board), boardCards)] {
		c.faceUp(card, boardPlace(i), boardCard)
	}
	for i, seat := range t.Seats {
		c.seat(seat, i+1, placeOf(t.turned(i), len(t.Seats)))
	}
	return tablePalette().png(c.pixels)
}

// turned gives a seat's position once the table is turned to its viewer.
func (t PokerTable) turned(seat int) int {
	if t.Viewer == 0 {
		return seat
	}
	seats := len(t.Seats)
	near := seats / 2
	home := seats - near + near/2
	return (seat - (t.Viewer - 1) + home + seats) % seats
}

// tableCanvas is a table being drawn.
type tableCanvas struct {
	*canvas
	winning []poker.Card
}

// spareCanvases saves allocating its pixels at every action.
var spareCanvases = sync.Pool{New: func() any {
	c := newCanvas(tableWidth, tableHeight, ground)
	c.reuseGlyphs(tableGlyphs())
	return c
}}

var tableGlyphs = sync.OnceValue(func() map[float64]glyphs {
	return drawGlyphs(badgeText, plainText, stackText, holeCard.rank, holeCard.suit, boardCard.rank, boardCard.suit)
})

// emptyTable is the rail, the felt and the places of the board, which no hand changes.
var emptyTable = sync.OnceValue(func() *image.RGBA {
	const railY, radius = 26, 76
	c := newCanvas(tableWidth, tableHeight, ground)
	outside := image.Rect(tableEdge, railY, tableWidth-tableEdge, tableHeight-railY)
	for _, ring := range []struct {
		inset int
		fill  color.RGBA
	}{{0, railEdge}, {2, rail}, {9, feltShade}, {12, felt}} {
		c.rounded(outside.Inset(ring.inset), radius-ring.inset, ring.fill)
	}
	for i := range boardCards {
		c.rounded(boardPlace(i), boardCard.radius, feltShade)
	}
	return c.pixels
})

func (c tableCanvas) figure(name, value string, x float64, valuePen pen) {
	c.pen(badgeText, feltInk).write(name, x, tableHeight/2-14, centre)
	valuePen.write(valuePen.shorten(value, figureWidth), x, tableHeight/2+12, centre)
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
	boardCard = cardSize{width: 62, height: 86, radius: 8, rank: 38, suit: 58}
	holeCard  = cardSize{width: 44, height: 60, radius: 6, rank: 28, suit: 40}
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

func (c tableCanvas) faceDown(at image.Rectangle) {
	draw.Draw(c.pixels, at, cardBackPicture(), image.Point{}, draw.Src)
}

// cardBackPicture is a Poké Ball, drawn once since a table has up to sixteen.
var cardBackPicture = sync.OnceValue(func() *image.RGBA {
	c := newCanvas(holeCard.width, holeCard.height, felt)
	at := c.pixels.Rect
	c.rounded(at, holeCard.radius, ink)
	c.rounded(at.Inset(2), holeCard.radius-2, cardBack)
	x, y := middle(at)
	c.disc(x, y, 14, ink)
	c.disc(x, y, 12, cardBack)
	c.block(x-13, y-1, 26, 2, ink)
	c.disc(x, y, 6, ink)
	c.disc(x, y, 4, cardBack)
	return c.pixels
})
