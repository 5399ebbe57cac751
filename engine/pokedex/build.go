package pokedex

import (
	"bytes"
	_ "embed"
	"encoding/gob"
	"slices"
	"sync"

	"github.com/pokebot/pokebot/internal/dexdata"
)

//go:generate go run ../../cmd/internal/gendex $POKEAPI_TABLES pokedex.gob

//go:embed pokedex.gob
var embeddedFile []byte

var embedded = sync.OnceValue(loadEmbedded)

// Embedded returns the data that is built in. The first call loads it.
func Embedded() *Dex { return embedded() }

func loadEmbedded() *Dex {
	var file dexdata.File
	if err := gob.NewDecoder(bytes.NewReader(embeddedFile)).Decode(&file); err != nil {
		panic("pokedex: the embedded data is damaged: " + err.Error())
	}
	d := build(&file, readTerms(termsFile))
	d.addEffects(&file, readEffects(effectsFile))
	return d
}

// build links the records of a file, in which every name that is referred to must exist.
func build(file *dexdata.File, terms []*Term) *Dex {
	d := &Dex{leftOut: file.LeftOut, terms: terms}
	d.index = sync.OnceValue(func() *index { return newIndex(d) })
	for attacker := range d.chart {
		for defender := range d.chart[attacker] {
			d.chart[attacker][defender] = 1
		}
	}
	for _, effect := range file.Chart {
		d.chart[typeNamed(effect.Attacker)][typeNamed(effect.Defender)] = effect.Times
	}

	for _, t := range file.Types {
		d.types[typeNamed(t.Name)] = typeNaming{localNamesOf(t), otherNamesOf(t)}
	}
	moves := make(map[string]*Move, len(file.Moves))
	for i, m := range file.Moves {
		moves[m.Name] = &Move{
			Name: m.Name, Type: typeNamed(m.Type), Z: m.Z, Max: m.Max, Main: (*MainMove)(m.Main), Go: (*GoMove)(m.Go),
			names: localNamesOf(m.Naming), otherNames: otherNamesOf(m.Naming), Flags: m.Flags, index: i,
		}
		if c := m.Champions; c != nil {
			moves[m.Name].Champions = &ChampionsMove{Type: typeNamed(c.Type), Power: c.Power, Accuracy: c.Accuracy, PP: c.PP}
		}
		if m.Flags.Has(dexdata.TypeVaries) {
			moves[m.Name].Varying = varyingMoves[m.Name]
		}
		d.moves = append(d.moves, moves[m.Name])
	}
	pokemon := make(map[string]*Pokemon, len(file.Pokemon))
	for i := range file.Pokemon {
		p := d.addPokemon(&file.Pokemon[i])
		pokemon[p.Name] = p
	}
	d.link(file.Pokemon, pokemon, moves)
	d.addAbilities(file.Abilities)
	d.addItems(file.Items, pokemon)
	d.addNatures(file.Natures)
	d.markNamesakes()
	return d
}

// link joins each Pokémon to its family and its moves.
func (d *Dex) link(records []dexdata.Pokemon, pokemon map[string]*Pokemon, moves map[string]*Move) {
	var species *dexdata.Pokemon
	for i, p := range d.all {
		record := &records[i]
		if p.EvolvesFrom = pokemon[record.EvolvesFrom]; p.EvolvesFrom != nil {
			p.EvolvesFrom.EvolvesTo = append(p.EvolvesFrom.EvolvesTo, p)
		}
		if p == p.Species {
			species = record
		}
		p.Moves = make([]*Move, 0, record.Learns.Len())
		for index := range record.Learns.All() {
			m := d.moves[index]
			if p.Moves = append(p.Moves, m); record == species || !species.Learns.Has(index) {
				m.Learners = append(m.Learners, p)
			}
		}
		p.Go.Fast, p.Go.Special = teach(p, record.Fast, moves), teach(p, record.Special, moves)
		for _, name := range record.Elite {
			p.Go.Elite = append(p.Go.Elite, moves[name])
		}
	}
	for _, m := range d.moves {
		m.Learners = slices.Clone(m.Learners) // This gives back the room that appending left.
	}
}

func (d *Dex) addPokemon(r *dexdata.Pokemon) *Pokemon {
	p := &Pokemon{
		Number: r.Number, Name: r.Name, Generation: r.Generation, HeightM: r.HeightM, WeightKg: r.WeightKg,
		Abilities: r.Abilities, HiddenAbility: r.HiddenAbility, Condition: r.Condition,
		Names: localNamesOf(r.Naming), otherNames: otherNamesOf(r.Naming),
		LatestGeneration: r.LatestGeneration, lessons: lessons{r.Lessons, r.Games, d.moves}, GoOnly: r.GoOnly,
		EggGroups: r.EggGroups, FemaleShare: r.FemaleShare, Genderless: r.Genderless, CatchRate: r.CatchRate,
		Stats:    Stats{r.Stats[0], r.Stats[1], r.Stats[2], r.Stats[3], r.Stats[4], r.Stats[5]},
		Pictures: picturesOf(r.Pictures),
		Go:       GoStats{Attack: r.Go[0], Defense: r.Go[1], Stamina: r.Go[2], Estimated: r.Estimated, Candy: r.Candy},
	}
	p.AbilityUnknown = len(p.Abilities) == 0 && p.Stats.Total() > 0
	for _, name := range r.Types {
		p.Types = append(p.Types, typeNamed(name))
	}
	if p.Species = d.Number(p.Number); p.Species == nil {
		p.Species, d.species = p, append(d.species, p)
	} else {
		p.Species.Forms = append(p.Species.Forms, p)
	}
	d.all = append(d.all, p)
	return p
}

// teach gives a Pokémon moves in GO.
func teach(p *Pokemon, names []string, moves map[string]*Move) (taught []*Move) {
	for _, name := range names {
		m := moves[name]
		taught = append(taught, m)
		if !slices.Contains(m.GoLearners, p.Species) {
			m.GoLearners = append(m.GoLearners, p)
		}
	}
	return taught
}

func typeNamed(name string) Type { return Type(slices.Index(typeNames[:], name)) }
