package poker

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/store"
)

const timeToDraw = 10 * time.Minute

// table is the state of a game of draw. Its cards are secret until both seats are done.
type table struct {
	Cards  int        `json:"cards"`
	NoDraw bool       `json:"no_draw,omitempty"`
	Seats  poker.Game `json:"seats,omitzero"`
}

// termsRef is the arguments of a challenge to anyone.
type termsRef struct {
	Cards  int
	NoDraw bool
}

// marksRef carries the places of the cards that are marked to swap, never the cards.
type marksRef struct {
	Game  store.ID
	Marks poker.Discards
	Step  int
}

var (
	newRoute  = route.New[termsRef]("poker/new/{cards?}/{nodraw?}")
	handRoute = route.New[marksRef]("poker/hand/{game}/{marks?}")
	drawRoute = route.New[marksRef]("poker/draw/{game}/{marks}/{step}")
)

var drawDefinition = game.Definition[table]{
	Name:      "poker",
	Noun:      "poker game",
	Usage:     "/poker play",
	New:       newRoute.ID(termsRef{}),
	Ladders:   []game.Ladder{{Name: store.Poker, Title: "🃏 Poker"}},
	Switch:    route.Switch{Name: "poker", Title: "Poker"},
	Retention: 7 * 24 * time.Hour,
	Lobby:     game.Lobby[table]{Title: "🃏 Poker challenge", Terms: describeTerms, Life: game.ChallengeLife},
	Rules:     game.Rules[table]{Start: deal, TimeOut: timeOut, Leave: stand, Rematch: sameTerms},
	Views:     game.Views[table]{Card: tableView, Panel: unmarkedHandView, PanelLabel: "My hand", Export: export},
}

// deal starts a game. The bot draws at once, knowing only its own hand.
func deal(g *game.Game[table], env game.Env) error {
	g.State.Seats = poker.Deal(g.State.Cards, env.Dice)
	g.NextStep(env.Now, timeToDraw)
	if g.State.NoDraw {
		return callShowdown(g, env)
	}
	if !g.Seats[1].Bot {
		return nil
	}
	bot := &g.State.Seats[1]
	return bot.Draw(poker.Advise(bot.Hand))
}

// timeOut leaves a game unrated if neither player has moved, since they may have been unable to.
func timeOut(g *game.Game[table], env game.Env) error {
	if g.State.Seats[0].Done || g.State.Seats[1].Done {
		return callShowdown(g, env)
	}
	g.State.Seats.StandAll()
	g.Finish(game.Outcome{Places: g.State.Seats.Places()})
	return nil
}

// callShowdown has whoever is not done stand.
func callShowdown(g *game.Game[table], _ game.Env) error {
	g.State.Seats.StandAll()
	finishIfDone(g)
	return nil
}

func stand(g *game.Game[table], seat int, _ game.Env) error {
	if !g.State.Seats[seat].Done {
		return draw(g, seat, 0)
	}
	return nil
}

func draw(g *game.Game[table], seat int, discards poker.Discards) error {
	if err := g.State.Seats[seat].Draw(discards); errors.Is(err, poker.ErrAlreadyDrawn) {
		return game.ErrStale
	}
	finishIfDone(g)
	return nil
}

func finishIfDone(g *game.Game[table]) {
	if g.State.Seats.Done() {
		g.Finish(game.Outcome{Places: g.State.Seats.Places(), Ladder: store.Poker, Mode: fmt.Sprint(g.State.Cards, " cards")})
	}
}

func sameTerms(g *game.Game[table], _ int) (terms table, pick any) {
	return table{Cards: g.State.Cards, NoDraw: g.State.NoDraw}, nil
}

// export leaves out the cards that were never drawn and, until the showdown, the other hand.
func export(g *game.Game[table], seat int) any {
	visible := g.State
	for i := range visible.Seats {
		visible.Seats[i].Reserve = nil
		if i != seat && !visible.Seats.Done() {
			visible.Seats[i].Hand = nil
		}
	}
	return visible
}

type drawPoker struct {
	kind *game.Kind[table]
}

func (d drawPoker) routes() []route.Binding {
	d.kind.Lobby.Meanwhile = d.practise
	return append(d.kind.Routes(),
		newRoute.Handle(d.kind.Policy(), d.challengeAnyone),
		handRoute.Handle(route.Open, d.markCards),
		drawRoute.Handle(route.Open, d.drawCards),
	)
}

func (d drawPoker) challenge(req *route.Request) (ui.Reply, error) {
	terms := table{Cards: cardsOption.Or(req, poker.MaxCards), NoDraw: !drawOption.Or(req, true)}
	anyone := newRoute.ID(termsRef{terms.Cards, terms.NoDraw})
	opponent, err := game.Opponent(req, anyone)
	if err != nil {
		return ui.Reply{}, err
	}
	return d.kind.Challenge(req, game.Challenge[table]{Opponent: opponent, Terms: terms, Anyone: anyone})
}

func (d drawPoker) challengeAnyone(req *route.Request, ref termsRef) (ui.Reply, error) {
	cards := cmp.Or(ref.Cards, poker.MaxCards)
	if cards < poker.MinCards || cards > poker.MaxCards {
		return ui.Reply{}, route.ErrUnknown
	}
	return d.kind.Challenge(req, game.Challenge[table]{Terms: table{Cards: cards, NoDraw: ref.NoDraw}})
}

func (d drawPoker) practise(req *route.Request, waiting *game.Game[table], bot store.Person) (ui.Reply, error) {
	return d.kind.Challenge(req, game.Challenge[table]{Opponent: bot, Terms: waiting.State})
}

func (d drawPoker) markCards(req *route.Request, ref marksRef) (ui.Reply, error) {
	return d.kind.OpenPanel(req, ref.Game, func(g *game.Game[table], seat int) ui.Reply { return handView(g, seat, ref.Marks) })
}

func (d drawPoker) drawCards(req *route.Request, ref marksRef) (ui.Reply, error) {
	return d.kind.Act(req, ref.Game, ref.Step, func(g *game.Game[table], seat int, _ game.Env) error {
		return draw(g, seat, ref.Marks)
	})
}
