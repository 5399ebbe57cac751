package commands_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/permission"
)

var simulatedSteps = flag.Int("steps", 2000, "how many steps the delivery simulation takes")

const (
	stepsInAWorld = 250
	// calmEvery is how often the faults stop, for every message to be checked.
	calmEvery = 50
)

// TestDeliverySimulation has players and a bystander press at random in every game, while Discord and the
// bot fail in every way that they can. Each world has its own seed, which fixes all but the order of races.
func TestDeliverySimulation(t *testing.T) {
	t.Parallel()
	steps := *simulatedSteps
	if testing.Short() {
		steps = 2 * stepsInAWorld
	}
	var mu sync.Mutex
	total := map[string]int{}
	t.Cleanup(func() {
		t.Log(total)
		if !t.Failed() && total["panels checked"]*total["cards checked"]*total["kills"]*total["lost calls"] == 0 {
			t.Errorf("the simulation did too little: %v", total)
		}
	})
	for seed := range uint64(steps / stepsInAWorld) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := newSimulation(t, seed)
			for step := 1; step <= stepsInAWorld && !t.Failed(); step++ {
				s.step()
				if step%calmEvery == 0 {
					s.calm()
				}
			}
			mu.Lock()
			defer mu.Unlock()
			for name, count := range s.faults.counts {
				total[name] += count
			}
		})
	}
}

// simulation is one world. Its last member is a bystander, who presses but never takes a seat.
type simulation struct {
	*commandtest.World
	dice     *rand.Rand
	faults   *faults
	members  []commandtest.Member
	overHTTP bool
	// exchanges keeps every message alive, since the fake holds them weakly.
	exchanges []*fakediscord.Exchange
}

func newSimulation(t *testing.T, seed uint64) *simulation {
	f := &faults{dice: rand.New(rand.NewPCG(seed, 1)), counts: map[string]int{}, refused: map[string]chan struct{}{}}
	overHTTP := seed%4 == 3
	w := commandtest.Config{OverHTTP: overHTTP, WrapMessenger: f.wrap}.New(t)
	s := &simulation{World: w, dice: rand.New(rand.NewPCG(seed, 0)), faults: f, overHTTP: overHTTP}
	s.members = []commandtest.Member{w.Ash, w.Misty, w.Brock, w.Member("gary"), w.Member("bystander")}
	for _, player := range s.players() {
		player.Team("2 3 1")
	}
	w.Discord.Intercept(f.decide)
	return s
}

func (s *simulation) players() []commandtest.Member { return s.members[:len(s.members)-1] }

func pick[T any](dice *rand.Rand, list []T) T { return list[dice.IntN(len(list))] }

func (s *simulation) step() {
	s.faults.count("steps")
	s.faults.set(stormy)
	switch roll := s.dice.IntN(100); {
	case roll < 7:
		s.await(s.startGame())
	case roll < 72:
		s.await(s.press())
	case roll < 84:
		s.await(s.press(), s.press(), s.press())
	case roll < 86 && len(s.exchanges) > 0 && !s.overHTTP:
		s.redeliver()
	case roll < 93:
		s.Wait(pick(s.dice, []time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second, 50 * time.Second}))
	case roll < 94:
		s.faults.count("expiries")
		s.Wait(16 * time.Minute)
	case roll < 96:
		s.removeMessage()
	case roll < 98:
		s.faults.count("changes of permission")
		s.Discord.SetPermissions(s.Ash.ChannelID, pick(s.dice, []int64{0, permission.Needed, permission.Needed}))
	default:
		s.kill()
	}
}

// acting gives a member who does not wait for the response, and whose interaction is sometimes deferred.
func (s *simulation) acting(m commandtest.Member) fakediscord.Member {
	if s.dice.IntN(4) == 0 {
		s.faults.count("deferrals")
		m = m.Slow()
	}
	return m.Impatient()
}

func (s *simulation) startGame() *fakediscord.Exchange {
	type command struct {
		name  string
		given options
	}
	chosen := pick(s.dice, []command{
		{"battle", nil},
		{"battle", options{"format": "live", "size": 1}},
		{"battle", options{"format": "live"}},
		{"battle", options{"format": "live", "difficulty": "easy"}},
		{"battle", options{"rules": "random-doubles", "size": 3}},
		{"battle", options{"rules": "champions-doubles"}},
		{"battle", options{"rules": "vgc", "difficulty": "easy"}},
		{"battle", options{"rules": "ou"}},
		{"poker play", nil},
		{"poker play", options{"opponent": s.Discord.Bot()}},
		{"poker table", nil},
		{"poker table", options{"bots": 1}},
		{"tournament", nil},
		{"tournament", options{"format": "live", "size": 1}},
		{"tournament", options{"rules": "ou", "system": "swiss", "best_of": 3, "start": "17m"}},
	})
	exchange, err := s.acting(pick(s.dice, s.players())).Command(chosen.name, chosen.given)
	if err != nil {
		s.T.Fatal(err)
	}
	return exchange
}

// Buttons that end a game are seldom pressed, so that games get somewhere. The bystander leaves alone those that give a seat.
var (
	endingLabels  = []string{"Withdraw", "Decline", "Cancel", "Leave", "Forfeit", "Leave the table", "Drop out"}
	seatingRoutes = []string{"/accept/", "/join/", "/deal/", "/ruled/", "/new", "/start/", "/ready/", "/practise", "/sit", "/checkin/"}
)

// press presses a button on a recent message of a game, sometimes as it was before its last edit. It may find none.
func (s *simulation) press() *fakediscord.Exchange {
	who := s.dice.IntN(len(s.members))
	seen := slices.DeleteFunc(s.members[who].Messages(), func(m *fakediscord.Message) bool { return gameOf(m) == 0 })
	if len(seen) == 0 {
		return nil
	}
	message := pick(s.dice, seen[max(len(seen)-5, 0):])
	if s.dice.IntN(8) == 0 {
		message = pick(s.dice, message.Versions())
	}
	controls := controlsOf(message)
	for i, c := range controls {
		if c.Placeholder == "Switch" { // An entry of this menu is as good as a button with the entry's value in its id.
			controls[i].Type, controls[i].CustomID = discordgo.ButtonComponent, c.CustomID+"/"+pick(s.dice, c.Options).Value
		}
	}
	buttons := slices.DeleteFunc(controls, func(c fakediscord.Component) bool {
		seats := slices.ContainsFunc(seatingRoutes, func(route string) bool { return strings.Contains(c.CustomID, route) })
		ends := slices.Contains(endingLabels, c.Label) && s.dice.IntN(10) > 0
		return c.Type != discordgo.ButtonComponent || c.Disabled || ends || seats && who == len(s.members)-1
	})
	if len(buttons) == 0 {
		return nil
	}
	s.faults.count("presses")
	exchange, _ := s.acting(s.members[who]).PressID(message, pick(s.dice, buttons).CustomID)
	return exchange
}

// await returns once the bot has done all that it will about some interactions, short of retries.
func (s *simulation) await(exchanges ...*fakediscord.Exchange) {
	for _, exchange := range exchanges {
		if exchange == nil {
			continue
		}
		s.exchanges = append(s.exchanges, exchange)
		select {
		case <-s.Handled(exchange):
		case <-s.faults.refusal(exchange.Token): // If that was a deferral, the handler never runs.
		case <-time.After(time.Minute):
			s.T.Fatal("an interaction was never handled")
		}
	}
	s.Settle()
}

// redeliver sends a recent interaction again. One that was dropped the first time may now be handled, or dropped again.
func (s *simulation) redeliver() {
	s.faults.count("redeliveries")
	exchange := pick(s.dice, s.exchanges[max(len(s.exchanges)-3, 0):])
	expect.Equal(s.T, "error", exchange.Redeliver(), nil)
	select {
	case <-s.Handled(exchange):
	case <-time.After(time.Second):
	}
	s.Settle()
}

func (s *simulation) removeMessage() {
	m := pick(s.dice, s.members)
	seen := m.Messages()
	if len(seen) == 0 {
		return
	}
	s.faults.count("removed messages")
	if message := pick(s.dice, seen[max(len(seen)-5, 0):]); message.Private {
		_ = m.Dismiss(message)
	} else {
		_ = message.Delete()
	}
}

// kill lets a press be committed while nothing more gets out, and then leaves nothing of the bot but its file.
func (s *simulation) kill() {
	s.faults.count("kills")
	s.faults.set(dead)
	s.await(s.press())
	s.RestartAfter(pick(s.dice, []time.Duration{0, 0, time.Minute, 20 * time.Minute}))
}

// weather is how often calls fail.
type weather int

const (
	stormy weather = iota
	dead
	fair
)

// faults decides what becomes of each call to Discord.
type faults struct {
	mu      sync.Mutex
	dice    *rand.Rand
	weather weather
	counts  map[string]int
	// refused has a channel for each token, which is signalled when a first response with it fails.
	refused map[string]chan struct{}
	// editTokens has those that games' edits use. Their faults come above the bot, whose waits take real time.
	editTokens sync.Map
}

func (f *faults) set(w weather) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.weather = w
}

func (f *faults) count(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.counts[name]++
}

func (f *faults) refusal(token string) chan struct{} {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.refused[token] == nil {
		f.refused[token] = make(chan struct{}, 1)
	}
	return f.refused[token]
}

// fate may make a call late. It says whether Discord acts on it, and whether the bot hears so.
func (f *faults) fate() (lands, confirmed bool) {
	f.mu.Lock()
	weather, roll, delay := f.weather, f.dice.IntN(100), time.Duration(f.dice.IntN(8000))*time.Microsecond
	f.mu.Unlock()
	switch {
	case weather == fair:
		return true, true
	case weather == dead, roll < 6:
		f.count("lost calls")
		return false, false
	case roll < 12:
		f.count("lost answers")
		return true, false
	case roll < 30:
		f.count("late calls")
		time.Sleep(delay)
	}
	return true, true
}

// decide is for responses and follow-ups. The long wait keeps the bot from trying again, which would take real time.
func (f *faults) decide(call fakediscord.Call) fakediscord.Mishap {
	if _, isMessengers := f.editTokens.Load(call.Token); !call.IsMessage() || call.Token == "" || isMessengers {
		return fakediscord.Mishap{}
	}
	lands, confirmed := f.fate()
	if confirmed {
		return fakediscord.Mishap{}
	}
	if call.IsResponse() {
		select {
		case f.refusal(call.Token) <- struct{}{}:
		default:
		}
	}
	return fakediscord.Mishap{Status: http.StatusServiceUnavailable, RetryAfter: time.Hour, Lands: lands}
}

func (f *faults) wrap(m commands.Messenger) commands.Messenger { return faultyMessenger{m, f} }

type faultyMessenger struct {
	commands.Messenger
	faults *faults
}

func (m faultyMessenger) Edit(ctx context.Context, to commands.Address, reply commands.Reply) error {
	return m.attempt(to, func() error { return m.Messenger.Edit(ctx, to, reply) })
}

func (m faultyMessenger) Post(ctx context.Context, to commands.Address, reply commands.Reply) (id string, err error) {
	err = m.attempt(to, func() (err error) {
		id, err = m.Messenger.Post(ctx, to, reply)
		return err
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

func (m faultyMessenger) attempt(to commands.Address, call func() error) (err error) {
	m.faults.editTokens.Store(to.Token, nil)
	lands, confirmed := m.faults.fate()
	if lands {
		err = call()
	}
	if !confirmed {
		return errors.New("no answer")
	}
	return err
}
