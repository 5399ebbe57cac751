package live

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

var (
	// acceptRoute answers the form too, which brings a line-up.
	acceptRoute = route.New[game.Ref]("live/accept/{game}")
	pickRoute   = route.New[game.Ref]("live/pick/{game}")
	dealRoute   = route.New[game.Ref]("live/deal/{game}")
)

func (f feature) answerRoutes() []route.Binding {
	return []route.Binding{
		acceptRoute.Handle(route.JoinsGame, f.accept),
		pickRoute.Handle(route.JoinsGame, f.askForPick),
		dealRoute.Handle(route.JoinsGame, f.acceptWithNoTeam),
	}
}

// otherWaysIn are for a battle of own teams. A dealt one has nothing to pick.
func otherWaysIn(g *battle) []discordgo.MessageComponent {
	ref := game.Ref{Game: g.ID}
	pick := ui.Primary("Pick a team", pickRoute.ID(ref))
	switch {
	case !g.State.rules().Dealt:
		return []discordgo.MessageComponent{pick, lendButton(g)}
	case g.State.Own:
		return []discordgo.MessageComponent{pick, ui.Button("Deal me a team", dealRoute.ID(ref))}
	default:
		return nil
	}
}

func pickForm(g *battle) lineup.Form {
	ref := game.Ref{Game: g.ID}
	return newForm(g.State.Size, pickRoute.ID(ref), acceptRoute.ID(ref))
}

// acceptable loads a challenge that the acting user may accept.
func (f feature) acceptable(req *route.Request, ref game.Ref) (*battle, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return nil, err
	}
	return g, g.CheckAccept(req)
}

func (f feature) askForPick(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.acceptable(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	if rules := g.State.rules(); !rules.Dealt {
		teams, err := builtTeams(req)
		return teamMenu(g, legalTeams(teams, rules)), err
	}
	return pickForm(g).Open(req)
}

func (f feature) acceptWithNoTeam(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.acceptable(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	if rules := g.State.rules(); !rules.Dealt {
		return f.acceptWithEntry(req, g, borrow(req, rules))
	}
	return f.kind.Accept(req, ref.Game, nil)
}

// accept brings the team that was typed to a battle of own teams, or else the saved one. A member with neither is dealt one.
func (f feature) accept(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.acceptable(req, ref)
	if err != nil {
		return ui.Reply{}, err
	}
	if rules := g.State.rules(); !rules.Dealt {
		e, err := usualEntry(req, rules, 0)
		if err != nil {
			return ui.Reply{}, err
		}
		return f.acceptWithEntry(req, g, e)
	}
	if !g.State.Own {
		return f.kind.Accept(req, ref.Game, nil)
	}
	pick, err := readPick(req, g.State.Size)
	if err != nil {
		return ui.Reply{}, pickForm(g).Refuse(req, err)
	}
	note := pickNote(req, pick)
	if !req.Has(lineupOption.Name()) {
		pick, err = savedPick(req, g.State.Size)
		if route.IsRefusal(err) {
			note = "You have no saved live team of that size, so I have dealt you one. `/team format:live` saves your own."
		} else if err != nil {
			return ui.Reply{}, err
		}
	}
	reply, err := f.kind.Accept(req, ref.Game, pick.names)
	return reply.WithNote(note), err
}
