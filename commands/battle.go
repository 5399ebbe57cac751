package commands

import (
	"math/rand/v2"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

func (r *Router) battleCommand() command {
	return command{
		name:    "battle",
		summary: "Challenge a member, anyone, or me for practice",
		help: "Your pick is fixed when you challenge, and stays secret until the battle is over. " +
			"The other side can **Accept** with their saved team, **Pick a team** for this battle alone, or **Decline**. " +
			"A challenge lasts an hour.\n" +
			"Practice against me is private. It does not count, and nor does a battle without fatigue.",
		examples:   []string{"/battle", "/battle @pokebot", "/battle mode:rotating lineup:3 3 0", "/battle format:open lineup:random"},
		serverOnly: true,
		options: []option{
			memberOption("opponent", "Whom to challenge. Leave it out for anyone; name me to practise"),
			modeOption(),
			formatOption(),
			lineupOption("A team for this battle alone, like 2 3 1 or pikachu, gengar"),
			orderOption(),
			flagOption("fatigue", "False: no HP is lost when both fighters outlast a round. Unrated"),
		},
		run:     r.challengeToBattle,
		suggest: suggestLineup,
		actions: map[string]handler{
			"new":       r.challengeToBattle,
			"start":     r.startProposed,
			"ready":     r.startWithReadyTeam,
			"ask":       r.askForFirstTeam,
			"change":    r.askToChangePick,
			"changed":   r.changePick,
			"accept":    r.acceptBattle,
			"pick":      r.askForPick,
			"picked":    r.acceptBattle,
			"decline":   r.callOff,
			"withdraw":  r.callOff,
			"log":       r.showLog,
			"rematch":   r.askForRematch,
			"rematched": r.rematch,
		},
	}
}

func setupOf(terms store.BattleTerms, answer battle.Entry, dice *rand.Rand) battle.Setup {
	return battle.Setup{Entries: [2]battle.Entry{terms.Pick, answer}, Mode: terms.Mode, NoFatigue: terms.NoFatigue, Seed: dice.Uint64()}
}

// acceptBattle answers Accept, and the form behind Pick a team.
func (r *Router) acceptBattle(req *request) (Reply, error) {
	c, err := view(r, req.acceptable)
	if err != nil {
		return Reply{}, err
	}
	p, entry, err := r.readEntry(req, acceptForm(c), "The challenge is still open.")
	if err != nil {
		return Reply{}, err
	}
	if entry.Team == (battle.Team{}) {
		return r.openForm(req, acceptForm(c))
	}
	dice := r.dice()
	result, err := update(r, req, func(tx *store.Tx) (result fought, err error) {
		if c, err = req.acceptable(tx); err != nil {
			return result, err
		}
		occasion := store.Rated
		if c.Battle.NoFatigue {
			occasion = store.Friendly
		}
		result, err = req.fight(tx, occasion, [2]store.Person{c.Challenger, c.Opponent}, setupOf(*c.Battle, entry, dice))
		c.Result = result.ID
		req.answerChallenge(tx, c)
		return result, err
	})
	if err != nil {
		return Reply{}, err
	}
	return p.ownUp(req.onCard(resultView(result, 1))), nil
}

func (r *Router) askForPick(req *request) (Reply, error) {
	c, err := view(r, req.acceptable)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, acceptForm(c))
}

func acceptForm(c store.Challenge) teamForm {
	return teamForm{
		title: "Your team for this battle", open: ui.NewRoute("battle", "pick", c.ID), submit: ui.NewRoute("battle", "picked", c.ID),
		format: c.Battle.Pick.Team.Format(), askOrder: c.Battle.Mode == battle.Optimised,
	}
}
