package game

import (
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// AnyStep is for a move that stays good from one step to the next, such as giving up.
const AnyStep = -1

// Act makes the acting user's move, from a button that was drawn for a step. It answers with the
// message that was pressed, and has the others brought up to date. The move may return a refusal, or [ErrStale].
func (k *Kind[S]) Act(req *route.Request, id store.ID, step int, move func(g *Game[S], seat int, env Env) error) (ui.Reply, error) {
	return k.press(req, id, func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if !g.Running() || step != g.Step && step != AnyStep {
			return ErrStale
		}
		return move(g, seat, env)
	})
}

// OpenPanel answers with a view of the acting user's panel. That message is from then on the one kept up to date.
func (k *Kind[S]) OpenPanel(req *route.Request, id store.ID, view func(g *Game[S], seat int) ui.Reply) (ui.Reply, error) {
	response := k.host.courier.RespondWithPanel(req, id)
	p, err := k.apply(req, id, response, func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if k.Rules.Attend != nil && g.Running() && k.Rules.Attend(g, seat, env) {
			return nil
		}
		return errUnchanged
	})
	switch {
	case err != nil:
		return ui.Reply{}, err
	case p.hasPanel(req.User.ID):
		return response.Panel(p.panel(req.User.ID, view)), nil
	default:
		return req.Browse(p.card()), nil
	}
}

// RefreshCard settles what is overdue, and draws the message that was pressed afresh. Anyone may ask.
func (k *Kind[S]) RefreshCard(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.press(req, ref.Game, func(*Game[S], Env) error { return errUnchanged })
}

// Show gives anyone a private copy of the card, which is not kept up to date.
func (k *Kind[S]) Show(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := route.Read(req, func(tx *store.Tx) (*Game[S], error) {
		g, err := k.Find(tx, req, ref.Game)
		if err == nil {
			g.prepare(tx)
		}
		return g, err
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return g.card().AsPrivate(), nil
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

// announceStart announces a game that has just begun, unless it announces itself, and returns the notice.
func (g *Game[S]) announceStart(actor string) ui.Reply {
	notice := g.startNotice(actor)
	if notice.Content != "" {
		g.Announce()
	}
	return notice
}

// startNotice pings the players other than the one who acted, since an edit notifies nobody and their time is running.
func (g *Game[S]) startNotice(actor string) ui.Reply {
	var notice ui.Reply
	var mentions []string
	for _, seat := range g.MemberSeats() {
		if id := g.Seats[seat].ID; id != actor {
			notice.Ping = append(notice.Ping, id)
			mentions = append(mentions, ui.Mention(id))
		}
	}
	if !g.Running() || len(mentions) == 0 || g.kind.Views.Announcement != nil {
		return ui.Reply{}
	}
	notice.Content = ui.List(mentions) + ", your " + g.kind.Noun + " has begun."
	if g.kind.hasPanels() {
		notice.Rows = ui.Rows(ui.Row(g.PanelButton()))
	}
	return notice
}
