package live

import "github.com/pokebot/pokebot/engine/ruleset"

// rulesName names a set of rules where it is stored, or is in an id. It is empty for the default.
type rulesName string

func nameOf(rules *ruleset.Ruleset) rulesName {
	if rules == ruleset.Random {
		return ""
	}
	return rulesName(rules.Name)
}

// ruleset is the default for a name that a release has dropped, so that an old result can still be drawn.
func (name rulesName) ruleset() *ruleset.Ruleset {
	if rules, known := ruleset.Named(string(name)); known {
		return rules
	}
	return ruleset.Random
}
