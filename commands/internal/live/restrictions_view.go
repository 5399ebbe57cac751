package live

import (
	"cmp"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
)

// restrictions says why moves that have PP cannot be chosen, in one line for each cause, and why it cannot switch.
func (p panel) restrictions() (text string) {
	own := p.own()
	var causes []live.Cause
	forbidden := map[live.Cause][]string{}
	for _, move := range own.Moves {
		if move.Forbidden == (live.Cause{}) {
			continue
		}
		if forbidden[move.Forbidden] == nil {
			causes = append(causes, move.Forbidden)
		}
		forbidden[move.Forbidden] = append(forbidden[move.Forbidden], move.Name)
	}
	for _, cause := range causes {
		text = ui.Lines(text, ui.Small(describeRestriction(cause, forbidden[cause])))
	}
	if own.Trapped != (live.Cause{}) && p.Sides[p.viewer].Standing > len(p.Sides[p.viewer].Active) {
		text = ui.Lines(text, ui.Small(describeTrap(own.Trapped)))
	}
	return text
}

func isChoiceItem(item string) bool { return strings.HasPrefix(item, "Choice ") }

func describeRestriction(cause live.Cause, moves []string) string {
	switch {
	case cause.Move != "":
		return cause.Move + " cannot be used this turn."
	case cause.Condition == live.Encore:
		return "Encore makes it repeat its last move."
	case isChoiceItem(cause.Item), cause.Ability != "":
		return "Its " + cause.Item + cause.Ability + " locks it in until it leaves."
	default:
		return cmp.Or(cause.Item, cause.Condition.String()) + " keeps it from using " + ui.List(moves) + "."
	}
}

func describeTrap(cause live.Cause) string {
	switch {
	case cause.Ability != "":
		return cause.Pokemon + "'s " + cause.Ability + " keeps it from switching."
	case cause.Condition == live.Bound, cause.Condition == live.Trapped:
		return "It is " + conditionWords[cause.Condition] + ", and cannot switch."
	default:
		return ui.Capital(cause.Condition.String()) + " keeps it from switching."
	}
}

// describeRefusal tells a player of the foe's secret that their choice has run into.
func describeRefusal(secret live.Cause) string {
	if secret.Condition != live.Imprison {
		return "Your Pokémon is trapped: " + describeTrap(secret) + " Choose a move instead."
	}
	return "The foe's " + secret.Condition.String() + " has sealed that move. Choose something else."
}
