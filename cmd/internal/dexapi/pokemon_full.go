package dexapi

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// fullPokemonDoc is a Pokémon that was asked for by name.
type fullPokemonDoc struct {
	pokemonDoc
	Condition      string             `json:"evolution_condition,omitempty"`
	Abilities      []string           `json:"abilities"`
	HiddenAbility  string             `json:"hidden_ability,omitempty"`
	AbilityUnknown bool               `json:"ability_unknown,omitempty"`
	Forms          []string           `json:"forms"`
	Names          map[string]string  `json:"names"`
	DamageTaken    map[string]float64 `json:"damage_taken"`
	WorstEnemies   []string           `json:"worst_enemies"`
	LovelyEnemies  []string           `json:"lovely_enemies"`
	Moves          []string           `json:"moves"`
	// DamageTaken goes by type alone. These are the multipliers that each ability changes.
	DamageTakenWith map[string]map[string]float64 `json:"damage_taken_with"`
	Learnset        []lessonDoc                   `json:"learnset"`
	// MovesByGame has all its moves in Champions and each Legends game, and those that only older games have.
	MovesByGame map[pokedex.Game][]string `json:"moves_by_game"`
	EggGroups   []string                  `json:"egg_groups"`
	// FemaleShare is null for one that has no gender, or for a data file that does not say.
	FemaleShare *float64 `json:"female_share"`
	CatchRate   int      `json:"catch_rate,omitempty"`
	// Shiny says that Artwork is the shiny one.
	Shiny bool `json:"shiny,omitempty"`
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
	doc.AbilityUnknown, doc.MovesByGame = p.AbilityUnknown, movesByGame(p)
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

func movesByGame(p *pokedex.Pokemon) map[pokedex.Game][]string {
	byGame := map[pokedex.Game][]string{}
	for _, m := range p.Moves {
		for i, game := range p.GamesWith(m) {
			if game != pokedex.OlderGames || i == 0 {
				byGame[game] = append(byGame[game], m.Name)
			}
		}
	}
	return byGame
}

// showShiny changes to the shiny artwork. Where there is none, the word is set aside.
func (d *fullPokemonDoc) showShiny() {
	if !d.pokemon.Pictures.Shiny {
		d.SetAside = append(d.SetAside, "shiny")
		return
	}
	d.Shiny = true
	d.Artwork = d.pokemon.Pictures.ShinyArtwork()
}

func (d fullPokemonDoc) artworkLabel() string {
	label := "Artwork"
	if d.Shiny {
		label = "Shiny artwork"
	}
	if d.pokemon.Pictures.OfSpecies {
		label += " of its species"
	}
	return label
}

func (d fullPokemonDoc) writeText(t *text) {
	d.pokemonDoc.writeText(t)
	if from := d.pokemon.EvolvesFrom; from != nil {
		t.field("Evolves from "+from.Name, d.Condition)
	}
	t.block("How it evolves", each(d.pokemon.EvolvesTo, func(next *pokedex.Pokemon) string {
		how := []string{next.Condition, fmt.Sprint(next.Go.Candy, " candy in GO")}
		return next.Name + ": " + strings.Join(slices.DeleteFunc(how, func(s string) bool { return s == "" || s[0] == '0' }), "; ")
	}))
	t.field("Abilities", d.Abilities...)
	if d.AbilityUnknown {
		t.field("Ability", "not known yet")
	}
	t.field("Hidden ability", d.HiddenAbility)
	t.field("Forms", d.Forms...)
	d.writeBreeding(t)
	d.writeMatchups(t)
	t.field("Worst enemies", d.WorstEnemies...)
	t.field("Lovely enemies", d.LovelyEnemies...)
	if len(d.Abilities) > 0 && len(d.WorstEnemies)+len(d.LovelyEnemies) > 0 {
		t.line(1, "(Enemies are by the open format's rules, which ignore abilities.)")
	}
	t.field("CP in GO", each([]int{20, 25, 40, maxGoLevel}, func(level int) string { return fmt.Sprint(d.pokemon.Go.CP(level), " at level ", level) })...)
	t.field("Fast attacks", d.markElite(d.Go.FastMoves)...)
	t.field("Charged attacks", d.markElite(d.Go.SpecialMoves)...)
	d.writeLearnset(t)
	t.field("Names", each(slices.Sorted(maps.Keys(d.Names)), func(language string) string { return d.Names[language] + " (" + language + ")" })...)
	t.field(d.artworkLabel(), d.Artwork)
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
	for _, lesson := range d.Learnset {
		entry := lesson.Move
		if lesson.Level > 0 {
			entry += fmt.Sprintf(" (%d)", lesson.Level)
		}
		if byMethod[lesson.Method] == nil {
			methods = append(methods, lesson.Method)
		}
		byMethod[lesson.Method] = append(byMethod[lesson.Method], entry)
	}
	for _, method := range methods {
		t.field(fmt.Sprintf("Moves in generation %d, by %s", d.pokemon.LatestGeneration, method), byMethod[method]...)
	}
	for _, game := range []pokedex.Game{pokedex.Champions, pokedex.LegendsZA, pokedex.LegendsArceus} {
		t.field("Moves in "+string(game), d.MovesByGame[game]...)
	}
	t.field("Moves in older games only", d.MovesByGame[pokedex.OlderGames]...)
}
