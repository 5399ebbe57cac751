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
	speciesCount   = 1025
	formCount      = 355
	mainMoveCount  = 864
	goMoveCount    = 328
	goSpeciesCount = 1024
	matchupCount   = 120
	goMegaCount    = 62
)

// merger joins the sources' records.
type merger struct {
	sources
	// species and moveIndex are by id.
	species   map[string]*species
	moveIndex map[string]int
	file      dexdata.File
}

func merge(from sources) (dexdata.File, error) {
	m := merger{sources: from, species: map[string]*species{}, moveIndex: map[string]int{}}
	for _, s := range from.showdown.Pokedex {
		m.species[toID(s.Name)] = s
	}
	m.species["melmetal"].Prevo = "Meltan"
	m.file.Chart = from.showdown.chart()
	mainMoves := m.mergeMoves()

	var forms, inGo, megas int
	m.file.Pokemon = make([]dexdata.Pokemon, len(from.showdown.Pokedex))
	namings := map[string]*dexdata.Naming{}
	for i, s := range from.showdown.Pokedex {
		p := m.pokemon(s)
		m.file.Pokemon[i], namings[toID(s.Name)] = p, &m.file.Pokemon[i].Naming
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
	for id, i := range m.moveIndex {
		namings[id] = &m.file.Moves[i].Naming
	}
	addNicknames(from.showdown.Aliases, namings)
	return m.file, errors.Join(
		expect("species", len(m.file.Pokemon)-forms, speciesCount), expect("forms", forms, formCount), expect("uneven matchups", len(m.file.Chart), matchupCount),
		expect("main-series moves", mainMoves, mainMoveCount), expect("species in GO", inGo, goSpeciesCount), expect("Megas in GO", megas, goMegaCount),
	)
}

// moveID keeps Aeroblast+ apart from Aeroblast.
func moveID(name string) string { return toID(strings.ReplaceAll(name, "+", "plus")) }

func (m *merger) mergeMoves() (inMainSeries int) {
	moves := map[string]dexdata.Move{}
	for id, move := range m.showdown.Moves {
		if move.Num > 0 && move.IsZ == nil && move.IsMax == nil && move.RealMove == "" {
			accuracy, _ := move.Accuracy.(float64)
			moves[id] = dexdata.Move{Naming: dexdata.Naming{Name: move.Name}, Type: move.Type, Main: &dexdata.MainMove{
				Category: move.Category, Power: move.BasePower, Accuracy: int(accuracy), PP: move.PP, Priority: move.Priority,
			}}
		}
	}
	inMainSeries = len(moves)
	for _, move := range m.pogo.moves {
		if main, ok := moves[moveID(move.Name)]; ok {
			move.Name, move.Type, move.Main = main.Name, main.Type, main.Main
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
	}
	if parent := m.species[toID(s.Prevo)]; parent != nil {
		p.EvolvesFrom, p.Condition, p.Candy = parent.displayName(), s.condition(parent), m.candy(parent, s)
	}
	if s.Forme == "" {
		m.addNames(&p)
	}
	p.Aliases = dexdata.Keys(p.Name, p.Aliases...)
	m.addLearnset(&p.Learns, s)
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

func (m *merger) addNames(p *dexdata.Pokemon) {
	for _, language := range slices.Sorted(maps.Keys(m.names)) {
		// Some of the Chinese names are outdated, so they find a species but are not shown.
		name := m.names[language][p.Number-1]
		if p.Aliases = append(p.Aliases, name); !strings.HasPrefix(language, "zh") {
			p.Names = append(p.Names, dexdata.LocalName{Language: language, Name: name})
		}
	}
}

// addLearnset adds what s learns in any game, and what it keeps from an earlier stage or the form it changes from.
func (m *merger) addLearnset(set *dexdata.MoveSet, s *species) {
	own := m.showdown.Learnsets[toID(s.Name)].Learnset
	for id := range own {
		if i, ok := m.moveIndex[id]; ok && m.file.Moves[i].Main != nil {
			set.Add(i)
		}
	}
	origins := []string{s.Prevo, s.ChangesFrom}
	if len(own) == 0 {
		origins = append(origins, m.plainer(s))
	}
	for _, origin := range origins {
		if other := m.species[toID(origin)]; other != nil && s.Name != "Melmetal" {
			m.addLearnset(set, other)
		}
	}
}

// plainer names the form that s is a variation of: Raticate-Alola for Raticate-Alola-Totem. A species has none.
func (m *merger) plainer(s *species) string {
	if end := strings.LastIndex(s.Name, "-"); s.Forme != "" && m.species[toID(s.Name[:end])] != nil {
		return s.Name[:end]
	}
	return s.BaseSpecies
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
	p.Fast = m.goMoves(entry.QuickMoves, entry.EliteQuickMove)
	p.Special = m.goMoves(entry.CinematicMoves, entry.EliteCinematicMove, entry.NonTmCinematicMoves)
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
