package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// vagueSlang is Showdown's for a Z-Move, but players more likely mean Light Screen or Soul Dew.
var vagueSlang = []string{"light", "soul"}

// slang gives the id of what each of Showdown's nicknames means. Each kind of Hidden Power means the move itself.
func (s *showdown) slang() map[string]string {
	meanings := map[string]string{}
	for nickname, name := range s.Aliases {
		meanings[nickname] = toID(cmp.Or(s.Moves[toID(name)].PlaceholderFor, name))
	}
	for id, move := range s.Moves {
		if move.PlaceholderFor != "" {
			meanings[id] = toID(move.PlaceholderFor)
		}
	}
	return meanings
}

// addNicknames takes players' slang from Showdown, except where it would hide a likelier meaning.
func (m *merger) addNicknames() {
	byID := m.namingsByID()
	var allNames, speciesNames []string
	for _, n := range byID {
		for _, name := range append([]string{n.Name}, n.Aliases...) {
			allNames = append(allNames, toID(name))
		}
	}
	for id, s := range m.species {
		if s.Forme == "" {
			speciesNames = append(speciesNames, id)
		}
	}
	isClear := func(nickname, meaning string) bool {
		// "astral" is the Stellar type in Spanish, and a name that exists is never corrected.
		if _, isLeftOut := slices.BinarySearch(m.file.LeftOut, nickname); isLeftOut {
			return false
		}
		if m.records[meaning] != nil {
			// "megacharizard" is one form in Showdown, but the search should offer both.
			return !startsAny(nickname, allNames) || m.startsOnlyFamily(nickname, meaning, speciesNames) && !slices.Contains(allNames, nickname)
		}
		// "spin" may be Spinda. The search takes nothing shorter than three letters for the start of a name.
		return !slices.Contains(vagueSlang, nickname) && (len(nickname) < 3 || !startsAny(nickname, speciesNames))
	}
	slang := m.showdown.slang()
	for _, nickname := range slices.Sorted(maps.Keys(slang)) {
		if n := byID[slang[nickname]]; n != nil && isClear(nickname, slang[nickname]) {
			n.Nicknames = append(n.Nicknames, nickname)
		}
	}
}

func startsAny(start string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, start) })
}

// startsOnlyFamily reports whether a nickname starts a species' name and none outside its family, as "ferro" does.
func (m *merger) startsOnlyFamily(start, meaning string, speciesNames []string) bool {
	isStranger := func(other string) bool {
		return strings.HasPrefix(other, start) && m.firstStage(m.species[other]) != m.firstStage(m.species[meaning])
	}
	return slices.Contains(speciesNames, meaning) && strings.HasPrefix(meaning, start) && !slices.ContainsFunc(speciesNames, isStranger)
}
