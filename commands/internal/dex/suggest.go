package dex

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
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
	const shortestMissingNo = len("missi")
	if key := dexdata.Fold(typed); len(key) >= shortestMissingNo && strings.HasPrefix(missingNoKey, key) && !req.Has(versusOption.Name()) {
		choices = slices.Insert(choices, 0, ui.Choice{Name: "MissingNo", Value: "MissingNo"})
	}
	return ui.Choices(choices...), nil
}

// suggestFilters completes the options of /pokelist.
func (f feature) suggestFilters(req *route.Request) (ui.Reply, error) {
	typed, kind := req.Text(req.Focused), pokedex.KindType
	switch req.Focused {
	case moveOption.Name():
		kind = pokedex.KindMove
	}
	return ui.Choices(f.choices(req, f.view().Dex.Complete(typed, kind, ui.MaxChoices))...), nil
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
