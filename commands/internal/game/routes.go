package game

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Ref is the arguments of a route that names only a game.
type Ref struct{ Game store.ID }

// action is the second segment of a route that any game may have, as in "poker/accept/{game}".
type action string

const (
	actionAccept    action = "accept"
	actionDecline   action = "decline"
	actionWithdraw  action = "withdraw"
	actionJoin      action = "join"
	actionLeave     action = "leave"
	actionStart     action = "start"
	actionCancel    action = "cancel"
	actionPick      action = "pick"
	actionShow      action = "show"
	actionPanel     action = "panel"
	actionResume    action = "resume"
	actionRematch   action = "rematch"
	actionMeanwhile action = "meanwhile"
)

func newRoutes(kind string) map[action]route.Route[Ref] {
	routes := map[action]route.Route[Ref]{}
	for _, a := range []action{
		actionAccept, actionDecline, actionWithdraw, actionJoin, actionLeave, actionStart, actionCancel,
		actionPick, actionShow, actionPanel, actionResume, actionRematch, actionMeanwhile,
	} {
		routes[a] = route.New[Ref](kind + "/" + string(a) + "/{game}")
	}
	return routes
}

// Policy is that of whatever starts one of these games.
func (k *Kind[S]) Policy() route.Policy {
	policy := route.StartsGame
	policy.Switch = k.Switch
	return policy
}

// Routes answers the buttons that this package draws.
func (k *Kind[S]) Routes() []route.Binding {
	var bindings []route.Binding
	bind := func(a action, policy route.Policy, handler func(*route.Request, Ref) (ui.Reply, error)) {
		bindings = append(bindings, k.routes[a].Handle(policy, handler))
	}

	// A lobby that is open when its game is turned off can still be left or closed.
	joins := route.JoinsGame
	joins.Switch = k.Switch

	bind(actionShow, route.Open, k.Show)
	if k.Lobby.isSignUps() {
		bind(actionLeave, route.Open, k.leaveSignUps)
		bind(actionStart, joins, k.startSignUps)
		bind(actionCancel, route.Open, k.cancelSignUps)
	} else {
		bind(actionDecline, route.Open, k.decline)
		bind(actionWithdraw, route.Open, k.withdraw)
	}
	switch {
	case k.Lobby.Picks:
	case k.Lobby.isSignUps():
		bind(actionJoin, joins, func(req *route.Request, ref Ref) (ui.Reply, error) { return k.Join(req, ref.Game, nil) })
	default:
		bind(actionAccept, joins, func(req *route.Request, ref Ref) (ui.Reply, error) { return k.Accept(req, ref.Game, nil) })
	}
	if k.Views.Panel != nil {
		bind(actionPanel, route.Open, func(req *route.Request, ref Ref) (ui.Reply, error) { return k.OpenPanel(req, ref.Game, k.Views.Panel) })
		bind(actionResume, route.Open, k.Resume)
	}
	if k.Lobby.Meanwhile != nil {
		bind(actionMeanwhile, k.Policy(), k.playMeanwhile)
	}
	if k.Rules.Rematch != nil {
		bind(actionRematch, k.Policy(), k.rematch)
	}
	return bindings
}

func (k *Kind[S]) newButton() discordgo.Button {
	if k.Lobby.isSignUps() {
		return ui.Primary("Host a "+k.Noun, k.New)
	}
	return ui.Primary("New challenge", k.New)
}
