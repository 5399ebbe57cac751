package commands

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/bwmarrin/discordgo"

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
	p, err := r.readPick(req)
	if err != nil {
		return Reply{}, err
	}
	dice := r.dice()
	var c store.Challenge
	var practice fought
	err = r.change(req, func(tx *store.Tx) error {
		user := tx.User(req.user.ID)
		format, err := p.format(req, user)
		if err != nil {
			return err
		}
		if terms.Pick, err = p.entry(user, format); err != nil {
			return err
		}
		if terms.Pick.Team == (battle.Team{}) {
			return refuse("You have no team yet in the %s format. Save one with `/team %s`, or give `lineup` for this battle alone.", format, teamExamples[format])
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
		return p.ownUp(private(resultView(practice, 1))), nil
	case req.kind == discordgo.InteractionApplicationCommand && (p.typed() || p.order != nil):
		// Whoever sees a command's response can open the options that were typed, so the card must not be it.
		reply := pickFixedView(terms)
		reply.FollowUps = []Reply{challengeView(c)}
		return p.ownUp(reply), nil
	}
	return p.ownUp(challengeView(c)), nil
}

// sparringPartner picks at random among the teams of the same size or, in the open format, cost.
func sparringPartner(pick battle.Entry, dice *rand.Rand) battle.Entry {
	if pick.Team.Format() == battle.Open {
		return battle.Entry{Team: battle.Pool{Size: len(pick.Team.Members()), Budget: pick.Team.Cost()}.Random(dice)}
	}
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
	p, typingErr := r.readPick(req)
	dice := r.dice()
	var c store.Challenge
	var result fought
	err := r.change(req, func(tx *store.Tx) (err error) {
		if c, err = req.acceptable(tx); err != nil {
			return err
		}
		entry, err := p.entry(tx.User(req.user.ID), c.Battle.Pick.Team.Format())
		if err = cmp.Or(typingErr, err); err != nil {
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
		return p.ownUp(inPlace(resultView(result, 1))), nil
	}
	return acceptForm(c), nil
}

func (r *Router) askForPick(req *request) (Reply, error) {
	c, err := view(r, req.acceptable)
	if err != nil {
		return Reply{}, err
	}
	return acceptForm(c), nil
}

func acceptForm(c store.Challenge) Reply {
	return pickForm("Your team for this battle", layout.NewRoute("battle", "picked", c.ID), c.Battle.Pick.Team.Format(), c.Battle.Mode)
}
