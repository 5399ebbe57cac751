package paste

import (
	"slices"

	"github.com/pokebot/pokebot/engine/ruleset"
)

// Judge lists all that is wrong with a team: the problems that [Read] gave with it, and then what the rules find.
func (t Team) Judge(rules *ruleset.Ruleset, unread []Problem) []string {
	problems := []string{}
	// What could not be read would only be found missing, so such a member and the team as a whole wait.
	var waiting []int
	for _, problem := range unread {
		problems = append(problems, problem.String())
		waiting = append(waiting, problem.Member, ruleset.WholeTeam)
	}
	for _, problem := range rules.Check(t.Sets()) {
		if !slices.Contains(waiting, problem.Member) {
			problems = append(problems, problem.Text)
		}
	}
	return problems
}
