package live

import "slices"

// ability is one entry in the table of abilities. An entry sets the few fields that it needs.
type ability struct {
	name string
	// breakable abilities are ignored by Mold Breaker and by moves such as Sunsteel Strike.
	breakable bool

	// Plain traits, which the rules look for where they apply.
	alwaysHits         bool // for moves by it and at it
	blursStatusMoves   bool // those aimed at it have 50% accuracy
	drainsPP           bool
	endures            bool // any hit, from full HP
	hastensStatusMoves bool // which then fail on Dark types
	ignoresIntimidate  bool
	ignoresStages      bool // the foe's, whether it attacks or is attacked
	keepsItem          bool
	levitates          bool
	reversesStages     bool
	stillsWeather      bool
	stopsAddedEffects  bool
	stopsBerries       bool // the foe's, while abilityState.on is set
	stopsCriticals     bool
	stopsPowder        bool
	wakesEarly         bool
	entryOrder         entryOrder
	ruins              Stat      // of the foe, by a quarter
	shrugsOff          Condition // the status does not lower its Attack or Speed
	preventsOnlyIn     Condition // the weather that prevents needs
	prevents           conditionSet
	sameTypeBonus      modifier
	thorns             int // contact costs the attacker one part in so many of its HP

	// Its own moves.
	skipsMove    question
	modifyMove   hook // changes s.move as it begins
	onMoveStart  hook // the move has a target, and has not failed
	accuracy     factor
	power        factor
	aura         question // whether anyone's move is powered up
	offenseFirst factor   // rounded by itself, before the other factors
	offense      factor
	damage       factor
	afterHit     hook

	// The foe's moves.
	stopsMove       question
	onMoveStopped   hook
	accuracyAgainst factor
	powerAgainst    factor
	offenseAgainst  factor
	defense         statFactor
	damageAgainst   factor
	whenHit         hook

	// The course of a turn.
	speed       factor
	onUpdate    hook
	inWeather   hook
	earlyInTurn hook // among the first end-of-turn effects, with Leftovers
	lateInTurn  hook // among the last, with Toxic Orb
	onEntry     hook // also when Transform copies the ability
	onExit      hook

	// Other moments.
	avoidsDamage    func(s *sim, f *fighter, by cause) bool // that is not a hit
	keepsStat       func(stat Stat) bool                    // from being lowered by the foe
	onFieldChange   hook
	onFoeFainted    hook
	onIntimidated   hook
	onItemLost      hook
	onKnockOut      hook
	onStatLowered   hook // by the foe, for each stat
	onStatusFromFoe hook
	onStatusGiven   hook // by its move
}

// abilityID is a place in the table of abilities. It is never stored, since it changes as the table grows.
type abilityID uint8

const noAbility abilityID = 0

// abilities is the whole table. It is filled in init because the hooks of its entries refer back to it. It has a
// place for every abilityID, which saves a bounds check at each of the many look-ups in a turn.
var abilities [256]ability

func init() {
	all := slices.Concat(
		entryAbilities, fieldAbilities, attackingAbilities, moveChangingAbilities, defendingAbilities,
		reactingAbilities, statusAbilities, stageAbilities, otherAbilities, inertAbilities,
	)
	for i, entry := range all {
		abilities[i+1] = entry
	}
}

// ownAbility returns the ability whatever the foe does. A fainted Pokémon has none.
func (p *pokemon) ownAbility() *ability { return &abilities[p.ability] }

// fieldAbility returns the ability as it affects others, which ends at 0 HP: a user of Explosion has already lost it.
func (f *fighter) fieldAbility() *ability {
	if f.hp == 0 {
		return &abilities[noAbility]
	}
	return f.ownAbility()
}

// abilityOf returns the ability unless the foe's move in progress ignores it.
func (s *sim) abilityOf(f *fighter) *ability {
	ability := &abilities[f.ability]
	if s.move.flags&ignoresAbility != 0 && ability.breakable && f.side != s.move.user {
		return &abilities[noAbility]
	}
	return ability
}

// announce shows an ability that has no other way to be seen.
func announce(s *sim, f *fighter) { s.note(Announced, f, f.byAbility()) }

// raises is a hook by which an ability changes its bearer's stats.
func raises(change stages) hook {
	return func(s *sim, f *fighter) { s.changeStages(f, change, f.byAbility()) }
}
