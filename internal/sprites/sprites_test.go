package sprites

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// gradient has thousands of colours, and a clear margin of ten pixels.
func gradient(t *testing.T, side int) []byte {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := 10; y < side-10; y++ {
		for x := 10; x < side-10; x++ {
			picture.SetNRGBA(x, y, color.NRGBA{uint8(x), uint8(y), 0, 0xff})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestASpriteIsFetchedOnceUnlessItsFileIsLost(t *testing.T) {
	var requests atomic.Int64
	file := gradient(t, 300)
	origin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = w.Write(file)
	}))
	defer origin.Close()
	source := Source{Origin: origin.URL, Folder: filepath.Join(t.TempDir(), "sprites")}
	load := func(wantRequests int64) {
		t.Helper()
		sprite, err := source.load("back/25.png", make(chan struct{}, 1))
		if err != nil || requests.Load() != wantRequests {
			t.Fatalf("%v after %d requests, want %d", err, requests.Load(), wantRequests)
		}
		if sprite.Rect != image.Rect(0, 0, keptSide, keptSide) || len(sprite.Palette) > keptColours+1 {
			t.Errorf("it is %v, in %d colours", sprite.Rect, len(sprite.Palette))
		}
	}
	load(1)
	load(1)
	if err := os.Truncate(filepath.Join(source.Folder, "back", "25.png"), 100); err != nil {
		t.Fatal(err)
	}
	load(2)
	if err := os.RemoveAll(source.Folder); err != nil {
		t.Fatal(err)
	}
	load(3)
	load(3)
}

func TestASpriteOnDiskDoesNotWaitForAHangingOrigin(t *testing.T) {
	source := Source{Origin: "http://127.0.0.1:0", Folder: t.TempDir()}
	if err := os.WriteFile(filepath.Join(source.Folder, "25.png"), gradient(t, 96), 0o600); err != nil {
		t.Fatal(err)
	}
	noRoomToFetch := make(chan struct{})
	if _, err := source.load("25.png", noRoomToFetch); err != nil {
		t.Error(err)
	}
}

func TestWhatIsNoSpriteIsRefused(t *testing.T) {
	for name, file := range map[string][]byte{
		"a page":          []byte("<html>"),
		"too many pixels": gradient(t, maxSide+1),
		"too many bytes":  append(gradient(t, 96), make([]byte, maxBytes)...),
		"blank":           gradient(t, 20),
	} {
		if _, err := decode(bytes.NewReader(file)); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func libraryOf(load func(string) (*image.Paletted, error)) *Library {
	l := NewLibrary(Source{}, slog.New(slog.DiscardHandler))
	l.load = load
	return l
}

func TestSlowSpritesAreWaitedForOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := libraryOf(func(string) (*image.Paletted, error) {
			time.Sleep(time.Second)
			return new(image.Paletted), nil
		})
		began := time.Now()
		for _, sprite := range []*Sprite{l.Get("1.png"), l.Get("2.png"), l.Get("1.png")} {
			sprite.Wait(began.Add(time.Hour))
		}
		l.Get("3.png").Wait(began.Add(Patience))
		if waited := time.Since(began); waited != Patience || l.Get("1.png").Image() != nil {
			t.Errorf("waited %v", waited)
		}
		time.Sleep(2 * time.Second)
		if l.Get("1.png").Image() == nil {
			t.Error("it was not kept when it came")
		}
	})
}

func TestAFailureIsRememberedForAWhile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tries atomic.Int64
		l := libraryOf(func(string) (*image.Paletted, error) {
			tries.Add(1)
			return nil, errors.New("down")
		})
		for _, want := range []int64{1, 1, 2} {
			l.Get("1.png")
			time.Sleep(retryAfter / 2)
			if tries.Load() != want {
				t.Errorf("%d tries, want %d", tries.Load(), want)
			}
		}
	})
}
