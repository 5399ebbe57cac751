package tournament

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
)

const (
	// timeBetweenRounds is for the formats that play themselves. timeToCome is how long a pair has to begin a live battle.
	timeBetweenRounds = 10 * time.Second
	timeToCome        = 5 * time.Minute
	// maxMisses is how many matches an entrant may stay away from. The last of them drops them.
	maxMisses = 2

	// In a round of days, a deadline that an outage has held up for longer than longOutage is put off for another day.
	longOutage = 30 * time.Minute
	// idleTime is how often an event looks at itself while every match is being fought.
	idleTime = time.Hour

	// Players are pinged if they have not opened a battle with no card within timeToOpen, or come to the next battle
	// of their match within timeToReadResult. They are pinged all together, once in lookEvery.
	timeToOpen       = 15 * time.Second
	timeToReadResult = 90 * time.Second
	lookEvery        = 40 * time.Second
)

// fairTime is how long the entrants must have been able to follow the event for a deadline to count.
func (t terms) fairTime() time.Duration {
	if t.isLive() {
		return timeToCome
	}
	return timeBetweenRounds
}

func (t terms) roundTime() time.Duration { return max(time.Duration(t.RoundDays)*day, t.fairTime()) }

// setClock makes the event due at the earliest of its deadlines.
func setClock(g *event, now time.Time) {
	var deadlines []time.Time
	for _, m := range g.State.matches() {
		if m.isAwaited() {
			deadlines = append(deadlines, m.Due)
		}
	}
	g.Due = now.Add(idleTime)
	if len(deadlines) > 0 {
		g.Due = slices.MinFunc(deadlines, time.Time.Compare)
	}
}

// deadline is when a match that is awaited is forfeited. Package game puts the event's own off while the entrants cannot follow it.
func deadline(g *event, m match) time.Time {
	switch held := g.Due.Sub(m.Due); {
	case held <= 0:
		return m.Due
	case held > longOutage && g.State.RoundDays > 0:
		return g.Due.Add(day)
	default:
		return g.Due
	}
}

// followClock passes on to each match the time that an outage has given back.
func followClock(g *event) {
	for _, m := range g.State.matches() {
		if m.isAwaited() {
			m.Due = deadline(g, m)
		}
	}
}

func timeOut(g *event, env game.Env) error {
	return change(g, env, func() error {
		s := &g.State
		for _, m := range s.matches() {
			switch {
			case !m.isAwaited() || m.Due.After(env.Now) || s.lacksEntrant(m):
			case s.isLive():
				s.forfeitAbsentees(m)
			default:
				if err := fightMatch(g, m, env); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// forfeitAbsentees decides a match whose time is up. If both came but never met, or both left it half played, the score stands.
func (s *state) forfeitAbsentees(m match) {
	firstCame, secondCame := m.hasCome(m.Entrants[0]), m.hasCome(m.Entrants[1])
	// A knockout has no ties, so there a level pair who both stay away both go out.
	hasScore := m.Wins[0] != m.Wins[1] || m.Wins[0] > 0 && s.Draw.Bracket == nil
	if firstCame == secondCame && (firstCame || hasScore) {
		s.Draw.DecideByScore(m.Bout)
		return
	}
	m.Walkover(firstCame, secondCame)
	for _, loser := range m.Losers() {
		if s.Entrants[loser].Misses++; s.Entrants[loser].Misses >= maxMisses {
			s.Draw.Dropped[loser] = true
		}
	}
}

// callLater has whoever is missing from a match pinged, if they still are after a while.
func callLater(g *event, m match, wait time.Duration, now time.Time) {
	m.CallAt = now.Add(wait)
	if g.Reminder.IsZero() {
		g.Reminder = now.Add(lookEvery)
	}
}

// callThoseWhoLookAway sees to it that nobody loses a battle of which no ping has told them.
func callThoseWhoLookAway(g *event, env game.Env) error {
	return change(g, env, func() error {
		var away []int
		for _, m := range g.State.matches() {
			switch {
			case m.CallAt.IsZero() || !m.isOpen():
			case m.CallAt.After(env.Now):
				g.Reminder = env.Now.Add(lookEvery)
			default:
				m.CallAt = time.Time{}
				away = append(away, missing(g, m, env)...)
			}
		}
		if len(away) > 0 {
			call(g, env, away...)
		}
		return nil
	})
}

// missing lists those who have not come to an open match or, once its battle has begun, have not opened that.
func missing(g *event, m match, env game.Env) []int {
	entrants := slices.Clone(m.Entrants[:])
	if m.isAwaited() {
		return slices.DeleteFunc(entrants, m.hasCome)
	}
	part := g.Part(m.Battle, env)
	return slices.DeleteFunc(entrants, func(entrant int) bool {
		_, opened := part.Messages.Panel(g.Seats[entrant].ID)
		return opened
	})
}
