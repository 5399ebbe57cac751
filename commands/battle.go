package commands

import (
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/layout"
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
		examples:   []string{"/battle", "/battle @pokebot", "/battle mode:rotating lineup:3 3 0"},
		serverOnly: true,
		options: []option{
			memberOption("opponent", "Whom to challenge. Leave it out for anyone; name me to practise"),
			choiceOption("mode", "Who fights each round (default: set)", "set", "rotating", "optimised"),
			choiceOption("format", "Which Pokémon may fight (default: classic)", "classic"),
			lineupOption("A team for this battle alone, like 2 3 1"),
			orderOption(),
			flagOption("fatigue", "False: no HP is lost when both fighters outlast a round. Unrated"),
		},
		run:     r.challengeToBattle,
		suggest: r.suggestLineup,
		actions: map[string]handler{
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

func (r *Router) challengeToBattle(req *request) (Reply, error) {
	opponent, err := req.opponent()
	if err != nil {
		return Reply{}, err
	}
	mode, err := parsed(req, "mode", battle.Set, battle.ParseMode)
	if err != nil {
		return Reply{}, err
	}
	return r.startBattle(req, opponent, store.BattleTerms{Mode: mode, NoFatigue: !req.flag("fatigue", true)})
}

// startBattle adds the acting user's pick to terms, and then challenges the opponent or practises.
func (r *Router) startBattle(req *request, opponent store.Person, terms store.BattleTerms) (Reply, error) {
	dice := r.dice()
	var c store.Challenge
	var practice fought
	err := r.change(req, func(tx *store.Tx) (err error) {
		if terms.Pick, err = req.entry(tx.User(req.user.ID).Classic); err != nil {
			return err
		}
		if terms.Pick.Team == (battle.Team{}) {
			return refuse("You have no team yet. Save one with `/team 2 3 1`, or give `lineup` for this battle alone.")
		}
		if opponent.ID == req.botID {
			practice, err = req.fight(tx, store.Practice, [2]store.Person{req.user, opponent}, setupOf(terms, sparringPartner(terms.Pick, dice), dice))
			return err
		}
		c, err = req.issue(tx, store.Challenge{Opponent: opponent, Battle: &terms})
		return err
	})
	switch {
	case err != nil:
		return Reply{}, err
	case opponent.ID == req.botID:
		return private(resultView(practice, 1)), nil
	}
	return challengeView(c), nil
}

// sparringPartner picks at random among the teams of the same size.
func sparringPartner(pick battle.Entry, dice *rand.Rand) battle.Entry {
	teams := slices.DeleteFunc(battle.ClassicTeams(), func(team battle.Team) bool {
		return len(team.Members()) != len(pick.Team.Members())
	})
	return battle.Entry{Team: teams[dice.IntN(len(teams))], Order: battle.Order(dice.IntN(int(battle.BySpeed) + 1))}
}

func setupOf(terms store.BattleTerms, answer battle.Entry, dice *rand.Rand) battle.Setup {
	return battle.Setup{Entries: [2]battle.Entry{terms.Pick, answer}, Mode: terms.Mode, NoFatigue: terms.NoFatigue, Seed: dice.Uint64()}
}

// acceptBattle answers Accept, and the form behind Pick a team.
func (r *Router) acceptBattle(req *request) (Reply, error) {
	dice := r.dice()
	var c store.Challenge
	var result fought
	err := r.change(req, func(tx *store.Tx) (err error) {
		if c, err = req.acceptable(tx); err != nil {
			return err
		}
		entry, err := req.entry(tx.User(req.user.ID).Classic)
		if err != nil {
			return refuse("%s\n-# The challenge is still open: press **Pick a team** again.", err)
		}
		if entry.Team == (battle.Team{}) {
			return nil
		}
		occasion := store.Rated
		if c.Battle.NoFatigue {
			occasion = store.Friendly
		}
		result, err = req.fight(tx, occasion, [2]store.Person{c.Challenger, c.Opponent}, setupOf(*c.Battle, entry, dice))
		c.Result = result.ID
		tx.CloseChallenge(c)
		return err
	})
	switch {
	case err != nil:
		return Reply{}, err
	case c.Result != 0:
		return inPlace(resultView(result, 1)), nil
	}
	return acceptForm(c), nil
}

func (r *Router) askForPick(req *request) (Reply, error) {
	var c store.Challenge
	err := r.store.View(func(tx *store.Tx) (err error) {
		c, err = req.acceptable(tx)
		return err
	})
	if err != nil {
		return Reply{}, err
	}
	return acceptForm(c), nil
}

func acceptForm(c store.Challenge) Reply {
	return pickForm("Your team for this battle", layout.NewRoute("battle", "picked", c.ID), c.Battle.Mode)
}
