package live

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/reference"
)

// auditedShare is one battle in how many of each reference file has its hints checked.
const auditedShare = 6

func TestHintsInReferenceBattles(t *testing.T) {
	t.Parallel()
	folder := reference.Path(t, "battles/traces")
	a := &audit{t: t, counts: map[string]int{}}
	for _, name := range traceFiles(t, folder) {
		eachTrace(t, filepath.Join(folder, name), func(index int, battle trace) {
			if index%auditedShare == 0 {
				a.trace(fmt.Sprintf("%s, battle %d", name, index), battle, !strings.HasPrefix(filepath.Base(name), "random"))
			}
		})
	}
	a.finish()
}

// Any species with any moves, item and training reaches pairings that the traces do not.
func TestHintsInWildBattles(t *testing.T) {
	t.Parallel()
	a := &audit{t: t, counts: map[string]int{}}
	eachWildBattle(t, 400, func(wild *Battle, random *rand.Rand) {
		rules, teams := wild.Rules(), wild.replay.Teams
		rules.Preview, rules.OpenSheets = true, random.IntN(4) == 0
		for _, team := range teams {
			for i := range team {
				team[i] = team[i].withSecrets(random, rules)
			}
		}
		for b := mustBeginUnder(t, rules, teams, random.Uint64()); !isOver(b); {
			choices := anyChoices(random, b)
			a.where = fmt.Sprint("turn ", b.Turn())
			a.step(b, choices)
		}
	})
	a.finish()
}

// withSecrets draws one of the species' abilities, any item, and training that is often at an extreme.
func (set Set) withSecrets(random *rand.Rand, rules Rules) Set {
	set.Ability = anyOf(random, byName.species[set.Species].facts().abilities).name()
	set.Item, set.Nature = anyOf(random, wildNames().items), anyOf(random, natureNames)
	most := 252
	if rules.Mechanics == Champions {
		most = MaxStatPoints
	}
	set.EVs, set.IVs = &Spread{}, &Spread{}
	for stat := range set.EVs {
		set.EVs[stat] = anyOf(random, []int{0, most, random.IntN(most)})
		set.IVs[stat] = anyOf(random, []int{0, MaxIVs})
	}
	return set
}

// audit holds the hints before each turn against what then happened.
type audit struct {
	t      *testing.T
	counts map[string]int
	where  string
	faults int

	// before is the battle as the turn was chosen, and events is what followed.
	before *sim
	events []Event
}

func (a *audit) finish() {
	a.t.Logf("checked: %v", a.counts)
	for _, claim := range []string{"no effect", "unmarked", "damage", "order", "abilities", "timer"} {
		if a.counts[claim] == 0 {
			a.t.Errorf("no claim of the kind %q was checked", claim)
		}
	}
}

func (a *audit) check(claim string, holds bool, about ...any) {
	a.counts[claim]++
	if holds {
		return
	}
	a.t.Errorf("%s: %q is wrong: %+v\n%q", a.where, claim, about, briefs(a.events))
	if a.faults++; a.faults == 10 {
		a.t.FailNow()
	}
}

// trace audits a recorded battle. It has no team preview, so for built teams the rules get one once it has begun.
func (a *audit) trace(name string, battle trace, built bool) {
	b, err := battle.lineUp()
	if err == nil {
		err = battle.Steps[0].play(b, 0)
	}
	if err != nil {
		a.t.Fatal(err)
	}
	b.sim.rules.Preview = built
	for number, step := range battle.Steps[1:] {
		a.where = fmt.Sprintf("%s, step %d", name, number+1)
		choices, err := step.choices(b)
		if err != nil {
			a.t.Fatal(err)
		}
		b.sim.dice = &step.Dice
		a.step(b, choices)
	}
}

func (a *audit) step(b *Battle, choices [2]Choice) {
	hints := [2]Hints{b.HintsWith(0, choices[0]), b.HintsWith(1, choices[1])}
	a.before = &sim{state: b.sim.state, mechanics: b.sim.mechanics, log: &log{knowledge: b.sim.log.knowledge}}
	a.events = mustStep(a.t, b, choices)
	if a.before.asking != askingMoves {
		return
	}
	for who := range Nobody {
		if why := a.whyUnforeseeable(who.Foe()); why != "" {
			a.counts["skipped: "+why]++
			continue
		}
		a.timers(hints[who].Timers)
		for _, foe := range a.before.livingOn(who.Foe()) {
			possible := hints[who].Foes[foe.position].Abilities
			a.check("abilities", slices.Contains(possible, foe.ability.name()), foe.ability.name(), possible)
		}
		for _, own := range a.before.livingOn(who) {
			a.pokemon(own, hints, choices)
		}
	}
}

// whyUnforeseeable says how a side's Pokémon that are out are not what hints take them for, if they are not.
func (a *audit) whyUnforeseeable(who Side) string {
	s := a.before
	for slot := range s.sides[who].roster {
		if s.member(who, slot).firstAbility == abilityIllusion {
			return "a team with an Illusion"
		}
	}
	for _, p := range s.livingOn(who) {
		known := s.shownOf(p)
		_, abilityKnown := s.shownAbility(p)
		switch {
		case !abilityKnown && !p.own.species.canHave(p.own.ability), !p.firstSpecies.canHave(p.firstAbility):
			return "an ability that is not its species'"
		case hampers(known.firstItem), hampers(p.item) && p.item != known.item:
			return "an item that hampers"
		case !s.rules.Preview && !s.rules.couldBeARental(p):
			return "not a rental's training or item"
		}
	}
	return ""
}

func hampers(id itemID) bool {
	slows := items[id].hears.has(evSpeed) && id != itemChoiceScarf
	return slows || id == itemLaggingTail || id == itemRingTarget || id == itemFloatStone
}

func (r Rules) couldBeARental(p *pokemon) bool {
	trainedAlike := func(set rental) bool { return set.ready.training == p.training && p.nature == nature{} }
	return slices.ContainsFunc(r.rentals().setsOf(p.firstSpecies), trainedAlike) &&
		(slices.Contains(tellingRentalItems(), p.item) || !slices.Contains(tellingItems(), p.item))
}

func (a *audit) timers(timers []Timer) {
	s := a.before
	for _, timer := range timers {
		p := s.at(timer.Side&1, max(0, timer.Position))
		var turns int
		switch c := timer.Condition; {
		case c == Sleep:
			turns = int(p.statusTurns-1) / (1 + count(s.has(p, wakesEarly)))
		case c == Confusion:
			turns = int(p.condition(c).count) - 1
		case c.kind() == weatherKind:
			turns = int(s.weather.turns)
		case c.kind() == terrainKind:
			turns = int(s.terrain.turns)
		case c.kind() == volatileKind:
			turns = int(p.condition(c).turns)
		case c.kind() == spotKind:
			turns = int(s.spotOf(p).find(c).count)
		default:
			turns = int(s.listFor(p, c).find(c).turns)
		}
		a.check("timer", timer.Turns.holds(turns), timer, turns)
	}
}

func (r Range) holds(n int) bool { return r.Min <= n && n <= r.Max }

// useBy returns where a Pokémon's chosen move is among the events, and its hints, or -1.
func (a *audit) useBy(p *pokemon, hints [2]Hints, choices [2]Choice) (int, []MoveHint) {
	slot, ok := choices[p.side].At(int(p.position)).Move()
	if !ok || p.traits&locksMove != 0 {
		return -1, nil
	}
	targets := hints[p.side].Own[p.position].Moves[slot]
	return slices.IndexFunc(a.events, func(e Event) bool {
		return e.Kind == UsedMove && e.isAbout(p) && e.Name == targets[0].Name && e.Cause == Cause{Side: Nobody}
	}), targets
}

func (a *audit) pokemon(own *pokemon, hints [2]Hints, choices [2]Choice) {
	at, targets := a.useBy(own, hints, choices)
	if at < 0 {
		return
	}
	for _, foe := range a.before.foesOf(own) {
		speed := hints[own.side].Own[own.position].Speed[foe.position]
		theirs, moves := a.useBy(foe, hints, choices)
		if theirs < 0 || moves[0].Priority != targets[0].Priority || !a.speedsStood(own, foe, min(at, theirs)) {
			continue
		}
		theirSpeed := hints[foe.side].Own[foe.position].Speed[own.position].Own
		if theirSpeed == 0 { // Its stats are borrowed, so not even its own side is told.
			theirSpeed = a.before.speedOf(foe)
		}
		a.check("range of Speed", speed.Foe.holds(theirSpeed), theirSpeed, speed)
		switch speed.Order {
		case YouFirst, FoeFirst:
			a.check("order", at < theirs == (speed.Order == YouFirst), speed)
		case SpeedTie:
			if speed.Own > 0 {
				a.check("tie", speed.Foe == exactly(speed.Own), speed)
			} else {
				a.check("tie", a.before.speedOf(own) == a.before.speedOf(foe), speed)
			}
		default:
			a.counts["either first"]++
		}
	}
	aimed := choices[own.side].At(int(own.position)).Target()
	for _, hint := range targets {
		if hint.Spread || len(targets) == 1 && aimed == NoTarget || hint.Target == aimed {
			a.move(hint, own, at)
		}
	}
}

// speedsStood reports whether the order of two Pokémon was still that of the start of the turn, when one moved.
func (a *audit) speedsStood(own, foe *pokemon, until int) bool {
	return own.ability != abilityMyceliumMight && foe.ability != abilityMyceliumMight && a.stood(own.side, nil, until)
}

// stood reports whether nothing happened up to an event but one's own Tera and Mega, and damage to others than a target.
func (a *audit) stood(who Side, target *pokemon, until int) bool {
	harmless := []EventKind{TurnBegan, Avoided, CriticalHit, SuperEffective, Resisted, HitSeveral}
	return !slices.ContainsFunc(a.events[:until], func(e Event) bool {
		switch e.Kind {
		case UsedMove:
			// No event tells that it lays its user open.
			return e.Name == "Glaive Rush"
		case Damaged:
			return target != nil && e.isAbout(target)
		case Terastallized, MegaEvolved:
			return e.Side != who
		default:
			return !slices.Contains(harmless, e.Kind)
		}
	})
}

// move checks a move that was used with the battle as its hint had it, but for plain damage to others.
func (a *audit) move(hint MoveHint, own *pokemon, at int) {
	target := a.before.standingAt(own, hint.Target)
	if !a.stood(own.side, target, at) {
		a.counts["skipped: things had changed"]++
		return
	}
	wasHit := slices.ContainsFunc(a.events[:at], func(e Event) bool { return e.Kind == Damaged })
	first := !slices.ContainsFunc(a.events[:at], func(e Event) bool { return e.Kind == UsedMove })
	got := outcomeOf(a.events[at:], target)

	switch hint.Verdict {
	case NoEffect:
		if a.wasSurprised(own.side, at) {
			a.counts["skipped: a quick move that no rental of its species has"]++
			return
		}
		a.check("no effect", !got.acted, hint)
	case NeedsFoeFirst:
		if first {
			a.check("needs the foe first", !got.acted, hint)
		}
		return
	case MayNotWork:
		a.counts["may not work"]++
	case Works:
		failed := got.refused && !got.acted
		if failed && (!first && goesByWhatCameFirst(hint.Name) || a.failsByASecret(hint.Name, target, got)) {
			a.counts["unmarked, and failed by luck or a secret"]++
		} else if !got.missed {
			a.check("unmarked", !failed, hint)
		}
	}
	// A hit can bring its user into reach of Blaze or Defeatist, and change the power of Eruption.
	m := &a.before.mechanics.moves[byName.moves[hint.Name]]
	byOwnHP := own.hears.has(evOffense) || m.hasOwnDamage()
	changed := wasHit && byOwnHP || !first && (goesByWhatCameFirst(hint.Name) || target != nil && target.traits&hidden != 0)
	if !hint.Damaging || got.damage == 0 || got.disturbed || changed {
		return
	}
	a.check("damage", hint.Damage.holds(got.damage), got.damage, hint)
	if got.multiplier != 0 {
		a.check("multiplier", got.multiplier == hint.Multiplier, hint)
	}
}

// wasSurprised reports whether a foe that is taken for a rental has used a move with priority that none of those has.
func (a *audit) wasSurprised(who Side, until int) bool {
	s := a.before
	return !s.rules.Preview && slices.ContainsFunc(a.events[:until], func(e Event) bool {
		id := byName.moves[e.Name]
		return e.Kind == UsedMove && e.Side != who && moveFigures[id].priority > 0 &&
			!slices.ContainsFunc(s.rules.rentals().setsOf(s.at(e.Side, e.Position).firstSpecies), func(r rental) bool {
				return r.ready.knows(id)
			})
	})
}

func goesByWhatCameFirst(name string) bool {
	return slices.Contains([]string{
		"Encore", "Disable", "Copycat", "Mimic", "Sketch", "Spite", "Instruct", "Substitute", "Shed Tail", "Belly Drum",
		"Fillet Away", "Clangorous Soul", "Echoed Voice", "Fusion Bolt", "Fusion Flare", "Round",
	}, name)
}

// failsByASecret reports whether a move goes by another's choice, by luck, or by an item or HP that is not known.
func (a *audit) failsByASecret(name string, target *pokemon, got moveOutcome) bool {
	itemUnknown := target != nil && !a.before.shownOf(target).itemKnown
	switch m := &a.before.mechanics.moves[byName.moves[name]]; m.id {
	case moveSuckerPunch, moveThunderclap, moveUpperHand, moveCounter, moveMirrorCoat, moveMetalBurst, moveComeuppance,
		moveQuickGuard, moveWideGuard, moveHelpingHand, moveAfterYou, moveQuash, moveAllySwitch, moveEndeavor, moveAttract,
		moveMetronome, moveSleepTalk, movePresent, moveElectrify:
		return true
	case movePoltergeist, moveTrick, moveSwitcheroo:
		return itemUnknown
	default:
		protects := Protect <= m.onTarget.gives && m.onTarget.gives <= Endure
		return protects || got.byItem && itemUnknown
	}
}

// moveOutcome is what the events say of one move and one target.
type moveOutcome struct {
	missed, refused, acted bool
	// byItem means that an item refused it, and disturbed that the damage was not that of the move alone.
	byItem, disturbed bool
	damage            int
	multiplier        float64
}

// outcomeOf reads the events from a move's use on. With no target, it reads those about anyone.
func outcomeOf(events []Event, target *pokemon) (got moveOutcome) {
	use, interrupted := events[0], false
	m := &moveFigures[byName.moves[use.Name]]
	for _, e := range events[1:] {
		if e.Kind == UsedMove || e.Kind == CouldNotMove || e.Kind == SentOut || e.Kind == Ended && e.Condition == FutureAttack {
			break
		}
		byMove := e.Cause.Move == use.Name && e.Cause.Side == use.Side
		switch {
		case e.Kind == MoveFailed:
			got.refused = true
		case e.Kind == DrewMove, e.Kind == Fainted && got.damage == 0:
			got.disturbed = true
		case target != nil && !e.isAbout(target):
			changes := !e.isRefusal() && e.Kind != Damaged && e.Kind != Announced
			got.acted = got.acted || byMove && changes && !m.target.isSpread()
			// A burn or a knockout may come between two hits.
			interrupted = interrupted || e.Kind != Healed && (e.Kind != Damaged || e.Percent == 0)
			got.disturbed = got.disturbed || e.Kind == Damaged && e.Percent == 0 && e.Side == use.Side
		case e.Kind == Avoided:
			got.missed = true
		case slices.Contains([]EventKind{AlreadyHas, StatAtLimit, StatKept, Unaffected}, e.Kind):
			got.refused, got.byItem = true, e.Cause.Item != ""
		case e.Kind == Damaged && byMove && target != nil:
			got.damage += e.Amount
			got.acted, got.disturbed = true, got.disturbed || interrupted
		default:
			got.readRest(e, use, byMove)
			interrupted = interrupted || e.Kind == Healed || e.Kind == Began || e.Kind == StatChanged
		}
	}
	return got
}

func (got *moveOutcome) readRest(e, use Event, byMove bool) {
	switch e.Kind {
	case SuperEffective:
		got.multiplier = float64(e.Amount)
	case Resisted:
		got.multiplier = 1 / float64(e.Amount)
	case CriticalHit:
		got.disturbed = got.disturbed || !moveFigures[byName.moves[use.Name]].has(alwaysCritical)
	case SubstituteHit, Endured:
		got.acted, got.disturbed = true, got.disturbed || e.Kind == SubstituteHit || e.Cause.Item == "Focus Band"
	case Damaged, Announced:
	default:
		got.acted = got.acted || byMove
	}
}
