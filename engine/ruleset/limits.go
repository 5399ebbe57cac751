package ruleset

import (
	_ "embed"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/live"
)

//go:embed legality.txt
var legalityText string

// rows yields the columns of each line in one section of legality.txt.
func rows(section string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		_, text, _ := strings.Cut(legalityText, "\n["+section+"]")
		text, _, _ = strings.Cut(text, "\n[")
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' && !yield(strings.Split(line, "|")) {
				return
			}
		}
	}
}

// limits is what one set of rules allows of built teams.
type limits struct {
	// species has all that are in the game, banned or not. A form that an item brings about in battle has only a tier.
	species map[string]entry

	bannedSpecies, bannedMoves, bannedAbilities, bannedItems nameSet
	restricted, absentItems                                  nameSet
}

// entry is what a game says of a species or form.
type entry struct {
	tier string
	// Pokémon GO gives many at levels below those at which they evolve.
	lowestLevel, lowestOutsideGo int
	perfectIVs                   int
	// These stay as they are in the file until they are asked for.
	learnset, lateMoves string
}

type nameSet map[string]bool

func setOf(names ...string) nameSet {
	set := make(nameSet, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

func (r *Ruleset) limits() *limits {
	r.loadOnce.Do(func() { r.loaded = r.readLimits() })
	return r.loaded
}

func (r *Ruleset) readLimits() *limits {
	lists := map[string]nameSet{}
	for row := range rows(r.Format) {
		lists[row[0]] = setOf(row[1:]...)
	}
	l := &limits{
		species:         map[string]entry{},
		bannedSpecies:   lists["banned species"],
		bannedMoves:     lists["banned moves"],
		bannedAbilities: lists["banned abilities"],
		bannedItems:     lists["banned items"],
		restricted:      lists["restricted"],
		absentItems:     lists["absent items"],
	}
	for row := range rows(r.game) {
		e := entry{
			tier: row[1], lowestLevel: number(row[3]), lowestOutsideGo: number(row[4]), perfectIVs: number(row[5]),
			learnset: row[6], lateMoves: row[7],
		}
		if r.Rules.Doubles {
			e.tier = row[2]
		}
		l.species[row[0]] = e
	}
	return l
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic("ruleset: legality.txt: " + err.Error())
	}
	return n
}

// learnsetOrder lists the moves as learnsets count them.
var learnsetOrder = sync.OnceValue(func() (names []string) {
	for row := range rows("moves") {
		names = append(names, row[0])
	}
	return names
})

// moves unpacks a learnset. Each character, counted from '!', is how many moves are passed over before the next one.
func (e entry) moves() []string {
	const skip, skipped = '~', 90
	var names []string
	place := 0
	for _, c := range e.learnset {
		if c == skip {
			place += skipped
			continue
		}
		place += int(c - '!')
		names = append(names, learnsetOrder()[place])
		place++
	}
	return names
}

// levelFor returns the level that it must have reached to know a move, or 0 if any will do.
func (e entry) levelFor(move string) int {
	for late := range strings.SplitSeq(e.lateMoves, ",") {
		if level, found := strings.CutPrefix(late, move+":"); found {
			return number(level)
		}
	}
	return 0
}

func (l *limits) allows(species string) bool {
	return l.species[species].learnset != "" && !l.bannedSpecies[species]
}

func (l *limits) allowsItem(item string) bool { return !l.bannedItems[item] && !l.absentItems[item] }

func (l *limits) movesOf(species string) []string {
	return slices.DeleteFunc(l.species[species].moves(), func(move string) bool { return l.bannedMoves[move] })
}

func (l *limits) abilitiesOf(species live.Species) []string {
	return slices.DeleteFunc(slices.Clone(species.Abilities), func(ability string) bool {
		return l.bannedAbilities[ability] || !l.allows(broughtForm(live.Set{Species: species.Name, Ability: ability}))
	})
}

// playable has what the engine can play, under any rules.
var playable = sync.OnceValue(func() (all struct{ moves, items nameSet }) {
	all.moves = setOf(live.MoveNames()...)
	all.items = setOf(live.ItemNames()...)
	return all
})
