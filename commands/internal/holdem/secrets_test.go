package holdem_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	feature "github.com/pokebot/pokebot/commands/internal/holdem" //nolint:depguard // It is the package under test.
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/logtest"
	"github.com/pokebot/pokebot/store"
)

// A secret is looked for in two ways. Whatever a member is sent may name only the cards that they may know.
// And whatever is drawn for them must stay the same when the cards that they may not know are swapped for
// others, and the others' choices in advance are reversed. That also finds a card that is hinted at, or is hidden in a button's id or in the picture's data.

func (tb *table) drawing(room store.Room, viewer int) feature.Drawing {
	return feature.Drawn(tb.T, tb.Store, room, viewer)
}

// auditor follows a table, and remembers what each may know of every hand.
type auditor struct {
	*table
	// latest is the public view of the latest hand.
	latest holdem.View
	// public goes by the hand's number, and own by that and the seat.
	public map[int]poker.Hand
	own    map[[2]int]poker.Hand
	// read holds the versions of messages that have passed.
	read map[*message]bool
	// draw is the table's drawing, unless a test plants a leak in it.
	draw func(room store.Room, viewer int) feature.Drawing
}

func newAuditor(tb *table) *auditor {
	a := &auditor{table: tb, public: map[int]poker.Hand{}, own: map[[2]int]poker.Hand{}, read: map[*message]bool{}}
	a.draw = tb.drawing
	a.observe()
	return a
}

// observe notes the hand as it stands. Hole cards are public only if the hand is over and two have not folded.
func (a *auditor) observe() {
	a.Settle()
	viewOf := a.views()
	view := viewOf(holdem.Spectator)
	a.latest = view
	var unfolded []poker.Hand
	for seat, s := range view.Seats {
		cards := viewOf(seat).Seats[seat].Cards
		if key := [2]int{view.Hand, seat}; cards != nil {
			a.own[key] = cards
		}
		if s.DealtIn && !s.Folded {
			unfolded = append(unfolded, cards)
		}
	}
	a.public[view.Hand] = view.Board
	if view.Result != nil && len(unfolded) > 1 {
		a.public[view.Hand] = slices.Concat(append(unfolded, view.Board)...)
	}
}

func (a *auditor) known(hand, viewer int) poker.Hand {
	return slices.Concat(a.public[hand], a.own[[2]int{hand, viewer}])
}

func checkCards(text string, known poker.Hand) error {
	for _, named := range commandtest.AnyCard.FindAllString(text, -1) {
		if !slices.ContainsFunc(known, func(c poker.Card) bool { return c.String() == named }) {
			return fmt.Errorf("%s is not among %q, and is in:\n%s", named, known, text)
		}
	}
	return nil
}

var (
	handInTitle = regexp.MustCompile(`(?i)hand (\d+)`)
	lastHand    = regexp.MustCompile(`Last hand: .*`)
)

func (a *auditor) checkMessage(m *message, viewer int) error {
	hand := a.latest.Hand
	if len(m.Embeds) > 0 {
		if match := handInTitle.FindStringSubmatch(m.Embeds[0].Title); match != nil {
			hand, _ = strconv.Atoi(match[1])
		}
	}
	if !m.Private {
		viewer = holdem.Spectator
	}
	text := fmt.Sprint(m.Text(), m.Rows)
	for _, file := range m.Files {
		text += file.Name + file.Description
	}
	return errors.Join(
		checkCards(lastHand.FindString(text), a.public[hand-1]),
		checkCards(lastHand.ReplaceAllString(text, ""), a.known(hand, viewer)))
}

// checkMessages reads every version of every message that a member can see.
func (a *auditor) checkMessages(m member, seat int) (err error) {
	for _, seen := range m.Messages() {
		for _, version := range seen.Versions() {
			if !a.read[version] {
				a.read[version] = true
				err = errors.Join(err, a.checkMessage(version, seat))
			}
		}
	}
	return err
}

// checkExport holds each past hand to what was public in it, and the rest to what the member knows now.
func (a *auditor) checkExport(export store.Export, seat int) error {
	var state map[string]any
	err := json.Unmarshal(export.Games[0].State, &state)
	hands, _ := state["hands"].([]any)
	for i, hand := range hands {
		err = errors.Join(err, checkCards(fmt.Sprint(hand), a.public[i+1]))
	}
	delete(state, "hands")
	export.Games[0].State = nil
	return errors.Join(err, checkCards(fmt.Sprint(state, export), a.known(a.latest.Hand, seat)))
}

// dealIn gives the five cards of the board, and then two for each seat.
func dealIn(t *testing.T, room store.Room) poker.Hand {
	var state struct{ Table struct{ Cards poker.Hand } }
	must(t, json.Unmarshal(room.State, &state))
	return state.Table.Cards
}

// twin is the stored table with other cards in place of all that a viewer may not know.
func (a *auditor) twin(room store.Room, viewer int, dice *rand.Rand) store.Room {
	dealt, known := dealIn(a.T, room), a.known(a.latest.Hand, viewer)
	spare := slices.DeleteFunc(poker.Shuffled(dice), func(c poker.Card) bool { return slices.Contains(dealt, c) })
	swapped := slices.Clone(dealt)
	for i, card := range dealt {
		if !slices.Contains(known, card) {
			swapped[i] = spare[i]
		}
	}
	room.State = []byte(strings.Replace(string(room.State), `"`+dealt.String()+`"`, `"`+swapped.String()+`"`, 1))
	return room
}

func (a *auditor) checkDrawing(viewer int, dice *rand.Rand) (err error) {
	room := a.room()
	drawn := a.draw(room, viewer)
	for _, seat := range drawn.Felt.Seats {
		err = errors.Join(err, checkCards(poker.Hand(seat.Cards).String(), a.known(a.latest.Hand, viewer)))
	}
	err = errors.Join(err, checkCards(drawn.Description, a.known(a.latest.Hand, viewer)))
	// A table that is over keeps no deal to swap.
	if room.Phase == store.PhaseRunning && !reflect.DeepEqual(a.draw(a.withOtherChoices(a.twin(room, viewer, dice), viewer), viewer), drawn) {
		err = errors.Join(err, fmt.Errorf("what is drawn for viewer %d depends on a hidden card or choice", viewer))
	}
	return err
}

// withOtherChoices is the stored table with the opposite choice in advance for all who are waiting, but for the viewer.
func (a *auditor) withOtherChoices(room store.Room, viewer int) store.Room {
	var state map[string]json.RawMessage
	must(a.T, json.Unmarshal(room.State, &state))
	advance := map[int]map[string]int{}
	if stored, found := state["advance"]; found {
		must(a.T, json.Unmarshal(stored, &advance))
	}
	view := a.latest
	now := map[string]int{"hand": view.Hand, "street": max(len(view.Board)-2, 0)}
	for seat := range view.Seats {
		switch {
		case seat == viewer || seat == view.Turn:
		case maps.Equal(advance[seat], now):
			delete(advance, seat)
		default:
			advance[seat] = now
		}
	}
	var err error
	state["advance"], err = json.Marshal(advance)
	must(a.T, err)
	room.State, err = json.Marshal(state)
	must(a.T, err)
	return room
}

// audit checks all that anyone has been sent, and the export of one member.
func (a *auditor) audit(dice *rand.Rand) error {
	a.observe()
	err := a.checkDrawing(holdem.Spectator, dice)
	for seat, m := range a.players {
		err = errors.Join(err, a.checkMessages(m, seat), a.checkDrawing(seat, dice))
	}
	seat := a.anyMember(dice)
	export, _ := a.players[seat].InDM().Export()
	return errors.Join(err, a.checkExport(export, seat))
}

func (tb *table) anyMember(dice *rand.Rand) int {
	for {
		if seat := dice.IntN(holdem.MaxSeats); tb.panels[seat] != nil {
			return seat
		}
	}
}

// meddle has some member do what they might at any time, on their turn or not.
func (tb *table) meddle(dice *rand.Rand) {
	seat, card := tb.anyMember(dice), tb.current()
	switch dice.IntN(7) {
	case 5:
		tb.players[seat].Press(card, "Info")
	case 6:
		if panel := tb.panel(seat); slices.Contains(offered(panel), "Check/fold") {
			tb.players[seat].Press(panel, "Check/fold")
		}
	case 0:
		tb.runDownTheClock()
	case 1:
		if slices.Contains(tb.panel(seat).Buttons(), "Leave the table") {
			tb.leave(seat)
		}
	case 2:
		tb.panels[seat] = tb.players[seat].Press(card, "My cards")
	case 3:
		if tb.view().Hand > 1 {
			tb.players[seat].Press(card, "Past hands")
		}
	default:
		tb.players[seat].Must(tb.players[seat].PressID(card, card.Rows[1].Components[0].CustomID))
	}
}

// auditRandomTable plays a table of any size, in a channel of its own. Its members leave in the end, if it is long.
func auditRandomTable(w *commandtest.World, log *logtest.Book, number int) (steps, showdowns int) {
	const patience = 10
	dice := seeded(number)
	seats := holdem.MinSeats + number%(holdem.MaxSeats-1)
	members := make([]member, 1+dice.IntN(min(seats, 3)))
	for i := range members {
		members[i] = w.Member(fmt.Sprintf("player%d-%d", number, i)).InChannel(strconv.Itoa(1000 + number))
	}
	a := newAuditor(begin(w, seats-len(members), members...))
	for ; ; steps++ {
		if err := errors.Join(a.audit(dice), checkCards(log.Take(), nil)); err != nil {
			w.T.Fatalf("table %d, step %d: %v", number, steps, err)
		}
		seat := a.anyMember(dice)
		switch {
		case a.over():
			for _, public := range a.public {
				if len(public) > 5 {
					showdowns++
				}
			}
			return steps, showdowns
		case steps >= patience && a.view().Seats[seat].Place == 0:
			a.leave(seat)
		case dice.IntN(5) == 0:
			a.meddle(dice)
		default:
			a.move(dice)
		}
	}
}

func TestNoHiddenCardReachesAnyoneAtRandomTables(t *testing.T) {
	t.Parallel()
	tables, tablesInAWorld := 200, 10
	if testing.Short() {
		tables, tablesInAWorld = 7, 7 // One of each size.
	}
	for first := 0; first < tables; first += tablesInAWorld {
		t.Run(fmt.Sprint("from ", first), func(t *testing.T) {
			var log logtest.Book
			w := commandtest.Config{Pictures: first == 0 && !testing.Short(), NewRouter: func(cfg commands.Config) *commands.Router {
				everything := slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug})
				cfg.Logger = slog.New(slog.NewMultiHandler(cfg.Logger.Handler(), everything))
				return commands.New(cfg)
			}}.New(t)
			allSteps, allShowdowns := 0, 0
			for number := first; number < first+tablesInAWorld; number++ {
				steps, showdowns := auditRandomTable(w, &log, number)
				allSteps += steps
				allShowdowns += showdowns
			}
			t.Log(allSteps, "steps and", allShowdowns, "showdowns")
			if allShowdowns == 0 {
				t.Error("no hand was shown down, so little was checked")
			}
		})
	}
}

func TestTheAuditFindsPlantedLeaks(t *testing.T) {
	w := commandtest.New(t)
	a := newAuditor(threeHanded(w))
	for _, panel := range a.panels {
		panel.TakeVersions() // The first is of the deal that staging replaced.
	}
	a.play("Fold", "Call")
	must(t, a.audit(seeded(1)))
	caught := func(leak string, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("the audit passes %s", leak)
		}
	}

	caught("another's panel", a.checkMessage(a.panel(misty), brock))
	published := *a.panel(misty)
	published.Private = false
	caught("a public panel", a.checkMessage(&published, misty))
	export, _ := w.Misty.InDM().Export()
	caught("another's export", a.checkExport(export, brock))
	export.Games[0].State = a.room().State
	caught("an export of the whole state", a.checkExport(export, misty))

	honest := a.draw
	for leak, plant := range map[string]func(d *feature.Drawing, dealt poker.Hand){
		"a hand in the picture":     func(d *feature.Drawing, dealt poker.Hand) { d.Felt.Seats[misty].Cards = dealt[7:9] },
		"the river to come":         func(d *feature.Drawing, dealt poker.Hand) { d.Felt.Board = dealt[:5] },
		"a hand in the description": func(d *feature.Drawing, dealt poker.Hand) { d.Description += dealt[7:9].String() },
		"a card as a number":        func(d *feature.Drawing, dealt poker.Hand) { d.Message.Content = strconv.Itoa(int(dealt[5])) },
		"a hand in words":           func(d *feature.Drawing, dealt poker.Hand) { d.Message.Content = poker.Evaluate(dealt[2:9]).String() },
	} {
		a.draw = func(room store.Room, viewer int) feature.Drawing {
			drawing := honest(room, viewer)
			plant(&drawing, dealIn(t, room))
			return drawing
		}
		caught(leak, a.checkDrawing(holdem.Spectator, seeded(1)))
		caught(leak+" of a panel", a.checkDrawing(brock, seeded(1)))
	}
	a.draw = func(room store.Room, viewer int) feature.Drawing {
		drawing := honest(room, viewer)
		drawing.Felt.Seats[misty].Won = strings.Contains(string(room.State), `"advance"`)
		return drawing
	}
	caught("a choice in advance", a.checkDrawing(brock, seeded(1)))
	a.draw = honest

	a.play("All in", "Call")
	must(t, a.audit(seeded(1)))
	caught("a folded hand after the showdown", a.checkMessage(a.panel(ash), misty))
}

func TestAFinishedTableForgetsTheCardsThatWereNotShown(t *testing.T) {
	tb := threeHanded(commandtest.New(t))
	tb.play("Fold", "Call", "Check")
	tb.leave(ash)
	tb.leave(misty)
	flop, err := poker.ParseHand("2c 7d 9h")
	must(t, err)
	must(t, checkCards(string(tb.room().State), flop))
	expect.Says(t, tb.current(), "brock wins", "2♣ 7♦ 9♥")
}

func TestADamagedTableIsLoggedWithoutItsCards(t *testing.T) {
	w := commandtest.New(t)
	tb := headsUp(w)
	card, room := tb.current(), tb.room()
	room.State = []byte(strings.Replace(string(room.State), "Kh", "Kx", 1))
	tb.put(room)
	expect.Whispers(t, w.Ash.Press(card, "Fold"))
	w.Wait(timeToAct)
	expect.Says(t, tb.current(), "stopped")

	logged := w.Log.Take()
	if !strings.Contains(logged, "aborted a game") || regexp.MustCompile(`\b(As|Ah|Ks|Kx)\b|[♠♥♦♣]`).MatchString(logged) {
		t.Errorf("the log reads:\n%s", logged)
	}
}
