package live

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// trace is one battle that Showdown played. docs/live.md describes the format.
type trace struct {
	With  string
	Teams [2][]traceSet
	Steps []traceStep
}

type traceSet struct {
	Species, Ability, Item string
	Level                  int
	Moves                  []string
	Stats                  struct{ HP, Atk, Def, Spa, Spd, Spe int }
}

type traceStep struct {
	Legal   [2][]string
	Choices [2]string
	Dice    recordedDice
	State   traceState
}

type traceState struct {
	Turn             int
	Winner           *Side
	Weather, Terrain string
	Sides            [2]traceSide
}

type traceSide struct {
	Active             int
	Conditions, Boosts map[string]int
	Volatiles          []string
	Team               []traceMember
}

type traceMember struct {
	HP           int
	Status, Item string
	PP           []int
}

// recordedDice gives every draw of one kind in a step the same number, from 0 to 999.
type recordedDice [drawCount]int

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
	lines.DisallowUnknownFields()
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

// namesByID leads from Showdown's id of a move, ability or item to its name here.
var namesByID = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, m := range moves {
		names[showdownID(m.name)] = m.name
	}
	for id := range abilities {
		names[showdownID(abilities[id].name)] = abilities[id].name
		names[showdownID(items[id].name)] = items[id].name
	}
	names["noability"] = ""
	return names
})

func nameOfID(id string) string {
	if name, known := namesByID()[id]; known {
		return name
	}
	return id
}

func (ts traceSet) set() Set {
	set := Set{Species: ts.Species, Level: ts.Level, Ability: nameOfID(ts.Ability), Item: nameOfID(ts.Item)}
	if found := pokedex.Embedded().Find(ts.Species, pokedex.KindPokemon); found.Found && !found.Corrected {
		set.Species = found.Pokemon.Name
	}
	for _, id := range ts.Moves {
		set.Moves = append(set.Moves, nameOfID(id))
	}
	return set
}

var showdownConditions = map[Condition]string{
	Burn: "brn", Freeze: "frz", Paralysis: "par", Poison: "psn", BadPoison: "tox", Sleep: "slp",
	Sun: "sunnyday", Rain: "raindance", Snow: "snowscape",
}

func conditionID(c Condition) string {
	if id, differs := showdownConditions[c]; differs {
		return id
	}
	return showdownID(c.String())
}

// choiceID writes a choice as a trace does.
func (s *state) choiceID(who Side, choice Choice) string {
	if slot, ok := choice.Move(); ok {
		return "move " + showdownID(moves[s.fighter(who).moves[slot]].name)
	}
	if choice == Struggle {
		return "move struggle"
	}
	return choice.String()
}

// snapshot writes the state as a trace does.
func (s *state) snapshot() traceState {
	snapshot := traceState{Turn: s.turn, Weather: conditionID(s.weather), Terrain: conditionID(s.terrain)}
	// Showdown has no turn cap, so a trace that reaches it has no winner.
	if s.over && s.turn <= maxTurns {
		winner := s.winner
		snapshot.Winner = &winner
	}
	for who := range s.sides {
		snapshot.Sides[who] = s.sides[who].snapshot()
	}
	return snapshot
}

func (sd *side) snapshot() traceSide {
	f := &sd.active
	snapshot := traceSide{Active: int(f.slot)}
	put := func(into *map[string]int, key string, value int) {
		if value == 0 {
			return
		}
		if *into == nil {
			*into = map[string]int{}
		}
		(*into)[key] = value
	}
	for c := StealthRock; c <= StickyWeb; c++ {
		put(&snapshot.Conditions, conditionID(c), int(sd.conditions[c]))
	}
	for c := Reflect; c <= AuroraVeil; c++ {
		put(&snapshot.Conditions, conditionID(c), int(min(1, sd.conditions[c])))
	}
	if f.hp > 0 {
		for stat, id := range []string{"", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion"} {
			put(&snapshot.Boosts, id, int(f.stages[stat]))
		}
		for _, c := range f.volatiles(false) {
			if c <= Encore {
				snapshot.Volatiles = append(snapshot.Volatiles, conditionID(c))
			}
		}
	}
	for slot := range sd.size {
		snapshot.Team = append(snapshot.Team, sd.member(slot).snapshot())
	}
	return snapshot
}

func (p *pokemon) snapshot() traceMember {
	if p.hp == 0 {
		return traceMember{}
	}
	member := traceMember{HP: p.hp, Status: conditionID(p.status), Item: showdownID(p.heldItem().name)}
	for slot, id := range p.moves {
		if id != noMove {
			member.PP = append(member.PP, int(p.pp[slot]))
		}
	}
	return member
}

// lineUp makes the battle of a trace, with its leads not yet out.
func (tr trace) lineUp() (*Battle, error) {
	b := &Battle{sim: sim{log: &log{}}}
	for who, sets := range tr.Teams {
		var team []Set
		for _, set := range sets {
			team = append(team, set.set())
		}
		sd, err := newSide(team)
		if err != nil {
			return nil, err
		}
		for slot, set := range sets {
			want := [...]int{set.Stats.HP, set.Stats.Atk, set.Stats.Def, set.Stats.Spa, set.Stats.Spd, set.Stats.Spe}
			if got := sd.team[slot].stats; got != want {
				return nil, fmt.Errorf("%s has the stats %v, want %v", set.Species, got, want)
			}
		}
		b.sim.sides[who] = sd
	}
	return b, nil
}

// play checks the legal choices of a recorded step, and makes the recorded ones.
func (step traceStep) play(b *Battle) error {
	var choices [2]Choice
	for who := range Nobody {
		var legal []string
		for _, choice := range b.Choices(who) {
			id := b.sim.choiceID(who, choice)
			legal = append(legal, id)
			if id == step.Choices[who] {
				choices[who] = choice
			}
		}
		if !slices.Equal(legal, step.Legal[who]) {
			return fmt.Errorf("side %d may choose %q, want %q", who, legal, step.Legal[who])
		}
	}
	_, err := b.Step(choices)
	return err
}
