package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// MaxUses is the most turns that a [Calc] plays.
const MaxUses = 9

// newBench sets a Calc up, as it is just before the move.
func (c *Calc) newBench() (*bench, error) {
	b, err := c.lineUp()
	if err != nil {
		return nil, err
	}
	s := &b.sim
	for _, condition := range c.Field {
		s.giveForGood(b.attacker, condition)
	}
	c.Attacker.pose(s, b.attacker, b.aim.move)
	c.Defender.pose(s, b.defender, noMove)
	s.updateSpeeds()

	s.log = &log{knowledge: s.firstKnowledge()}
	for _, p := range [...]*pokemon{b.attacker, b.defender} {
		s.meetHazards(p)
		if p.hp == 0 {
			return nil, fmt.Errorf("%s faints to the hazards before the move; leave them out", p.species.name())
		}
	}
	b.start, b.opening = s.state, s.log.events
	if c.Power != 0 {
		// A power that the move has anyway is left free to change, as Knock Off's does after one use.
		b.setsPower = !b.hasPower(c.Power)
	}
	return b, nil
}

// lineUp puts everyone on the field, under its weather and terrain.
func (c *Calc) lineUp() (*bench, error) {
	b := &bench{calc: c}
	s := &b.sim
	s.dice = b
	s.reset(Rules{Mechanics: c.Mechanics, Doubles: c.Doubles})
	b.attacker, b.defender = s.member(0, 0), s.member(1, 0)
	b.aim = use{user: b.attacker, target: b.defender, move: byName.moves[c.Move]}
	if c.Move == moveStruggle.name() {
		b.aim.move = moveStruggle
	}
	if err := c.check(&s.mechanics.moves[b.aim.move]); err != nil {
		return nil, err
	}
	if err := errors.Join(c.Attacker.enlist(s, 0), c.Defender.enlist(s, 1)); err != nil {
		return nil, err
	}
	b.attacker.moves[0] = s.mechanics.fullSlot(b.aim.move)
	s.weather.id, s.terrain.id = c.Weather, c.Terrain
	s.refreshField()
	for p := range s.everyoneOut() {
		s.sendOut(p, cause{})
		p.justArrived, p.turnsOut = false, 1
	}
	s.turn = 1
	return b, nil
}

func (c *Calc) check(m *move) error {
	const mostPower = 1000
	mostHits := max(1, int(m.hits))
	if m.hits == twoToFive {
		mostHits = slices.Max(twoToFiveHits)
	}
	_, knownType := typeNamed(c.Type)
	switch {
	case m.id == noMove:
		return fmt.Errorf("%q is not a move of live battles", c.Move)
	case c.Hits > 1 && mostHits == 1:
		return fmt.Errorf("%s has no number of hits to choose; leave it out", c.Move)
	case c.Hits < 0 || c.Hits > mostHits:
		return fmt.Errorf("%s cannot hit %d times; give up to %d hits", c.Move, c.Hits, mostHits)
	case c.Uses < 0 || c.Uses > MaxUses:
		return fmt.Errorf("%d turns are too many; give up to %d", c.Uses, MaxUses)
	case c.Power < 0 || c.Power > mostPower:
		return fmt.Errorf("a power of %g is too much; give up to %d", c.Power, mostPower)
	case c.Type != "" && !knownType:
		return fmt.Errorf("%q is not a type", c.Type)
	case c.Weather != NoCondition && c.Weather.kind() != weatherKind, c.Terrain != NoCondition && c.Terrain.kind() != terrainKind:
		return errors.New("the weather must be a weather, and the terrain a terrain")
	}
	return nil
}

func (who *Combatant) check(s *sim) error {
	_, knownTera := typeNamed(who.Tera)
	switch {
	case who.Tera != "" && !s.mechanics.tera:
		return errors.New("nobody can Terastallize in Champions; leave Tera out")
	case who.Tera != "" && !knownTera:
		return fmt.Errorf("%q is not a Tera type", who.Tera)
	case who.Percent < 0 || who.Percent > 100:
		return fmt.Errorf("%s has %d%% of its HP; give 1%% to 100%%", who.Species, who.Percent)
	case slices.Min(who.Stages[:]) < -maxStage || slices.Max(who.Stages[:]) > maxStage:
		return fmt.Errorf("%s has a stage past the limit; give -%d to +%[2]d", who.Species, maxStage)
	case who.Status != NoCondition && !who.Status.IsStatus():
		return fmt.Errorf("%s is not a status", who.Status)
	case who.Ally != "" && !s.isDoubles():
		return fmt.Errorf("an ally's %s needs doubles", who.Ally)
	}
	return nil
}

// enlist adds a combatant to its side, with an ally in doubles.
func (who *Combatant) enlist(s *sim, side Side) error {
	if err := who.check(s); err != nil {
		return err
	}
	form := byName.species[who.Species]
	set := who.Set
	set.Moves, set.Tera = []string{moveSplash.name()}, ""
	for earlier := form.facts().comesFrom; earlier != 0; earlier = earlier.facts().comesFrom {
		set.Species = earlier.name()
	}
	p, err := newPokemon(set, s.mechanics)
	if err != nil {
		return err
	}
	p.setForm(form)
	p.adoptForm()
	if form != p.firstSpecies {
		p.mega = 0
	}
	p.hp = max(1, p.maxHP()*cmp.Or(who.Percent, 100)/100)
	if who.Tera != "" {
		p.teraType, p.terastallized = typeNamed(who.Tera)
		p.retype()
	}
	s.enlist(side, &p)
	s.sides[side].faints = max(0, who.Fainted)
	if !s.isDoubles() {
		return nil
	}

	// Flower Gift works for no other species, and every other ability works for any.
	ally, err := newPokemon(Set{Species: speciesCherrim.name(), Level: MaxLevel, Ability: who.Ally, Moves: set.Moves}, s.mechanics)
	if err == nil {
		s.enlist(side, &ally)
	}
	return err
}

// pose gives a Pokémon that is out the rest of what is stated about it.
func (who *Combatant) pose(s *sim, p *pokemon, id moveID) {
	for _, condition := range who.Conditions {
		s.giveForGood(p, condition)
	}
	p.status = who.Status
	for stat, stage := range who.Stages {
		p.stages[stat] = int8(stage)
	}
	if who.StellarSpent {
		p.stellarSpent = ^p.stellarSpent
	}
	s.refresh(p)
	who.poseAbility(s, p)
	if s.holds(p, itemMetronome) {
		s.addVolatile(p, MetronomeStreak, p.byItem())
		if who.Streak > 0 {
			streak := p.condition(MetronomeStreak)
			streak.move, streak.count = id, int8(min(who.Streak, len(metronomeBoosts))-1)
			p.lastResult = worked
		}
	}
}

// poseAbility fills in the memory of the abilities that have one.
func (who *Combatant) poseAbility(s *sim, p *pokemon) {
	switch held := &p.abilityMemory; p.ability {
	case abilitySupremeOverlord, abilityUnnerve, abilityAsOneGlastrier, abilityAsOneSpectrier:
		s.startAbility(p)
	case abilityProtosynthesis, abilityQuarkDrive:
		held.on, held.stat, held.item = who.Boosted != HP, who.Boosted, itemBoosterEnergy
	case abilityFlashFire:
		held.on = who.AbilityOn
	case abilitySlowStart:
		held.count = int8(slowStartTurns * count(who.AbilityOn))
	case abilityStakeout:
		s.at(p.side.Foe(), 0).turnsOut = int16(count(!who.AbilityOn))
	default:
	}
}

// giveForGood starts a condition that time does not end.
func (s *sim) giveForGood(p *pokemon, c Condition) {
	s.give(p, c, s.at(p.side.Foe(), 0).byOwn(c))
	list := &p.conditions
	if c.kind() != volatileKind {
		list = s.listFor(p, c)
	}
	if held := list.find(c); held != nil {
		held.turns = 0
	}
}

func (s *sim) meetHazards(p *pokemon) {
	hazards := appendConditions(nil, evEntry, &s.sideOf(p).conditions, listener{holder: p}, asSubject)
	for _, l := range hazards {
		l.hook.do.(reaction)(s, p)
	}
	if len(hazards) > 0 {
		s.update()
	}
}
