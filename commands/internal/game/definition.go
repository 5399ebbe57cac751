// Package game is the life of any game: its challenge or sign-ups, its turns and its clock, and its settlement.
// It decides what has happened, and tells package delivery whose view is out of date. It sends nothing itself.
//
// A feature describes a game in a [Definition], and registers it with the [Host]. Each game that is
// played is one [store.Room], whose state only its definition understands. Ratings, records,
// leaderboards, profiles, history, settings, moderation, export, erasure and sweeping all follow from the
// definition and the seats, and need no code of the feature's own.
//
// A game changes in three ways, each in one transaction: by a press (press.go), when a deadline passes
// (deadline.go), and when a computer has thought (think.go).
//
// The traps:
//   - A state holds no user's id or name, since erasure cannot look inside it. It goes by seat.
//   - A rule runs inside the store's one writer, so it must be quick.
//   - A view is drawn whenever a message needs it, perhaps long after the last press. It shows the
//     whole game as it stands, and depends on nothing else.
package game

import (
	"math/rand/v2"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Definition is all that a game supplies. S is its own state, which is stored as JSON and starts as its terms.
type Definition[S any] struct {
	// Name is the kind of its rooms and the start of its routes, so it never changes.
	Name string
	// Noun is what one is called, as in "your poker game has begun".
	Noun string
	// Usage is the command that starts one, such as "/poker play".
	Usage string
	// New leads to a fresh challenge or fresh sign-ups, on the usual terms.
	New ui.ID
	// Version is that of its rules. A game that began under another is aborted, unrated.
	Version int

	// Ladders are the rankings that it adds.
	Ladders []Ladder
	// Switch is the setting that turns it off in a server, if there is one.
	Switch route.Switch
	// Retention is how long a finished game is kept. With zero it is kept for good, and listed in /history.
	Retention time.Duration
	// MaxRunning is how many of these games a member may be playing at once. With zero there is no limit.
	// A game that goes on without a player frees them by setting their seat's Place.
	MaxRunning int
	// MaxNewCards is how often a card that can no longer be edited is posted afresh. With zero there is no limit.
	MaxNewCards int
	// MaxPause, if set, is how long a step waits for players who cannot follow the game. The default is a day.
	MaxPause func(*Game[S]) time.Duration
	// RenewsPanels sends a new panel to a player who moves from the card and whose panel is about to expire.
	RenewsPanels bool

	Lobby Lobby[S]
	Rules Rules[S]
	Views Views[S]
}

// Ladder is a ranking, with the records that go with it.
type Ladder struct {
	Name store.Game
	// Title heads its leaderboard and its part of a profile.
	Title string
	// Label names it on a trophy. The default is Name, with a capital.
	Label string
}

// Lobby says how a game gathers its players.
type Lobby[S any] struct {
	// Title heads the card, and Terms gives the rules on it.
	Title string
	Terms func(*Game[S]) string
	// Life is how long the card waits.
	Life time.Duration

	// MinSeats and MaxSeats make it sign-ups, which the host starts. With zeros it is a challenge,
	// which starts when one member accepts.
	MinSeats, MaxSeats int
	// Capacity, if set, gives the seats of one game, up to MaxSeats.
	Capacity func(*Game[S]) int
	// ChecksIn, if set, reports whether scheduled sign-ups ask who is there shortly before they start.
	ChecksIn func(*Game[S]) bool
	// Lapsed, if set, is called when scheduled sign-ups have closed for want of players.
	Lapsed func(g *Game[S], env Env) error
	// BeforeCancel, if set, may answer the host's Cancel with a question. The feature then calls [Kind.CancelSignUps].
	BeforeCancel func(*Game[S]) (question ui.Reply, asks bool)
	// Sequel, if set, rewords the advice to start another that a game which came to nothing ends with.
	Sequel func(g *Game[S], startAnother string) string
	// FirstSeats, if set, gives the seats that are taken as soon as sign-ups open.
	FirstSeats func(terms S, req *route.Request) []store.Seat
	// Picks says that players bring a secret pick. The card then has a button for the route "pick", which
	// the feature answers, as it does "accept" or "join", by calling [Kind.Accept] or [Kind.Join].
	Picks bool
	// OtherWaysIn, if set, gives the buttons that stand in place of the one for "pick".
	OtherWaysIn func(*Game[S]) []discordgo.MessageComponent
	// Meanwhile, if set, gives a waiting challenge the button "Play the bot". It starts a private game on the same terms
	// for whoever presses, usually by [Kind.Challenge]. The challenge is only to be read, and its pick is its host's secret.
	Meanwhile func(req *route.Request, waiting *Game[S], bot store.Person) (ui.Reply, error)
	// Again, if set, offers a rematch in place of [Kind.Challenge], for a pick that the finished game does not hold.
	Again func(req *route.Request, finished *Game[S], seat int, c Challenge[S]) (ui.Reply, error)
}

// Rules move a game on. Each leaves it with a clock running, by [Game.NextStep], or over, by [Game.Finish].
// A player's own move is not among them: the feature passes it to [Kind.Act].
type Rules[S any] struct {
	// Start is called once the seats are taken.
	Start func(g *Game[S], env Env) error
	// TimeOut and Leave may be nil in a game that is over as soon as it starts.
	TimeOut func(g *Game[S], env Env) error
	// Leave is called for a player who erases their data. It must not let them dodge a loss.
	Leave func(g *Game[S], seat int, env Env) error
	// Rematch gives the terms of another game like this one, and the pick that a seat brings to it, if any.
	// With nil, the game has no such route.
	Rematch func(g *Game[S], seat int) (terms S, pick any)
	// Attend, if set, is told that a player has opened their panel, and reports whether that changed the game.
	Attend func(g *Game[S], seat int, env Env) bool
	// Remind is called when the room's Reminder has come, which is then cleared.
	Remind func(g *Game[S], env Env) error
	// Wake, if set, is called soon after a player has been banned, or a game that [Kind.StartPart] began has ended in whatever way.
	Wake func(g *Game[S], env Env) error

	// NeedsThought, if set, reports whether the game waits for heavy work, such as a computer player's move.
	// No deadline passes meanwhile.
	NeedsThought func(*Game[S]) bool
	// Think does that work in the pool, on the state of a copy of the game. Unless the game has changed
	// meanwhile, it then takes that state, and Thought moves it on.
	Think   func(copied *Game[S], now time.Time, dice *rand.Rand) error
	Thought func(g *Game[S], env Env) error
}

// Env is what a rule may use besides its game.
type Env struct {
	Tx   *store.Tx
	Now  time.Time
	Dice *rand.Rand
}

// Views say what each audience may see of a game that has started.
type Views[S any] struct {
	// Prepare, if set, reads what the views need that is stored apart from the game. They are drawn outside any transaction.
	Prepare func(g *Game[S], tx *store.Tx)
	// SignUps, if set, stands in place of the usual card of sign-ups. Those that can be scheduled need one.
	SignUps func(g *Game[S]) ui.Reply
	// Card is the public message.
	Card func(g *Game[S]) ui.Reply
	// Panel is one player's private message, and PanelLabel names the button that opens it. A game
	// without secrets in play needs neither.
	Panel      func(g *Game[S], seat int) ui.Reply
	PanelLabel string
	// Announcements are the new messages that [Game.Announce] asks for. They may ping, and have no embed.
	// A game that has them announces its own start, and its check-in.
	Announcements func(g *Game[S]) []ui.Reply
	// Export is what a member's export may hold of the state, from the lobby on. With nil it holds none.
	// The seat is negative for a host or an invited member who has none.
	Export func(g *Game[S], seat int) any
}

func (l Lobby[S]) isSignUps() bool { return l.MaxSeats > 0 }
