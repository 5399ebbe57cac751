package holdem

import (
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

const (
	// attentionSpan is how long after a press a member counts as watching.
	attentionSpan = 2 * time.Minute
	// firstPingGap follows a member's first ping, and doubles with each, so that a long table has few.
	firstPingGap = 5 * time.Minute
)

// attention is what decides whether a member is pinged for their turn.
type attention struct {
	// Seen is their last press.
	Seen time.Time `json:"seen,omitzero"`
	// Pings counts those that they have had, and QuietUntil is the earliest time for another.
	Pings      int       `json:"pings,omitempty"`
	QuietUntil time.Time `json:"quiet_until,omitzero"`
}

// attend notes that a member has opened their panel. If they were seen a moment ago, that is not worth a write.
func attend(g *table, seat int, env game.Env) bool {
	seen := &g.State.Attention[seat].Seen
	news := env.Now.Sub(*seen) > attentionSpan/4
	*seen = env.Now
	return comeBack(g, seat, env) || news
}

// callToAct pings a member whose turn has just begun, if they seem not to be watching.
func callToAct(g *table, seat int, now time.Time) {
	a := &g.State.Attention[seat]
	watching := now.Sub(a.Seen) < attentionSpan && g.State.Misses[seat] == 0
	startIsUnposted := g.Unannounced != 0 && g.Unannounced != g.State.CalledAt
	if watching || startIsUnposted || now.Before(a.QuietUntil) {
		return
	}
	a.QuietUntil = now.Add(firstPingGap << a.Pings)
	a.Pings++
	g.State.CalledAt = g.Step
	g.Announce()
}

// awaitingStart lists the members but for the host, if it was the host who pressed Start.
func awaitingStart(g *table) []int {
	return slices.DeleteFunc(g.MemberSeats(), func(seat int) bool { return g.Seats[seat].ID == g.Host.ID && g.ByManager == "" })
}

// announcements tells of the start or of a turn. It is empty if that turn has passed before it could be posted.
func announcements(g *table) []ui.Reply {
	switch {
	case !g.Running():
		return nil
	case g.Unannounced != g.State.CalledAt:
		return ping(g, awaitingStart(g), "your hold'em table has begun.")
	case g.Step == g.State.CalledAt && !needsThought(g):
		return ping(g, []int{g.State.public().Turn}, "it is your turn at the hold'em table.")
	default:
		return nil
	}
}

func ping(g *table, seats []int, news string) []ui.Reply {
	if len(seats) == 0 {
		return nil
	}
	reply := ui.Reply{Rows: ui.Rows(ui.Row(g.PanelButton()))}
	var mentions []string
	for _, seat := range seats {
		reply.Ping = append(reply.Ping, g.Seats[seat].ID)
		mentions = append(mentions, ui.Mention(g.Seats[seat].ID))
	}
	reply.Content = ui.List(mentions) + ", " + news
	return []ui.Reply{reply}
}
