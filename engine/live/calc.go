package live

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// DamageRolls is how many equally likely amounts of damage a hit has.
const DamageRolls = 16

// Calc is one move in a stated situation. Its methods play that move by the rules of a battle, and have no formula of
// their own. The move never misses, and nothing that is left to chance happens, apart from the roll of its damage.
//
// Nothing is checked for being legal. Abilities do not act as they would on coming out: see [Calc.AfterEntry].
type Calc struct {
	Mechanics          Mechanics
	Attacker, Defender Combatant
	Move               string

	// Doubles gives each side an ally. OneTarget then has a spread move hit the defender alone, at full power.
	Doubles, OneTarget bool
	Weather, Terrain   Condition
	// Field has the other conditions of the whole field, such as Gravity.
	Field []Condition

	Critical bool
	// MovesLast has everyone else move before the attacker, and not after.
	MovesLast bool
	// Hits is for a move that hits several times. If it is 0, the move hits as often as it typically does.
	Hits int
	// Uses is how many turns in a row [Calc.Damage] adds up. 0 is one.
	Uses int
	// Power, if set, is the move's own power: after its own rule, such as Knock Off's, and before abilities and items.
	Power float64
	// Type, if set, replaces the move's type.
	Type string
	// Category is Attack or SpAttack to decide for a move that may be physical or special, such as Tera Blast.
	Category Stat
}

// Combatant is one of the two Pokémon of a [Calc].
type Combatant struct {
	// Set may name a form that exists only in battle. If it has a Tera type, it has Terastallized. Its moves are not read.
	Set
	Stages [Speed + 1]int
	// Percent is the HP that it has left. 0 is all of it.
	Percent int
	Status  Condition
	// Conditions are on it or on its side. It has just met any hazards, and Spikes is listed once for each layer.
	Conditions []Condition
	// Ally is the ability of its partner, in doubles.
	Ally string
	// Fainted is how many of its team have.
	Fainted int
	// AbilityOn sets Flash Fire, Slow Start or Stakeout off. Boosted is the stat that Protosynthesis or Quark Drive boosts.
	AbilityOn bool
	Boosted   Stat
	// StellarSpent says that a Stellar Pokémon has had its boosts already.
	StellarSpent bool
	// Streak is how many times in a row it has just used the move, for the item Metronome.
	Streak int
}

// Damage is what the move of a [Calc] does.
type Damage struct {
	// Hits has the rolls of each hit from least to most, however little HP is left. It is empty if the move does nothing.
	Hits [][DamageRolls]int
	// Failure is the event that tells why there are no hits, if the move is Damaging.
	Failure  Event
	Damaging bool
	// HP is what the defender has before the move, and after any hazards.
	HP, MaxHP int

	// These describe the move as it was used. Power is as in [Calc], and 0 for fixed damage.
	Type       pokedex.Type
	Power      float64
	Multiplier float64
	// Spread says that it aims at several Pokémon in doubles.
	Spread bool
	// Category is Attack if it was physical, and otherwise SpAttack.
	Category Stat
	// AttackStat and DefenseStat are those that it goes by. With TargetsAttack, both are the defender's.
	AttackStat, DefenseStat Stat
	TargetsAttack           bool
}

// Total is the least and the most of all the hits together.
func (d *Damage) Total() (total Range) {
	for _, rolls := range d.Hits {
		total.Min += rolls[0]
		total.Max += rolls[DamageRolls-1]
	}
	return total
}

// Damage plays the move with each roll. The error says what in the Calc cannot be.
func (c Calc) Damage() (Damage, error) {
	b, err := c.newBench()
	if err != nil {
		return Damage{}, err
	}
	d := b.describe()
	if d.Damaging {
		d.Hits = b.measure(&b.start, max(1, c.Uses))
	}
	if !slices.ContainsFunc(d.Hits, func(rolls [DamageRolls]int) bool { return rolls[DamageRolls-1] > 0 }) {
		d.Hits = nil
	}
	return d, nil
}

// describe plays the move once, for all of its Damage but the hits.
func (b *bench) describe() Damage {
	s := b.resume(&b.start)
	d := Damage{HP: b.defender.hp, MaxHP: b.defender.maxHP()}
	s.log = &log{knowledge: s.firstKnowledge()}
	h := b.use(measuring)

	d.Damaging, d.Type, d.Spread = !h.isStatus(), h.typ, b.aimedWide
	d.Category = SpAttack
	if h.category == physical {
		d.Category = Attack
	}
	d.AttackStat, d.DefenseStat = cmp.Or(h.attackWith, d.Category), h.defendingStat()
	d.TargetsAttack = h.has(usesTargetsAttack)
	if len(b.blows) > 0 {
		d.Power, d.Multiplier = b.blows[0].power, b.blows[0].multiplier
	}
	var found bool
	if d.Failure, found = b.aim.failureIn(s.log.events); !found {
		d.Failure = s.plainFailure(h)
	}
	return d
}

// AfterEntry returns the situation once both Pokémon have come out, and have Mega Evolved if they can: with the forms,
// weather, terrain, stages and boosts that their abilities and items bring about. A weather or terrain that is there stays.
func (c Calc) AfterEntry() (Calc, error) {
	b, err := c.lineUp()
	if err != nil {
		return c, err
	}
	s, both := &b.sim, [...]*pokemon{b.attacker, b.defender}
	for _, p := range both {
		s.crown(p)
	}
	s.runEntries(1<<b.attacker.place() | 1<<b.defender.place())
	for _, p := range both {
		s.megaEvolve(p)
	}
	for i, who := range [...]*Combatant{&c.Attacker, &c.Defender} {
		who.takeFrom(s, both[i])
	}
	c.Weather, c.Terrain = cmp.Or(c.Weather, s.weather.id), cmp.Or(c.Terrain, s.terrain.id)
	return c, nil
}

// takeFrom Terastallizes a Pokémon that has come out, if it is to, and copies what has changed about it.
func (who *Combatant) takeFrom(s *sim, p *pokemon) {
	if p.transformed {
		return
	}
	if p.terastallized {
		s.terastallize(p)
	}
	if form := p.species.name(); form != who.Species {
		who.Species, who.Ability = form, p.ability.name()
	}
	who.Item = p.item.name()
	for stat := range who.Stages {
		who.Stages[stat] = int(clampStage(int8(who.Stages[stat]) + p.stages[stat]))
	}
	if p.abilityMemory.on && p.abilityMemory.stat != HP {
		who.Boosted = p.abilityMemory.stat
	}
	who.AbilityOn = who.AbilityOn || p.ability == abilitySlowStart
}
