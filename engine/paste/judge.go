package paste

import "github.com/pokebot/pokebot/engine/ruleset"

// Judge lists all that is wrong with a team: the problems that [Read] gave with it, and then what the rules find.
// It leaves out what would only follow from a line that was not read.
func (t Team) Judge(rules *ruleset.Ruleset, unread []Problem) []string {
	problems := []string{}
	incomplete, garbled := map[int]bool{}, map[int]bool{}
	for _, problem := range unread {
		problems = append(problems, problem.String())
		incomplete[problem.Member] = true
		if !problem.onlyAName { // Such a line may have been meant to start another set.
			garbled[problem.Member] = true
			garbled[ruleset.WholeTeam] = true
		}
	}
	for _, problem := range rules.Check(t.Sets()) {
		follows := garbled[problem.Member] || incomplete[problem.Member] && problem.Missing
		if !follows {
			problems = append(problems, problem.Text)
		}
	}
	return problems
}
