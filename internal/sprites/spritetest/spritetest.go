// Package spritetest makes up sprites, for tests and the load tool. They are about as large, and as hard to compress, as real ones.
package spritetest

import (
	"bytes"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/sprites"
)

// PNG is a speckled disc of 15 colours, which is always the same for a path.
func PNG(path string) []byte {
	const side, radius = 96, 34
	dice := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(path))), 0))
	palette := color.Palette{color.Transparent}
	for range 15 {
		palette = append(palette, color.RGBA{uint8(dice.Uint32()), uint8(dice.Uint32()), uint8(dice.Uint32()), 0xff})
	}
	sprite := image.NewPaletted(image.Rect(0, 0, side, side), palette)
	colour := uint8(1)
	for i := range sprite.Pix {
		if dice.IntN(3) == 0 {
			colour = uint8(1 + dice.IntN(15))
		}
		if x, y := i%side-side/2, i/side-side/2; x*x+y*y < radius*radius {
			sprite.Pix[i] = colour
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, sprite) // A buffer takes every write.
	return file.Bytes()
}

// Origin answers every request with the [PNG] of its path.
var Origin = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	_, _ = w.Write(PNG(r.URL.Path)) // The client sees a failure.
})

// Serve runs an [Origin] on loopback until the test ends, and returns its address.
func Serve(t testing.TB) string {
	server := httptest.NewServer(Origin)
	t.Cleanup(server.Close)
	return server.URL
}

// Await waits for a sprite far longer than a reply would, so that a busy machine fails no test.
func Await(t testing.TB, sprite *sprites.Sprite) *image.Paletted {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); sprite.Image() == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the sprite never came")
		}
	}
	return sprite.Image()
}
