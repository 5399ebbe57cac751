package live

import (
	"cmp"
	"sync"
)

// Dossier is what a species is likely and allowed to have on a team that somebody built.
type Dossier struct {
	// Sets are its usual ones. Only their abilities, items, moves and Tera types are read.
	Sets []Set
	// Abilities and Items are all that it may have.
	Abilities, Items []string
	// Attacks are good ones that it may learn, the best first.
	Attacks []string
}

// Scout tells a [Player] what to expect of built teams under some rules. It is safe for concurrent use.
type Scout struct {
	report func(species string) Dossier
	// dossiers maps a speciesID to its *dossier.
	dossiers sync.Map
}

// NewScout returns a scout that asks for a species' dossier when it first meets it. A species with no sets is expected
// to be a rental. Names that are not in live battles are passed over.
func NewScout(report func(species string) Dossier) *Scout { return &Scout{report: report} }

// dossier is a Dossier by ids.
type dossier struct {
	models    []guess
	abilities []abilityID
	allowed   [itemCount]bool
	attacks   []moveID
}

// dossierOf returns nil if there is no scout, or it has nothing to say.
func (sc *Scout) dossierOf(id speciesID) *dossier {
	if sc == nil {
		return nil
	}
	id = cmp.Or(id.facts().comesFrom, id)
	kept, found := sc.dossiers.Load(id)
	if !found {
		kept, _ = sc.dossiers.LoadOrStore(id, newDossier(sc.report(id.name())))
	}
	return kept.(*dossier)
}

func newDossier(report Dossier) *dossier {
	d := &dossier{abilities: idsOf(report.Abilities, byName.abilities), attacks: idsOf(report.Attacks, byName.moves)}
	for _, item := range idsOf(report.Items, byName.items) {
		d.allowed[item] = true
	}
	for _, set := range report.Sets {
		plain := Set{Species: set.Species, Level: MaxLevel, Ability: set.Ability, Item: set.Item, Moves: set.Moves, Tera: set.Tera}
		if p, err := newPokemon(plain, Gen9.load()); err == nil {
			d.models = append(d.models, guessFrom(&p))
		}
	}
	if d.models == nil {
		return nil
	}
	return d
}

func idsOf[ID any](names []string, index map[string]ID) (ids []ID) {
	for _, name := range names {
		if id, known := index[name]; known {
			ids = append(ids, id)
		}
	}
	return ids
}
