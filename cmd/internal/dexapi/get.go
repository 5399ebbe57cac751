package dexapi

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

var kinds = map[string]pokedex.Kind{
	"":        pokedex.AnyKind,
	"pokemon": pokedex.KindPokemon,
	"pokémon": pokedex.KindPokemon,
	"type":    pokedex.KindType,
	"move":    pokedex.KindMove,
	"ability": pokedex.KindAbility,
	"item":    pokedex.KindItem,
	"nature":  pokedex.KindNature,
	"term":    pokedex.KindTerm,
}

// LookUp returns what GET /{name} would, or an error that says why there is nothing.
func (a *API) LookUp(name string, asJSON bool) ([]byte, error) {
	answer, err := a.get(name, nil, asJSON)
	if err != nil {
		return nil, err
	}
	return answer.body, nil
}

func (a *API) get(name string, query url.Values, asJSON bool) (*page, error) {
	if err := only(query, "name", "kind"); err != nil {
		return nil, err
	}
	kind, ok := kinds[strings.ToLower(query.Get("kind"))]
	if !ok {
		return nil, badRequest("there is no kind %.20q; use pokemon, type, move, ability, item, nature or term", query.Get("kind"))
	}
	found, err := a.find(name, kind, http.StatusNotFound)
	if err == nil {
		err = checkTopic(found)
	}
	if err != nil {
		return nil, err
	}
	// Only an entry's plain page is kept. These depend on what was typed.
	if found.Corrected || found.Shiny || len(found.Others) > 0 {
		return render(a.describe(found, name), asJSON), nil
	}
	key := pageKey{found.Query(), found.Topic, asJSON}
	answer, ok := a.pages.Load(key)
	if !ok {
		answer, _ = a.pages.LoadOrStore(key, render(a.describe(found, name), asJSON))
	}
	return answer.(*page), nil
}

var kindHints = map[pokedex.Kind]string{
	pokedex.AnyKind:     "nothing in the Pokédex is called %q; try one like Pikachu, 25, Fire or Thunderbolt",
	pokedex.KindAbility: "no ability is called %q; /list/abilities has them all",
	pokedex.KindItem:    "no item is called %q; /list/items has them all",
	pokedex.KindNature:  "no nature is called %q; /list/natures has them all",
	pokedex.KindTerm:    "no term is called %q; /list/terms has them all",
	pokedex.KindPokemon: "no Pokémon is called %q; try one like Pikachu or 25",
	pokedex.KindMove:    "no move is called %q; /list/moves has them all",
	pokedex.KindType:    "no type is called %q; use one or two of " + strings.Join(typeNames(pokedex.Types()), ", "),
}

// find fails with missingStatus if the search does not settle on one entry.
func (a *API) find(name string, kind pokedex.Kind, missingStatus int) (pokedex.Result, error) {
	found := a.dex().Find(name, kind)
	switch {
	case found.Found:
		return found, nil
	case strings.TrimSpace(name) == "":
		return found, badRequest("give a name, such as Pikachu")
	case utf8.RuneCountInString(name) > pokedex.MaxQuery:
		return found, badRequest("the name is longer than the limit of %d characters", pokedex.MaxQuery)
	case dexdata.Fold(name) == "missingno":
		return found, &problem{status: missingStatus, Message: "MissingNo fights only in the classic format; type /pokedex missingno in Discord or pokebot chat for its card"}
	case found.LeftOut:
		message := fmt.Sprintf("%q is in the games, but not in this Pokédex; /list/items has its held items, berries, evolution items and Mega Stones", name)
		return found, &problem{status: missingStatus, Message: message, Suggestions: each(found.Others, pokedex.Entry.Query)}
	case len(found.Others) == 0:
		return found, &problem{status: missingStatus, Message: fmt.Sprintf(kindHints[kind], name)}
	default:
		return found, &problem{status: missingStatus, Message: fmt.Sprintf("nothing is called exactly %q", name), Suggestions: each(found.Others, pokedex.Entry.Query)}
	}
}

func (a *API) describe(found pokedex.Result, typed string) document {
	h := heading{Kind: found.Kind().String(), Name: found.Name(), SetAside: found.SetAside, SeeAlso: each(found.Others, pokedex.Entry.Query)}
	if found.Corrected {
		h.CorrectedFrom = typed
	}
	switch {
	case topicDocs[found.Topic] != nil:
		h.Kind = string(found.Topic)
		return topicDocs[found.Topic](h, found.Pokemon)
	case found.Pokemon != nil:
		doc := a.pokemonInFull(h, found.Pokemon)
		if found.Shiny {
			doc.showShiny()
		}
		return doc
	case found.Move != nil:
		doc := newMoveDoc(h, found.Move)
		doc.Learners, doc.GoLearners = pokemonNames(found.Move.Learners), pokemonNames(found.Move.GoLearners)
		return doc
	case found.Ability != nil:
		return abilityDoc{heading: h, Effect: found.Ability.Effect, InChampions: found.Ability.InChampions, Holders: pokemonNames(found.Ability.Holders)}
	case found.Item != nil:
		return newItemDoc(h, found.Item)
	case found.Nature != nil:
		return newNatureDoc(h, found.Nature)
	case found.Term != nil:
		h.SeeAlso = append(h.SeeAlso, each(a.dex().Related(found.Term), pokedex.Entry.Query)...)
		h.SeeAlso = slices.Compact(h.SeeAlso)
		return newTermDoc(h, found.Term)
	default:
		return a.newTypeDoc(h, found.Types)
	}
}

// heading starts every entry.
type heading struct {
	Kind          string   `json:"kind"`
	Name          string   `json:"name"`
	CorrectedFrom string   `json:"corrected_from,omitempty"`
	SetAside      []string `json:"set_aside,omitempty"`
	SeeAlso       []string `json:"see_also,omitempty"`
}

func (h heading) writeNotes(t *text) {
	if h.CorrectedFrom != "" {
		t.line(0, fmt.Sprintf("(Taking %q to mean %s.)", h.CorrectedFrom, h.Name))
	}
	if len(h.SetAside) > 0 {
		t.line(0, "(Words set aside: "+strings.Join(h.SetAside, ", ")+".)")
	}
	if len(h.SeeAlso) > 0 {
		t.line(0, "(See also: "+strings.Join(h.SeeAlso, ", ")+".)")
	}
}

// each never returns nil, so that an empty list is [] in JSON.
func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func pokemonNames(list []*pokedex.Pokemon) []string {
	return each(list, func(p *pokedex.Pokemon) string { return p.Name })
}

func moveNames(list []*pokedex.Move) []string {
	return each(list, func(m *pokedex.Move) string { return m.Name })
}

func typeNames(list []pokedex.Type) []string { return each(list, pokedex.Type.String) }
