package dex

import (
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// Listing is what /pokelist was asked for.
type Listing struct {
	pokedex.Filter
	// ByCost sorts by the open format's cost, in place of Sort.
	ByCost bool
	// MaxCost, unless zero, keeps those that can join an open team for so many points.
	MaxCost int
	// Forms stands in place of the filter's WithForms.
	Forms formChoice
}

// formChoice says which forms a listing has. Its values are in routes, so they never change.
type formChoice int

// distinctForms are those that fit where their species does not, as Alolan Ninetales does for Ice/Fairy.
const (
	distinctForms formChoice = iota
	allForms
	noForms
)

// costSort is what asks for ByCost.
const costSort = "cost"

func (l Listing) find(dex *pokedex.Dex) []*pokedex.Pokemon {
	l.WithForms = l.Forms != noForms
	found := dex.List(l.Filter)
	fits := make(map[*pokedex.Pokemon]bool, len(found))
	for _, p := range found {
		fits[p] = true
	}
	found = slices.DeleteFunc(found, func(p *pokedex.Pokemon) bool {
		if l.MaxCost > 0 && (cost(p) == 0 || cost(p) > l.MaxCost) {
			return true
		}
		// A form has no cost, and a later generation's form is no news of that generation.
		distinct := !fits[p.Species] && !l.ByCost && (l.Generation == 0 || len(l.Types)+len(l.Moves) > 0 || l.Ability != nil)
		return p != p.Species && l.Forms == distinctForms && !distinct
	})
	if l.ByCost {
		slices.SortStableFunc(found, func(a, b *pokedex.Pokemon) int {
			if l.Reverse {
				a, b = b, a
			}
			return cost(b) - cost(a)
		})
	}
	return found
}

// listingRef is a listing in a button. Four moves and an ability would not fit in an id by name,
// so each is given by its code.
type listingRef struct {
	Type, Moves, Ability, Sort string
	Generation, MaxCost, Page  int
	Forms                      formChoice
	Reverse                    bool
}

var listingRoute = route.New[listingRef]("pokelist/by/{type}/{generation}/{moves}/{ability}/{maxCost}/{forms}/{sort}/{reverse}/{page}")

// code is at most five characters. It comes from the name alone, so it stays the same when the data grows.
func code(name string) string {
	const codes = 36 * 36 * 36 * 36 * 36
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(name))%codes), 36)
}

func (l Listing) id(page int) ui.ID {
	ref := listingRef{
		Type:       strings.Join(each(l.Types, pokedex.Type.String), ","),
		Moves:      strings.Join(each(l.Moves, func(m *pokedex.Move) string { return code(m.Name) }), ","),
		Generation: l.Generation, MaxCost: l.MaxCost, Forms: l.Forms, Sort: l.Sort.String(), Reverse: l.Reverse, Page: page,
	}
	if l.Ability != nil {
		ref.Ability = code(l.Ability.Name)
	}
	if l.ByCost {
		ref.Sort = costSort
	}
	return listingRoute.ID(ref)
}

// decode reverses [Listing.id].
func (l *lookup) decode(ref listingRef) (Listing, error) {
	listing, err := l.listing(listWords{Type: ref.Type, Sort: ref.Sort, Reverse: ref.Reverse})
	if err != nil {
		return listing, err
	}
	listing.Generation, listing.MaxCost, listing.Forms = ref.Generation, ref.MaxCost, ref.Forms
	for _, wanted := range strings.FieldsFunc(ref.Moves, func(r rune) bool { return r == ',' }) {
		i := slices.IndexFunc(l.dex.Moves(), func(m *pokedex.Move) bool { return code(m.Name) == wanted })
		if i < 0 {
			return listing, route.ErrUnknown
		}
		listing.Moves = append(listing.Moves, l.dex.Moves()[i])
	}
	if ref.Ability != "" {
		i := slices.IndexFunc(l.dex.Abilities(), func(a *pokedex.Ability) bool { return code(a.Name) == ref.Ability })
		if i < 0 {
			return listing, route.ErrUnknown
		}
		listing.Ability = l.dex.Abilities()[i]
	}
	return listing, nil
}
