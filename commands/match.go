package commands

import (
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// fought is a match with its log.
type fought struct {
	store.Match
	log battle.Log
}

// fight plays a battle and stores it.
func (req *request) fight(tx *store.Tx, occasion store.Occasion, players [2]store.Person, setup battle.Setup) (fought, error) {
	if setup.Mode != battle.Optimised { // A saved order has had no effect, so it stays secret.
		setup.Entries[0].Order, setup.Entries[1].Order = battle.ByHP, battle.ByHP
	}
	result, log, err := battle.Record(setup)
	if err != nil {
		return fought{}, err
	}
	return fought{tx.AddMatch(store.Match{
		Server: req.server, Played: req.now, Occasion: occasion, Players: players,
		Rules: battle.RulesVersion, Setup: setup, Verdict: result.Verdict, Rounds: result.Rounds,
	}, log), log}, nil
}

// match loads the match that a route names, if the acting user may see it.
func (r *Router) match(req *request) (fought, error) {
	return view(r, func(tx *store.Tx) (fought, error) {
		m, found := tx.Match(store.ParseID(req.argument(0)))
		if !found || m.Server != req.server || m.Occasion.Private() && m.Players[battle.First].ID != req.user.ID {
			return fought{}, offer("I no longer have that battle. `/history` lists those I do.", historyButton)
		}
		return fought{m, tx.Log(m.ID)}, nil
	})
}

func (r *Router) showLog(req *request) (Reply, error) {
	m, err := r.match(req)
	if err != nil {
		return Reply{}, err
	}
	return req.browse(resultView(m, req.number(1))), nil
}

// rematchable loads a match that the acting user played, and gives whom they played against.
func (r *Router) rematchable(req *request) (store.Match, store.Person, error) {
	m, err := r.match(req)
	side, played := m.Side(req.user.ID)
	opponent := m.Players[side.Other()]
	switch {
	case err != nil:
	case !played:
		err = offer("Only "+ui.BoldName(m.Players[0])+" and "+ui.BoldName(m.Players[1])+" can have a rematch. Start your own with `/battle`.", newChallengeButton("battle"))
	case opponent.ID == "":
		err = offer("That member has erased their data. Challenge someone else with `/battle`.", newChallengeButton("battle"))
	}
	return m.Match, opponent, err
}

func rematchForm(m store.Match) teamForm {
	return teamForm{
		title: "Your team for the rematch", open: ui.NewRoute("battle", "rematch", m.ID), submit: ui.NewRoute("battle", "rematched", m.ID),
		format: m.Setup.Format(), askOrder: m.Setup.Mode == battle.Optimised,
	}
}

func (r *Router) askForRematch(req *request) (Reply, error) {
	m, _, err := r.rematchable(req)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, rematchForm(m))
}

// rematch makes a new challenge on the old terms, so that the other side picks afresh too.
func (r *Router) rematch(req *request) (Reply, error) {
	m, opponent, err := r.rematchable(req)
	if err != nil {
		return Reply{}, err
	}
	chosen, err := r.readPick(req, m.Setup.Format())
	if err != nil {
		return Reply{}, r.refuseTeam(req, rematchForm(m), err, "")
	}
	return r.startBattle(req, proposal{opponent, m.Setup.Format(), m.Setup.Mode, m.Setup.NoFatigue}, chosen, rematchForm(m))
}
