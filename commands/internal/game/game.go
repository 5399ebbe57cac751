package game

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Game is a room with its state decoded.
type Game[S any] struct {
	store.Room
	State S

	kind *Kind[S]
	// outcome is set by Finish, until it has been counted.
	outcome *Outcome
	// panelOnly is set by KeepToPanel.
	panelOnly bool
	// onlySeats is set by KeepToSeats, and is then not nil.
	onlySeats map[int]bool
	// elsewhere lists the messages of other games that a rule has changed.
	elsewhere []delivery.Slot
	// leftOut counts those who missed the check-in that has just closed.
	leftOut int
}

// KeepToPanel says that a move shows only on its player's own panel, so that the card is not edited for it.
func (g *Game[S]) KeepToPanel() { g.panelOnly = true }

// KeepToSeats says whose panels a rule has changed, so that a large game does not edit them all at every step.
func (g *Game[S]) KeepToSeats(seats []int) {
	if g.onlySeats == nil {
		g.onlySeats = map[int]bool{}
	}
	for _, seat := range seats {
		g.onlySeats[seat] = true
	}
}

// staleViews lists the messages that a change has left out of date. Within a step the other players' panels
// stay as they are, with whatever they have half chosen.
func (g *Game[S]) staleViews(actor string, newStep bool) []delivery.Slot {
	stale := slices.DeleteFunc(g.kind.host.everyView(g.Room), func(s delivery.Slot) bool {
		switch {
		case s.Viewer == delivery.Public:
			return g.panelOnly && !newStep
		case g.onlySeats != nil:
			seat, _ := g.SeatOf(s.Viewer)
			return !g.onlySeats[seat]
		default:
			return s.Viewer != actor && !newStep
		}
	})
	return append(stale, g.elsewhere...)
}

// Outcome is how a game ended.
type Outcome struct {
	// Places has each seat's, from 1. Seats that tie share a place.
	Places []int
	// Ladder is where it counts, if at least two members played to the end. With none it is unrated.
	Ladder store.Game
	// Mode names its line in a record, such as "5 cards".
	Mode string
}

// NextStep makes every button that has been drawn stale, and starts the clock afresh.
func (g *Game[S]) NextStep(now time.Time, clock time.Duration) {
	g.Step++
	g.Clock = clock
	g.Paused = 0
	g.Due = now.Add(clock)
}

// Finish ends the game.
func (g *Game[S]) Finish(outcome Outcome) {
	g.Step++
	g.Phase = store.PhaseFinished
	g.outcome = &outcome
	for seat, place := range outcome.Places {
		g.Seats[seat].Place = place
	}
}

// Announce has the game's [Views.Announcements] posted once its card is up to date, since an edit notifies nobody.
// Call it after [Game.NextStep] or [Game.Finish]. It survives a restart, and no deadline passes until it has been posted.
func (g *Game[S]) Announce() { g.Unannounced = g.Step }

// Running reports whether the game has started and is not over.
func (g *Game[S]) Running() bool { return g.Phase == store.PhaseRunning }

// SeatOf finds where a user sits.
func (g *Game[S]) SeatOf(user string) (seat int, seated bool) { return seatIn(g.Room, user) }

func seatIn(room store.Room, user string) (seat int, seated bool) {
	seat = slices.IndexFunc(room.Seats, func(s store.Seat) bool { return s.ID == user })
	return seat, seat >= 0 && user != ""
}

// Cast names the players by seat, so that namesakes are told apart.
func (g *Game[S]) Cast() ui.Cast { return ui.NewCast(g.Players()...) }

// Rated reports whether the game, if it ended now, would have enough members to count.
func (g *Game[S]) Rated() bool { return len(g.MemberSeats()) >= 2 }

// MemberSeats lists the seats of members who have not erased their data.
func (g *Game[S]) MemberSeats() []int {
	var seats []int
	for i, seat := range g.Seats {
		if seat.IsMember() {
			seats = append(seats, i)
		}
	}
	return seats
}

// PanelButton opens the private panel of whoever presses it.
func (g *Game[S]) PanelButton() discordgo.Button {
	return ui.Primary(g.kind.Views.PanelLabel, g.id(actionPanel))
}

// RematchButton challenges the other player again on the same terms.
func (g *Game[S]) RematchButton() discordgo.Button { return ui.Primary("Rematch", g.id(actionRematch)) }

func (g *Game[S]) showButton() discordgo.Button {
	if g.Running() {
		return ui.Button("See the game", g.id(actionShow))
	}
	return ui.Button("See the result", g.id(actionShow))
}

func (g *Game[S]) id(a action) ui.ID { return g.kind.routes[a].ID(Ref{g.ID}) }
