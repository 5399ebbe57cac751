package teams

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/store"
)

// rulesRef is a team under a set of rules, by its name.
type rulesRef struct {
	Team  store.ID
	Rules string
}

var (
	verdictsRoute = route.New[teamRef]("teams/verdicts/{team}")
	verdictRoute  = route.New[rulesRef]("teams/verdict/{team}/{rules}")
	adoptRoute    = route.New[rulesRef]("teams/adopt/{team}/{rules}")
)

// builtRules lists the rules that are played with built teams.
func builtRules() []*ruleset.Ruleset {
	return slices.DeleteFunc(ruleset.All(), func(rules *ruleset.Ruleset) bool { return rules.Dealt })
}

func (ref rulesRef) rules() (*ruleset.Ruleset, error) {
	rules, known := ruleset.Named(ref.Rules)
	if !known || rules.Dealt {
		return nil, route.ErrUnknown
	}
	return rules, nil
}

func (ref rulesRef) load(req *route.Request) (store.BuiltTeam, *ruleset.Ruleset, error) {
	rules, err := ref.rules()
	if err != nil {
		return store.BuiltTeam{}, nil, err
	}
	team, err := load(req, ref.Team)
	return team, rules, err
}

// rulesOf gives those that a team was written for or, if a release has dropped them, the widest.
func rulesOf(team store.BuiltTeam) *ruleset.Ruleset {
	if rules, known := ruleset.Named(team.Rules); known {
		return rules
	}
	return ruleset.Anything
}

func textsOf(problems []ruleset.Problem) (texts []string) {
	for _, problem := range problems {
		texts = append(texts, problem.Text)
	}
	return texts
}

// legalUnder lists the rules that allow a team, its own first.
func legalUnder(team store.BuiltTeam) (legal []*ruleset.Ruleset) {
	for _, rules := range builtRules() {
		switch {
		case len(rules.Check(team.Sets)) > 0:
		case rules == rulesOf(team):
			legal = slices.Insert(legal, 0, rules)
		default:
			legal = append(legal, rules)
		}
	}
	return legal
}

func countProblems(n int) string {
	if n == 1 {
		return "1 problem"
	}
	return fmt.Sprint(n, " problems")
}

func showVerdicts(req *route.Request, team store.BuiltTeam) (ui.Reply, error) {
	return req.Browse(verdictsView(team)), nil
}

func showVerdict(req *route.Request, ref rulesRef) (ui.Reply, error) {
	team, rules, err := ref.load(req)
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(verdictView(team, rules)), nil
}

// adoptRules has a team's menus and its Battle button follow other rules, so that it can also be mended for them.
func adoptRules(req *route.Request, ref rulesRef) (ui.Reply, error) {
	team, rules, err := ref.load(req)
	if err != nil {
		return ui.Reply{}, err
	}
	team.Rules = rules.Name
	if team, err = save(req, team); err != nil {
		return ui.Reply{}, err
	}
	return show(req, team)
}
