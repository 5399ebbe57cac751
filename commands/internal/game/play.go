package game

import (
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/envelope"
	"github.com/pokebot/pokebot/store"
)

// AnyStep is for a move that stays good from one step to the next, such as giving up.
const AnyStep = -1

// Act makes the acting user's move, from a button that was drawn for a step. It answers with the
// message that was pressed, and has the others brought up to date. The move may return a refusal, or [ErrStale].
func (k *Kind[S]) Act(req *route.Request, id store.ID, step int, move func(g *Game[S], seat int, env Env) error) (ui.Reply, error) {
	reply, g, err := k.press(req, press[S]{id: id, change: func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if !g.Running() || step != g.Step && step != AnyStep {
			return ErrStale
		}
		return move(g, seat, env)
	}})
	if err == nil && k.RenewsPanels && !req.OnPrivate() {
		reply = k.withRenewedPanel(req, g, reply)
	}
	return reply, err
}

// withRenewedPanel follows a reply with a new panel, if the acting user's can be edited only a little longer.
// The new one's address is stored once Discord has given it, since until then the token leads to the card.
func (k *Kind[S]) withRenewedPanel(req *route.Request, g *Game[S], reply ui.Reply) ui.Reply {
	const renewWithin = 6 * time.Minute
	old, opened := findMessage(g.Room, req.User.ID)
	watch := envelope.FromContext(req.Context).Watch
	if !opened || !g.Running() || hasToken(old, req.Now.Add(renewWithin)) || watch == nil {
		return reply
	}
	seat, _ := g.SeatOf(req.User.ID)
	reply.FollowUps = append(reply.FollowUps, k.Views.Panel(g, seat).AsPrivate())
	position := len(reply.FollowUps)
	watch(func(receipts []envelope.Receipt) {
		if position >= len(receipts) || receipts[position].Message == "" || receipts[position].Original {
			return
		}
		renewed := responseTo(req, req.User.ID)
		renewed.ID, renewed.Original, renewed.Private = receipts[position].Message, false, true
		if err := k.host.replaceMessage(g.ID, old, &renewed); err != nil {
			k.host.logger.Error("could not store a message's address", "game", g.ID.String(), "error", err)
		}
		k.host.refresh([]slot{{game: g.ID, viewer: req.User.ID}})
	})
	return reply
}

// OpenPanel answers with a view of the acting user's panel. That message is from then on the one kept up to date.
func (k *Kind[S]) OpenPanel(req *route.Request, id store.ID, view func(g *Game[S], seat int) ui.Reply) (ui.Reply, error) {
	reply, _, err := k.press(req, press[S]{id: id, panel: view, change: func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if k.Rules.Attend != nil && g.Running() && k.Rules.Attend(g, seat, env) {
			return nil
		}
		return errUnchanged
	}})
	return reply, err
}

// RefreshCard settles what is overdue, and draws the public message that was pressed afresh. Anyone may ask.
func (k *Kind[S]) RefreshCard(req *route.Request, ref Ref) (ui.Reply, error) {
	if req.OnPrivate() {
		return k.Show(req, ref)
	}
	reply, _, err := k.press(req, press[S]{id: ref.Game, change: func(*Game[S], Env) error { return errUnchanged }})
	return reply, err
}

// Show gives anyone a private copy of the card.
func (k *Kind[S]) Show(req *route.Request, ref Ref) (ui.Reply, error) {
	return route.Read(req, func(tx *store.Tx) (ui.Reply, error) {
		g, err := k.Find(tx, req, ref.Game)
		if err != nil {
			return ui.Reply{}, err
		}
		return g.privateCopy(tx), nil
	})
}

func (g *Game[S]) seatFor(req *route.Request) (int, error) {
	seat, seated := g.SeatOf(req.User.ID)
	if !seated {
		return 0, g.notYours("game", g.Players())
	}
	return seat, nil
}

// maxNamed is the most players that a refusal lists.
const maxNamed = 8

func (g *Game[S]) notYours(what string, people []store.Person) error {
	if len(people) > maxNamed {
		return route.Refuse("You are not in that %s. Start your own with `%s`.", g.kind.Noun, g.kind.Usage).With(g.kind.newButton())
	}
	cast := ui.NewCast(people...)
	names := make([]string, len(people))
	for i := range people {
		names[i] = cast.Bold(i)
	}
	return route.Refuse("That %s is between %s. Start your own with `%s`.", what, ui.List(names), g.kind.Usage).With(g.kind.newButton())
}

// start seats the players for good, and begins the game.
func (g *Game[S]) start(env Env) error {
	g.Phase = store.PhaseRunning
	return g.kind.Rules.Start(g, env)
}

// startNotice pings the players other than the one who acted, since an edit notifies nobody and their time is running.
func (g *Game[S]) startNotice(actor string) []ui.Reply {
	var notice ui.Reply
	var mentions []string
	for _, seat := range g.MemberSeats() {
		if id := g.Seats[seat].ID; id != actor {
			notice.Ping = append(notice.Ping, id)
			mentions = append(mentions, ui.Mention(id))
		}
	}
	if !g.Running() || len(mentions) == 0 || g.kind.Views.Announcement != nil {
		return nil
	}
	notice.Content = ui.List(mentions) + ", your " + g.kind.Noun + " has begun."
	if g.hasPanels() {
		notice.Rows = ui.Rows(ui.Row(g.PanelButton()))
	}
	return []ui.Reply{notice}
}
