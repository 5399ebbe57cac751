package main

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// What the pinned packages hold.
const (
	speciesCount          = 1025
	formCount             = 358
	mainMoveCount         = 935
	goMoveCount           = 328
	goSpeciesCount        = 1024
	matchupCount          = 120
	goMegaCount           = 62
	abilityCount          = 317
	itemCount             = 354
	untranslatedMoveCount = 57
	unknownAbilityCount   = 10
)

// merger joins the sources' records.
type merger struct {
	sources
	// species, records and moveIndex are by id.
	species   map[string]*species
	records   map[string]*dexdata.Pokemon
	moveIndex map[string]int
	file      dexdata.File
}

func merge(from sources) (dexdata.File, error) {
	m := merger{sources: from, species: map[string]*species{}, records: map[string]*dexdata.Pokemon{}, moveIndex: map[string]int{}}
	for _, s := range from.showdown.Pokedex {
		m.species[toID(s.Name)] = s
	}
	m.species["melmetal"].Prevo = "Meltan"
	m.file.Chart = from.showdown.chart()
	mainMoves := m.mergeMoves()
	unknownAbilities := m.settleMegaAbilities()

	var forms, inGo, megas int
	m.file.Pokemon = make([]dexdata.Pokemon, len(from.showdown.Pokedex))
	for i, s := range from.showdown.Pokedex {
		p := m.pokemon(s)
		m.file.Pokemon[i], m.records[toID(s.Name)] = p, &m.file.Pokemon[i]
		switch {
		case s.Forme == "" && !p.Estimated:
			inGo++
		case m.pogo.megaStats(s) != goStats{}:
			megas++
		}
		if s.Forme != "" {
			forms++
		}
	}
	if err := m.addPictures(); err != nil {
		return m.file, err
	}
	m.addConditions()
	m.file.Abilities, m.file.Items, m.file.Natures = from.showdown.abilities(), m.items(), from.api.natures()
	for _, id := range from.showdown.typeIDs() {
		m.file.Types = append(m.file.Types, dexdata.Naming{Name: title(id)})
	}
	m.addEffects()
	m.translatePokemon()
	err := m.translateAllButPokemon()
	m.file.LeftOut = m.leftOutNames()
	m.addNicknames()
	return m.file, errors.Join(
		err, expect("abilities", len(m.file.Abilities), abilityCount), expect("items", len(m.file.Items), itemCount),
		expect("species", len(m.file.Pokemon)-forms, speciesCount), expect("forms", forms, formCount), expect("uneven matchups", len(m.file.Chart), matchupCount),
		expect("main-series moves", mainMoves, mainMoveCount), expect("species in GO", inGo, goSpeciesCount), expect("Megas in GO", megas, goMegaCount),
		expect("Megas whose ability is not known", unknownAbilities, unknownAbilityCount),
	)
}

// namingsByID has all that Showdown has slang for.
func (m *merger) namingsByID() map[string]*dexdata.Naming {
	namings := map[string]*dexdata.Naming{}
	for i, item := range m.file.Items {
		namings[toID(item.Name)] = &m.file.Items[i].Naming
	}
	for i, ability := range m.file.Abilities {
		namings[toID(ability.Name)] = &m.file.Abilities[i]
	}
	for id, p := range m.records {
		namings[id] = &p.Naming
	}
	for id, i := range m.moveIndex {
		namings[id] = &m.file.Moves[i].Naming
	}
	return namings
}

// moveID keeps Aeroblast+ apart from Aeroblast.
func moveID(name string) string { return toID(strings.ReplaceAll(name, "+", "plus")) }

func (m *merger) mergeMoves() (inMainSeries int) {
	moves := map[string]dexdata.Move{}
	for id, move := range m.showdown.Moves {
		if move.Num > 0 && move.PlaceholderFor == "" {
			accuracy, _ := move.Accuracy.(float64)
			moves[id] = dexdata.Move{
				Naming: dexdata.Naming{Name: move.Name}, Type: move.Type, Z: move.IsZ != nil, Max: move.IsMax != nil,
				Main:  &dexdata.MainMove{Category: move.category(), Power: move.power(), Accuracy: int(accuracy), PP: move.PP, Priority: move.Priority},
				Flags: m.showdown.mechanics[id].flags(), Champions: m.inChampions(id),
			}
		}
	}
	inMainSeries = len(moves)
	for _, move := range m.pogo.moves {
		if main, ok := moves[moveID(move.Name)]; ok {
			main.Go = move.Go
			move = main
		}
		moves[moveID(move.Name)] = move
	}
	m.file.Moves = slices.SortedFunc(maps.Values(moves), func(a, b dexdata.Move) int { return cmp.Compare(a.Name, b.Name) })
	for i, move := range m.file.Moves {
		m.moveIndex[moveID(move.Name)] = i
	}
	return inMainSeries
}

func (m *merger) pokemon(s *species) dexdata.Pokemon {
	b := s.BaseStats
	p := dexdata.Pokemon{
		Number: s.Num, Naming: s.naming(), Generation: s.generation(), Types: s.Types, HeightM: s.HeightM, WeightKg: s.WeightKg,
		HiddenAbility: s.Abilities["H"], Stats: [6]int{b.HP, b.Atk, b.Def, b.Spa, b.Spd, b.Spe},
		Abilities: slices.DeleteFunc([]string{s.Abilities["0"], s.Abilities["1"], s.Abilities["S"]}, func(a string) bool { return a == "" }),
		EggGroups: s.EggGroups, FemaleShare: s.femaleShare(), Genderless: s.Gender == "N",
		CatchRate: m.api["pokemon_species"][s.Num-1].number("capture_rate"), GoOnly: s.isGoOnly(),
	}
	if parent := m.species[toID(s.Prevo)]; parent != nil {
		p.EvolvesFrom, p.Candy = parent.displayName(), m.candy(parent, s)
	}
	m.addLearnset(&p, s)
	m.addGames(&p, s)
	m.addGo(&p, s)
	return p
}

// generation is the form's own, where it is later than its species'.
func (s *species) generation() int {
	generation := max(s.Gen, dexdata.Generation(s.Num))
	for _, word := range reworded(s.Forme, nil) {
		generation = max(generation, map[string]int{"Mega": 6, "Primal": 6, "Alola": 7, "Totem": 7, "Starter": 7, "Galar": 8, "Gmax": 8, "Hisui": 8, "Paldea": 9}[word])
	}
	return generation
}

// nearestInGo returns GO's entry for s or else for the form that it varies, and whose it is.
func (m *merger) nearestInGo(s *species) (*goPokemon, *species) {
	if entry := m.pogo.entry(s); entry != nil {
		return entry, s
	}
	if s.Forme == "" {
		return &goPokemon{}, s
	}
	return m.nearestInGo(m.species[toID(m.plainer(s))])
}

func (m *merger) addGo(p *dexdata.Pokemon, s *species) {
	entry, owner := m.nearestInGo(s)
	stats := m.pogo.megaStats(s)
	if stats == (goStats{}) && owner.BaseStats == s.BaseStats {
		stats = entry.Stats
	}
	if stats == (goStats{}) {
		stats, p.Estimated = estimate(s), true
	}
	p.Go = [3]int{stats.BaseAttack, stats.BaseDefense, stats.BaseStamina}
	exclusive := entry.NonTmCinematicMoves
	if s.Forme == "Apex" {
		exclusive = []string{entry.Shadow.ShadowChargeMove, entry.Shadow.PurifiedChargeMove}
	}
	exclusive = slices.Concat(exclusive, []string{signatureMoves[s.Name]})
	p.Fast = m.goMoves(entry.QuickMoves, entry.EliteQuickMove)
	p.Special = m.goMoves(entry.CinematicMoves, entry.EliteCinematicMove, exclusive)
	ordinary := m.goMoves(entry.QuickMoves, entry.CinematicMoves)
	p.Elite = slices.DeleteFunc(slices.Concat(p.Fast, p.Special), func(name string) bool { return slices.Contains(ordinary, name) })
	// These two stand in for the moves of what GO has not released. They are Magikarp's real ones.
	if slices.Equal(p.Fast, []string{"Splash"}) && slices.Equal(p.Special, []string{"Struggle"}) && s.Name != "Magikarp" {
		p.Fast, p.Special = nil, nil
	}
}

func (m *merger) goMoves(lists ...[]string) (names []string) {
	for _, constant := range slices.Concat(lists...) {
		if move, ok := m.pogo.moves[constant]; ok {
			names = append(names, m.file.Moves[m.moveIndex[moveID(move.Name)]].Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (m *merger) candy(parent, child *species) int {
	from, _ := m.nearestInGo(parent)
	into, _ := m.nearestInGo(child)
	for _, branch := range from.EvolutionBranch {
		if branch.Evolution == into.PokemonID {
			return branch.CandyCost
		}
	}
	return 0
}
