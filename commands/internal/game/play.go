package game

import (
	"github.com/pokebot/pokebot/commands/internal/delivery"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// AnyStep is for a move that stays good from one step to the next, such as giving up.
const AnyStep = -1

// Move is what one player does to a running game.
type Move[S any] func(g *Game[S], seat int, env Env) error

// Act makes the acting user's move, from a button that was drawn for a step. It answers with the
// message that was pressed, and has the others brought up to date. The move may return a refusal, or [ErrStale].
func (k *Kind[S]) Act(req *route.Request, id store.ID, step int, move Move[S]) (ui.Reply, error) {
	return k.press(req, id, seatsMove(req, step, move))
}

func seatsMove[S any](req *route.Request, step int, move Move[S]) change[S] {
	return func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if !g.Running() || step != g.Step && step != AnyStep {
			return ErrStale
		}
		return move(g, seat, env)
	}
}

// ActAndOpenPanel is [Kind.Act] for a move that is good at any step, and whose outcome shows on the player's panel.
// After a press on the card, a new panel follows it.
func (k *Kind[S]) ActAndOpenPanel(req *route.Request, id store.ID, move Move[S]) (ui.Reply, error) {
	response := k.host.courier.Respond(req, id)
	p, err := k.apply(req, id, response, seatsMove(req, AnyStep, move))
	switch {
	case err != nil:
		return ui.Reply{}, err
	case !response.OnCard() && p.hasPanel(req.User.ID):
		return response.Panel(p.panel(req.User.ID, k.Views.Panel)), nil
	case !response.OnCard():
		return req.Browse(p.card()), nil
	}
	reply := response.Card(subject[S]{p.Game})
	if p.hasPanel(req.User.ID) {
		reply.FollowUps = []ui.Reply{response.NewPanel(p.panel(req.User.ID, k.Views.Panel))}
	}
	return reply, nil
}

// ActFromElsewhere is [Kind.ActAndOpenPanel] for a button on another game's message, which stays as it is.
func (k *Kind[S]) ActFromElsewhere(req *route.Request, id store.ID, move Move[S]) (ui.Reply, error) {
	response := k.host.courier.RespondAside(req, id)
	p, err := k.apply(req, id, response, seatsMove(req, AnyStep, move))
	if err != nil {
		return ui.Reply{}, err
	}
	return newPanel(req, response, p.Game), nil
}

// NewPanel answers with the acting user's panel in a new message, whatever they pressed. It changes nothing.
func (k *Kind[S]) NewPanel(req *route.Request, ref Ref) (ui.Reply, error) {
	response := k.host.courier.RespondAside(req, ref.Game)
	g, err := k.loadToShow(req, ref.Game, k.find)
	if err != nil {
		return ui.Reply{}, err
	}
	response.Refresh(g.Room, nil)
	return newPanel(req, response, g), nil
}

// newPanel gives a private copy of the card to one who has no panel.
func newPanel[S any](req *route.Request, response *delivery.Response, g *Game[S]) ui.Reply {
	if !g.hasPanel(req.User.ID) {
		return g.card().AsPrivate()
	}
	return response.NewPanel(g.panel(req.User.ID, g.kind.Views.Panel))
}

// Change is for a press on a screen of the feature's own, such as a host's controls. It has the game's messages
// brought up to date, and leaves the answer to the caller. The change may return a refusal.
func (k *Kind[S]) Change(req *route.Request, id store.ID, do func(*Game[S], Env) error) (*Game[S], error) {
	p, err := k.apply(req, id, k.host.courier.RespondAside(req, id), do)
	return p.Game, err
}

// OpenPanel answers with a view of the acting user's panel. That message is from then on the one kept up to date.
func (k *Kind[S]) OpenPanel(req *route.Request, id store.ID, view func(g *Game[S], seat int) ui.Reply) (ui.Reply, error) {
	response := k.host.courier.RespondWithPanel(req, id)
	p, err := k.apply(req, id, response, k.attend(req))
	switch {
	case err != nil:
		return ui.Reply{}, err
	case p.hasPanel(req.User.ID):
		return response.Panel(p.panel(req.User.ID, view)), nil
	default:
		return req.Browse(p.card()), nil
	}
}

// Resume is [Kind.OpenPanel] from a message that is not the game's own. The panel gets a new message, since
// the one that was pressed may lead to other games too, and two that edited it would flip it between them.
func (k *Kind[S]) Resume(req *route.Request, ref Ref) (ui.Reply, error) {
	response := k.host.courier.RespondAside(req, ref.Game)
	p, err := k.apply(req, ref.Game, response, k.attend(req))
	if err != nil {
		return ui.Reply{}, err
	}
	return newPanel(req, response, p.Game), nil
}

// attend tells the rules that the acting user is looking at the game.
func (k *Kind[S]) attend(req *route.Request) change[S] {
	return func(g *Game[S], env Env) error {
		seat, err := g.seatFor(req)
		if err != nil {
			return err
		}
		if k.Rules.Attend != nil && g.Running() && k.Rules.Attend(g, seat, env) {
			return nil
		}
		return errUnchanged
	}
}

// RefreshCard settles what is overdue, and draws the message that was pressed afresh. Anyone may ask.
func (k *Kind[S]) RefreshCard(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.press(req, ref.Game, func(*Game[S], Env) error { return errUnchanged })
}

// Show gives anyone a private copy of the card, which is not kept up to date.
func (k *Kind[S]) Show(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := k.loadToShow(req, ref.Game, k.Find)
	if err != nil {
		return ui.Reply{}, err
	}
	return g.card().AsPrivate(), nil
}

// loadToShow reads a game with all that its views need.
func (k *Kind[S]) loadToShow(req *route.Request, id store.ID, find func(*store.Tx, *route.Request, store.ID) (*Game[S], error)) (*Game[S], error) {
	return route.Read(req, func(tx *store.Tx) (*Game[S], error) {
		g, err := find(tx, req, id)
		if err == nil {
			g.prepare(tx)
		}
		return g, err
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
	if !g.Running() || len(mentions) == 0 || g.kind.Views.Announcements != nil {
		return ui.Reply{}
	}
	notice.Content = ui.List(mentions) + ", your " + g.kind.Noun + " has begun."
	if g.kind.hasPanels() {
		notice.Rows = ui.Rows(ui.Row(g.PanelButton()))
	}
	return notice
}
