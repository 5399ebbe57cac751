package damagecalc

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/ruleset"
)

// RulesNamed reads the option that gives the rules. They are nil if it is empty.
func RulesNamed(name string) (*ruleset.Ruleset, error) {
	if name == "" {
		return nil, nil
	}
	rules, known := ruleset.Named(strings.ToLower(name))
	if !known {
		return nil, fmt.Errorf("%.20q is not a set of rules; choose among %s", name, listed(ruleset.Names()))
	}
	return rules, nil
}
