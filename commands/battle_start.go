package commands

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// proposal is a battle that a member means to start, all but their pick.
type proposal struct {
	opponent  store.Person
	format    battle.Format
	mode      battle.Mode
	noFatigue bool
}

// route carries the opponent's name, since Discord tells a button nothing of other members.
func (p proposal) route(action string) ui.Route {
	return ui.NewRoute("battle", action, p.format, p.mode, p.noFatigue, p.opponent.ID, ui.Clip(p.opponent.Name, 32))
}

func (p proposal) form() teamForm {
	return teamForm{title: "Your team", open: p.route("ask"), submit: p.route("start"), format: p.format, askOrder: p.mode == battle.Optimised}
}

func (req *request) proposal() (p proposal, err error) {
	if len(req.arguments) < 5 {
		return p, errUnknownRoute
	}
	p.opponent = store.Person{ID: req.argument(3), Name: strings.Join(req.arguments[4:], "/")}
	if p.format.UnmarshalText([]byte(req.argument(0))) != nil || p.mode.UnmarshalText([]byte(req.argument(1))) != nil {
		return p, errUnknownRoute
	}
	if p.noFatigue, err = strconv.ParseBool(req.argument(2)); err != nil {
		return p, errUnknownRoute
	}
	return p, nil
}

func (r *Router) challengeToBattle(req *request) (Reply, error) {
	p := proposal{noFatigue: !req.flag("fatigue", true)}
	var err error
	if p.mode, err = parsed(req, "mode", battle.Set, battle.ParseMode); err != nil {
		return Reply{}, err
	}
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	randomFormat, err := parsed(req, "format", battle.Open, battle.ParseFormat)
	if err != nil {
		return Reply{}, err
	}
	chosen, typingErr := r.readPick(req, randomFormat)
	if p.format, err = chosen.format(req, user); err != nil {
		return Reply{}, err
	}
	if p.opponent, err = req.opponent(p.route("start")); err != nil {
		return Reply{}, err
	}
	if typingErr != nil {
		if req.options["format"] == "" && !strings.ContainsAny(req.options["lineup"], "0123456789") {
			p.format = battle.Open
		}
		return Reply{}, r.refuseTeam(req, p.form(), typingErr, "")
	}
	return r.startBattle(req, p, chosen, p.form())
}

func (r *Router) askForFirstTeam(req *request) (Reply, error) {
	p, err := req.proposal()
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, p.form())
}

// startProposed answers the form of a first team, and the buttons that start a battle with the saved one.
func (r *Router) startProposed(req *request) (Reply, error) {
	p, err := req.proposal()
	if err != nil {
		return Reply{}, err
	}
	chosen, err := r.readPick(req, p.format)
	if err != nil {
		return Reply{}, r.refuseTeam(req, p.form(), err, "")
	}
	chosen.keep = chosen.typed()
	return r.startBattle(req, p, chosen, p.form())
}

func (r *Router) startWithReadyTeam(req *request) (Reply, error) {
	p, err := req.proposal()
	if err != nil {
		return Reply{}, err
	}
	team, err := r.randomTeam(p.format)
	if err != nil {
		return Reply{}, err
	}
	return r.startBattle(req, p, pick{team: team, keep: true}, p.form())
}

// startBattle challenges the opponent, or practises. The form is where a refused team can be mended.
func (r *Router) startBattle(req *request, p proposal, chosen pick, form teamForm) (Reply, error) {
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	terms := store.BattleTerms{Mode: p.mode, NoFatigue: p.noFatigue}
	if terms.Pick, err = chosen.entry(user, p.format); err != nil {
		return Reply{}, r.refuseTeam(req, form, err, "")
	}
	if terms.Pick.Team == (battle.Team{}) {
		return noTeamView(p), nil
	}

	dice := r.dice()
	var c issued
	var practice fought
	var kept, shown bool
	err = r.change(req, func(tx *store.Tx) (err error) {
		user := tx.User(req.user.ID)
		saved := user.In(p.format)
		kept = chosen.keep && saved.Team == battle.Team{}
		if kept {
			saved.Entry = terms.Pick
			tx.PutUser(req.user.ID, user)
		}
		if p.opponent.ID == req.botID {
			practice, err = req.fight(tx, store.Practice, [2]store.Person{req.user, p.opponent}, setupOf(terms, sparringPartner(terms.Pick, dice), dice))
			return err
		}
		shown = saved.Team == terms.Pick.Team && req.hasShown(tx, saved.Team)
		anyone := p
		anyone.opponent = store.Person{}
		c, err = req.issue(tx, store.Challenge{Opponent: p.opponent, Battle: &terms}, anyone.route("start"))
		return err
	})
	if err != nil {
		return Reply{}, err
	}
	if kept {
		chosen.guesses = ui.Lines(chosen.guesses, fmt.Sprintf("**%s** is now your saved team. `/team` changes it.", terms.Pick.Team.Describe()))
	}
	if p.opponent.ID == req.botID {
		return chosen.ownUp(private(resultView(practice, 1))), nil
	}

	warning := pickWarning(terms.Pick.Team, shown)
	typedInCommand := req.kind == discordgo.InteractionApplicationCommand && (chosen.typed() || chosen.order != nil)
	if typedInCommand || req.onPrivate {
		// Whoever sees a command's response can open the options that were typed, so the card must not be it.
		reply := req.browse(pickFixedView(c.Challenge, warning))
		reply.FollowUps = []Reply{challengeView(c)}
		return chosen.ownUp(reply), nil
	}
	reply := challengeView(c)
	if warning == "" {
		return chosen.ownUp(reply), nil
	}
	reply.FollowUps = []Reply{chosen.ownUp(pickFixedView(c.Challenge, warning))}
	return reply, nil
}

// hasShown reports whether one of the acting user's latest public results here has a team in it.
// It looks back as far as /coach does.
func (req *request) hasShown(tx *store.Tx, team battle.Team) bool {
	page := tx.History(store.HistoryQuery{User: req.user.ID, Server: req.server, Size: mostChoices})
	return slices.ContainsFunc(page.Matches, func(m store.Match) bool {
		side, _ := m.Side(req.user.ID)
		return m.Setup.Entries[side].Team == team
	})
}

func pickWarning(team battle.Team, shown bool) string {
	if shown {
		return ui.Lines("⚠️ A result has shown this team, so anyone can ask `/coach` how to beat it.", budgetWarning(team))
	}
	return budgetWarning(team)
}

// budgetWarning speaks up for an open team that would be no match for one that spends the budget.
func budgetWarning(team battle.Team) string {
	if team.Format() != battle.Open || team.Cost() >= battle.Budget*3/4 {
		return ""
	}
	return fmt.Sprintf("⚠️ This open team spends only **%d of %d points**, so most others will beat it.", team.Cost(), battle.Budget)
}

func noTeamView(p proposal) Reply {
	return Reply{
		Private: true,
		Content: fmt.Sprintf("You have no team yet in the %s format. Take a ready one or pick your own, and I will save it and start the battle.\n"+
			"-# `/team` saves one at any time, like `/team %s`.", p.format, teamExamples[p.format]),
		Rows: ui.Rows(ui.Row(
			ui.Styled(discordgo.SuccessButton, "Use a ready team", p.route("ready")),
			ui.Styled(discordgo.PrimaryButton, "Pick a team", p.route("ask")),
		)),
	}
}

// sparringPartner picks at random among the teams of the same size or, in the open format, cost.
func sparringPartner(pick battle.Entry, dice *rand.Rand) battle.Entry {
	if pick.Team.Format() == battle.Open {
		return battle.Entry{Team: battle.Pool{Size: len(pick.Team.Members()), Budget: pick.Team.Cost()}.Random(dice)}
	}
	return battle.Entry{Team: randomClassicTeam(len(pick.Team.Members()), dice), Order: battle.Order(dice.IntN(int(battle.BySpeed) + 1))}
}

func randomClassicTeam(size int, dice *rand.Rand) battle.Team {
	teams := slices.DeleteFunc(battle.ClassicTeams(), func(team battle.Team) bool { return len(team.Members()) != size })
	return teams[dice.IntN(len(teams))]
}

func changePickForm(c store.Challenge) teamForm {
	return teamForm{
		title: "Your new pick", open: ui.NewRoute("battle", "change", c.ID), submit: ui.NewRoute("battle", "changed", c.ID),
		format: c.Battle.Pick.Team.Format(), askOrder: c.Battle.Mode == battle.Optimised,
	}
}

// ownChallenge loads a pending challenge that the acting user made.
func (req *request) ownChallenge(tx *store.Tx) (store.Challenge, error) {
	c, err := req.pendingChallenge(tx)
	if err == nil && c.Challenger.ID != req.user.ID {
		return c, refuse("Only %s can change that pick.", ui.BoldName(c.Challenger))
	}
	return c, err
}

func (r *Router) askToChangePick(req *request) (Reply, error) {
	c, err := view(r, req.ownChallenge)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, changePickForm(c))
}

func (r *Router) changePick(req *request) (Reply, error) {
	c, err := view(r, req.ownChallenge)
	if err != nil {
		return Reply{}, err
	}
	chosen, entry, err := r.readEntry(req, changePickForm(c), "Your pick has not changed.")
	if err != nil {
		return Reply{}, err
	}
	err = r.change(req, func(tx *store.Tx) error {
		if c, err = req.ownChallenge(tx); err == nil {
			tx.ChangePick(c, entry)
		}
		return err
	})
	if err != nil {
		return Reply{}, err
	}
	return chosen.ownUp(req.browse(pickFixedView(c, budgetWarning(entry.Team)))), nil
}
