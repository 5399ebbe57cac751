package picture

import (
	"image"
	"image/color"
	"image/draw"
	"sync"

	"github.com/pokebot/pokebot/engine/poker"
)

const (
	cardWidth, cardHeight = 96, 132
	cardGap, tableMargin  = 10, 18
	captionHeight         = 34
)

var (
	felt     = color.RGBA{0x17, 0x4d, 0x38, 0xff}
	gold     = color.RGBA{0xf5, 0xb8, 0x3d, 0xff}
	cardRed  = color.RGBA{0xd1, 0x24, 0x2f, 0xff}
	suitInks = [...]color.RGBA{poker.Spades: ground, poker.Hearts: cardRed, poker.Diamonds: cardRed, poker.Clubs: ground}
)

// CardRow is one hand on the table.
type CardRow struct {
	// Name is written above the cards, if there are several rows.
	Name string
	// Player is the number by which the message knows the name, or zero if the name is no member's.
	Player int
	Cards  poker.Hand
	Wins   bool
	Dimmed poker.Discards
}

// Cards draws hands of one size.
func Cards(rows ...CardRow) []byte {
	caption := 0
	if len(rows) > 1 {
		caption = captionHeight
	}
	width := 2*tableMargin + len(rows[0].Cards)*(cardWidth+cardGap) - cardGap
	c := newCanvas(width, tableMargin+len(rows)*(caption+cardHeight+tableMargin), felt)
	for i, row := range rows {
		top := tableMargin + i*(caption+cardHeight+tableMargin)
		if caption > 0 {
			label, text := c.pen(22, ink), row.Name
			if row.Player > 0 {
				text = label.fitNumbered(row.Name, "Player", row.Player, float64(width-120))
			}
			label.write(text, tableMargin, float64(top+12), left)
		}
		if row.Wins {
			c.pen(22, gold).write("wins", float64(width-tableMargin), float64(top+12), right)
		}
		for place, card := range row.Cards {
			at := image.Rect(0, 0, cardWidth, cardHeight).Add(image.Pt(tableMargin+place*(cardWidth+cardGap), top+caption))
			draw.Draw(c.pixels, at, cardFaces()[card](), image.Point{}, draw.Src)
			if row.Dimmed.Has(place) {
				draw.DrawMask(c.pixels, at, image.NewUniform(felt), image.Point{}, image.NewUniform(color.Alpha{0xa0}), image.Point{}, draw.Over)
			}
		}
	}
	return c.png()
}

// cardFaces draws each card once, when it is first shown.
var cardFaces = sync.OnceValue(func() map[poker.Card]func() *image.RGBA {
	faces := map[poker.Card]func() *image.RGBA{}
	for _, card := range poker.Deck() {
		faces[card] = sync.OnceValue(func() *image.RGBA {
			c := newCanvas(cardWidth, cardHeight, felt)
			c.DrawRoundedRectangle(0, 0, cardWidth, cardHeight, 10)
			c.SetColor(color.White)
			c.Fill()
			c.pen(46, suitInks[card.Suit()]).write(card.Rank().String(), 9, 28, left)
			c.pen(88, suitInks[card.Suit()]).write(card.Suit().String(), cardWidth-36, cardHeight-46, centre)
			return c.pixels
		})
	}
	return faces
})
