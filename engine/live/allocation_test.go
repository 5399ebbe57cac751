package live

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
)

// A search plays millions of turns with no log, and none of them may allocate. These tests are not parallel, since
// allocations are counted for the whole process.

func TestDealtBattlesAllocateNothing(t *testing.T) {
	for _, rules := range []Rules{Singles, {Doubles: true}, {Doubles: true, Preview: true, Bring: 4}} {
		for seed := range uint64(100) {
			b, err := rules.lineUp([2][]Set{rules.Deal(MaxTeam, 2*seed), rules.Deal(MaxTeam, 2*seed+1)}, newDice(seed))
			if err != nil {
				t.Fatal(err)
			}
			if got := allocationsAtRandom(b.sim.state, seed); got > 0 {
				t.Errorf("%+v, seed %d: %d allocations", rules, seed, got)
			}
		}
	}
}

func TestWildBattlesAllocateNothing(t *testing.T) {
	eachWildBattle(t, 1000, func(b *Battle, random *rand.Rand) {
		linedUp, err := b.Rules().lineUp(b.replay.Teams, newDice(0))
		if err != nil {
			t.Fatal(err)
		}
		if got := allocationsAtRandom(linedUp.sim.state, random.Uint64()); got > 0 {
			t.Errorf("%d allocations", got)
		}
	})
}

// The sample sets off every entry.
func TestSampleBattlesAllocateNothing(t *testing.T) {
	checkAllocationsIn(t, sampleFolder)
}

// checkAllocationsIn plays the teams of each trace under a folder as they were recorded, and then at random.
func checkAllocationsIn(t *testing.T, folder string) {
	for _, name := range traceFiles(t, folder) {
		eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
			if err := battle.checkAllocations(uint64(index)); err != nil {
				t.Errorf("%s, battle %d: %v", name, index, err)
			}
		})
	}
}

func (tr trace) checkAllocations(seed uint64) error {
	b, err := tr.lineUp()
	if err != nil {
		return err
	}
	linedUp := b.sim.state
	for number := range tr.Steps {
		if err := tr.Steps[number].play(b, number); err != nil {
			return err
		}
	}

	asRecorded := allocationsFrom(linedUp, func(s *sim) {
		s.dice = &tr.Steps[0].Dice
		s.start()
		for i, choices := range b.replay.Choices {
			s.dice = &tr.Steps[i+1].Dice
			s.step(choices)
		}
	})
	if atRandom := allocationsAtRandom(linedUp, seed); asRecorded > 0 || atRandom > 0 {
		return fmt.Errorf("%d allocations as it was recorded, and %d at random", asRecorded, atRandom)
	}
	return nil
}

// allocationsAtRandom plays a battle to its end with random choices.
func allocationsAtRandom(linedUp state, seed uint64) int {
	seeded, dice := *newDice(seed), newDice(seed)
	order := Bring(3, 2, 1, 0)
	return allocationsFrom(linedUp, func(s *sim) {
		*dice = seeded
		s.dice = dice
		s.start()
		if s.asking == askingPreview {
			s.step([2]Choice{order, order})
		}
		for !s.over {
			s.step([2]Choice{s.randomChoice(0, dice), s.randomChoice(1, dice)})
		}
	})
}

// allocationsFrom counts the allocations of a battle that goes the same way each time. The average of a few runs is
// rounded down, which leaves out one that the runtime happens to make meanwhile.
func allocationsFrom(linedUp state, play func(*sim)) int {
	s := newSim(linedUp.rules, nil)
	return int(testing.AllocsPerRun(3, func() {
		s.state = linedUp
		play(s)
	}))
}
