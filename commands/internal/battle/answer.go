package battle

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/match"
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

// accept answers Accept, and the form behind Pick a team.
func (f feature) accept(req *route.Request, ref game.Ref) (ui.Reply, error) {
	g, err := f.load(req, ref.Game, (*game.Game[terms]).CheckAccept)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, entry, err := acceptForm(g).Entry(req)
	if err != nil {
		return ui.Reply{}, err
	}
	if lineup.IsEmpty(entry.Team) {
		return acceptForm(g).Open(req)
	}
	reply, err := f.kind.Accept(req, g.ID, entry)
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

// rematchOf proposes a match again, if the acting user played it.
func rematchOf(req *route.Request, id store.ID) (proposal, lineup.Form, error) {
	m, err := match.Find(req, id)
	if err != nil {
		return proposal{}, lineup.Form{}, err
	}
	side, played := m.Side(req.User.ID)
	opponent := m.Players[side.Other()]
	newChallenge := ui.Primary("New challenge", definition.New)
	switch {
	case !played:
		cast := ui.NewCast(m.Players[:]...)
		err = route.Refuse("Only %s and %s can have a rematch. Start your own with `/battle`.", cast.Bold(0), cast.Bold(1)).With(newChallenge)
	case opponent.ID == "":
		err = route.Refuse("That member has erased their data. Challenge someone else with `/battle`.").With(newChallenge)
	}
	p := proposal{Format: m.Setup.Format(), Mode: m.Setup.Mode, NoFatigue: m.Setup.NoFatigue}
	ref := match.Ref{Match: id}
	form := lineup.Form{
		Title: "Your team for the rematch", Opener: match.RematchRoute.ID(ref), ID: rematchedRoute.ID(ref), Format: p.Format, Mode: p.Mode,
	}
	return p.against(opponent), form, err
}

func askForRematch(req *route.Request, ref match.Ref) (ui.Reply, error) {
	_, form, err := rematchOf(req, ref.Match)
	if err != nil {
		return ui.Reply{}, err
	}
	return form.Open(req)
}

// rematch makes a new challenge on the old terms, so that the other side picks afresh too.
func (f feature) rematch(req *route.Request, ref match.Ref) (ui.Reply, error) {
	p, form, err := rematchOf(req, ref.Match)
	if err != nil {
		return ui.Reply{}, err
	}
	pick, err := lineup.Read(req, p.Format)
	if err != nil {
		return ui.Reply{}, form.Refuse(req, err)
	}
	return f.start(req, start{proposal: p, pick: pick, form: form})
}
