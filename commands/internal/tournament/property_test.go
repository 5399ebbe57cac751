package tournament_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

var randomEvents = flag.Int("events", 6, "how many events TestRandomEvents plays")

const (
	stepsInAnEvent = 50
	// compareEvery is how often the messages are compared with fresh ones, which is what takes the time.
	compareEvery = 10
)

// TestRandomEvents does at random all that can be done to a live event. Each six seeds have every system at both lengths of match.
func TestRandomEvents(t *testing.T) {
	t.Parallel()
	for seed := range *randomEvents {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRandomEvent(commandtest.New(t), seed)
			for step := 1; step <= stepsInAnEvent && r.running() && !t.Failed(); step++ {
				r.step()
				r.Wait(2 * time.Second)
				r.checkBattles()
				if step%compareEvery == 0 {
					r.compareMessages()
				}
			}
			r.stayAway()
			r.checkBattles()
			r.compareMessages()
			r.checkResult()
		})
	}
}

// randomEvent is one world, which fails its test if anything is logged as a fault, or refused by Discord.
type randomEvent struct {
	*tournamentRun
	dice *rand.Rand
	ping *message
	// By seat, came says who has come or been awarded a match while they were still in, and expelled who was ever banned or erased.
	came, expelled map[int]bool
	// present lists the seats of those who have not erased their data.
	present []int
}

func newRandomEvent(w *commandtest.World, seed int) *randomEvent {
	r := &randomEvent{dice: rand.New(rand.NewPCG(uint64(seed), 0)), came: map[int]bool{}, expelled: map[int]bool{}}
	given := options{"system": []string{"knockout", "swiss", "round-robin"}[seed%3], "best_of": 1 + seed%2*2}
	if seed%5 == 2 {
		given["round_days"] = 1
	}
	entrants := 3 + r.dice.IntN(5)
	if seed%4 == 1 {
		entrants = 10 // Their battles have no cards.
	}
	r.tournamentRun = openSignUps(w, entrants, given).start()
	r.ping = r.lastPing()
	for seat := range entrants {
		r.present = append(r.present, seat)
	}
	return r
}

func pick[T any](dice *rand.Rand, list []T) T { return list[dice.IntN(len(list))] }

// running gives the event time to learn of what the last tick has done.
func (r *randomEvent) running() bool {
	r.Settle()
	return r.room().Phase == store.PhaseRunning
}

func (r *randomEvent) step() {
	seat, manager := pick(r.dice, r.present), r.Brock.AsManager()
	switch roll := r.dice.IntN(100); {
	case roll < 35:
		r.arrive(seat)
	case roll < 55:
		r.pressAnything(seat)
	case roll < 72:
		r.forfeit()
	case roll < 77:
		r.forfeit() // The clock has yet to tell the event, so the ruling is the first to hear of it.
		r.rule(seat)
	case roll < 81:
		r.rule(seat)
	case roll < 83:
		r.press(r.entrants[seat], "tournament/dropout/"+r.id.String())
	case roll < 85:
		r.expelled[seat] = true
		r.ban(r.entrants[seat])
		if r.dice.IntN(2) == 0 {
			r.Settle()
			manager.Run("moderate unban", options{"member": r.entrants[seat]})
		}
	case roll < 87 && !r.expelled[seat] && len(r.present) > 1: // A ban would keep their id in the file.
		r.expelled[seat] = true
		r.present = slices.DeleteFunc(r.present, func(other int) bool { return other == seat })
		r.Erase(r.entrants[seat])
	case roll < 89 && len(r.battles()) > 0:
		r.press(manager, fmt.Sprint("moderate/end/", pick(r.dice, r.battles()).ID, "/running"))
	case roll < 92:
		r.RestartAfter(pick(r.dice, []time.Duration{0, time.Minute, 20 * time.Minute}))
	default:
		r.Wait(pick(r.dice, []time.Duration{40 * time.Second, 2 * time.Minute, timeToCome}))
	}
}

// press uses a route from the first ping, which no answer replaces.
func (r *randomEvent) press(m member, route string) *message {
	return m.Posted(m.PressID(r.ping, "1/"+route))
}

func (r *randomEvent) noteComing(seat int) { r.came[seat] = r.came[seat] || r.draw().StillIn(seat) }

// arrive usually brings the opponent too.
func (r *randomEvent) arrive(seat int) {
	seats := []int{seat}
	for _, bout := range r.draw().Round() {
		if bout.Side(seat) >= 0 && slices.Contains(r.present, bout.Opponent(seat)) && r.dice.IntN(4) > 0 {
			seats = append(seats, bout.Opponent(seat))
		}
	}
	for _, seat := range seats {
		r.noteComing(seat)
		m := r.entrants[seat]
		m.Must(m.Member.Press(r.card, "Play my match"))
	}
}

// pressAnything presses a button of a recent message, perhaps as it was before an edit, and perhaps so late that it is deferred.
func (r *randomEvent) pressAnything(seat int) {
	m := r.entrants[seat]
	seen := m.Messages()
	message := pick(r.dice, pick(r.dice, seen[max(len(seen)-4, 0):]).Versions())
	if len(message.Buttons()) == 0 {
		return
	}
	label := pick(r.dice, message.Buttons())
	if label == "Play my match" || label == "Next battle" {
		r.noteComing(seat)
	}
	if r.dice.IntN(4) == 0 {
		m = m.Slow()
	}
	if exchange, err := m.Member.Press(message, label); err == nil { // The button may be greyed out.
		<-r.Handled(exchange)
	}
}

func (r *randomEvent) forfeit() {
	if battles := r.battles(); len(battles) > 0 {
		battle := pick(r.dice, battles)
		r.press(r.Member(pick(r.dice, battle.Seats).Name), "live/forfeit/"+battle.ID.String())
	}
}

func (r *randomEvent) rule(seat int) {
	kind := pick(r.dice, []string{"extended", "extended-all", "awarded", "awarded", "dropped"})
	answer := r.press(r.Ash, fmt.Sprint("tournament/rule/", r.id, "/", roomByID(r.World, r.id).Step, "/", kind, "/", r.entrants[seat].ID))
	r.came[seat] = r.came[seat] || strings.Contains(answer.Text(), "The host awarded")
}

// battles lists those that are running.
func (r *randomEvent) battles() (battles []store.Room) {
	must(r.T, r.Store.View(func(tx *store.Tx) error {
		for _, id := range tx.DueRooms(r.Now().AddDate(1, 0, 0)) {
			if room, _ := tx.Room(id); room.Parent == r.id && room.IsOpen() {
				battles = append(battles, room)
			}
		}
		return nil
	}))
	return battles
}

// checkBattles holds that the battles which are running are those that open matches wait for, and that nobody who is expelled plays on.
func (r *randomEvent) checkBattles() {
	r.Settle()
	var state struct {
		Draw     league.Tournament
		Meetings []struct{ Battle store.ID }
	}
	must(r.T, json.Unmarshal(r.room().State, &state))
	var awaited, running []store.ID
	for i, bout := range state.Draw.Round() {
		if bout.Winner != league.Undecided {
			continue
		}
		if id := state.Meetings[i].Battle; id != 0 {
			awaited = append(awaited, id)
		}
		if r.expelled[bout.Entrants[0]] || r.expelled[bout.Entrants[1]] {
			r.T.Errorf("the match of %v is still open, though one of them is expelled", bout.Entrants)
		}
	}
	for _, battle := range r.battles() {
		running = append(running, battle.ID)
	}
	slices.Sort(awaited)
	slices.Sort(running)
	expect.Equal(r.T, "battles that are running", running, awaited)
}

var commandMention = regexp.MustCompile(`<(/[a-z ]+):\d+>`)

// shown leaves out a note above the embed, and the links to commands that a bot which has just started cannot make.
func shown(m *message) string {
	return commandMention.ReplaceAllString(strings.TrimSpace(strings.TrimPrefix(m.Text(), m.Content)), "`$1`") + fmt.Sprint(m.Buttons())
}

func (r *randomEvent) compareMessages() {
	r.Settle()
	room := r.room()
	expect.Equal(r.T, "the card", shown(r.Current(r.card)), shown(r.press(r.Misty, "tournament/show/"+r.id.String())))
	for _, address := range room.Messages.Panels {
		owner := r.entrants[slices.IndexFunc(r.entrants, func(m member) bool { return m.ID == address.Viewer })]
		panel := shown(r.Discord.Message(address.ID))
		expect.Equal(r.T, owner.Name+"'s panel", panel, shown(r.press(owner, "tournament/panel/"+r.id.String())))
	}
}

// stayAway has nobody press anything more. A battle then takes several ticks to time out.
func (r *randomEvent) stayAway() {
	for waits := 0; r.running(); waits++ {
		if waits == 50 {
			r.T.Fatalf("the event has stalled:\n%s", r.Current(r.card).Text())
		}
		r.Wait(day)
	}
	expect.Equal(r.T, "phase", r.room().Phase, store.PhaseFinished)
}

func (r *randomEvent) checkResult() {
	champions := 0
	for seat, place := range r.room().Seats {
		m := r.entrants[seat]
		if r.points(m) > 0 && (!r.came[seat] || r.expelled[seat]) {
			r.T.Errorf("%s has points, but never came or was expelled", m.Name)
		}
		if place.Place == 1 {
			champions++
			r.expectChampion(m)
			expect.Equal(r.T, "the champion has points", r.points(m) > 0, true)
		}
	}
	if champions > 1 {
		r.T.Errorf("there are %d champions", champions)
	}
}
