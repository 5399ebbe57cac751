package live

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"
)

// trace is one battle that Showdown played. docs/live-recorder.md describes the format.
type trace struct {
	Rules                string
	Doubles, SleepClause bool
	With                 string
	Teams                [2][]traceSet
	Steps                []traceStep
}

type traceSet struct {
	Species, Gender, Nature, Ability, Item, Tera string
	Level                                        int
	Moves                                        []string
	EVs, IVs, Stats                              Spread
}

type traceStep struct {
	Legal   [2][][]string
	Choices [2][]string
	Dice    recordedDice
	State   traceState
}

// recordedDice gives every draw of one kind in a step the same number, from 0 to 999. Those that it lacks read 0.
type recordedDice [drawGender + 1]int

func (d *recordedDice) pick(kind draw, n int) int { return d[kind] * n / 1000 }

// eachTrace calls visit with every battle of a .jsonl.gz file.
func eachTrace(tb testing.TB, path string, visit func(index int, battle trace)) {
	tb.Helper()
	file, err := os.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		tb.Fatal(err)
	}
	lines := json.NewDecoder(text)
	for index := 0; lines.More(); index++ {
		var battle trace
		if err := lines.Decode(&battle); err != nil {
			tb.Fatalf("%s, battle %d: %v", path, index, err)
		}
		visit(index, battle)
	}
}

// showdownID is a name as Showdown's data writes it.
func showdownID(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func (id speciesID) showdownID() string {
	return showdownID(cmp.Or(id.facts().showdownName, id.name()))
}

// namesByID leads from Showdown's ids to the names here. Each kind has its own table, since Metronome is two things.
var namesByID = sync.OnceValue(func() (names struct{ species, others map[string]string }) {
	Gen9.load()
	names.species = map[string]string{}
	for name, id := range byName.species {
		names.species[id.showdownID()] = name
	}
	all := slices.Clone(natureNames)
	for name := range byName.moves {
		all = append(all, name)
	}
	for name := range byName.abilities {
		all = append(all, name)
	}
	for name := range byName.items {
		all = append(all, name)
	}
	for t := normal; t <= Stellar; t++ {
		all = append(all, TypeName(t))
	}
	names.others = map[string]string{"noability": ""}
	for _, name := range all {
		names.others[showdownID(name)] = name
	}
	return names
})

func nameOfID(id string) string {
	if name, known := namesByID().others[id]; known {
		return name
	}
	return id
}

func (ts traceSet) set() Set {
	set := Set{
		Species: cmp.Or(namesByID().species[ts.Species], ts.Species), Level: ts.Level,
		Ability: nameOfID(ts.Ability), Item: nameOfID(ts.Item), Nature: nameOfID(ts.Nature), Tera: nameOfID(ts.Tera),
		EVs: &ts.EVs, IVs: &ts.IVs, Gender: strings.TrimSuffix(ts.Gender, "N"),
	}
	for _, id := range ts.Moves {
		set.Moves = append(set.Moves, nameOfID(id))
	}
	return set
}

func (tr trace) rules() Rules {
	// Showdown calls a battle off at turn 1,000.
	rules := Rules{Doubles: tr.Doubles, SleepClause: tr.SleepClause, MaxTurns: 1000}
	if tr.Rules == "champions" {
		rules.Mechanics = Champions
	}
	return rules
}

func (tr trace) teams() (teams [2][]Set) {
	for who, sets := range tr.Teams {
		for _, set := range sets {
			teams[who] = append(teams[who], set.set())
		}
	}
	return teams
}

// lineUp makes the battle of a trace, with its leads not yet out.
func (tr trace) lineUp() (*Battle, error) {
	b, err := tr.rules().lineUp(tr.teams(), &recordedDice{})
	if err != nil {
		return nil, err
	}
	for who, sets := range tr.Teams {
		for slot, set := range sets {
			for stat, got := range b.sim.member(Side(who), slot).stats {
				if want := set.Stats[stat]; int(got) != want {
					return nil, fmt.Errorf("%s has %d %v, want %d", set.Species, got, Stat(stat), want)
				}
			}
		}
	}
	return b, nil
}

// deedID writes a plain choice as a trace does.
func (s *sim) deedID(p *pokemon, deed Choice) string {
	if slot, ok := deed.Move(); ok {
		return "move " + showdownID(p.moves[slot].id.name())
	}
	if slot, ok := deed.Switch(); ok && s.spotOf(p).has(RevivalBlessing) {
		return fmt.Sprint("revive ", slot)
	}
	switch deed {
	case Wait:
		return ""
	case Struggle:
		return "move struggle"
	case Continue:
		id, _ := p.lockedMove()
		return "move " + showdownID(id.name())
	default:
		return deed.String()
	}
}

// legalIDs writes a position's options as a trace does.
func (s *sim) legalIDs(p *pokemon) (ids []string) {
	o := s.optionsOf(p)
	for deed := firstMove; deed <= Continue; deed++ {
		if o.deeds.has(deed) {
			ids = append(ids, s.deedID(p, deed))
		}
	}
	if o.extra != 0 {
		ids = append(ids, strings.TrimPrefix(o.extra.String(), "wait "))
	}
	return ids
}

// partNamed finds the legal choice that a trace names.
func (s *sim) partNamed(p *pokemon, id string) Choice {
	for _, part := range s.appendParts(nil, p, s.optionsOf(p)) {
		if s.deedID(p, part.Plain())+strings.TrimPrefix(part.String(), part.deedName()) == id {
			return part
		}
	}
	return neverLegal
}

// choices checks the legal choices of a recorded step, and returns the recorded ones.
func (step *traceStep) choices(b *Battle) (choices [2]Choice, err error) {
	s := b.sim
	for who := range Nobody {
		for position := range s.positions {
			p := s.at(who, position)
			if got, want := s.legalIDs(p), step.Legal[who][position]; !slices.Equal(got, want) {
				return choices, fmt.Errorf("side %d may choose %q at %d, want %q", who, got, position, want)
			}
		}
		choices[who] = step.choiceOf(s, who)
	}
	return choices, nil
}

func (step *traceStep) choiceOf(s *sim, who Side) Choice {
	var parts [MaxPositions]Choice
	for position, id := range step.Choices[who] {
		parts[position] = s.partNamed(s.at(who, position), id)
	}
	return Both(parts[0], parts[1])
}

// play plays the recorded step of a number, with its dice.
func (step *traceStep) play(b *Battle, number int) error {
	b.sim.dice = &step.Dice
	if number == 0 {
		b.sim.start()
		return nil
	}
	choices, err := step.choices(b)
	if err != nil {
		return err
	}
	return b.play(choices)
}
