package live

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

func TestHintsInReferenceBattles(t *testing.T) { auditHints(t, reference.Path(t, "live/traces")) }
func TestHintsInSampleBattles(t *testing.T)    { auditHints(t, sampleFolder) }

// auditHints holds the hints before each turn of Showdown's battles against what then happened.
func auditHints(t *testing.T, folder string) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	if err != nil {
		t.Fatal(err)
	}
	a := &audit{t: t, counts: map[string]int{}}
	for _, path := range paths {
		eachTrace(t, path, func(index int, battle trace) {
			b, err := battle.lineUp()
			if err != nil {
				t.Fatal(err)
			}
			b.sim.dice = &battle.Steps[0].Dice
			b.sim.start()
			for number, step := range battle.Steps[1:] {
				a.where = fmt.Sprintf("%s, battle %d, step %d", filepath.Base(path), index, number+1)
				a.step(b, func() {
					b.sim.dice = &step.Dice
					if err := step.play(b); err != nil {
						t.Fatal(err)
					}
				})
			}
		})
	}
	a.finish()
}

// Any species with any moves and item reaches pairings that the traces do not.
func TestHintsInWildBattles(t *testing.T) {
	t.Parallel()
	a := &audit{t: t, counts: map[string]int{}}
	eachWildBattle(t, 400, func(wild *Battle, random *rand.Rand) {
		teams := wild.replay.Teams
		for _, team := range teams {
			for i := range team {
				team[i].Ability = anyAbilityOf(team[i].Species, random)
			}
		}
		for b := mustBegin(t, teams, random.Uint64()); !isOver(b); {
			a.step(b, func() { mustStep(t, b, anyChoices(random, b)) })
		}
	})
	a.finish()
}

func anyAbilityOf(species string, random *rand.Rand) string {
	possible := loadSpeciesAbilities()[loadIndex().species[species]]
	return abilities[possible[random.IntN(len(possible))]].name
}

func (a *audit) finish() {
	t := a.t
	t.Logf("checked: %v", a.counts)
	for _, claim := range []string{"no effect", "unmarked", "damage", "order", "abilities", "timer"} {
		if a.counts[claim] == 0 {
			t.Errorf("no claim of the kind %q was checked", claim)
		}
	}
}

type audit struct {
	t      *testing.T
	counts map[string]int
	where  string
	faults int
	events []Event
}

func (a *audit) check(claim string, holds bool, about any) {
	a.counts[claim]++
	if holds {
		return
	}
	a.t.Errorf("%s: %q is wrong: %+v\n%q", a.where, claim, about, briefs(a.events))
	if a.faults++; a.faults == 10 {
		a.t.FailNow()
	}
}

func (a *audit) step(b *Battle, play func()) {
	hints := [2]Hints{b.Hints(0), b.Hints(1)}
	before, shown, told := b.sim.state, b.sim.log.shown, len(b.sim.log.events)
	play()
	a.events = b.sim.log.events[told:]
	if before.owesSwitch() {
		return
	}

	for who := range Nobody {
		foe := before.fighter(who.Foe())
		known := shown[foe.side][foe.slot]
		// The traces also give Pokémon abilities that their species cannot have, which no player could foresee.
		if !known.ability && !foe.transformed && !slices.Contains(loadSpeciesAbilities()[foe.species], foe.ability) {
			a.counts["skipped: a strange ability"]++
			continue
		}
		possible := hints[who].FoeAbilities
		a.check("abilities", possible == nil && foe.ability == noAbility ||
			slices.Contains(possible, abilityNames([]abilityID{foe.ability})[0]), possible)
		a.timers(hints[who].Timers, &before)
		a.order(hints, who)
		for _, hint := range hints[who].Moves {
			a.move(hint, who, &before, known.item, hints[who].Speed.Order)
		}
	}
}

func (a *audit) timers(timers []Timer, s *state) {
	for _, timer := range timers {
		var turns int
		switch f := s.fighter(timer.Side); timer.Condition {
		case Reflect, LightScreen, AuroraVeil:
			turns = int(s.sideOf(f).conditions[timer.Condition])
		case Sleep:
			turns = int(f.sleepTurns-1) / f.sleepPerTry()
		case Confusion:
			turns = int(f.confusionTurns) - 1
		default:
			continue
		}
		a.check("timer", timer.Turns.Min <= turns && turns <= timer.Turns.Max, []any{timer, turns})
	}
}

// order checks the turns in which both sides used moves of one priority.
func (a *audit) order(hints [2]Hints, who Side) {
	var movers []Side
	var priorities []int
	for _, e := range a.events {
		if e.Kind != UsedMove {
			continue
		}
		// Encore changes the move, and leaves it the priority of the one that was chosen.
		i := slices.IndexFunc(hints[e.Side].Moves, func(m MoveHint) bool { return m.Name == e.Name })
		if i < 0 || e.Name == "Encore" {
			return
		}
		movers = append(movers, e.Side)
		priorities = append(priorities, hints[e.Side].Moves[i].Priority)
	}
	if len(movers) != 2 || priorities[0] != priorities[1] {
		return
	}
	speed, foes := hints[who].Speed, hints[who.Foe()].Speed.Own
	a.check("range of Speed", speed.Foe.Min <= foes && foes <= speed.Foe.Max, speed)
	switch speed.Order {
	case YouFirst, FoeFirst:
		a.check("order", (movers[0] == who) == (speed.Order == YouFirst), speed)
	case SpeedTie:
		a.check("tie", speed.Own == foes, speed)
	default:
		a.check("either first", len(speed.DependsOn) > 0, speed)
	}
}

// move checks a move that was used with both Pokémon as the hint had them, but for plain damage to the user.
func (a *audit) move(hint MoveHint, who Side, before *state, itemShown bool, order Order) {
	at := slices.IndexFunc(a.events, func(e Event) bool { return e.Kind == UsedMove && e.Side == who && e.Name == hint.Name })
	if at < 0 {
		return
	}
	wasHit := false
	for _, e := range a.events[:at] {
		switch {
		case e.Kind == Damaged && e.Side == who:
			wasHit = true
		case !slices.Contains([]EventKind{TurnBegan, UsedMove, Avoided, CriticalHit, SuperEffective, Resisted, HitSeveral}, e.Kind):
			a.counts["skipped: things had changed"]++
			return
		}
	}
	got := outcomeOf(a.events[at:])
	// Healing, Endeavor and the like go by their user's HP.
	if wasHit && dependsOnOwnHP(hint.Name) && hint.Verdict != NoEffect || got.missed {
		return
	}
	// Encore goes by the foe's last move, which changes if the foe goes first.
	if hint.Name == "Encore" && (at > 1 || order != YouFirst && hint.Verdict == Works) {
		a.counts["skipped: things had changed"]++
		return
	}

	switch hint.Verdict {
	case NoEffect:
		a.check("no effect", got.failed, hint)
	case NeedsFoeFirst:
		if at == 1 {
			a.check("needs the foe first", got.failed, hint)
		}
	case MayNotWork:
		a.counts["may not work"]++
	case Works:
		if got.failed && dependsOnASecret(hint.Name, itemShown, before.fighter(who.Foe())) {
			a.counts["unmarked, and failed by a secret"]++
		} else {
			a.check("unmarked", !got.failed, hint)
		}
	}
	// A hit can also bring its user into reach of Blaze or Defeatist.
	own := before.fighter(who)
	if !hint.Damaging || got.failed || got.disturbed || wasHit && own.ownAbility().offense != nil {
		return
	}
	a.check("damage", hint.Damage.Min <= got.damage && got.damage <= hint.Damage.Max, []any{got.damage, hint})
	if got.multiplier != 0 {
		a.check("multiplier", got.multiplier == hint.Multiplier, hint)
	}
}

func dependsOnOwnHP(name string) bool {
	return slices.ContainsFunc(healingMoves, func(m move) bool { return m.name == name }) ||
		slices.Contains([]string{"Endeavor", "Substitute", "Belly Drum", "Eruption", "Water Spout", "Dragon Energy"}, name)
}

// dependsOnASecret reports whether a move goes by the foe's choice, by luck, or by an item or HP that is not known.
func dependsOnASecret(name string, itemShown bool, foe *fighter) bool {
	switch name {
	case "Sucker Punch", "Thunderclap", "Counter", "Mirror Coat", "Protect":
		return true
	case "Poltergeist", "Trick", "Switcheroo":
		return !itemShown
	case "Endeavor", "Pain Split":
		return !foe.atFullHP()
	}
	return false
}

// outcome is what the events say of one move.
type outcome struct {
	missed, failed bool
	// disturbed means that the damage was not that of the move alone.
	disturbed  bool
	damage     int
	multiplier float64
}

// outcomeOf reads the events from a move's use on.
func outcomeOf(events []Event) (got outcome) {
	use := events[0]
	refused, acted, interrupted := false, false, false
	for _, e := range events[1:] {
		if e.Kind == UsedMove || e.Kind == CouldNotMove {
			break
		}
		switch {
		case e.Kind == Avoided:
			got.missed = true
		case e.Kind == MoveFailed, e.Kind == AlreadyHas, e.Kind == StatAtLimit, e.Kind == StatKept,
			e.Kind == Unaffected:
			refused = true
		case e.Kind == SuperEffective:
			got.multiplier = float64(e.Amount)
		case e.Kind == Resisted:
			got.multiplier = 1 / float64(e.Amount)
		case e.Kind == CriticalHit:
			got.disturbed = got.disturbed || moves[loadIndex().moves[use.Name]].flags&alwaysCritical == 0
		case e.Kind == SubstituteHit, e.Kind == Ended && e.Condition == Substitute:
			got.disturbed, acted = true, true
		case e.Kind == Damaged && e.Side != use.Side && e.Cause.Move == use.Name:
			got.damage += e.Amount
			got.disturbed = got.disturbed || interrupted
			acted = true
		case e.Cause.Move == use.Name && e.Cause.Side == use.Side && e.Kind != Damaged && e.Condition != Freeze:
			acted = true
		case e.Kind == Healed, e.Kind == Began:
			// A berry or a burn may come between two hits.
			interrupted = true
		case e.Kind == Damaged && e.Side == use.Side && e.Percent == 0 && e.Cause.Move == "":
			got.disturbed = true
		}
	}
	got.failed = refused && !acted && use.Name != "Defog"
	return got
}
