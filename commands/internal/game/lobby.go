package game

import (
	"fmt"
	"slices"
	"time"

	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// maxLobbies bounds what one user can leave lying in channels.
const maxLobbies = 25

func (k *Kind[S]) newLobby(req *route.Request, terms S) *Game[S] {
	room := store.Room{
		Kind: k.Name, Server: req.Server, Rules: k.Version,
		Phase: store.PhaseLobby, Host: req.User, Due: req.Now.Add(k.Lobby.Life),
		Messages: delivery.Origin(req),
	}
	return &Game[S]{Room: room, State: terms, kind: k}
}

func checkLobbyLimit(tx *store.Tx, req *route.Request) error {
	if tx.OpenChallenges(req.User.ID, req.Now) >= maxLobbies {
		return route.Refuse("You have %d challenges waiting, tournaments included, which is the limit. Withdraw one, or wait for one to expire.", maxLobbies)
	}
	return nil
}

// firstCard draws the card of a room that the request has just stored.
func (k *Kind[S]) firstCard(req *route.Request, g *Game[S]) ui.Reply {
	return k.host.courier.RespondWithNewCard(req, g.Room).Card(subject[S]{g})
}

// OpenSignUps stores sign-ups with the acting user as their host, and answers with their card.
func (k *Kind[S]) OpenSignUps(req *route.Request, terms S) (ui.Reply, error) {
	return k.ScheduleSignUps(req, terms, time.Time{})
}

// ScheduleSignUps is [Kind.OpenSignUps] for a game that starts by itself at a time, unless that is zero.
func (k *Kind[S]) ScheduleSignUps(req *route.Request, terms S, start time.Time) (ui.Reply, error) {
	g := k.newLobby(req, terms)
	if !start.IsZero() {
		g.schedule(start, req.Now)
	}
	if k.Lobby.FirstSeats != nil {
		g.Seats = k.Lobby.FirstSeats(terms, req)
	}
	err := req.Update(func(tx *store.Tx) error {
		if err := checkLobbyLimit(tx, req); err != nil {
			return err
		}
		if err := k.checkMayPlay(tx, req); err != nil {
			return err
		}
		return k.save(g, Env{Tx: tx, Now: req.Now})
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return k.firstCard(req, g).WithNote(g.permissionWarning(req)), nil
}

// permissionWarning tells a host that the bot could not show their game when it starts by itself.
func (g *Game[S]) permissionWarning(req *route.Request) string {
	if !g.Scheduled || req.BotCanPost {
		return ""
	}
	return fmt.Sprintf("⚠️ I lack %s in this channel, so I may be unable to post when the %s starts. "+
		"It would then wait until someone presses a button on its card. Ask a manager to allow that, and then press **Join** or **Leave**.",
		ui.List(req.MissingPermissions()), g.kind.Noun)
}

// Started reports whether the game has left its lobby by being played.
func (g *Game[S]) Started() bool { return g.Running() || g.Phase == store.PhaseFinished }

// checkSigningUp refuses sign-ups that it is too late to change. Once the game has started, a press only draws its card again.
func (g *Game[S]) checkSigningUp(now time.Time) error {
	switch {
	case g.Started():
		return errUnchanged
	case g.Phase == store.PhaseExpired || g.Phase == store.PhaseLobby && !g.Scheduled && !now.Before(g.Due):
		return g.kind.startAnother("Those sign-ups lapsed %s.", ui.Relative(g.Due))
	case g.Phase != store.PhaseLobby || g.outdated():
		return g.kind.startAnother("That %s was cancelled.", g.kind.Noun)
	}
	return nil
}

// CheckJoin refuses unless the acting user may join sign-ups that have not started, or change their pick in them.
func (g *Game[S]) CheckJoin(req *route.Request) error {
	if err := g.checkSigningUp(req.Now); err != nil {
		return err
	}
	if _, joined := g.SeatOf(req.User.ID); !joined && g.Full() {
		return g.kind.startAnother("That %s is full, with %d.", g.kind.Noun, len(g.Seats))
	}
	return nil
}

// Full reports whether sign-ups have no seat left.
func (g *Game[S]) Full() bool { return len(g.Seats) >= g.capacity() }

func (g *Game[S]) capacity() int {
	if g.kind.Lobby.Capacity != nil {
		return g.kind.Lobby.Capacity(g)
	}
	return g.kind.Lobby.MaxSeats
}

// Join seats the acting user with their pick, if the game has picks, and checks them in if it is time for that.
// One who has joined keeps their place, and their pick unless they bring another.
func (k *Kind[S]) Join(req *route.Request, id store.ID, pick any) (ui.Reply, error) {
	encoded, err := encodePick(pick)
	if err != nil {
		return ui.Reply{}, err
	}
	return k.press(req, id, func(g *Game[S], env Env) error {
		if _, joined := g.SeatOf(req.User.ID); g.Started() && (pick != nil || !joined) {
			return route.Refuse("That %s has started, so it is too late to join.", k.Noun).With(g.showButton())
		}
		if err := g.CheckJoin(req); err != nil {
			return err
		}
		if err := k.checkMayPlay(env.Tx, req); err != nil {
			return err
		}
		index, joined := g.SeatOf(req.User.ID)
		if !joined {
			index = len(g.Seats)
			g.Seats = append(g.Seats, store.Seat{})
		}
		seat := &g.Seats[index]
		seat.Person = req.User
		seat.CheckedIn = g.CheckIn == store.CheckInOpen
		if pick != nil {
			seat.Pick = encoded
		}
		return nil
	})
}

// ChangeSignUps answers a press on sign-ups that are still open. The change may return a refusal.
func (k *Kind[S]) ChangeSignUps(req *route.Request, id store.ID, change func(*Game[S], Env) error) (ui.Reply, error) {
	return k.press(req, id, func(g *Game[S], env Env) error {
		if err := g.checkSigningUp(req.Now); err != nil {
			return err
		}
		return change(g, env)
	})
}

func (k *Kind[S]) leaveSignUps(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.ChangeSignUps(req, ref.Game, func(g *Game[S], _ Env) error {
		seat, joined := g.SeatOf(req.User.ID)
		if !joined {
			return route.Refuse("You have not joined that %s. Press **Join** to take part.", k.Noun).With(g.joinButton())
		}
		g.Seats = slices.Delete(g.Seats, seat, seat+1)
		return nil
	})
}

// actAsHost is [Kind.ChangeSignUps] for Start and Cancel. A manager may press them for the host, which is noted and logged.
func (k *Kind[S]) actAsHost(req *route.Request, id store.ID, button action, advice string, change func(*Game[S], Env) error) (ui.Reply, error) {
	byManager := false
	reply, err := k.ChangeSignUps(req, id, func(g *Game[S], env Env) error {
		byManager = g.Host.ID != req.User.ID
		if byManager && !req.Manages {
			return route.Refuse("Only its host, %s, or a manager can %s it. %s", ui.BoldName(g.Host), button, advice)
		}
		if err := change(g, env); err != nil {
			return err
		}
		if byManager {
			g.ByManager = g.Phase
		}
		return nil
	})
	if err == nil && byManager {
		k.host.Audit(req, string(button), "game", id.String())
	}
	return reply, err
}

func (k *Kind[S]) cancelSignUps(req *route.Request, ref Ref) (ui.Reply, error) {
	if k.Lobby.BeforeCancel != nil {
		g, err := k.Load(req, ref.Game)
		if err != nil {
			return ui.Reply{}, err
		}
		mayCancel := g.checkSigningUp(req.Now) == nil && (g.Host.ID == req.User.ID || req.Manages)
		if question, asks := k.Lobby.BeforeCancel(g); asks && mayCancel {
			return question, nil
		}
	}
	return k.CancelSignUps(req, ref.Game, func(*Game[S], Env) error { return nil })
}

// CancelSignUps is for the host or a manager. It calls then in the same transaction.
func (k *Kind[S]) CancelSignUps(req *route.Request, id store.ID, then func(*Game[S], Env) error) (ui.Reply, error) {
	return k.actAsHost(req, id, actionCancel, "Press **Leave** to drop out.", func(g *Game[S], env Env) error {
		g.Phase = store.PhaseCancelled
		return then(g, env)
	})
}

func (k *Kind[S]) startSignUps(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.actAsHost(req, ref.Game, actionStart, "Press **Join** to take part.", func(g *Game[S], env Env) error {
		if len(g.MemberSeats()) == 0 && len(g.Seats) > 0 {
			return route.Refuse("No member has a seat. Press **Join** to take one, or **Cancel**.").With(g.joinButton())
		}
		if len(g.Seats) < k.Lobby.MinSeats {
			return k.tooFew(g)
		}
		if present := len(g.CheckedIn()); present < k.Lobby.MinSeats {
			return route.Refuse("A %s takes at least %d, and %d have checked in. Wait for more, or press **Cancel**.", k.Noun, k.Lobby.MinSeats, present)
		}
		for _, seat := range g.MemberSeats() {
			// Their other games may have started since they joined.
			if err := k.checkGameLimit(env.Tx, req, g.Seats[seat].Person); err != nil {
				return err
			}
		}
		g.closeCheckIn()
		return g.start(env)
	})
}

// tooFew refuses to start, with any button that fills a seat.
func (k *Kind[S]) tooFew(g *Game[S]) error {
	refusal := route.Refuse("A %s takes at least %d, and this has %d. Wait for more, or press **Cancel**.", k.Noun, k.Lobby.MinSeats, len(g.Seats))
	if k.Lobby.OtherWaysIn == nil {
		return refusal
	}
	return refusal.With(k.Lobby.OtherWaysIn(g)...)
}
