package live

import (
	"slices"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

func (f feature) teamVariant() route.Variant {
	return route.Variant{
		Command: "team", Format: format, Hint: lineup.LiveHint,
		Help:     "With `format:live` it saves a third team, of up to six Pokémon or forms, with no budget. I give them their moves.",
		Examples: []string{"/team garchomp, landorus therian format:live"},
		Options:  []route.AnyOption{lineupOption},
		Run:      f.saveTeam,
		Suggest:  suggestForTeam,
	}
}

var (
	editTeamRoute = route.New[route.None]("live/edit")
	saveTeamRoute = route.New[route.None]("live/save")
	rentalsRoute  = route.New[route.None]("live/rentals")
	pinsRoute     = route.New[route.None]("live/pins")
	pickedRoute   = route.New[game.Ref]("live/picked/{game}")
)

func (f feature) teamRoutes() []route.Binding {
	return []route.Binding{
		editTeamRoute.Handle(route.Open, route.WithoutArguments(teamForm().Open)),
		saveTeamRoute.Handle(route.Open, route.WithoutArguments(f.saveTeam)),
		rentalsRoute.Handle(route.Open, route.WithoutArguments(showSavedRentals)),
		pinsRoute.Handle(route.Open, route.WithoutArguments(returnToRentals)),
		pinRoute.Handle(route.Open, offerPins),
		pinnedRoute.Handle(route.Open, pin),
		pickedRoute.Handle(route.Open, f.showPickedRentals),
	}
}

func teamForm() lineup.Form {
	form := newForm(0, editTeamRoute.ID(route.None{}), saveTeamRoute.ID(route.None{}))
	form.Unchanged = "Your saved team has not changed."
	return form
}

func (f feature) saveTeam(req *route.Request) (ui.Reply, error) {
	if lineupOption.Get(req) == "" {
		return ui.Reply{}, teamForm().Refuse(req, route.Refuse("That team is blank. Type names, like %s.", exampleTeam))
	}
	p, err := readPick(req, 0)
	if err != nil {
		return ui.Reply{}, teamForm().Refuse(req, err)
	}
	if len(p.names) == 0 {
		for _, set := range live.Deal(live.MaxTeam, req.Dice().Uint64()) {
			p.names = append(p.names, set.Species)
		}
	}
	err = req.UpdateSaved(func(user *store.User) {
		user.Live.Team = p.names
		user.Live.Pins = slices.DeleteFunc(user.Live.Pins, func(pin live.Set) bool { return !slices.Contains(p.names, pin.Species) })
		user.LastFormat = store.FormatLive
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(f.views.savedTeam(req.User, p.names)).WithNote(p.corrections), nil
}

func showSavedRentals(req *route.Request) (ui.Reply, error) {
	p, err := savedPick(req, 0)
	if err != nil {
		return ui.Reply{}, err
	}
	user, err := req.Saved()
	reply := rentalsView(p.names, user.Live.Pins)
	reply.Rows = ui.Rows(pinMenu(user.Live))
	return reply, err
}

// showPickedRentals shows the acting user their own pick, and no other.
func (f feature) showPickedRentals(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	picks, err := game.Picks[[]string](g.Seats)
	if err != nil {
		return ui.Reply{}, err
	}
	seat, seated := g.SeatOf(req.User.ID)
	if !seated || len(picks[seat]) == 0 {
		return ui.Reply{}, route.Refuse("You have no pick waiting in that challenge. In a battle, **Team** shows your sets.")
	}
	user, err := req.Saved()
	return rentalsView(picks[seat], user.Live.Pins), err
}
