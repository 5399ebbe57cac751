package live

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// rulesName names a set of rules where it is stored, or is in an id. It is empty for the default.
type rulesName string

var rulesOption = route.Choice("rules", "Live: singles or doubles, with dealt teams or your own (default: random)", parseRules, rulesNames()...)

func rulesNames() (names []string) {
	for _, rules := range ruleset.All() {
		names = append(names, rules.Name)
	}
	return names
}

func parseRules(text string) (rulesName, error) {
	rules, known := ruleset.Named(strings.ToLower(text))
	if !known {
		return "", fmt.Errorf("%.20q is not a set of rules; choose among %s", text, ui.List(rulesNames()))
	}
	return nameOf(rules), nil
}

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
