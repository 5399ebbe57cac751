package battle

import (
	"errors"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// load finds a challenge, and applies one of its checks.
func (f feature) load(req *route.Request, id store.ID, check func(*game.Game[terms], *route.Request) error) (*game.Game[terms], error) {
	return route.Read(req, func(tx *store.Tx) (*game.Game[terms], error) {
		g, err := f.kind.Find(tx, req, id)
		if err != nil {
			return nil, err
		}
		return g, check(g, req)
	})
}

func acceptForm(g *game.Game[terms]) lineup.Form {
	ref := game.Ref{Game: g.ID}
	return lineup.Form{
		Title: "Your team for this battle", Opener: pickRoute.ID(ref), ID: pickedRoute.ID(ref),
		Format: g.State.Format, Mode: g.State.Mode, Unchanged: "The challenge is still open.",
	}
}

func (f feature) askForPick(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.load(req, ref.Game, (*game.Game[terms]).CheckAccept)
	if err != nil {
		return ui.Reply{}, err
	}
	return acceptForm(g).Open(req)
}

// errNoTeam is for a member who accepts with nothing saved, and is offered a team.
var errNoTeam = route.Refuse("You have no team yet.")

// accept answers Accept, with the saved team.
func (f feature) accept(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.acceptWith(req, ref, lineup.Pick{})
}

// acceptPicked answers the form behind Pick a team.
func (f feature) acceptPicked(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.load(req, ref.Game, (*game.Game[terms]).CheckAccept)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, err := lineup.Read(req, g.State.Format)
	if err != nil {
		return ui.Reply{}, acceptForm(g).Refuse(req, err)
	}
	return f.acceptWith(req, ref, pick)
}

// acceptWith fills in a pick from what the member has saved, and fights the battle, in one transaction.
func (f feature) acceptWith(req *route.Request, ref game.Ref, pick lineup.Pick) (ui.Reply, error) {
	var form *lineup.Form // It is set if the pick is what is refused.
	reply, err := f.kind.AcceptWith(req, ref.Game, func(g *game.Game[terms], tx *store.Tx) (any, error) {
		entry, err := pick.Entry(tx.User(req.User.ID), g.State.Format)
		if err == nil && lineup.IsEmpty(entry.Team) {
			err = errNoTeam
		}
		if err != nil {
			form = new(acceptForm(g))
			return nil, err
		}
		tx.SetLastFormat(req.User.ID, store.FormatOf(g.State.Format))
		return entry, nil
	})
	switch {
	case errors.Is(err, errNoTeam):
		return form.OpenWithReadyTeam(req)
	case form != nil:
		return ui.Reply{}, form.Refuse(req, err)
	}
	return reply.WithNote(pick.Corrections), err
}

func changePickForm(g *game.Game[terms]) lineup.Form {
	ref := game.Ref{Game: g.ID}
	return lineup.Form{
		Title: "Your new pick", Opener: changeRoute.ID(ref), ID: changedRoute.ID(ref),
		Format: g.State.Format, Mode: g.State.Mode, Unchanged: "Your pick has not changed.",
	}
}

func (f feature) askToChangePick(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.load(req, ref.Game, (*game.Game[terms]).CheckChangePick)
	if err != nil {
		return ui.Reply{}, err
	}
	return changePickForm(g).Open(req)
}

func (f feature) changePick(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.load(req, ref.Game, (*game.Game[terms]).CheckChangePick)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, entry, err := changePickForm(g).Entry(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if !pick.Typed() {
		return changePickForm(g).Open(req)
	}
	if err := f.kind.ChangePick(req, g.ID, entry); err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(pickView(g, entry, lineup.BudgetWarning(entry.Team))).WithNote(pick.Corrections), nil
}

// rematchOf proposes a battle again, if the acting user played it.
func rematchOf(req *route.Request, id store.ID) (proposal, lineup.Form, error) {
	b, err := autobattle.Find(req, id)
	if err != nil {
		return proposal{}, lineup.Form{}, err
	}
	side, played := b.Side(req.User.ID)
	opponent := b.Players[side.Other()]
	newChallenge := ui.Primary("New challenge", definition.New)
	switch {
	case !played:
		cast := ui.NewCast(b.Players[:]...)
		err = route.Refuse("Only %s and %s can have a rematch. Start your own with `/battle`.", cast.Bold(0), cast.Bold(1)).With(newChallenge)
	case opponent.ID == "":
		err = route.Refuse("That member has erased their data. Challenge someone else with `/battle`.").With(newChallenge)
	}
	p := proposal{Format: b.Setup.Format(), Mode: b.Setup.Mode, NoFatigue: b.Setup.NoFatigue}
	ref := autobattle.Ref{Battle: id}
	form := lineup.Form{
		Title: "Your team for the rematch", Opener: autobattle.RematchRoute.ID(ref), ID: rematchedRoute.ID(ref), Format: p.Format, Mode: p.Mode,
	}
	return p.against(opponent), form, err
}

func askForRematch(req *route.Request, ref autobattle.Ref) (ui.Reply, error) {
	_, form, err := rematchOf(req, ref.Battle)
	if err != nil {
		return ui.Reply{}, err
	}
	return form.Open(req)
}

// rematch makes a new challenge on the old terms, so that the other side picks afresh too.
func (f feature) rematch(req *route.Request, ref autobattle.Ref) (ui.Reply, error) {
	p, form, err := rematchOf(req, ref.Battle)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, err := lineup.Read(req, p.Format)
	if err != nil {
		return ui.Reply{}, form.Refuse(req, err)
	}
	return f.start(req, start{proposal: p, pick: pick, form: form})
}
