package picture

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

var (
	folder   = flag.String("pictures", "", "a folder in which to save the charts, to look at")
	trainers = [2]string{"Ash", "Misty"}
)

func fight(first, second string) battle.Log {
	_, log, err := battle.Record(battle.Setup{Entries: [2]battle.Entry{{Team: must(battle.ParseTeam(first))}, {Team: must(battle.ParseTeam(second))}}})
	return must(log, err)
}

// slog is a battle in which both sides lose HP alike and faint in the last round.
func slog(rounds int) battle.Log {
	team := battle.Lineup{{Status: battle.Status{HP: 7 * rounds}}}
	log := battle.Log{Teams: [2]battle.Lineup{team, team}}
	for remaining := rounds - 1; remaining >= 0; remaining-- {
		kind, after := battle.Fatigue, battle.Status{HP: 7 * remaining}
		if remaining == 0 {
			kind = battle.Faint
		}
		log.Rounds = append(log.Rounds, battle.Round{Events: []battle.Event{
			{Kind: kind, Side: battle.Second, After: after}, {Kind: kind, Side: battle.First, After: after},
		}})
	}
	return log
}

// count counts an area's pixels that the palette treats as one colour.
func count(picture image.Image, area image.Rectangle, want color.RGBA) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if got := picture.At(x, y).(color.RGBA); (got.R^want.R)|(got.G^want.G)|(got.B^want.B) < 16 {
				n++
			}
		}
	}
	return n
}

func TestChart(t *testing.T) {
	for name, c := range map[string]struct {
		log   battle.Log
		names [2]string
	}{
		"usual":   {fight("2 3 1", "1 2 3"), trainers},
		"mirror":  {fight("0 6 0", "0 6 0"), [2]string{"サトシ", "🔥 Misty 🔥🔥🔥🔥"}},
		"one":     {slog(1), [2]string{"𝓐𝓼𝓱", "Zoe\u0308"}},
		"hundred": {slog(100), [2]string{strings.Repeat("W", 32), strings.Repeat("Покемон ", 4)}},
	} {
		t.Run(name, func(t *testing.T) {
			file := HPChart(c.log, c.names)
			if *folder != "" {
				must(0, os.WriteFile(filepath.Join(*folder, name+".png"), file, 0o600))
			}
			picture := must(png.Decode(bytes.NewReader(file)))
			if size := picture.Bounds().Size(); size != image.Pt(chartWidth, chartHeight) {
				t.Fatalf("size = %v", size)
			}
			for side, colour := range sideColours {
				if n := count(picture, image.Rect(plotLeft, plotTop, plotRight-20, plotBottom), colour); n < 300 {
					t.Errorf("the line of side %d has %d pixels", side, n)
				}
			}
			checkMarkers(t, picture, c.log)
		})
	}
}

func checkMarkers(t *testing.T, picture image.Image, log battle.Log) {
	t.Helper()
	scale, faints := chart{rounds: len(log.Rounds), maxHP: max(log.Teams[0].HP(), log.Teams[1].HP())}, 0
	for i, round := range log.Rounds {
		for _, event := range round.Events {
			if event.Kind != battle.Faint {
				continue
			}
			faints++
			x, y := int(scale.x(i+1)), int(scale.y(log.After(i + 1)[event.Side].HP()))
			area := image.Rect(x-10, y-10, x+11, y+11)
			if count(picture, area, ink) < 10 || count(picture, area, sideColours[event.Side]) < 90 {
				t.Errorf("the faint of side %d in round %d has no marker", event.Side, i+1)
			}
		}
	}
	if faints == 0 {
		t.Error("nobody fainted")
	}
}

func TestNamesFit(t *testing.T) {
	label := newCanvas(1, 1, ground).pen(chartText, ink)
	for name, want := range map[string]string{
		"Ash": "Ash", "Покемон": "Покемон", "007": "007", "Zoe\u0308": "Zoë", "𝓐𝓼𝓱": "Ash", "Ａｓｈ": "Ash",
		"🔥🔥 Ash 🔥🔥": "Ash", "a\r\nb": "a b", "サトシ": "Team 1", "サトシ2": "Team 1", "🔥": "Team 1", "": "Team 1",
		"Nguyễn": "Nguyen", "Trần Đức": "Tran Đuc", "김철수": "Team 1", "علي 2": "Team 1", "Kim 김철수": "Kim…", "Ash김": "Team 1",
		"\u3164": "Team 1", "\u3164Ash": "Ash",
		strings.Repeat("W", 32): "WWWWWWWW…",
	} {
		if got := label.fit(name, "Team 1", 150); got != want {
			t.Errorf("%q is drawn as %q, want %q", name, got, want)
		}
	}
}

func TestConcurrentChartsAreAlike(t *testing.T) {
	log := fight("2 3 1", "1 2 3")
	want := HPChart(log, trainers)
	var painters sync.WaitGroup
	for range 8 {
		painters.Go(func() {
			if !bytes.Equal(HPChart(log, trainers), want) {
				t.Error("the chart differs")
			}
		})
	}
	painters.Wait()
}

func BenchmarkChart(b *testing.B) {
	log := fight("2 3 1", "1 2 3")
	b.Run("draw-and-encode", func(b *testing.B) {
		for b.Loop() {
			HPChart(log, trainers)
		}
	})
	b.Run("plain-RGBA-encode", func(b *testing.B) {
		pixels := image.NewRGBA(image.Rect(0, 0, chartWidth, chartHeight))
		draw.Draw(pixels, pixels.Rect, must(png.Decode(bytes.NewReader(HPChart(log, trainers)))), image.Point{}, draw.Src)
		for b.Loop() {
			must(0, png.Encode(io.Discard, pixels))
		}
	})
}
