package dex

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/competitive"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// suggestEntries completes the options of /pokedex.
func (f feature) suggestEntries(req *route.Request) (ui.Reply, error) {
	typed := req.Text(req.Focused)
	entries := f.view().Dex.Complete(typed, pokedex.AnyKind, ui.MaxChoices)
	if versusOption.Get(req) != "" {
		entries = slices.DeleteFunc(entries, func(e pokedex.Entry) bool { return e.Pokemon == nil && !isAttack(e) })
	}
	choices := f.choices(req, entries)
	if req.Focused == queryOption.Name() && versusOption.Get(req) == "" {
		choices = f.withTopics(choices, typed)
	}
	const shortestMissingNo = len("missi")
	if key := dexdata.Fold(typed); len(key) >= shortestMissingNo && strings.HasPrefix(missingNoKey, key) && !req.Has(versusOption.Name()) {
		choices = slices.Insert(choices, 0, ui.Choice{Name: "MissingNo", Value: "MissingNo"})
	}
	return ui.Choices(choices...), nil
}

// withTopics offers questions about a Pokémon whose name has been typed. They follow the names that start as typed.
func (f feature) withTopics(choices []ui.Choice, typed string) []ui.Choice {
	p, topics := f.view().Dex.CompleteTopic(typed, pokedex.TopicSpeed, pokedex.TopicTier, pokedex.TopicSets)
	if p == nil || !competitive.Applies(p) {
		return choices
	}
	key, place := dexdata.Fold(typed), 0
	for place < min(len(choices), ui.MaxChoices-len(topics)) && strings.HasPrefix(dexdata.Fold(choices[place].Name), key) {
		place++
	}
	if place == 0 && f.view().Dex.FindExact(typed, pokedex.KindPokemon).Found {
		place = min(1, len(choices))
	}
	return slices.Insert(choices, place, each(topics, func(topic pokedex.Topic) ui.Choice {
		question := p.Name + " " + string(topic)
		return ui.Choice{Name: question, Value: question}
	})...)
}

// suggestFilters completes the options of /pokelist.
func (f feature) suggestFilters(req *route.Request) (ui.Reply, error) {
	typed, kind := req.Text(req.Focused), pokedex.KindType
	switch req.Focused {
	case abilityOption.Name():
		kind = pokedex.KindAbility
	case moveOption.Name():
		kind = pokedex.KindMove
		if parts := splitMoves(typed); len(parts) > 1 {
			return f.suggestNextMove(parts), nil
		}
	}
	return ui.Choices(f.choices(req, f.view().Dex.Complete(typed, kind, ui.MaxChoices))...), nil
}

// suggestNextMove completes the last of several moves. A choice replaces all that was typed, so each repeats the others.
func (f feature) suggestNextMove(parts []string) ui.Reply {
	last := len(parts) - 1
	l := lookup{dex: f.view().Dex}
	chosen, err := l.findMoves(strings.Join(parts[:last], ","))
	if err != nil || len(chosen) == maxListedMoves {
		return ui.Choices()
	}
	var choices []ui.Choice
	for _, entry := range l.dex.Complete(parts[last], pokedex.KindMove, ui.MaxChoices) {
		if !slices.Contains(chosen, entry.Move) {
			text := strings.Join(append(each(moveEntries(chosen), pokedex.Entry.Name), entry.Name()), ", ")
			choices = append(choices, ui.Choice{Name: text, Value: text})
		}
	}
	return ui.Choices(choices...)
}

// choices names each entry in the member's language if that is what they are typing, and otherwise in English.
func (f feature) choices(req *route.Request, entries []pokedex.Entry) []ui.Choice {
	typed := dexdata.Fold(req.Text(req.Focused))
	return each(entries, func(entry pokedex.Entry) ui.Choice {
		name := entry.Name()
		if !strings.HasPrefix(dexdata.Fold(name), typed) {
			if local := f.view().Dex.NameIn(entry, string(req.Locale)); strings.HasPrefix(dexdata.Fold(local), typed) {
				name = local
			}
		}
		return ui.Choice{Name: name + captionEnd(entry), Value: entry.Query()}
	})
}
