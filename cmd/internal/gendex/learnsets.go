package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// source is how Showdown says that a move is learnt: "9L24" is in the ninth generation, at level 24.
type source string

func (s source) generation() int { return int(s[0] - '0') }

// sourceMethods leaves out V, which is a transfer from another game.
var sourceMethods = map[byte]dexdata.Method{
	'L': dexdata.ByLevel, 'M': dexdata.ByMachine, 'T': dexdata.ByTutor, 'E': dexdata.ByEgg, 'S': dexdata.ByEvent, 'R': dexdata.ByFormChange,
}

func (s source) lesson(move int) (lesson dexdata.Lesson, ok bool) {
	lesson.Move = move
	if lesson.Method, ok = sourceMethods[s[1]]; ok && lesson.Method == dexdata.ByLevel {
		if lesson.Level, _ = strconv.Atoi(string(s[2:])); lesson.Level == 0 {
			lesson.Method = dexdata.ByEvolution
		}
	}
	return lesson, ok
}

// learnset has the sources of each move, by its index.
type learnset map[int][]source

// latestGeneration is the last in which something is learnt by level, or zero.
func (l learnset) latestGeneration() (latest int) {
	for _, sources := range l {
		for _, s := range sources {
			if s[1] == 'L' {
				latest = max(latest, s.generation())
			}
		}
	}
	return latest
}

// lessons lists those of one generation.
func (l learnset) lessons(generation int) (lessons []dexdata.Lesson) {
	for move, sources := range l {
		for _, s := range sources {
			if lesson, ok := s.lesson(move); ok && s.generation() == generation {
				lessons = append(lessons, lesson)
			}
		}
	}
	return lessons
}

// learnsetOf has what s learns itself, and what the form that it changes from or varies does.
func (m *merger) learnsetOf(s *species) learnset {
	own := learnset{}
	for id, sources := range m.showdown.Learnsets[toID(s.Name)].Learnset {
		if i, ok := m.moveIndex[id]; ok && m.file.Moves[i].Main != nil {
			own[i] = slices.Clone(sources)
		}
	}
	origin := s.keepsMovesOf()
	if origin == "" && own.latestGeneration() == 0 {
		origin = m.variedForm(s)
	}
	if other := m.species[toID(origin)]; other != nil {
		for move, sources := range m.learnsetOf(other) {
			own[move] = append(own[move], sources...)
		}
	}
	return own
}

// earlierStage is the one whose moves s keeps, or nil. A Mega has that of its species. Meltan evolves only in GO.
func (m *merger) earlierStage(s *species) *species {
	switch {
	case s.Prevo == "Meltan":
		return nil
	case s.Prevo != "":
		return m.species[toID(s.Prevo)]
	case s.ChangesFrom != "":
		return m.earlierStage(m.species[toID(s.ChangesFrom)])
	case s.Forme != "" && len(m.showdown.Learnsets[toID(s.Name)].Learnset) == 0:
		return m.earlierStage(m.species[toID(m.variedForm(s))])
	default:
		return nil
	}
}

// addLearnset adds what s learns in any game, and how it does in its latest.
func (m *merger) addLearnset(p *dexdata.Pokemon, s *species) {
	p.LatestGeneration = m.learnsetOf(s).latestGeneration()
	var lessons []dexdata.Lesson
	var inherited dexdata.MoveSet
	for stage := s; stage != nil; stage = m.earlierStage(stage) {
		set := m.learnsetOf(stage)
		for move := range set {
			p.Learns.Add(move)
		}
		for _, lesson := range set.lessons(p.LatestGeneration) {
			// Showdown files Volt Tackle, which takes a parent with a Light Ball, with the moves of a change of form.
			if stage.Name == "Pichu" && lesson.Method == dexdata.ByFormChange {
				lesson.Method = dexdata.ByEgg
			}
			if stage == s || lesson.Method == dexdata.ByEgg {
				lessons = append(lessons, lesson)
			} else {
				inherited.Add(lesson.Move)
			}
		}
	}
	for _, lesson := range m.sharedEggMoves(s, p.LatestGeneration) {
		p.Learns.Add(lesson.Move)
		lessons = append(lessons, lesson)
	}
	for move := range inherited.All() {
		if !slices.ContainsFunc(lessons, func(other dexdata.Lesson) bool { return other.Move == move }) {
			lessons = append(lessons, dexdata.Lesson{Move: move, Method: dexdata.ByEarlierStage})
		}
	}
	slices.SortFunc(lessons, func(a, b dexdata.Lesson) int {
		return cmp.Or(cmp.Compare(a.Method, b.Method), a.Level-b.Level, a.Move-b.Move)
	})
	for _, lesson := range slices.Compact(lessons) {
		p.Lessons.Add(lesson)
	}
}

// sharedEggMoves lists those of its species, for a form that has no earlier stage although its species has, such as
// Bloodmoon Ursaluna. In the ninth generation it can copy them at a picnic.
func (m *merger) sharedEggMoves(s *species, generation int) []dexdata.Lesson {
	base := m.species[toID(s.BaseSpecies)]
	if generation != 9 || base == nil || base.Prevo == "" || m.earlierStage(s) != nil {
		return nil
	}
	lessons := m.learnsetOf(m.firstStage(base)).lessons(generation)
	return slices.DeleteFunc(lessons, func(l dexdata.Lesson) bool { return l.Method != dexdata.ByEgg })
}

func (m *merger) firstStage(s *species) *species {
	for s.Prevo != "" {
		s = m.species[toID(s.Prevo)]
	}
	return s
}

// keepsMovesOf names the form that s changes from with its moves, if any. Fusing replaces some of Kyurem's.
func (s *species) keepsMovesOf() string {
	if s.BaseSpecies == "Kyurem" {
		return ""
	}
	return s.ChangesFrom
}

// variedForm names the form whose moves s has if it has none of its own: Floette-Eternal for Floette-Mega.
func (m *merger) variedForm(s *species) string {
	if name, isOne := s.BattleOnly.(string); isOne {
		return name
	}
	return m.plainer(s)
}

// plainer names the form that s is a variation of: Raticate-Alola for Raticate-Alola-Totem. A species has none.
func (m *merger) plainer(s *species) string {
	if end := strings.LastIndex(s.Name, "-"); s.Forme != "" && m.species[toID(s.Name[:end])] != nil {
		return s.Name[:end]
	}
	return s.BaseSpecies
}
