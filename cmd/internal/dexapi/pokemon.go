package dexapi

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pokebot/pokebot/engine/pokedex"
)

const maxGoLevel = 50

// pokemonDoc is a Pokémon as a list shows it.
type pokemonDoc struct {
	heading
	Number     int      `json:"number"`
	Species    string   `json:"species"`
	Generation int      `json:"generation"`
	Types      []string `json:"types"`
	HeightM    float64  `json:"height_m"`
	WeightKg   float64  `json:"weight_kg"`
	// Stats is null for a data file that has only GO's.
	Stats       *statsDoc `json:"stats"`
	Go          goDoc     `json:"go"`
	EvolvesFrom *string   `json:"evolves_from"`
	EvolvesTo   []string  `json:"evolves_to"`
	Artwork     string    `json:"artwork"`

	pokemon *pokedex.Pokemon
}

type statsDoc struct {
	HP             int `json:"hp"`
	Attack         int `json:"attack"`
	Defense        int `json:"defense"`
	SpecialAttack  int `json:"special_attack"`
	SpecialDefense int `json:"special_defense"`
	Speed          int `json:"speed"`
}

type goDoc struct {
	BaseAttack   int      `json:"base_attack"`
	BaseDefense  int      `json:"base_defense"`
	BaseStamina  int      `json:"base_stamina"`
	Estimated    bool     `json:"estimated"`
	FastMoves    []string `json:"fast_moves"`
	SpecialMoves []string `json:"special_moves"`
	Candy        int      `json:"candy,omitempty"`
	EliteMoves   []string `json:"elite_moves"`
	MaxCP        int      `json:"max_cp"`
}

func newPokemonDoc(h heading, p *pokedex.Pokemon) pokemonDoc {
	doc := pokemonDoc{
		heading: h, Number: p.Number, Species: p.Species.Name, Generation: p.Generation, Types: typeNames(p.Types),
		HeightM: p.HeightM, WeightKg: p.WeightKg, EvolvesTo: pokemonNames(p.EvolvesTo), pokemon: p,
		Artwork: p.Pictures.Artwork(),
		Go: goDoc{
			BaseAttack: p.Go.Attack, BaseDefense: p.Go.Defense, BaseStamina: p.Go.Stamina, Estimated: p.Go.Estimated,
			FastMoves: moveNames(p.Go.Fast), SpecialMoves: moveNames(p.Go.Special), EliteMoves: moveNames(p.Go.Elite),
			Candy: p.Go.Candy, MaxCP: p.Go.CP(maxGoLevel),
		},
	}
	if p.Stats.Total() > 0 {
		doc.Stats = (*statsDoc)(&p.Stats)
	}
	if p.EvolvesFrom != nil {
		doc.EvolvesFrom = &p.EvolvesFrom.Name
	}
	return doc
}

func (d pokemonDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, d.Name)
	t.field("Number", strconv.Itoa(d.Number))
	t.field("Types", d.Types...)
	t.field("Weight", size(d.WeightKg, "kg"))
	t.field("Height", size(d.HeightM, "m"))
	scale := " (GO)"
	switch {
	case d.Go.Estimated:
		scale = " (GO, estimated)"
	case d.Stats == nil:
		scale = ""
	}
	t.field("BaseAttack", strconv.Itoa(d.Go.BaseAttack)+scale)
	t.field("BaseDefense", strconv.Itoa(d.Go.BaseDefense)+scale)
	t.field("BaseStamina", strconv.Itoa(d.Go.BaseStamina)+scale)
	if s := d.Stats; s != nil {
		const columns = "%3v  %6v  %7v  %7v  %7v  %5v  %5v"
		t.block("Main-series stats", []string{
			fmt.Sprintf(columns, "HP", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed", "Total"),
			fmt.Sprintf(columns, s.HP, s.Attack, s.Defense, s.SpecialAttack, s.SpecialDefense, s.Speed, d.pokemon.Stats.Total()),
		})
	}
	var earlier []string
	for p := d.pokemon.EvolvesFrom; p != nil; p = p.EvolvesFrom {
		earlier = slices.Insert(earlier, 0, p.Name)
	}
	t.block("Previous evolutions", earlier)
	t.block("Next evolutions", pokemonNames(laterStages(d.pokemon)))
}

func laterStages(p *pokedex.Pokemon) (stages []*pokedex.Pokemon) {
	for _, next := range p.EvolvesTo {
		stages = append(append(stages, next), laterStages(next)...)
	}
	return stages
}
