package holdem_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

// These tests take the blinds from the table, and ask nothing of how the bots play.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type (
	options = fakediscord.Options
	fields  = fakediscord.Fields
	message = fakediscord.Message
	member  = commandtest.Member
)

// The seats of the world's members, at a table without bots.
const (
	ash = iota
	misty
	brock
)

const (
	timeToAct = 45 * time.Second
	// dryBoard makes no straight or flush for anyone with a pair in the hole.
	dryBoard = "2c 7d 9h Js 3c"
)

// onBothTransports runs a test on the gateway, and over HTTP interactions.
func onBothTransports(t *testing.T, test func(*testing.T, *commandtest.World)) {
	t.Parallel()
	for name, cfg := range map[string]commandtest.Config{"gateway": {}, "http": {OverHTTP: true}} {
		t.Run(name, func(t *testing.T) { test(t, cfg.New(t)) })
	}
}

// skipIfShort is for a test that draws hundreds of pictures, which the race detector makes slow.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays a long table")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func chips(amount holdem.Chips) string { return plaintext.Thousands(int(amount)) }

// fromNow is how a message gives a deadline.
func fromNow(w *commandtest.World, d time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", w.Now().Add(d).Unix())
}

// table is one as its players have it before them. A bot's seat has no player and no panel.
type table struct {
	*commandtest.World
	id      store.ID
	card    *message
	players map[int]member
	panels  map[int]*message
}

// gather has the first member open a lobby that the others fill.
func gather(bots int, members ...member) *message {
	card := members[0].Run("poker table", options{"seats": len(members) + bots, "bots": bots})
	for _, m := range members[1:] {
		card = m.Press(card, "Join")
	}
	return card
}

// begin starts a table, at which every member opens their panel.
func begin(w *commandtest.World, bots int, members ...member) *table {
	w.T.Helper()
	return start(w, gather(bots, members...), members...)
}

// start has the host, who is the first member, start the newest of their lobbies.
func start(w *commandtest.World, lobby *message, members ...member) *table {
	w.T.Helper()
	tb := &table{World: w, players: map[int]member{}, panels: map[int]*message{}}
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		rooms := tx.OpenRooms(members[0].ID)
		tb.id = rooms[len(rooms)-1].ID
		return nil
	}))
	tb.card = members[0].Press(lobby, "Start")
	for _, m := range members {
		seat := slices.IndexFunc(tb.room().Seats, func(s store.Seat) bool { return s.ID == m.ID })
		tb.players[seat] = m
		tb.panels[seat] = m.Press(tb.current(), "My cards")
	}
	return tb
}

// crowd is so many members, the world's own three first.
func crowd(w *commandtest.World, size int) []member {
	var members []member
	for _, name := range []string{"ash", "misty", "brock", "gary", "may", "dawn", "iris", "cilan"}[:size] {
		members = append(members, w.Member(name))
	}
	return members
}

// staged begins a table of members with these hole cards, on the dry board. Ash has the button.
func staged(w *commandtest.World, hands ...string) *table {
	w.T.Helper()
	tb := begin(w, 0, crowd(w, len(hands))...)
	tb.redeal(dryBoard+" "+strings.Join(hands, " "), nil)
	return tb
}

// headsUp is a table at which Ash is to act, with the better hand.
func headsUp(w *commandtest.World) *table { return staged(w, "As Ah", "Ks Kh") }

// threeHanded is headsUp with Brock in the big blind, and the worst hand.
func threeHanded(w *commandtest.World) *table { return staged(w, "As Ah", "Ks Kh", "Qs Qh") }

// redeal starts the first hand again with the button at the first seat. The cards are the board's, then each
// seat's. With no stacks, they stay equal.
func (tb *table) redeal(cards string, stacks []int) {
	tb.T.Helper()
	tb.Settle()
	room := tb.room()
	var state map[string]any
	must(tb.T, json.Unmarshal(room.State, &state))
	script := state["table"].(map[string]any)
	script["cards"], script["button"], script["steps"] = cards, 0, nil
	if stacks != nil {
		script["stacks"] = stacks
	}
	var err error
	room.State, err = json.Marshal(state)
	must(tb.T, err)
	tb.put(room)
	tb.Restart() // Every message is drawn again.
}

func (tb *table) room() (room store.Room) {
	must(tb.T, tb.Store.View(func(tx *store.Tx) error {
		room, _ = tx.Room(tb.id)
		return nil
	}))
	return room
}

func (tb *table) put(room store.Room) {
	must(tb.T, tb.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, tb.Now())
		return nil
	}))
}

func (tb *table) over() bool { return tb.room().Phase != store.PhaseRunning }

// views reads from the store what each seat may know. Once the table is over, that is what is public.
func (tb *table) views() func(seat int) holdem.View {
	var state struct {
		Table *holdem.Table
		Final holdem.View
	}
	must(tb.T, json.Unmarshal(tb.room().State, &state))
	if state.Table == nil {
		return func(int) holdem.View { return state.Final }
	}
	return state.Table.View
}

func (tb *table) view() holdem.View { return tb.views()(holdem.Spectator) }

func (tb *table) holeCards(seat int) poker.Hand { return tb.views()(seat).Seats[seat].Cards }

func (tb *table) places() (places []int) {
	for _, seat := range tb.room().Seats {
		places = append(places, seat.Place)
	}
	return places
}

// current is the card as it stands.
func (tb *table) current() *message { return tb.Current(tb.card) }

func (tb *table) panel(seat int) *message { return tb.Current(tb.panels[seat]) }

// press has a seat press the first button of a message whose label starts with some words.
func (tb *table) press(seat int, on *message, words string) *message {
	tb.T.Helper()
	return tb.players[seat].Press(on, labelOf(tb.T, on, words))
}

// play has whoever is to act press each button of the card in turn, and returns the card as it then stands.
func (tb *table) play(buttons ...string) *message {
	tb.T.Helper()
	for _, words := range buttons {
		tb.press(tb.view().Turn, tb.current(), words)
	}
	return tb.current()
}

func (tb *table) leave(seat int) *message {
	tb.T.Helper()
	return tb.press(seat, tb.press(seat, tb.panel(seat), "Leave"), "Leave")
}

// runDownTheClock waits for the table's deadline.
func (tb *table) runDownTheClock() {
	tb.Settle()
	tb.Wait(tb.room().Due.Sub(tb.Now()))
}

// move has the member who is to act press one of the turn's buttons at random. If there is none, time passes.
func (tb *table) move(dice *rand.Rand) {
	tb.T.Helper()
	card, turn := tb.current(), tb.view().Turn
	if _, isMember := tb.players[turn]; !isMember || checkOrCall(card) == "" {
		tb.runDownTheClock()
		return
	}
	labels := offered(card)
	label := labels[dice.IntN(len(labels))]
	switch {
	case dice.IntN(3) == 0:
		tb.players[turn].Press(card, checkOrCall(card)) // Without more calls, few hands would see a flop.
	case strings.HasSuffix(label, "…"):
		tb.players[turn].Fill(card, label, fields{"amount": "all in"})
	default:
		tb.players[turn].Press(card, label)
	}
}

// playOut moves at random until the table ends. It calls between after each move.
func (tb *table) playOut(dice *rand.Rand, between func()) {
	tb.T.Helper()
	for !tb.over() {
		step := tb.room().Step
		tb.move(dice)
		if tb.room().Step == step {
			tb.T.Fatalf("the table is stuck:\n%s", tb.current().Text())
		}
		between()
	}
}

// offered lists the buttons that can be pressed, but for those of the last row.
func offered(m *message) (labels []string) {
	for _, row := range m.Rows[:len(m.Rows)-1] {
		for _, button := range row.Components {
			if !button.Disabled {
				labels = append(labels, button.Label)
			}
		}
	}
	return labels
}

// checkOrCall is the label of whichever a message offers, if it offers one.
func checkOrCall(m *message) string {
	for _, label := range offered(m) {
		if label == "Check" || strings.HasPrefix(label, "Call ") {
			return label
		}
	}
	return ""
}

// info is the page that has every seat, and the whole hand.
func (tb *table) info() *message { return tb.Member("onlooker").Press(tb.current(), "Info") }

// pings lists whom each call to take a turn has pinged.
func (tb *table) pings() (pinged []string) {
	tb.Settle()
	for _, m := range tb.Member("onlooker").Messages() {
		if strings.Contains(m.Content, "it is your turn") {
			pinged = append(pinged, m.Pinged...)
		}
	}
	return pinged
}

func labelOf(t *testing.T, m *message, words string) string {
	t.Helper()
	for _, row := range m.Rows {
		for _, button := range row.Components {
			if !button.Disabled && strings.HasPrefix(button.Label, words) {
				return button.Label
			}
		}
	}
	t.Fatalf("no button for %q among %q, under:\n%s", words, m.Buttons(), m.Text())
	return ""
}

func tally(w *commandtest.World, m member) (total store.Tally) {
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		total = tx.Record(m.ID, m.GuildID, "holdem").Total
		return nil
	}))
	return total
}

var won, lost = store.Tally{Wins: 1}, store.Tally{Losses: 1}

// expectRecords checks the records of the table's members, in the order of their seats.
func (tb *table) expectRecords(want ...store.Tally) {
	tb.T.Helper()
	var got []store.Tally
	for seat := range holdem.MaxSeats {
		if m, isMember := tb.players[seat]; isMember {
			got = append(got, tally(tb.World, m))
		}
	}
	expect.Equal(tb.T, "records", got, want)
}
