package holdem

import (
	"fmt"
	"math"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// handRef names a hand by its number.
type handRef struct {
	Game store.ID
	Hand int
}

var (
	handsRoute = route.New[game.Ref]("holdem/hands/{game}")
	handRoute  = route.New[handRef]("holdem/hand/{game}/{hand}")
	infoRoute  = route.New[game.Ref]("holdem/info/{game}")
)

func (f feature) handsRoutes() []route.Binding {
	return []route.Binding{
		// The first is a new message, so that a panel stays a panel.
		handsRoute.Handle(route.Open, func(req *route.Request, ref game.Ref) (ui.Reply, error) {
			return f.showHand(req, handRef{Game: ref.Game, Hand: math.MaxInt})
		}),
		infoRoute.Handle(route.Open, f.showInfo),
		handRoute.Handle(route.Open, func(req *route.Request, ref handRef) (ui.Reply, error) {
			page, err := f.showHand(req, ref)
			return req.Browse(page), err
		}),
	}
}

func handsButton(g *table) discordgo.Button {
	button := ui.Button("Past hands", handsRoute.ID(game.Ref{Game: g.ID}))
	button.Disabled = len(g.State.Hands) == 0
	return button
}

func infoButton(g *table) discordgo.Button {
	return ui.Button("Info", infoRoute.ID(game.Ref{Game: g.ID}))
}

func (f feature) showInfo(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.State.Table == nil && g.State.Final == nil {
		return ui.Reply{}, route.Refuse("That table has no hand to show. Open a new one with `/poker table`.")
	}
	return infoView(g).AsPrivate(), nil
}

func (f feature) showHand(req *route.Request, ref handRef) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	if len(g.State.Hands) == 0 {
		return ui.Reply{}, route.Refuse("That table has no finished hand to show. Open a new one with `/poker table`.")
	}
	page := ui.Paginate(len(g.State.Hands), 1, ref.Hand)
	hand := g.State.Hands[page.Start]
	embed := &discordgo.MessageEmbed{
		Title:       fmt.Sprintf("Hand %d of %d", page.Number, page.Last),
		Description: withNames(g, hand.Play, hand.Result),
		Color:       ui.Grey,
	}
	buttons := page.Buttons(func(number int) ui.ID { return handRoute.ID(handRef{g.ID, number}) })
	return ui.Card(embed, ui.Row(buttons...)).AsPrivate(), nil
}
