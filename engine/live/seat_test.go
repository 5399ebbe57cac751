package live

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// seatedRules has every kind of battle that a player must be able to sit at.
var seatedRules = []Rules{
	Singles,
	{Doubles: true},
	{Preview: true},
	{Preview: true, Bring: 3, Mechanics: Champions},
	{Doubles: true, Preview: true, Bring: 4},
	{Doubles: true, Preview: true, Bring: 4, OpenSheets: true, Mechanics: Champions},
}

// eachPosition plays random choices in battles of wild teams, and stops wherever a side must think. One team in three
// has an Illusion.
func eachPosition(t *testing.T, battles int, visit func(b *Battle, who Side, random *rand.Rand)) {
	t.Helper()
	if testing.Short() {
		battles /= 10
	}
	for seed := range uint64(battles) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules := seatedRules[int(seed)%len(seatedRules)]
		rules.MaxTurns = 25
		teams := wildTeams(random, max(rules.Positions(), rules.Bring, 1+random.IntN(MaxTeam)))
		for _, team := range teams {
			if random.IntN(3) == 0 {
				team[random.IntN(len(team))].Ability = "Illusion"
			}
		}
		for b := mustBeginUnder(t, rules, teams, seed); !isOver(b); mustStep(t, b, anyChoices(random, b)) {
			if who := Side(random.IntN(2)); b.IsAsked(who) {
				visit(b, who, random)
			}
			if t.Failed() {
				t.Fatalf("that was turn %d of the battle of seed %d", b.Turn(), seed)
			}
		}
	}
}

// imagined is the scenario that a search would begin with.
func imagined(b *Battle, who Side, seed uint64) *sim {
	st, d := newSeat(b, who), newDice(seed)
	return st.imagine(Player{Effort: 1, Scout: wildScout}.newGuesser(st, d).draw(d), d)
}

func wantSameChoices(t *testing.T, b, other *Battle, who Side, seed uint64) {
	t.Helper()
	if diff := cmp.Diff(b.View(who), other.View(who)); diff != "" {
		t.Fatalf("the test changed something that side %d can see:\n%s", who, diff)
	}
	for _, p := range []Player{{Difficulty: Easy, ReadsHints: seed%8 == 0}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 4, Scout: wildScout}} {
		if before, after := p.Choose(b, who, seed), p.Choose(other, who, seed); before != after {
			t.Errorf("%+v chose %v, and %v with other secrets", p, before, after)
		}
	}
	// A small leak seldom changes a choice, but it always changes the scenario that is searched.
	if before, after := imagined(b, who, seed).state, imagined(other, who, seed).state; before != after {
		everything := cmp.Exporter(func(reflect.Type) bool { return true })
		t.Errorf("side %d imagines another battle with other secrets:\n%s", who, cmp.Diff(before, after, everything))
	}
}

func TestChoicesIgnoreWhatIsHidden(t *testing.T) {
	t.Parallel()
	eachPosition(t, 90, func(b *Battle, who Side, random *rand.Rand) {
		wantSameChoices(t, b, withSecretsRedrawn(b, who, random), who, random.Uint64())
	})
}

// withSecretsRedrawn returns a battle with the same events, in which what is hidden from a side is drawn again.
func withSecretsRedrawn(b *Battle, who Side, random *rand.Rand) *Battle {
	notes := *b.sim.log
	s := &sim{state: b.sim.state, mechanics: b.sim.mechanics, dice: newDice(random.Uint64()), log: &notes}
	for slot := range s.sides[who.Foe()].roster {
		redrawHiddenSet(s, s.member(who.Foe(), slot), random)
	}
	for _, p := range s.livingOn(who) {
		if s.hasSecretStats(p) {
			p.stats[Attack+Stat(random.IntN(5))]++
		}
	}
	redrawLeftOut(s, who.Foe())
	redrawHiddenCounters(s, who, random)
	for i, a := range s.queue.all() {
		if a.kind == actMove && s.deref(a.who).side != who {
			s.queue.actions[i].move, s.queue.actions[i].priority = moveID(1+random.IntN(100)), int8(random.IntN(3))
		}
	}
	return &Battle{sim: s}
}

// redrawHiddenSet changes what has not been shown of one Pokémon.
func redrawHiddenSet(s *sim, p *pokemon, random *rand.Rand) {
	fresh, _ := newPokemon(wildTeams(random, 1)[0][0], s.mechanics) // A wild set is valid.
	known := s.log.shown[p.ref]
	if p.active {
		known = *s.shownOf(p)
	}
	if known.form == 0 {
		p.form, p.own, p.build, p.hp = fresh.form, fresh.own, fresh.build, fresh.hp*count(p.hp > 0)
		return
	}
	if _, shown := s.shownAbility(p); !shown && !p.transformed {
		p.ability, p.abilityMemory.on = fresh.ability, random.IntN(2) == 0
	}
	// A plate shows in its holder's form.
	if family := p.family(); !known.itemKnown && family != speciesArceus && family != speciesSilvally {
		p.item = fresh.item
	}
	if known.teraType == noType && !p.terastallized {
		p.teraType = fresh.teraType
	}
	p.gender, p.nature, p.training = fresh.gender, fresh.nature, fresh.training
	if p.hp > 0 {
		least, most := hpThatReads(p.percent(), p.maxHP())
		p.hp = least + random.IntN(most-least+1)
	}
	p.speed++
	if p.transformed || p.has(Imprison) {
		return
	}
	p.stats[Attack+Stat(random.IntN(5))]++
	for slot, m := range p.moves {
		if !known.moves.has(m.id) {
			p.moves[slot] = fresh.moves[slot]
		}
		p.moves[slot].pp = uint8(random.IntN(8))
	}
	slices.Reverse(p.moves[:])
}

// redrawLeftOut has a member that was left out trade places with one that has yet to be seen.
func redrawLeftOut(s *sim, who Side) {
	sd := &s.sides[who]
	for slot := range sd.roster {
		last := s.at(who, sd.size-1)
		if sd.brought.has(slot) || s.log.shown[last.ref].seen || sd.size <= s.positions || last.fainted {
			continue
		}
		s.member(who, slot).position = last.position
		sd.party[sd.size-1] = uint8(slot)
		sd.brought ^= 1<<slot | 1<<last.slot
		sd.standing ^= 1<<slot | 1<<last.slot
		return
	}
}

// redrawHiddenCounters changes the counts that neither side is told, and the length of what the foe has begun.
func redrawHiddenCounters(s *sim, who Side, random *rand.Rand) {
	lengthen := func(c *memory) {
		if source := s.deref(c.source); c.turns > 0 && c.amount == 0 && source != nil && source.side != who {
			c.turns, c.amount = c.turns+3, 3
		}
	}
	lengthen(&s.weather)
	lengthen(&s.terrain)
	for i := range s.pokemon {
		p := &s.pokemon[i]
		if screen := s.sideOf(p).conditions.find(Reflect); screen != nil {
			lengthen(screen)
		}
		if p.status == Sleep {
			p.statusTurns = int8(1 + random.IntN(4))
		}
		for j, c := range p.conditions.all() {
			switch held := &p.conditions.list[j]; c.id {
			case Confusion, Rampage:
				held.count = int8(1 + random.IntN(3))
			case Substitute:
				held.amount = int16(1 + random.IntN(50))
			case Bound:
				held.turns, held.amount = c.turns+1, c.amount+1
			default:
			}
		}
	}
}

func TestAnIllusionFoolsEveryPlayer(t *testing.T) {
	own := []Set{knowing("Alakazam", "Psychic", "Focus Blast", "Calm Mind"), knowing("Machamp", "Close Combat")}
	zoroark := knowing("Zoroark", "Night Daze", "Sludge Bomb").withAbility("Illusion")
	muk := knowing("Muk", "Sludge Bomb")
	for _, rules := range []Rules{Singles, {Preview: true}} {
		disguised := sceneUnder(t, rules, own, []Set{zoroark, muk})
		plain := sceneUnder(t, rules, own, []Set{muk, zoroark})
		if rules.Preview {
			plain = sceneUnder(t, rules, own, []Set{zoroark, muk})
			mustStep(t, disguised.Battle, [2]Choice{Bring(0, 1), Bring(0, 1)})
			mustStep(t, plain.Battle, [2]Choice{Bring(0, 1), Bring(1, 0)})
		}
		wantSameChoices(t, disguised.Battle, plain.Battle, 0, 1)
		disguised.play("Calm Mind", "Sludge Bomb")
		plain.play("Calm Mind", "Sludge Bomb")
		// The two hit for different amounts, which is no secret.
		plain.sim.log.events = disguised.sim.log.events
		plain.out(0).hp, plain.out(0).blows[0].damage = disguised.out(0).hp, disguised.out(0).blows[0].damage
		wantSameChoices(t, disguised.Battle, plain.Battle, 0, 2)
	}
}

func TestAHiddenTrapChangesOnlyASwitch(t *testing.T) {
	facing := func(ability, move string) *scene {
		return newScene(t,
			[]Set{knowing("Machamp", move, "Splash"), knowing("Tyranitar", "Crunch")},
			[]Set{knowing("Wobbuffet", "Splash").withAbility(ability)})
	}
	for _, move := range []string{"Knock Off", "Counter"} {
		free, trapped := facing("Telepathy", move), facing("Shadow Tag", move)
		for _, p := range []Player{{Difficulty: Easy}, {Difficulty: Normal}, {Difficulty: Hard, Effort: 200}} {
			wanted, got := p.Choose(free.Battle, 0, 1), p.Choose(trapped.Battle, 0, 1)
			_, switches := wanted.Switch()
			if !slices.Contains(trapped.Choices(0), got) || !switches && got != wanted {
				t.Errorf("with %s, %+v chose %v when free and %v when trapped", move, p, wanted, got)
			}
			if p.Difficulty == Normal && switches != (move == "Counter") {
				t.Errorf("with %s, the normal player chose %v", move, wanted)
			}
		}
	}
}

func TestImaginedBattlesAgreeWithWhatIsKnown(t *testing.T) {
	t.Parallel()
	eachPosition(t, 240, func(b *Battle, who Side, random *rand.Rand) {
		st, d := newSeat(b, who), newDice(random.Uint64())
		sets := st.bareSets()
		s := st.imagine(&sets, d)
		got := s.appendChoices(nil, who, s.optionsOf)
		if !slices.Equal(got, b.Offered(who)) && !slices.Equal(got, b.Choices(who)) {
			t.Errorf("it allows %v, want %v", got, b.Offered(who))
		}
		view := b.View(who).Sides[who.Foe()]
		if got := s.sides[who.Foe()].standing.count(); got != view.Standing && s.asking != askingPreview {
			t.Errorf("it has %d foes standing, want %d", got, view.Standing)
		}
		for position, active := range view.Active {
			if position == 0 || active.Slot != view.Active[0].Slot {
				wantLooksOf(t, s.at(who.Foe(), position), b.sim.at(who.Foe(), position), view.Team[active.Slot])
			}
		}
		// It must be a battle that the rules can go on with.
		for step := 0; step < 4 && !s.over && s.asking != askingPreview; step++ {
			s.step([2]Choice{s.randomChoice(0, d), s.randomChoice(1, d)})
		}
	})
}

func wantLooksOf(t *testing.T, p, truth *pokemon, known PokemonView) {
	t.Helper()
	// A Pokémon of few HP cannot have every percentage.
	if off := p.percent() - truth.percent(); off*off > 1 && p.maxHP() >= 100 || p.status != truth.status {
		t.Errorf("%+v is imagined with %d%% and %v", known, p.percent(), p.status)
	}
	if p.fainted {
		return
	}
	if known.Item != "" && p.item.name() != known.Item || known.Ability != "" && p.ability.name() != known.Ability {
		t.Errorf("%+v is imagined with %q and %q", known, p.item.name(), p.ability.name())
	}
	for _, m := range known.Moves {
		if len(known.Moves) <= MaxMoves && m.Name != "Mimic" && !p.knows(byName.moves[m.Name]) {
			t.Errorf("%+v is imagined without %s", known, m.Name)
		}
	}
}

func TestTheSeatCountsWhatItHasSeen(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Dusclops", "Splash", "Spore").withAbility("Pressure"),
		knowing("Mew", "Reflect", "Tackle", "Splash").withItem("Light Clay"))
	imagine := func(item itemID) *sim {
		st := newSeat(sc.Battle, 0)
		sets := st.bareSets()
		sets[0].item = item
		return st.imagine(&sets, newDice(1))
	}
	screenLeft := func(item itemID) uint8 { return imagine(item).sides[1].conditions.find(Reflect).turns }

	sc.play("Splash", "Reflect")
	if usual, long := screenLeft(noItem), screenLeft(itemLightClay); usual != 4 || long != 7 {
		t.Errorf("Reflect has %d turns left, or %d with Light Clay; want 4 and 7", usual, long)
	}
	sc.play("Spore", "Tackle")
	for range 3 {
		sc.play("Splash", "Tackle")
	}
	foe, truth := imagine(itemChoiceBand).at(1, 0), sc.out(1)
	if got, want := foe.moves[foe.slotOf(byName.moves["Tackle"])].pp, truth.moves[1].pp; got != want {
		t.Errorf("Tackle has %d PP, want %d", got, want)
	}
	if foe.statusTurns != 1 {
		t.Errorf("after three turns asleep it has %d tries left, want 1", foe.statusTurns)
	}
	if lock := foe.condition(ChoiceLock); lock == nil || lock.move != byName.moves["Tackle"] {
		t.Errorf("a Choice Band locks it with %+v, want Tackle", lock)
	}
	if got := screenLeft(noItem); got != 3 {
		t.Errorf("a Reflect that has outlasted five turns has %d left, want 3", got)
	}
}

func TestAChoiceOwesNothingToTheOneBefore(t *testing.T) {
	t.Parallel()
	eachPosition(t, 90, func(b *Battle, who Side, _ *rand.Rand) {
		easy := Player{Difficulty: Easy}
		Player{Difficulty: Normal}.Choose(b, who, 1)
		first := easy.Choose(b, who, 1)
		Player{Difficulty: Normal}.Choose(b, who.Foe(), 1)
		if second := easy.Choose(b, who, 1); first != second {
			t.Errorf("one position and seed gave %v, and then %v", first, second)
		}
	})
}
