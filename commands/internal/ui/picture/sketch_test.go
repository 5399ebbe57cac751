package picture

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/pokebot/pokebot/internal/sprites"
)

func TestASketchHasItsPicturesSizeAndTellsSubjectsApart(t *testing.T) {
	draw := func(a *Artist, n int) map[string][]byte {
		scene, _ := a.Scene(Scene{Far: Side{Fighters: []Fighter{{Species: "Mew", Percent: n}}}})
		return map[string][]byte{"scene": scene, "table": a.Table(PokerTable{Seats: []PokerSeat{{Stack: n}, {}}})}
	}
	artist, sketcher := artistOf(sprites.Source{}), artistOf(sprites.Source{})
	sketcher.Sketches = true
	pictures, again, others := draw(artist, 1), draw(sketcher, 1), draw(sketcher, 2)
	for name, file := range draw(sketcher, 1) {
		got, want := must(png.Decode(bytes.NewReader(file))).Bounds(), must(png.Decode(bytes.NewReader(pictures[name]))).Bounds()
		if got != want {
			t.Errorf("the sketch of a %s covers %v, want %v", name, got, want)
		}
		if !bytes.Equal(file, again[name]) || bytes.Equal(file, others[name]) {
			t.Errorf("the sketch of a %s does not go by its subject", name)
		}
	}
}
