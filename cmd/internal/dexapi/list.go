package dexapi

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/pokedex"
)

type listDoc struct {
	// Total counts the matches before limit and offset.
	Total int `json:"total"`
	// Corrections own up to the guesses among the filters.
	Corrections []string   `json:"corrections,omitempty"`
	Results     []document `json:"results"`
}

func (d listDoc) writeText(t *text) {
	for _, correction := range d.Corrections {
		t.line(0, "("+correction+")")
	}
	for _, result := range d.Results {
		result.writeText(t)
		t.line(0, "")
	}
	t.line(0, fmt.Sprintf("%d of %d shown.", len(d.Results), d.Total))
}

// only refuses a parameter that would otherwise be ignored in silence.
func only(query url.Values, known ...string) error {
	for name, values := range query {
		switch {
		case name != "format" && !slices.Contains(known, name):
			return badRequest("there is no parameter %.20q here; use %s", name, strings.Join(append(known, "format"), ", "))
		case name != "type" && len(values) > 1:
			return badRequest("%s is given more than once; keep one", name)
		}
	}
	return nil
}

// listQuery reads a list's parameters, and keeps the first that is wrong.
type listQuery struct {
	api         *API
	values      url.Values
	corrections []string
	err         error
}

func (a *API) newListQuery(values url.Values, known ...string) *listQuery {
	return &listQuery{api: a, values: values, err: only(values, append(known, "limit", "offset")...)}
}

func (q *listQuery) fail(err error) {
	if q.err == nil {
		q.err = err
	}
}

func (q *listQuery) entry(name string, kind pokedex.Kind) pokedex.Entry {
	return q.find(strings.Join(q.values[name], " "), kind)
}

// maxMoves is as many as a Pokémon can know.
const maxMoves = 4

// moves reads a list with commas. One move has a comma in its name, so the whole is tried first.
func (q *listQuery) moves() []*pokedex.Move {
	typed := q.values.Get("move")
	if found := q.api.dex().Find(typed, pokedex.KindMove); found.Found && !found.Corrected {
		return []*pokedex.Move{found.Move}
	}
	names := strings.Split(typed, ",")
	if len(names) > maxMoves {
		q.fail(badRequest("move takes at most %d moves; leave some out", maxMoves))
		return nil
	}
	var moves []*pokedex.Move
	for _, name := range names {
		if move := q.find(name, pokedex.KindMove).Move; move != nil {
			moves = append(moves, move)
		}
	}
	return moves
}

func (q *listQuery) find(typed string, kind pokedex.Kind) pokedex.Entry {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return pokedex.Entry{}
	}
	found, err := q.api.find(typed, kind, http.StatusBadRequest)
	q.fail(err)
	if found.Corrected {
		q.corrections = append(q.corrections, fmt.Sprintf("Taking %q to mean %s.", typed, found.Name()))
	}
	return found.Entry
}

func (q *listQuery) number(name string, fallback, least, most int) int {
	text := strings.TrimSpace(q.values.Get(name))
	if text == "" {
		return fallback
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		q.fail(badRequest("%s cannot be %.20q; use a whole number from %d to %d", name, text, least, most))
		return fallback
	}
	return number
}

// choice returns one of the options in lower case, or nothing.
func (q *listQuery) choice(name string, options ...string) string {
	text := strings.ToLower(strings.TrimSpace(q.values.Get(name)))
	if text != "" && !slices.Contains(options, text) {
		q.fail(badRequest("%s cannot be %.20q; use one of %s", name, text, strings.Join(options, ", ")))
		return ""
	}
	return text
}

// reversed says whether the order asked for is the opposite of a sort's own.
func (q *listQuery) reversed(ascends bool) bool {
	order := q.choice("order", "asc", "desc", "ascending", "descending")
	return order != "" && strings.HasPrefix(order, "asc") != ascends
}

func newList[T any](q *listQuery, matches []T, describe func(T) document) (document, error) {
	const most = 1_000_000
	shown := matches[min(q.number("offset", 0, 0, most), len(matches)):]
	shown = shown[:min(q.number("limit", most, 0, most), len(shown))]
	if q.err != nil {
		return nil, q.err
	}
	return listDoc{Total: len(matches), Corrections: q.corrections, Results: each(shown, describe)}, nil
}

func (a *API) listPokemon(values url.Values) (document, error) {
	q := a.newListQuery(values, "type", "generation", "move", "ability", "forms", "sortby", "order")
	filter := pokedex.Filter{
		Types: q.entry("type", pokedex.KindType).Types, Moves: q.moves(), Ability: q.entry("ability", pokedex.KindAbility).Ability,
		Generation: q.number("generation", 0, 1, 9),
	}
	// A question that only forms answer, such as Ice/Fairy, should not get an empty list.
	forms := q.choice("forms", "true", "false")
	filter.WithForms = forms == "true" || forms == "" && len(a.dex().List(filter)) == 0
	var err error
	if filter.Sort, err = pokedex.ParseSort(cmp.Or(values.Get("sortby"), "number")); err != nil {
		q.fail(badRequest("%v", err))
	} else if filter.Sort.Value(a.dex().Species()[0]) == 0 {
		q.fail(badRequest("this Pokédex has no figures for %s; sort by base_attack, base_defense or base_stamina", filter.Sort))
	}
	filter.Reverse = q.reversed(filter.Sort == pokedex.ByNumber || filter.Sort == pokedex.ByName)
	return newList(q, a.dex().List(filter), func(p *pokedex.Pokemon) document {
		return newPokemonDoc(heading{Kind: pokedex.KindPokemon.String(), Name: p.Name}, p)
	})
}

func (a *API) listTypes(values url.Values) (document, error) {
	return newList(a.newListQuery(values), pokedex.Types(), func(t pokedex.Type) document {
		return a.newTypeDoc(heading{Kind: pokedex.KindType.String(), Name: t.String()}, []pokedex.Type{t})
	})
}

func (a *API) listAbilities(values url.Values) (document, error) {
	return newList(a.newListQuery(values), a.dex().Abilities(), func(ability *pokedex.Ability) document {
		return abilityDoc{heading: heading{Kind: pokedex.KindAbility.String(), Name: ability.Name}, Effect: ability.Effect, InChampions: ability.InChampions}
	})
}

func (a *API) listItems(values url.Values) (document, error) {
	return newList(a.newListQuery(values), a.dex().Items(), func(item *pokedex.Item) document {
		return newItemDoc(heading{Kind: pokedex.KindItem.String(), Name: item.Name}, item)
	})
}

func (a *API) listNatures(values url.Values) (document, error) {
	return newList(a.newListQuery(values), a.dex().Natures(), func(nature *pokedex.Nature) document {
		return newNatureDoc(heading{Kind: pokedex.KindNature.String(), Name: nature.Name}, nature)
	})
}

func (a *API) listTerms(values url.Values) (document, error) {
	return newList(a.newListQuery(values), a.dex().Terms(), func(term *pokedex.Term) document {
		return newTermDoc(heading{Kind: pokedex.KindTerm.String(), Name: term.Name}, term)
	})
}

// moveFigures gives what a move can be sorted by. It lacks the figures of a game that it is not in.
func moveFigures(m *pokedex.Move) map[string]float64 {
	figures := map[string]float64{"name": 0}
	if g := m.Go; g != nil {
		maps.Copy(figures, map[string]float64{"id": float64(g.ID), "damage": float64(g.Damage), "energy": float64(g.Energy), "dps": g.DPS, "duration": float64(g.DurationMS)})
	}
	if main := m.Main; main != nil {
		maps.Copy(figures, map[string]float64{"power": float64(main.Power), "accuracy": float64(main.Accuracy), "pp": float64(main.PP)})
	}
	return figures
}

func (a *API) listMoves(values url.Values) (document, error) {
	q := a.newListQuery(values, "type", "sortby", "order")
	types := q.entry("type", pokedex.KindType).Types
	by := cmp.Or(q.choice("sortby", "name", "id", "damage", "energy", "dps", "duration", "power", "accuracy", "pp"), "name")
	ascends, direction := by == "name" || by == "id", 1.0
	if q.reversed(ascends) == ascends {
		direction = -1
	}

	var moves, lacking []*pokedex.Move
	place := map[*pokedex.Move]float64{}
	for i, m := range a.dex().Moves() {
		figure, has := moveFigures(m)[by]
		if by == "name" {
			figure = float64(i)
		}
		switch {
		case len(types) > 0 && !slices.Contains(types, m.Type):
		case has:
			moves, place[m] = append(moves, m), direction*figure
		default:
			lacking = append(lacking, m)
		}
	}
	slices.SortStableFunc(moves, func(a, b *pokedex.Move) int { return cmp.Compare(place[a], place[b]) })
	return newList(q, append(moves, lacking...), func(m *pokedex.Move) document {
		return newMoveDoc(heading{Kind: pokedex.KindMove.String(), Name: m.Name}, m)
	})
}
