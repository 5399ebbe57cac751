package dexapi

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/engine/battle"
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

// fullPokemonDoc is a Pokémon that was asked for by name.
type fullPokemonDoc struct {
	pokemonDoc
	Condition     string             `json:"evolution_condition,omitempty"`
	Abilities     []string           `json:"abilities"`
	HiddenAbility string             `json:"hidden_ability,omitempty"`
	Forms         []string           `json:"forms"`
	Names         map[string]string  `json:"names"`
	DamageTaken   map[string]float64 `json:"damage_taken"`
	WorstEnemies  []string           `json:"worst_enemies"`
	LovelyEnemies []string           `json:"lovely_enemies"`
	Moves         []string           `json:"moves"`
	// DamageTaken goes by type alone. These are the multipliers that each ability changes.
	DamageTakenWith map[string]map[string]float64 `json:"damage_taken_with"`
	Learnset        []lessonDoc                   `json:"learnset"`
	EggGroups       []string                      `json:"egg_groups"`
	// FemaleShare is null for one that has no gender, or for a data file that does not say.
	FemaleShare *float64 `json:"female_share"`
	CatchRate   int      `json:"catch_rate,omitempty"`
}

type lessonDoc struct {
	Move   string `json:"move"`
	Method string `json:"method"`
	Level  int    `json:"level,omitempty"`
}

func (a *API) pokemonInFull(h heading, p *pokedex.Pokemon) fullPokemonDoc {
	worst, lovely := a.scout().Enemies(p, 5)
	name := func(r battle.Rival) string { return r.Pokemon.Name }
	doc := fullPokemonDoc{
		pokemonDoc: newPokemonDoc(h, p), Condition: p.Condition, Abilities: append([]string{}, p.Abilities...), HiddenAbility: p.HiddenAbility,
		Forms: pokemonNames(p.Forms), Names: map[string]string{}, DamageTaken: multipliers(a.dex().Defending(p.Types...)),
		WorstEnemies: each(worst, name), LovelyEnemies: each(lovely, name), Moves: moveNames(p.Moves),
		DamageTakenWith: map[string]map[string]float64{}, EggGroups: append([]string{}, p.EggGroups...), CatchRate: p.CatchRate,
		Learnset: each(p.Learnset(), func(l pokedex.Lesson) lessonDoc { return lessonDoc{l.Move.Name, l.Method, l.Level} }),
	}
	if len(p.EggGroups) > 0 && !p.Genderless {
		doc.FemaleShare = &p.FemaleShare
	}
	for ability, changed := range a.dex().DamageTakenWith(p) {
		doc.DamageTakenWith[ability] = map[string]float64{}
		for attack, effect := range changed {
			doc.DamageTakenWith[ability][attack.String()] = effect
		}
	}
	for _, local := range p.Names {
		doc.Names[local.Language] = local.Name
	}
	return doc
}

func (d fullPokemonDoc) writeText(t *text) {
	d.pokemonDoc.writeText(t)
	t.block("How it evolves", each(d.pokemon.EvolvesTo, func(next *pokedex.Pokemon) string {
		how := []string{next.Condition, fmt.Sprint(next.Go.Candy, " candy in GO")}
		return next.Name + ": " + strings.Join(slices.DeleteFunc(how, func(s string) bool { return s == "" || s[0] == '0' }), "; ")
	}))
	t.field("Abilities", d.Abilities...)
	t.field("Hidden ability", d.HiddenAbility)
	t.field("Forms", d.Forms...)
	d.writeBreeding(t)
	d.writeMatchups(t)
	t.field("Worst enemies", d.WorstEnemies...)
	t.field("Lovely enemies", d.LovelyEnemies...)
	t.field("CP in GO", each([]int{20, 25, 40, maxGoLevel}, func(level int) string { return fmt.Sprint(d.pokemon.Go.CP(level), " at level ", level) })...)
	t.field("Fast attacks", d.markElite(d.Go.FastMoves)...)
	t.field("Charged attacks", d.markElite(d.Go.SpecialMoves)...)
	d.writeLearnset(t)
	t.field("Names", each(slices.Sorted(maps.Keys(d.Names)), func(language string) string { return d.Names[language] + " (" + language + ")" })...)
}

func (d fullPokemonDoc) writeBreeding(t *text) {
	t.field("Egg groups", d.EggGroups...)
	if d.FemaleShare != nil {
		t.field("Gender", decimal(100-100**d.FemaleShare)+"% male", decimal(100**d.FemaleShare)+"% female")
	} else if d.pokemon.Genderless {
		t.field("Gender", "none")
	}
	if d.CatchRate > 0 {
		t.field("Catch rate", fmt.Sprint(d.CatchRate, " of 255"))
	}
}

// writeMatchups counts in an only ability, and notes the others.
func (d fullPokemonDoc) writeMatchups(t *text) {
	taken := maps.Clone(d.DamageTaken)
	maps.Copy(taken, d.DamageTakenWith[d.pokemon.OnlyAbility()])
	t.field("Weak to", typesWhere(taken, strong)...)
	t.field("Resists", typesWhere(taken, weak)...)
	for _, ability := range slices.Sorted(maps.Keys(d.DamageTakenWith)) {
		changed := d.DamageTakenWith[ability]
		t.field("With "+ability, each(slices.Sorted(maps.Keys(changed)), func(attack string) string { return attack + " ×" + decimal(changed[attack]) })...)
	}
}

func (d fullPokemonDoc) markElite(moves []string) []string {
	return each(moves, func(move string) string {
		if slices.Contains(d.Go.EliteMoves, move) {
			return move + " (elite or legacy)"
		}
		return move
	})
}

func (d fullPokemonDoc) writeLearnset(t *text) {
	var methods []string
	byMethod := map[string][]string{}
	older := slices.Clone(d.Moves)
	for _, lesson := range d.Learnset {
		entry := lesson.Move
		if lesson.Level > 0 {
			entry += fmt.Sprintf(" (%d)", lesson.Level)
		}
		if byMethod[lesson.Method] == nil {
			methods = append(methods, lesson.Method)
		}
		byMethod[lesson.Method] = append(byMethod[lesson.Method], entry)
		older = slices.DeleteFunc(older, func(move string) bool { return move == lesson.Move })
	}
	for _, method := range methods {
		t.field(fmt.Sprintf("Moves in generation %d, by %s", d.pokemon.LatestGeneration, method), byMethod[method]...)
	}
	t.field("Moves in older games only", older...)
}
