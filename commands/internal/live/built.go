package live

import (
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// entry is a seat's pick under rules with built teams. It is a copy, so a later edit of the team changes nothing.
type entry struct {
	// Team is zero for a lent one.
	Team store.ID   `json:"team,omitzero"`
	Sets []live.Set `json:"sets"`
	// note tells the member which team this is.
	note string
}

// teamChoice is one of the acting user's teams, for a challenge that they accept.
type teamChoice struct{ Game, Team store.ID }

var bringRoute = route.New[teamChoice]("live/bring/{game}/{team}")

func (f feature) builtRoutes() []route.Binding {
	return []route.Binding{
		links.BuiltTeamRoute.Handle(route.StartsGame, f.battleWithBuiltTeam),
		bringRoute.Handle(route.JoinsGame, f.acceptWithChosenTeam),
	}
}

func builtTeams(req *route.Request) (store.BuiltTeams, error) {
	return route.Read(req, func(tx *store.Tx) (store.BuiltTeams, error) { return tx.BuiltTeams(req.User.ID), nil })
}

func legalTeams(teams store.BuiltTeams, rules *ruleset.Ruleset) (legal store.BuiltTeams) {
	for _, team := range teams {
		if len(rules.Check(team.Sets)) == 0 {
			legal = append(legal, team)
		}
	}
	return legal
}

// enter refuses a team that the rules do not allow.
func enter(team store.BuiltTeam, rules *ruleset.Ruleset) (entry, error) {
	name := ui.Escape(team.Name)
	if problems := rules.Check(team.Sets); len(problems) > 0 {
		return entry{}, route.Refuse("**%s** is not legal in %s. %s\n-# **Rules** on the team's page lists every problem.",
			name, rules.Title, ui.Escape(problems[0].Text)).With(links.TeamsButton)
	}
	return entry{Team: team.ID, Sets: rules.Prepare(team.Sets), note: "You bring **" + name + "**."}, nil
}

func borrow(req *route.Request, rules *ruleset.Ruleset) entry {
	return entry{Sets: rules.Prepare(rules.Lend(req.Dice().Uint64())), note: "I have lent you a team."}
}

// usualEntry is the acting user's team with an id or, if that is gone or not legal, their newest that is, or else a lent one.
func usualEntry(req *route.Request, rules *ruleset.Ruleset, preferred store.ID) (entry, error) {
	teams, err := builtTeams(req)
	if err != nil {
		return entry{}, err
	}
	for _, team := range teams {
		if team.ID == preferred && len(rules.Check(team.Sets)) == 0 {
			return enter(team, rules)
		}
	}
	if team, found := teams.NewestLegal(rules); found {
		return enter(team, rules)
	}
	lent := borrow(req, rules)
	lent.note = fmt.Sprintf("You have no team that is legal in %s, so I have lent you one. `/teams` takes your own.", rules.Title)
	return lent, nil
}

// readEntry goes by the line-up, which may name a team.
func readEntry(req *route.Request, rules *ruleset.Ruleset) (entry, error) {
	typed := lineupOption.Get(req)
	switch plain(typed) {
	case "", mineWord:
		return usualEntry(req, rules, 0)
	case randomWord:
		return borrow(req, rules), nil
	}
	teams, err := builtTeams(req)
	if err != nil {
		return entry{}, err
	}
	team, found := teams.Named(typed)
	if !found {
		return entry{}, route.Refuse("You have no team of that name. In %s, `lineup` names one that you have pasted or built in `/teams`. "+
			"Leave it out to bring your newest, or to be lent one.", rules.Title).With(links.TeamsButton)
	}
	return enter(team, rules)
}

// rulesOfNamedTeam gives the rules of the built team that the line-up names, or nil. If the store cannot be read, whatever
// handles the request then reports that.
func rulesOfNamedTeam(req *route.Request) *ruleset.Ruleset {
	if !lineup.Given(req) {
		return nil
	}
	teams, _ := builtTeams(req)
	team, found := teams.Named(lineupOption.Get(req))
	if !found {
		return nil
	}
	rules, _ := ruleset.Named(team.Rules)
	return rules
}

// refuseBuiltTeam says what to do if a line-up that is no list of Pokémon names a built team. Otherwise it is nil.
func refuseBuiltTeam(req *route.Request) error {
	teams, err := builtTeams(req)
	if team, found := teams.Named(lineupOption.Get(req)); found {
		return route.Refuse("**%s** is a built team, so add its rules, as in `rules:%s`.", ui.Escape(team.Name), team.Rules).With(links.TeamsButton)
	}
	return err
}

func entryByID(req *route.Request, rules *ruleset.Ruleset, id store.ID) (entry, error) {
	team, err := route.Read(req, func(tx *store.Tx) (store.BuiltTeam, error) {
		team, found := tx.BuiltTeam(req.User.ID, id)
		if !found {
			return team, route.Refuse("You no longer have that team.").With(links.TeamsButton)
		}
		return team, nil
	})
	if err != nil {
		return entry{}, err
	}
	return enter(team, rules)
}

func (f feature) battleWithBuiltTeam(req *route.Request, b links.BuiltTeamBattle) (ui.Reply, error) {
	rules, known := ruleset.Named(b.Rules)
	if !known || rules.Dealt {
		return ui.Reply{}, route.ErrUnknown
	}
	e, err := entryByID(req, rules, b.Team)
	if err != nil {
		return ui.Reply{}, err
	}
	p := proposal{Rules: nameOf(rules)}
	if b.AgainstBot {
		p = p.against(game.Bot(req))
	}
	return f.offerEntry(req, p.challenge(req), e)
}

// offerEntry posts a challenge with a built or lent team, or begins a battle against the bot.
func (f feature) offerEntry(req *route.Request, c game.Challenge[state], e entry) (ui.Reply, error) {
	c.Pick = e
	if c.Opponent.ID == req.BotID {
		reply, err := f.kind.Challenge(req, c)
		return withNote(reply, e.note), err
	}
	// Whoever sees a command's response can open the options that were typed, so the card must not be it.
	c.Present = func(g *battle, card ui.Reply) ui.Reply {
		own := f.views.entry(g, e)
		own.FollowUps = []ui.Reply{card}
		return own
	}
	return f.kind.Challenge(req, c)
}

// offerRematch brings the same built team as it is now, since a finished battle does not keep its sets.
func (f feature) offerRematch(req *route.Request, finished *battle, seat int, c game.Challenge[state]) (ui.Reply, error) {
	rules := finished.State.rules()
	if rules.Dealt {
		return f.kind.Challenge(req, c)
	}
	e, err := usualEntry(req, rules, finished.State.Brought[seat])
	if err != nil {
		return ui.Reply{}, err
	}
	return f.offerEntry(req, c, e)
}

// practiseWithEntry gives a challenge's host the team that waits in it, and anyone else their usual one.
func (f feature) practiseWithEntry(req *route.Request, waiting *battle, p proposal) (ui.Reply, error) {
	if waiting.Host.ID != req.User.ID {
		return f.propose(req, p)
	}
	entries, err := game.Picks[entry](waiting.Seats)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.offerEntry(req, p.challenge(req), entries[0])
}

func (f feature) acceptWithEntry(req *route.Request, g *battle, e entry) (ui.Reply, error) {
	reply, err := f.kind.Accept(req, g.ID, e)
	return withNote(reply, e.note), err
}

func (f feature) acceptWithChosenTeam(req *route.Request, chosen teamChoice) (ui.Reply, error) {
	g, err := f.acceptable(req, game.Ref{Game: chosen.Game})
	if err != nil {
		return ui.Reply{}, err
	}
	if g.State.rules().Dealt {
		return ui.Reply{}, route.ErrUnknown
	}
	e, err := entryByID(req, g.State.rules(), chosen.Team)
	if err != nil {
		return ui.Reply{}, err
	}
	return f.acceptWithEntry(req, g, e)
}

// enteredTeams are those of a battle that begins. The bot, which has entered none, is lent one.
func enteredTeams(g *battle, env game.Env) (teams [2][]live.Set, err error) {
	entries, err := game.Picks[entry](g.Seats)
	rules := g.State.rules()
	for side, e := range entries {
		teams[side], g.State.Brought[side] = e.Sets, e.Team
		if len(e.Sets) == 0 {
			teams[side] = rules.Prepare(rules.Lend(env.Dice.Uint64()))
		}
	}
	return teams, err
}
