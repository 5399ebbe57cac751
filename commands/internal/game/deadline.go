package game

import (
	"fmt"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	// UsualMaxPause is how long in all a step waits for its players to be able to follow the game again.
	UsualMaxPause = 24 * time.Hour
	// minPause keeps a game with a short clock from being looked at very often meanwhile.
	minPause = time.Minute
)

// settle acts on a room that the clock has found due.
func (k *Kind[S]) settle(room store.Room, env Env) (next followUp, err error) {
	defer recoverAsError(&err)
	g, err := k.decode(room)
	if err != nil {
		return next, err
	}
	changed, err := k.catchUp(g, env)
	if err != nil {
		return next, err
	}
	if !g.IsOpen() && k.host.courier.Behind(g.Room) {
		g.Messages.RedrawAtNextStart(env.Now)
	}
	err = k.save(g, env)
	switch {
	case g.needsThought():
		next.thinking = []store.Room{g.Room}
	case changed:
		next.stale = g.staleViews("", true)
	}
	return next, err
}

// resume starts a running game's clock afresh, and has its messages drawn again, in case the bot
// stopped between a commit and its edit.
func (k *Kind[S]) resume(room store.Room, env Env) (next followUp, err error) {
	defer recoverAsError(&err)
	g, err := k.decode(room)
	if err != nil {
		return next, err
	}
	next.stale = k.host.everyView(room)
	switch {
	case g.outdated() || g.Phase == store.PhaseLobby:
		return next, nil
	case g.needsThought():
		room.Due = env.Now.Add(thinkAgainAfter)
	case g.Running():
		room.Due = latest(room.Due, env.Now.Add(room.Clock))
	default:
		room.Messages.RedrawAtNextStart(env.Now)
	}
	env.Tx.PutRoom(room, env.Now)
	return next, nil
}

// catchUp does what has fallen due, and reports whether there was anything.
func (k *Kind[S]) catchUp(g *Game[S], env Env) (bool, error) {
	overdue := g.IsOpen() && !env.Now.Before(g.Due)
	switch {
	case g.outdated():
		g.Phase = store.PhaseAborted
	case g.Woken && g.Running():
		g.Woken = false
		return true, k.Rules.Wake(g, env)
	case g.Running() && !g.Reminder.IsZero() && !env.Now.Before(g.Reminder):
		g.Reminder = time.Time{}
		return true, k.Rules.Remind(g, env)
	case overdue && g.Phase == store.PhaseLobby && g.Scheduled:
		return true, k.keepSchedule(g, env)
	case overdue && g.Phase == store.PhaseLobby:
		g.Phase = store.PhaseExpired
	case overdue && !g.needsThought():
		return true, k.timeOut(g, env)
	default:
		return false, nil
	}
	return true, nil
}

// timeOut holds a deadline against the players only if they had their whole time, in which they could
// see the game and be heard. Otherwise the clock starts afresh from the end of the trouble,
// and a game that they cannot follow for too long counts for nobody.
func (k *Kind[S]) timeOut(g *Game[S], env Env) error {
	switch due := k.fairDeadline(g, env.Now); {
	case !due.After(env.Now):
	case g.Paused < g.maxPause():
		g.Paused += due.Sub(env.Now)
		g.Due = due
		return nil
	case !g.Private: // Nothing is at stake against the bot, so there the deadline simply stands.
		g.Stop(store.StoppedByOutage, env.Now)
		return nil
	}

	if err := k.Rules.TimeOut(g, env); err != nil {
		return err
	}
	if g.Running() && !g.needsThought() && !g.Due.After(env.Now) {
		return fmt.Errorf("the time-out of %s left no clock running", k.Name)
	}
	return nil
}

// fairDeadline is when the players will have had their whole time since they were last unable to follow the game.
func (k *Kind[S]) fairDeadline(g *Game[S], now time.Time) time.Time {
	if k.host.courier.CutOff(g.Room) {
		return now.Add(max(g.Clock, minPause))
	}
	troubleEnded := latest(k.host.lastPause(), k.host.courier.LastTrouble(g.ID))
	return troubleEnded.Add(g.Clock)
}

func (g *Game[S]) maxPause() time.Duration {
	if g.kind.MaxPause != nil {
		return g.kind.MaxPause(g)
	}
	return UsualMaxPause
}
