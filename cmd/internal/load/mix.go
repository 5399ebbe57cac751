package main

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// followUpTime is how long a challenge's token is kept.
const followUpTime = 10 * time.Second

// mix sends, in every ten interactions, six look-ups, two teams, and a challenge with its accept.
type mix struct {
	*target
	// served has the failures too, and busy those who were turned away.
	served, busy tally
	// results counts the battles whose result was shown.
	results atomic.Int64
}

// newMix first gives every member a team.
func newMix(t *target) (*mix, error) {
	start := t.turn.Load()
	_, err := flatOut(t, saveTeam, func(int64) bool { return t.turn.Load()-start >= population })
	return &mix{target: t}, err
}

// hold starts interactions on a timetable, whether or not earlier ones are over, and times each from when it was due.
func (m *mix) hold(perSecond int, length time.Duration) usage {
	stopWatching := m.startWatching()
	var inFlight sync.WaitGroup
	began := time.Now()
	for n := range int(length.Seconds() * float64(perSecond)) {
		due := began.Add(time.Duration(n) * time.Second / time.Duration(perSecond))
		time.Sleep(time.Until(due))
		inFlight.Go(func() { m.act(n, due) })
	}
	inFlight.Wait()
	return stopWatching()
}

func (m *mix) act(n int, due time.Time) {
	switch n % 10 {
	case 2, 7:
		m.timed(due, saveTeam)
	case 4:
		m.battle(due)
	case 5: // This is the accept's place.
	default:
		m.timed(due, lookUp)
	}
}

func (m *mix) battle(due time.Time) {
	challenger, n := m.next()
	opponent := m.members[(n+1)%population]
	challenge := m.timed(due, func(*target) (*fakediscord.Message, error) {
		exchange, err := challenger.Command("battle", fakediscord.Options{"opponent": opponent})
		if exchange != nil {
			// A warning that the team is known may follow.
			time.AfterFunc(followUpTime, exchange.Release)
		}
		return cardOf(exchange, err)
	})
	if challenge == nil {
		return
	}
	result := m.timed(time.Now(), func(*target) (*fakediscord.Message, error) { return card(opponent.Press(challenge, "Accept")) })
	if result != nil {
		m.results.Add(1)
	}
}

func (m *mix) timed(due time.Time, act action) *fakediscord.Message {
	message, err := act(m.target)
	if errors.Is(err, errBusy) {
		m.busy.note(due, nil)
	} else {
		m.served.note(due, err)
	}
	return message
}
