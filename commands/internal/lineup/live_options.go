package lineup

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// LiveHint describes the live format in a command's format option.
const LiveHint = "Live: you choose each move"

// The options that give the terms of live battles.
var (
	RulesOption = route.Choice("rules", "Live: singles or doubles, with dealt teams or your own (default: random)", parseRules, ruleset.Names()...)
	SizeOption  = route.Int("size", "Live: Pokémon on each side (default: 3, or 4 in doubles)", 1, live.MaxTeam)
)

func parseRules(text string) (*ruleset.Ruleset, error) {
	rules, known := ruleset.Named(strings.ToLower(text))
	if !known {
		return nil, fmt.Errorf("%.20q is not a set of rules; choose among %s", text, ui.List(ruleset.Names()))
	}
	return rules, nil
}

// CheckSize refuses a size that the rules have no place for. Zero is one that was left out.
func CheckSize(rules *ruleset.Ruleset, size int) error {
	switch {
	case size != 0 && !rules.Dealt:
		return route.Refuse("%s has no `size`, since each side brings a team of its own. Leave it out.", rules.Title)
	case size != 0 && size < rules.MinTeam:
		return route.Refuse("%s needs a `size` of %d to %d.", rules.Title, rules.MinTeam, live.MaxTeam)
	}
	return nil
}
