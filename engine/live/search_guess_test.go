package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// eachPosition plays random choices in battles of wild teams and of dealt ones, and stops wherever a side must think.
func eachPosition(t *testing.T, battles int, visit func(b *Battle, who Side, random *rand.Rand)) {
	t.Helper()
	eachWildBattle(t, battles, func(b *Battle, random *rand.Rand) {
		if size := b.sim.sides[0].size; random.IntN(2) == 0 {
			b = mustBegin(t, [2][]Set{Deal(size, random.Uint64()), Deal(size, random.Uint64())}, random.Uint64())
		}
		for !isOver(b) && !t.Failed() {
			if who := Side(random.IntN(2)); len(b.Choices(who)) > 1 {
				visit(b, who, random)
			}
			mustStep(t, b, anyChoices(random, b))
		}
	})
}

func TestChoicesIgnoreWhatIsHidden(t *testing.T) {
	t.Parallel()
	eachPosition(t, 100, func(b *Battle, who Side, random *rand.Rand) {
		other := withOtherSecrets(b, who, random)
		if diff := cmp.Diff(b.View(who), other.View(who)); diff != "" {
			t.Fatalf("the test changed something that side %d can see:\n%s", who, diff)
		}

		seed := random.Uint64()
		for _, p := range []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 30}} {
			if before, after := p.Choose(b, who, seed), p.Choose(other, who, seed); before != after {
				t.Errorf("turn %d: %+v chose %v, and %v with other secrets", b.Turn(), p, before, after)
			}
		}
		// A small leak seldom changes a choice, but it always changes the world that is searched.
		if newSeat(b, who).guess(newDice(seed)) != newSeat(other, who).guess(newDice(seed)) {
			t.Errorf("turn %d: side %d guesses differently with other secrets", b.Turn(), who)
		}
	})
}

// withOtherSecrets returns a battle with the same events, in which all that is hidden from a side is drawn again.
func withOtherSecrets(b *Battle, who Side, random *rand.Rand) *Battle {
	notes := *b.sim.log
	// It has no stored teams or choices, and another seed.
	other := &Battle{sim: b.sim, replay: replay{Seed: random.Uint64()}}
	other.sim.dice = newDice(other.replay.Seed)
	other.sim.log = &notes

	foes := &other.sim.sides[who.Foe()]
	for slot := range foes.size {
		redrawSet(foes, slot, &notes.shown[who.Foe()][slot], random)
	}
	if foes.pending != noMove {
		foes.pending = anyMove(random)
	}
	for screen := Reflect; screen <= AuroraVeil; screen++ {
		redrawTimer(&foes.conditions[screen], 8, random)
	}
	f := &foes.active
	f.choiceLock = anyMove(random)
	f.rampage = timedMove{anyMove(random), uint8(1 + random.IntN(2))}
	f.thisTurn.rampaged = random.IntN(2) == 0
	f.thisTurn.flinched = random.IntN(2) == 0
	redrawTimer(&f.thisTurn.struck.damage, 100, random)
	if !notes.shown[f.side][f.slot].ability && !f.transformed {
		f.abilityState.on = random.IntN(2) == 0
	}

	// These are hidden from their own side too.
	for i := range other.sim.sides {
		sd := &other.sim.sides[i]
		redrawTimer(&sd.active.confusionTurns, 5, random)
		redrawTimer(&sd.active.substitute, 50, random)
		for slot := range sd.size {
			redrawTimer(&sd.member(slot).sleepTurns, 4, random)
		}
	}
	return other
}

// redrawSet changes all that has not been shown of one Pokémon.
func redrawSet(sd *side, slot int, known *shown, random *rand.Rand) {
	stranger := wildTeams(random, 1)[0][0]
	fresh, _ := newPokemon(stranger) // A wild set is valid.
	if !known.species {
		sd.team[slot] = fresh
		return
	}

	p := sd.member(slot)
	copying := slot == int(sd.active.slot) && sd.active.transformed
	if !known.ability {
		sd.team[slot].ability = fresh.ability
		if !copying {
			p.ability = fresh.ability
		}
	}
	if !known.item {
		sd.team[slot].item = fresh.item
		p.item = fresh.item
	}
	for percent := p.percent(); p.hp > 0; {
		if p.hp = 1 + random.IntN(p.maxHP()); p.percent() == percent {
			break
		}
	}
	if copying {
		return
	}
	for i, id := range fresh.moves {
		if !known.moves[i] && p.slotOf(id) < 0 {
			p.moves[i] = id
		}
		p.pp[i] = uint8(random.IntN(8))
	}
	slices.Reverse(p.moves[:])
	slices.Reverse(known.moves[:])
}

func anyMove(random *rand.Rand) moveID { return moveID(1 + random.IntN(len(moves)-1)) }

// redrawTimer changes a counter that is running, and leaves it running.
func redrawTimer[T int | int8 | uint8](timer *T, most int, random *rand.Rand) {
	if *timer > 0 {
		*timer = T(1 + random.IntN(most))
	}
}

func TestGuessesAgreeWithWhatIsKnown(t *testing.T) {
	t.Parallel()
	eachPosition(t, 300, func(b *Battle, who Side, random *rand.Rand) {
		guess := newSeat(b, who).guess(newDice(random.Uint64()))
		if got, want := guess.legal(who), b.sim.legal(who); got != want {
			t.Errorf("turn %d: the guess allows the choices %b, want %b", b.Turn(), got, want)
		}
		for slot, known := range b.View(who).Sides[who.Foe()].Team {
			p := guess.sides[who.Foe()].member(slot)
			if p.percent() != known.Percent || p.status != known.Status {
				t.Errorf("turn %d: %+v is guessed to have %d%% and %v", b.Turn(), known, p.percent(), p.status)
			}
			if known.Item != "" && p.heldItem().name != known.Item {
				t.Errorf("turn %d: %+v is guessed to hold %q", b.Turn(), known, p.heldItem().name)
			}
			for _, m := range known.Moves {
				if known.Percent > 0 && p.slotOf(loadIndex().moves[m.Name]) < 0 {
					t.Errorf("turn %d: %+v is guessed not to have %s", b.Turn(), known, m.Name)
				}
			}
		}
	})
}

func TestAShownMoveNarrowsTheSets(t *testing.T) {
	tested := 0
	for _, sets := range loadRentals().bySpecies {
		if len(sets) != 2 || sets[0].Level != sets[1].Level || sets[0].Ability == "Imposter" {
			continue
		}
		own := slices.IndexFunc(sets[0].Moves, func(name string) bool { return !slices.Contains(sets[1].Moves, name) })
		if own < 0 {
			continue
		}
		sc := oneOnOne(t, knowing("Blissey", "Splash"), sets[0].Set)
		sc.play("Splash", sets[0].Moves[own])
		if likely := newSeat(sc.Battle, 0).likely[0]; len(likely) != 1 || likely[0] != &sets[0] {
			t.Errorf("%s used %s, and %d sets are still likely", sets[0].Species, sets[0].Moves[own], len(likely))
		}
		tested++
	}
	if tested == 0 {
		t.Error("no species has two sets at one level")
	}
}

// The search knows these entries by name, so a new one of the same kind must be named there too.
func TestTheSearchKnowsEveryRampageAndChoiceItem(t *testing.T) {
	same := func(a, b any) bool { return reflect.ValueOf(a).Pointer() == reflect.ValueOf(b).Pointer() }
	for i := range moves {
		if m := &moves[i]; m.rampages() != same(m.afterHit, rampage) {
			t.Errorf("rampages is wrong about %s", m.name)
		}
	}
	for i := range items {
		if it := &items[i]; it.locksChoice() != same(it.modifyMove, lockChoice) {
			t.Errorf("locksChoice is wrong about %s", it.name)
		}
	}
}
