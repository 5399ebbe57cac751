// Package teams is /teams: the live teams that members paste or build, whose sets they chose themselves.
//
// Every screen is private, but for what a member shares on purpose. A route carries a team's id, and finds it only
// among those of whoever presses.
package teams

import (
	"errors"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/internal/pokepaste"
	"github.com/pokebot/pokebot/store"
)

// teamRef is one of the acting user's teams. Where it is optional, zero stands for a new one.
type teamRef struct{ Team store.ID }

var showRoute = route.New[teamRef]("teams/show/{team}")

// New returns /teams, and the parts of /team and /battle that take a paste or a link.
func New(site pokepaste.Client) route.Feature {
	p := newPaster(site)
	return route.Feature{
		Commands: []route.Command{{
			Name:    "teams",
			Summary: "Paste or build teams",
			Help: "Keep up to 25 teams for live battles, with sets of your own. Only you see them, in every server.\n" +
				"**Paste a team** takes Showdown's text or a pokepast.es link, and so does `/team`.\n" +
				"**Build a team** needs only the names of some Pokémon. Then change their moves and items from menus.",
			Examples: []string{"/teams"},
			Policy:   route.Anywhere,
			Run:      func(req *route.Request) (ui.Reply, error) { return list(req, links.Teams{}) },
		}},
		Diversions: []route.Diversion{
			{Command: "team", Takes: bringsPaste, Run: p.saveLineup},
			{Command: "battle", Takes: bringsPasteToBattle, Run: p.saveBeforeBattle},
		},
		Routes: []route.Binding{
			links.TeamsRoute.Handle(route.Open, list),
			showRoute.Handle(route.Open, withTeam(show)),
			pasteRoute.Handle(route.Open, askForPaste),
			pastedRoute.Handle(route.Open, p.saveForm),

			buildRoute.Handle(route.Open, route.WithoutArguments(askForRules)),
			namesRoute.Handle(route.Open, askForNames),
			namedRoute.Handle(route.Open, build),
			memberRoute.Handle(route.Open, showMember),
			partRoute.Handle(route.Open, offerChoices),
			chooseRoute.Handle(route.Open, choose),

			verdictsRoute.Handle(route.Open, withTeam(showVerdicts)),
			verdictRoute.Handle(route.Open, showVerdict),
			adoptRoute.Handle(route.Open, adoptRules),

			renameRoute.Handle(route.Open, withTeam(askForName)),
			renamedRoute.Handle(route.Open, withTeam(rename)),
			exportRoute.Handle(route.Open, withTeam(export)),
			shareRoute.Handle(route.Open, withTeam(askToShare)),
			postRoute.Handle(route.Anywhere, share),
			deleteRoute.Handle(route.Open, withTeam(askToDelete)),
			deletedRoute.Handle(route.Open, deleteTeam),
		},
	}
}

var (
	errGone = route.Refuse("You no longer have that team.").With(links.TeamsButton)
	errFull = route.Refuse("You have %d teams, which is the most. Delete one first.", store.MaxBuiltTeams).With(links.TeamsButton)
)

func list(req *route.Request, ref links.Teams) (ui.Reply, error) {
	var teams store.BuiltTeams
	var user store.User
	err := req.View(func(tx *store.Tx) error {
		teams, user = tx.BuiltTeams(req.User.ID), tx.User(req.User.ID)
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(listView(teams, user, ref.Page)), nil
}

func show(req *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	return req.Browse(teamView(req.Artist(), team)), nil
}

// withTeam gives a handler the team that its route names.
func withTeam(handle func(*route.Request, store.BuiltTeam) (ui.Reply, error)) func(*route.Request, teamRef) (ui.Reply, error) {
	return func(req *route.Request, ref teamRef) (ui.Reply, error) {
		team, err := load(req, ref.Team)
		if err != nil {
			return ui.Reply{}, err
		}
		return handle(req, team)
	}
}

func load(req *route.Request, id store.ID) (store.BuiltTeam, error) {
	return route.Read(req, func(tx *store.Tx) (store.BuiltTeam, error) {
		team, found := tx.BuiltTeam(req.User.ID, id)
		if !found {
			return team, errGone
		}
		return team, nil
	})
}

// loadOrStart gives an empty team for no id. It refuses early a member who has no room for one.
func loadOrStart(req *route.Request, id store.ID) (store.BuiltTeam, error) {
	if id != 0 {
		return load(req, id)
	}
	return route.Read(req, func(tx *store.Tx) (store.BuiltTeam, error) {
		if len(tx.BuiltTeams(req.User.ID)) >= store.MaxBuiltTeams {
			return store.BuiltTeam{}, errFull
		}
		return store.BuiltTeam{}, nil
	})
}

func save(req *route.Request, team store.BuiltTeam) (store.BuiltTeam, error) {
	return route.Write(req, func(tx *store.Tx) (store.BuiltTeam, error) { return put(req, tx, team) })
}

// put adds a team under a free name, or replaces one. Teams are checked outside the transaction, so it refuses to
// replace one that has changed since it was loaded.
func put(req *route.Request, tx *store.Tx, team store.BuiltTeam) (store.BuiltTeam, error) {
	switch stored, found := tx.BuiltTeam(req.User.ID, team.ID); {
	case team.ID == 0:
		team = asAddition(team, tx.BuiltTeams(req.User.ID))
	case !found:
		return team, errGone
	case !stored.Saved.Equal(team.Saved):
		return team, route.Refuse("That team changed a moment ago. Please try again.")
	default:
		req.EndDraft(tx, pastedRoute.ID(teamRef{team.ID})) // Its text would undo this change.
	}
	saved, err := tx.PutBuiltTeam(req.User.ID, team, req.Now)
	switch {
	case errors.Is(err, store.ErrTooManyTeams):
		return team, errFull
	case errors.Is(err, store.ErrTeamNameTaken):
		return team, route.Refuse("You have another team called **%s**. Choose another name.", ui.Escape(team.Name))
	}
	return saved, err
}
