package chat

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// candidate is one way to go on from what has been typed.
type candidate struct {
	// line replaces everything before the cursor, and label stands for it in a list.
	line, label string
	// suggested marks the bot's own choices, whose labels are worth showing even alone.
	suggested bool
}

// advance gives what Tab makes of typed, and the labels to list when it cannot decide.
func advance(typed string, candidates []candidate) (line string, list []string) {
	if len(candidates) == 0 {
		return typed, nil
	}
	shared := candidates[0].line
	if len(candidates) == 1 && !candidates[0].suggested {
		return shared, nil
	}
	for _, c := range candidates {
		list = append(list, c.label)
		for !strings.HasPrefix(c.line, shared) {
			runes := []rune(shared)
			shared = string(runes[:len(runes)-1])
		}
	}
	if len(candidates) == 1 || hasPrefixFold(shared, typed) {
		return shared, list
	}
	return typed, list
}

// offer makes candidates of the words that start with what is typed from an offset on.
func offer(typed string, from int, words []string, after string) []candidate {
	var candidates []candidate
	for _, w := range words {
		if hasPrefixFold(w, typed[from:]) {
			candidates = append(candidates, candidate{line: typed[:from] + plaintext.StripControls(w) + after, label: strings.TrimSpace(w + after)})
		}
	}
	return candidates
}

// complete lists the ways to go on from a normalised line.
func (s *session) complete(ctx context.Context, typed string) []candidate {
	typed = strings.TrimLeft(typed, " ")
	name, rest, spaced := strings.Cut(typed, " ")
	argumentAt := len(typed) - len(strings.TrimLeft(rest, " "))
	switch {
	case typed == "" && s.form == nil:
		return s.completeCommand(ctx, "/")
	case strings.HasPrefix(typed, "/"):
		return s.completeCommand(ctx, typed)
	case strings.HasPrefix(typed, ":") && !spaced:
		return offer(typed, 0, directiveNames(), " ")
	case strings.EqualFold(name, ":press"):
		return offer(typed, argumentAt, s.labels(), "")
	case strings.EqualFold(name, ":role"):
		return offer(typed, argumentAt, signed(s.names.roles, ""), "")
	case strings.EqualFold(name, ":as"), strings.EqualFold(name, ":menu"):
		var people []string
		for _, member := range signed(s.names.members, "") {
			if member != botName && member != s.member {
				people = append(people, member)
			}
		}
		return offer(typed, len(typed)-len(strings.TrimLeft(rest, " @")), people, "")
	}
	return nil
}

func (s *session) completeCommand(ctx context.Context, typed string) []candidate {
	wordAt := max(strings.LastIndex(typed, " ")+1, len("/"))
	before := walk(s.Commands, typed[:wordAt])
	if before.needsCommand() {
		if strings.TrimSpace(typed[before.end:wordAt]) != "" {
			return nil
		}
		return offer(typed, wordAt, namesOf(before.options), " ")
	}
	c := walk(s.Commands, typed)
	if before.assign(typed[:wordAt]) != nil {
		return nil
	}
	names := offer(typed, wordAt, namesOf(before.open()), ":")
	if c.assign(typed) != nil {
		return names
	}
	focus, ok := c.focus(typed)
	switch {
	case !ok:
		return names
	case focus.named && (focus.text == "" || focus.start >= wordAt):
		names = nil // A value has to come next.
	case focus.start < wordAt && wordAt < len(typed) && len(names) > 0:
		return names // In "/team 2 3 1 or", the line-up is over.
	}
	if focus.option.Autocomplete {
		return append(s.suggestions(ctx, c, focus, typed), names...)
	}
	values := offer(typed, focus.start, s.valuesOf(focus.option), " ")
	if !focus.named && focus.text != "" && len(values) == 0 {
		// Unnamed text may be meant for a later option.
		for _, o := range before.open() {
			values = append(values, offer(typed, wordAt, s.valuesOf(o), " ")...)
		}
	}
	return append(values, names...)
}

// focus finds the argument that the cursor, at the end of typed, is in or about to begin.
func (c *call) focus(typed string) (argument, bool) {
	if len(c.arguments) > 0 {
		last := c.arguments[len(c.arguments)-1]
		if last.text == "" && !last.quoted {
			last.start = len(typed)
			return last, true
		}
		if !strings.HasSuffix(typed, " ") || isFreeText(last.option) && !last.quoted {
			return last, !last.quoted
		}
	}
	if open := c.open(); len(open) > 0 {
		return argument{option: open[0], start: len(typed)}, true
	}
	return argument{}, false
}

func (s *session) valuesOf(o *option) []string {
	switch {
	case signOf(o) != "":
		return signed(s.names.namedBy(o), signOf(o))
	case o.Type == discordgo.ApplicationCommandOptionBoolean:
		return []string{"true", "false"}
	}
	return choiceValues(o)
}

// suggestions asks the bot, as Discord does while a member types.
func (s *session) suggestions(ctx context.Context, c *call, focus argument, typed string) []candidate {
	r := resolver{names: s.names}
	var values []*optionValue
	for _, a := range c.arguments {
		if value, err := r.value(a); err == nil && a.option != focus.option {
			values = append(values, value)
		}
	}
	values = append(values, &optionValue{Name: focus.option.Name, Type: focus.option.Type, Value: focus.text, Focused: true})
	i := s.interaction(c.nest(values, r.resolved), nil)
	i.Type = discordgo.InteractionApplicationCommandAutocomplete

	var candidates []candidate
	for _, choice := range s.Handle(ctx, commands.Interaction{Interaction: i}).Choices {
		line := typed[:focus.start] + plaintext.StripControls(choiceValue(choice))
		if choiceValue(choice) == focus.text {
			line = typed
		}
		candidates = append(candidates, candidate{line: line, label: choice.Name, suggested: true})
	}
	return candidates
}
