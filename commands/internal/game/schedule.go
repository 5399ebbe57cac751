package game

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	// CheckInTime is how long before the start a check-in opens.
	CheckInTime = 15 * time.Minute
	// minCheckIn is how long it lasts if the bot was away when it should have opened.
	minCheckIn = 10 * time.Minute
	// fairCheckIn is how much of its end must pass with no trouble for anyone to be left out.
	fairCheckIn = 5 * time.Minute
)

// schedule has sign-ups start by themselves. If that is soon, to join is to check in.
func (g *Game[S]) schedule(start, now time.Time) {
	g.Scheduled = true
	g.Due = start
	checksIn := g.kind.Lobby.ChecksIn != nil && g.kind.Lobby.ChecksIn(g)
	if opens := start.Add(-CheckInTime); checksIn && opens.After(now) {
		g.CheckIn = store.CheckInPending
		g.Due = opens
	}
}

// StartsAt is when scheduled sign-ups will start.
func (g *Game[S]) StartsAt() time.Time {
	if g.CheckIn == store.CheckInPending {
		return g.Due.Add(CheckInTime)
	}
	return g.Due
}

// keepSchedule acts on scheduled sign-ups that have fallen due.
func (k *Kind[S]) keepSchedule(g *Game[S], env Env) error {
	if g.CheckIn == store.CheckInPending {
		start := latest(g.StartsAt(), env.Now.Add(minCheckIn))
		g.CheckIn = store.CheckInOpen
		g.NextStep(env.Now, fairCheckIn)
		g.Due = start
		g.Announce()
		return nil
	}
	// Nobody is left out for a reminder that never came, or a press that could not get in.
	if g.CheckIn == store.CheckInOpen && k.fairDeadline(g, env.Now).After(env.Now) {
		g.CheckIn = ""
	}
	g.closeCheckIn()
	if len(g.Seats) >= k.Lobby.MinSeats {
		return g.start(env)
	}
	g.Phase = store.PhaseExpired
	if k.Lobby.Lapsed == nil {
		return nil
	}
	return k.Lobby.Lapsed(g, env)
}

// CheckedIn lists the seats that would play if the game started now. Until a check-in opens, that is all of them.
func (g *Game[S]) CheckedIn() []store.Seat {
	return slices.DeleteFunc(slices.Clone(g.Seats), func(s store.Seat) bool { return g.CheckIn == store.CheckInOpen && !s.CheckedIn })
}

func (g *Game[S]) closeCheckIn() {
	present := g.CheckedIn()
	g.leftOut = len(g.Seats) - len(present)
	g.Seats = present
}

// LeftOut tells [Rules.Start] how many had joined and did not check in.
func (g *Game[S]) LeftOut() int { return g.leftOut }

// ScheduleNext opens sign-ups for another game with this one's host, in its channel. Their card is posted with no press.
func (g *Game[S]) ScheduleNext(terms S, start time.Time, env Env) error {
	k := g.kind
	room := store.Room{Kind: k.Name, Server: g.Server, Rules: k.Version, Phase: store.PhaseLobby, Host: g.Host, Messages: g.Messages.Beside()}
	next := &Game[S]{Room: room, State: terms, kind: k}
	next.schedule(start, env.Now)
	err := k.save(next, env)
	g.elsewhere = append(g.elsewhere, k.host.everyView(next.Room)...)
	return err
}
