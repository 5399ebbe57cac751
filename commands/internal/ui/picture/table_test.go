package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pokebot/pokebot/engine/poker"
)

func cards(text string) (hand poker.Hand) {
	must(0, hand.UnmarshalText([]byte(text)))
	return hand
}

// onTheFlop is a usual moment at a table of six, and the picture in the docs.
func onTheFlop() PokerTable {
	return PokerTable{
		Board: cards("Ah Td 7s"), Pot: 360, Blinds: "20/40",
		Seats: []PokerSeat{
			{Name: "Ash", Stack: 1240, InHand: true, Note: "Check"},
			{Name: "Misty", Stack: 2115, Bet: 180, InHand: true, Note: "Bet"},
			{Name: "Brock", Stack: 860, Note: "Folded"},
			{Name: "Erika", Bet: 545, InHand: true, Note: "All in"},
			{Name: "Professor Oak", Stack: 3700, InHand: true, Button: true, ToAct: true},
			{Name: "Gary", Note: "Out · 6th"},
		},
	}
}

// showdown has every seat's cards face up, and the first seat winning.
func showdown(seats int) PokerTable {
	names := []string{"Ash", "Professor Samuel Oak", "김철수", "Покемон", "Nguyễn", strings.Repeat("W", 32), "🔥 Misty 🔥", "jessie_and_james"}
	hands := strings.Fields("AcQc KsKd ThTs QhJh 9d9c 8s6s 4d4h 3c2d")
	t := PokerTable{Board: cards("Tc 7c Qd 2c 5s"), Winning: cards("Ac Qc Tc 7c 2c"), Pot: 888_888, Blinds: "1000/2000"}
	for i := range seats {
		t.Seats = append(t.Seats, PokerSeat{Name: names[i], Stack: 104_500 * i, Cards: cards(hands[i]), InHand: true, Button: i == 1})
	}
	t.Seats[0].Won, t.Seats[0].Note, t.Seats[0].Stack = true, "+888,888", 888_888
	return t
}

// crowded has as much at every seat as a seat can hold.
func crowded(seats int) PokerTable {
	t := showdown(seats)
	t.Winning = nil
	for i := range t.Seats {
		seat := &t.Seats[i]
		seat.Stack, seat.Bet, seat.Button = 888_888, 888_888, true
		seat.Note, seat.Won = []string{"Check", "Out · 5th", "82%"}[i%3], false
		seat.ToAct = i%3 == 0
	}
	return t
}

func drawn(t PokerTable) *image.Paletted {
	return must(png.Decode(bytes.NewReader(drawTable(t)))).(*image.Paletted)
}

// changed is the smallest box around the pixels in which two pictures differ.
func changed(a, b *image.Paletted) (box image.Rectangle) {
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			x, y := i%a.Stride, i/a.Stride
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

func (p seatPlace) area() image.Rectangle {
	return image.Rect(p.x-p.width/2, p.y(0), p.x+p.width/2, p.y(seatDepth))
}

func TestEveryFieldShows(t *testing.T) {
	for field, change := range map[string]func(*PokerTable, *PokerSeat){
		"Board":   func(t *PokerTable, _ *PokerSeat) { t.Board = cards("Ah Td 7c") },
		"Pot":     func(t *PokerTable, _ *PokerSeat) { t.Pot++ },
		"Blinds":  func(t *PokerTable, _ *PokerSeat) { t.Blinds += "0" },
		"Viewer":  func(t *PokerTable, _ *PokerSeat) { t.Viewer = 1 },
		"Seats":   func(t *PokerTable, _ *PokerSeat) { t.Seats = t.Seats[:5] },
		"Winning": func(t *PokerTable, _ *PokerSeat) { t.Winning = t.Board },
		"Name":    func(_ *PokerTable, s *PokerSeat) { s.Name = "Oak" },
		"Stack":   func(_ *PokerTable, s *PokerSeat) { s.Stack++ },
		"Bet":     func(_ *PokerTable, s *PokerSeat) { s.Bet++ },
		"Cards":   func(_ *PokerTable, s *PokerSeat) { s.Cards = cards("2c 2d") },
		"InHand":  func(_ *PokerTable, s *PokerSeat) { s.InHand = false },
		"Note":    func(_ *PokerTable, s *PokerSeat) { s.Note = "Away" },
		"Button":  func(_ *PokerTable, s *PokerSeat) { s.Button = false },
		"ToAct":   func(_ *PokerTable, s *PokerSeat) { s.ToAct = false },
		"Won":     func(_ *PokerTable, s *PokerSeat) { s.Won = true },
	} {
		table := onTheFlop()
		change(&table, &table.Seats[4])
		if bytes.Equal(drawTable(table), drawTable(onTheFlop())) {
			t.Errorf("%s does not show", field)
		}
	}
}

// Canvases are used again, so a hand that one table showed must not linger in the next.
func TestOnlyGivenCardsShow(t *testing.T) {
	table := showdown(8)
	table.Winning = nil
	shown := drawn(table)
	table.Board, table.Winning = nil, cards("Ah Kh Qh Jh Th")
	for i := range table.Seats {
		table.Seats[i].Cards = nil
	}
	hidden := drawn(table)
	if count(shown, shown.Rect, cardRed) == 0 {
		t.Error("the showdown has no red card")
	}
	if n := count(hidden, hidden.Rect, cardRed) + count(hidden, hidden.Rect, dimRed); n > 0 {
		t.Errorf("%d pixels of a red card show", n)
	}
	for i := range table.Seats {
		area := placeOf(i, 8).area()
		if count(shown, area, cardBack) > 500 || count(hidden, area, cardBack) < 3000 {
			t.Errorf("the cards of seat %d are the wrong way up", i+1)
		}
	}
}

func TestTheWinningFiveStandOut(t *testing.T) {
	table := showdown(2)
	picture := drawn(table)
	for i, card := range table.Board {
		area := boardPlace(i).Inset(-3)
		ringed, dimmed := count(picture, area, gold) > 500, count(picture, area, dimPaper) > 3000
		if wins := slices.Contains(table.Winning, card); ringed != wins || dimmed == wins {
			t.Errorf("%v: ringed is %t and dimmed is %t", card, ringed, dimmed)
		}
	}
}

func TestNothingOverlaps(t *testing.T) {
	long := strings.Repeat("W", 100)
	fullest := []PokerSeat{
		{Name: long, Note: long, Stack: math.MaxInt, Bet: math.MaxInt, Cards: cards("Ac Qc"), Button: true, ToAct: true},
		{Name: "Ǻ" + long, Note: long, Stack: math.MaxInt, InHand: true, Won: true},
	}
	for seats := 2; seats <= 8; seats++ {
		table := PokerTable{Seats: make([]PokerSeat, seats), Winning: cards("Tc 7c 2c Ac Qc")}
		bare := drawn(table)
		centre := table
		centre.Board, centre.Pot, centre.Blinds = table.Winning, 888_888, "jg"+long
		taken := []image.Rectangle{changed(bare, drawn(centre))}
		for i := range seats {
			area := placeOf(i, seats).area()
			if !area.In(bare.Rect) || slices.ContainsFunc(taken, area.Overlaps) {
				t.Errorf("seat %d of %d is at %v, and %v are taken", i+1, seats, area, taken)
			}
			taken = append(taken, area)
			for _, seat := range fullest {
				table.Seats[i] = seat
				if used := changed(bare, drawn(table)); used.Empty() || !used.In(area) {
					t.Errorf("seat %d of %d draws in %v, but has %v", i+1, seats, used, area)
				}
			}
			table.Seats[i] = PokerSeat{}
		}
	}
}

func TestSixDigitsAreNotCut(t *testing.T) {
	for field, change := range map[string]func(*PokerSeat){
		"Stack": func(s *PokerSeat) { s.Stack++ },
		"Bet":   func(s *PokerSeat) { s.Bet++ },
		"Note":  func(s *PokerSeat) { s.Note = "+888,889" },
	} {
		table := crowded(8)
		table.Seats[1].Note = "+888,888"
		if field == "Note" {
			table.Seats[1].Bet = 0
		}
		before := drawTable(table)
		change(&table.Seats[1])
		if bytes.Equal(before, drawTable(table)) {
			t.Errorf("the last digit of %s does not show", field)
		}
	}
}

func TestSeatsRunClockwise(t *testing.T) {
	for seats := 2; seats <= 8; seats++ {
		last := math.Inf(-1)
		for i := range seats {
			x, y := middle(placeOf(i, seats).area())
			angle := math.Atan2(float64(y-tableHeight/2), float64(x-tableWidth/2))
			if angle <= last {
				t.Errorf("seat %d of %d is not clockwise of the one before", i+1, seats)
			}
			last = angle
		}
	}
}

func TestTheViewerSitsInTheMiddleOfTheNearSide(t *testing.T) {
	for seats := 2; seats <= 8; seats++ {
		for viewer := range seats {
			table := PokerTable{Seats: make([]PokerSeat, seats), Viewer: viewer + 1}
			if at := placeOf(table.turned(viewer), seats); at.far || math.Abs(float64(at.x-tableWidth/2)) > float64(at.width)*0.7 {
				t.Errorf("seat %d of %d is at %+v", viewer+1, seats, at)
			}
			if table.turned((viewer+1)%seats) != (table.turned(viewer)+1)%seats {
				t.Errorf("the seat after %d of %d is not beside it", viewer+1, seats)
			}
		}
	}
}

func TestSeatsAreKnownByNumber(t *testing.T) {
	picture := drawn(PokerTable{Seats: []PokerSeat{{Name: "김철수"}, {Name: "김철수"}, {}}})
	var plates [2][]uint8
	for i := range plates {
		at := placeOf(i, 3)
		for x := -50; x < 50; x++ {
			plates[i] = append(plates[i], picture.ColorIndexAt(at.x+x, at.y(plateLine)-12))
		}
	}
	if slices.Equal(plates[0], plates[1]) {
		t.Error("two names that the font lacks look alike")
	}
}

func TestTablesAreSmall(t *testing.T) {
	tables := map[string]PokerTable{"table": onTheFlop()}
	for seats := 2; seats <= 8; seats++ {
		tables[fmt.Sprint("showdown-", seats)] = showdown(seats)
		tables[fmt.Sprint("crowded-", seats)] = crowded(seats)
	}
	for name, table := range tables {
		file := drawTable(table)
		if len(file) > 30_000 {
			t.Errorf("%s takes %d bytes", name, len(file))
		}
		if *folder != "" {
			must(0, os.WriteFile(filepath.Join(*folder, name+".png"), file, 0o600))
		}
	}
}

func TestConcurrentTablesAreAlike(t *testing.T) {
	files := make([][]byte, 8)
	var painters sync.WaitGroup
	for i := range files {
		painters.Go(func() {
			drawTable(crowded(8))
			files[i] = drawTable(showdown(5))
		})
	}
	painters.Wait()
	for _, file := range files {
		if !bytes.Equal(file, files[0]) {
			t.Error("the table differs")
		}
	}
}

func BenchmarkTable(b *testing.B) {
	flop, full, log := onTheFlop(), showdown(8), fight("2 3 1", "1 2 3")
	for _, c := range []struct {
		name  string
		paint func() []byte
	}{
		{"six-on-the-flop", func() []byte { return drawTable(flop) }},
		{"eight-at-showdown", func() []byte { return drawTable(full) }},
		{"baseline-chart", func() []byte { return HPChart(log, trainers) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			size := len(c.paint())
			for b.Loop() {
				c.paint()
			}
			b.ReportMetric(float64(size), "PNG-bytes")
		})
	}
}
