// Package autobattle fights, stores and shows a classic or open battle, which plays itself.
// Challenges, gyms, puzzles and tournaments all end in one, and /history opens it again.
package autobattle

import (
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// Ref is the arguments of a route that names only a battle.
type Ref struct{ Battle store.ID }

// LogPage is the arguments of [LogRoute].
type LogPage struct {
	Battle store.ID
	Page   int
}

// The routes that a result leads to. Their features answer them.
var (
	LogRoute     = route.New[LogPage]("battle/log/{battle}/{page}")
	OpenLogRoute = route.New[Ref]("battle/rounds/{battle}")
	RematchRoute = route.New[Ref]("battle/rematch/{battle}")
)

// Fought is a battle with its log.
type Fought struct {
	store.Battle
	Log battle.Log
}

// Fight plays a battle and stores it. The caller fills in its server, time, occasion, players and setup.
func Fight(tx *store.Tx, b store.Battle) (Fought, error) {
	if b.Setup.Mode != battle.Optimised {
		// A saved order has had no effect, so it stays secret.
		for side := range b.Setup.Entries {
			b.Setup.Entries[side].Order = battle.ByHP
		}
	}
	result, log, err := battle.Record(b.Setup)
	if err != nil {
		return Fought{}, err
	}
	b.Rules = battle.RulesVersion
	b.Verdict = result.Verdict
	b.Rounds = result.Rounds
	return Fought{Battle: tx.AddBattle(b, log), Log: log}, nil
}

// FightBot is [Fight] for the acting user against the bot, which plays under a name.
func FightBot(tx *store.Tx, req *route.Request, occasion store.Occasion, name string, setup battle.Setup) (Fought, error) {
	return Fight(tx, store.Battle{
		Server: req.Server, Played: req.Now, Occasion: occasion, Setup: setup,
		Players: [2]store.Person{req.User, {ID: req.BotID, Name: name}},
	})
}

// ErrGone answers for a battle that has been erased, or that the acting user may not see.
var ErrGone = route.Refuse("I no longer have that battle. `/history` lists those I do.").With(links.HistoryButton)

// Find loads a battle, if the acting user may see it.
func Find(req *route.Request, id store.ID) (Fought, error) {
	return route.Read(req, func(tx *store.Tx) (Fought, error) {
		b, found := tx.Battle(id)
		othersSecret := b.Occasion.Private() && b.Players[battle.First].ID != req.User.ID
		if !found || b.Server != req.Server || othersSecret {
			return Fought{}, ErrGone
		}
		return Fought{Battle: b, Log: tx.Log(b.ID)}, nil
	})
}

// Open shows a battle in a new private message, so that the list that it was chosen from stays.
func Open(req *route.Request, id store.ID) (ui.Reply, error) {
	b, err := Find(req, id)
	if err != nil {
		return ui.Reply{}, err
	}
	return b.Result(req.Artist()).AsPrivate(), nil
}

// OutcomeVerb starts a line about a game with how it ended for one player, as in "Lost to".
func OutcomeVerb(outcome store.Outcome) string {
	switch outcome {
	case store.Won:
		return "Beat"
	case store.Lost:
		return "Lost to"
	default:
		return "Drew with"
	}
}
