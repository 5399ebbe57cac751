package live

import (
	"math"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/commentary"
)

var (
	logRoute     = route.New[game.Ref]("live/log/{game}")
	logPageRoute = route.New[pageRef]("live/page/{game}/{page}")
)

func (f feature) logRoutes() []route.Binding {
	return []route.Binding{logRoute.Handle(route.Open, f.openLog), logPageRoute.Handle(route.Open, f.turnLogPage)}
}

func logButton(g *battle) discordgo.Button {
	return ui.Button("Log", logRoute.ID(game.Ref{Game: g.ID}))
}

// openLog sends a new message, so that a panel stays a panel. It opens at the latest turns while there are more to come.
func (f feature) openLog(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	if g.Running() {
		return logView(g, math.MaxInt)
	}
	return logView(g, 1)
}

func (f feature) turnLogPage(req *route.Request, ref pageRef) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	page, err := logView(g, ref.Page)
	return req.Browse(page), err
}

func logView(g *battle, number int) (ui.Reply, error) {
	if g.State.Battle == nil && g.State.Result == nil {
		return ui.Reply{}, route.Refuse("That battle was stopped, so it has no log. Start a new one with `/battle format:live`.").
			With(ui.Primary("New challenge", newRoute.ID(proposal{})))
	}
	pages := commentary.Pages(logOf(g))
	page := ui.Paginate(len(pages), 1, number)
	cast := g.Cast()
	embed := &discordgo.MessageEmbed{
		Title:       sideName(cast, 0) + " vs " + sideName(cast, 1),
		Description: pages[page.Start],
		Color:       ui.Grey,
		Footer:      ui.Footer(page.String()),
	}
	buttons := page.Buttons(func(number int) ui.ID { return logPageRoute.ID(pageRef{g.ID, number}) })
	return ui.Card(embed, ui.Row(buttons...)).AsPrivate(), nil
}
