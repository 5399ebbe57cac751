package live

import "github.com/pokebot/pokebot/engine/pokedex"

// moveID is a place in the table of moves.
type moveID uint16

func (id moveID) name() string { return moveFigures[id].name }

// move is one entry in the table of moves.
type move struct {
	id moveID
	figures
	*behaviour
}

// figures is all of a move that is plain data. It is generated.
type figures struct {
	name     string
	flags    moveFlags
	power    int
	accuracy int // 0 never misses
	pp       int // before PP Ups
	priority int
	typ      pokedex.Type
	category category
	target   aim

	hits          int8     // 0 is one hit; see also twoToFive
	drain, recoil fraction // of the damage dealt
	heal          fraction // of the target's greatest HP
	// attackWith and hitsStat replace the stats that the category implies.
	attackWith, hitsStat Stat

	// onUser comes with each hit, at onUserChance in percent if that is set. finalStages comes once, after the last.
	onTarget, onUser payload
	onUserChance     int16
	finalStages      stages
	added            addedEffects
}

// payload is what a move does to someone besides damage. A condition goes wherever its kind belongs.
type payload struct {
	stages stages
	gives  Condition
}

// addedEffect is one of those that Sheer Force removes and Serene Grace makes likelier.
type addedEffect struct {
	chance     int16 // in percent
	onTarget   payload
	userStages stages
	// special runs the move's own addedEffect.
	special bool
}

// addedEffects has room for a move's own two and one more from an ability or item. An empty place has no chance.
type addedEffects [3]addedEffect

func (list *addedEffects) add(e addedEffect) {
	for i := range list {
		if list[i].chance == 0 {
			list[i] = e
			return
		}
	}
}

// behaviour is what a move does beyond its figures, in the order in which it happens. Most moves have none of it.
type behaviour struct {
	unusable   func(s *sim, user *pokemon) bool // it cannot be chosen
	hastened   func(s *sim, user *pokemon) bool // it has one more priority
	beforeTurn reaction                         // before anyone acts
	windUp     reaction                         // after switches, and before any move

	losesFocus moveQuestion                 // before it is announced or paid for
	aimsAt     func(s *sim, h hit) *pokemon // in place of the target that was chosen, unless nil
	modify     moveAction                   // changes the move in progress
	tryMove    moveCheck                    // once it is paid for
	try        moveCheck                    // once it has a target
	prepare    moveCheck
	spares     moveQuestion // the target is immune for a reason of the move's own
	tryHit     moveCheck    // it will hit, if only a substitute

	fixedDamage moveFormula // in place of the damage formula
	powerFrom   moveFormula // in place of power
	powerFactor func(s *sim, h hit) modifier
	// doublings replaces the chart's answer for one of the target's types.
	doublings func(s *sim, h hit, against pokedex.Type, chart int) int
	// leavesOneHP is for a move that cannot knock out.
	leavesOneHP bool

	do          moveCheck  // its effect on the target itself, or on the side or field
	doToUser    moveAction // with each hit
	addedEffect moveAction
	afterHit    moveAction // the target itself was hit, and has reacted
	// afterSubstitute runs when a substitute was hit instead.
	afterSubstitute moveAction
	onFailure       moveAction // it had a target, and did not work
	afterAttack     moveAction // it worked, and Sheer Force did not boost it
	afterMove       moveAction

	// fails is the reason that is given when it does nothing.
	fails string
	words words
}

type (
	moveAction   = func(s *sim, h hit)
	moveCheck    = func(s *sim, h hit) outcome
	moveQuestion = func(s *sim, h hit) bool
	moveFormula  = func(s *sim, h hit) int
)

type category uint8

const (
	statusMove category = iota
	physical
	special
)

// aim is what a move is aimed at.
type aim uint8

const (
	// In doubles, the player picks the target of these.
	atOne aim = iota
	atOneFoe
	atAlly
	atAllyOrUser

	atUser
	atAttacker
	atRandomFoe
	atFoes
	atOthers
	atUserAndAlly

	// These hit no Pokémon in particular.
	atOwnTeam
	atOwnSide
	atFoeSide
	atField
)

func (a aim) isChosen() bool  { return a <= atAllyOrUser }
func (a aim) isSpread() bool  { return a == atFoes || a == atOthers }
func (a aim) isAtNoOne() bool { return a >= atOwnTeam }
func (a aim) staysAtHome() bool {
	return a == atUser || a == atAllyOrUser || a.isAtNoOne() && a != atFoeSide
}

// twoToFive is the hits of a move such as Bullet Seed.
const twoToFive = -1

type moveFlags uint64

const (
	// Kinds of move, which abilities and items look for.
	contact moveFlags = 1 << iota
	bite
	bullet
	dance
	healing
	powder
	pulse
	punch
	slicing
	sound
	wind
	crashes
	airborne // Gravity forbids it
	tramples // it never misses one that has minimized
	pledge

	// What stops it, and what it gets past.
	blockable
	reflectable
	breaksProtection
	ignoresSubstitute
	ignoresAbility
	ignoresDefenseStages
	ignoresEvasion
	ignoresTypeImmunity
	tracksTarget
	alwaysPressured

	// How it hits.
	highCritical
	alwaysCritical
	oneHitKO
	accuracyEachHit
	splitsHits  // between two foes
	strikesOnce // even with Parental Bond
	usesTargetsAttack
	suitsSheerForce // which boosts it, and removes nothing
	thawsTarget
	dragsTarget

	// What it means for its user.
	charges
	recharges
	delayed
	callsMove
	thawsUser
	usableAsleep
	switchesUser
	explodes
	faintsUserOnHit
	costsHalf
	notTwiceRunning
	noPPUps

	noCopycat
	noEncore
	noInstruct
	noMimic
	noSketch
	noSleepTalk
)

func (f *figures) has(flag moveFlags) bool { return f.flags&flag != 0 }
func (f *figures) isStatus() bool          { return f.category == statusMove }

// activeMove is a move in progress, as abilities, items and its own behaviour have changed it.
type activeMove struct {
	move
	user *pokemon
	// via is what had it used, if not its user's free choice.
	via cause

	// How it came to be used.
	pranksterBoosted, bounced, danced bool
	// What has changed it. If cancelledBy is set, it goes no further.
	cancelledBy                      cause
	typeShifted, sheerForced, bonded bool
	infiltrates, hitsGhosts          bool
	hitsAirborne, alwaysSTAB         bool
	stellarBoosted, auraBroken       bool
	spread, changedUser              bool
	flung                            itemID
	// claimedBy is the one bearer whose aura or ruin counts, of several with the same. It is indexed by the stat ruined.
	claimedBy [SpDefense + 1]ref
	// beaters lists who gives each hit of Beat Up.
	beaters [MaxTeam]ref

	// These describe the current hit, and basePower is its power before any modifier.
	hit       int // counting from 1
	basePower int
	// results is indexed by each target's place.
	results [2 * MaxPositions]hitResult

	// totalDamage is the HP that its targets have lost to all the hits, and struck has a bit for each one's place.
	totalDamage int
	struck      uint8
}

// hitResult is how a move's latest hit went against one target.
type hitResult struct {
	damage    int
	doublings int8
	critical  bool
	// grazed marks a hit that went through protection for a quarter of its damage.
	grazed bool
	// unanswered is set once nothing more of the target's may react to the move.
	unanswered bool
}

// hit is a move in progress with one of its targets. Before the move has found one, the target may be nil.
type hit struct {
	*activeMove
	target *pokemon
}

func (h hit) result() *hitResult   { return &h.results[h.target.place()] }
func (h hit) superEffective() bool { return h.result().doublings > 0 }
func (h hit) onUserItself() bool   { return h.target == h.user }

// opposite returns the party that is not an event's subject.
func (h hit) opposite(ev event) *pokemon {
	const aboutTarget eventSet = 1<<evReach | 1<<evTryHit | 1<<evTryHitSide | 1<<evAccuracy | 1<<evFinalAccuracy |
		1<<evBeforeDamage | 1<<evCritical | 1<<evDefense | 1<<evEffectiveness | 1<<evHit | 1<<evDamaged |
		1<<evSubstituteHit | 1<<evAfterHits
	if aboutTarget.has(ev) {
		return h.user
	}
	return h.target
}

// cause returns the move as a cause. A status move tells why it was refused.
func (m *activeMove) cause() cause {
	by := m.user.byMove(m.id)
	by.told = m.isStatus()
	by.infiltrates = m.infiltrates
	return by
}

// newMove returns a move that has yet to be used. It is good until the end of the action.
func (s *sim) newMove(user *pokemon, id moveID) *activeMove {
	m := &s.moveRoom[s.movesUsed%len(s.moveRoom)]
	s.movesUsed++
	*m = activeMove{}
	m.move = s.mechanics.moves[id]
	m.user = user
	return m
}

// touches reports whether a move makes contact, for the effects that answer that.
func (s *sim) touches(h hit) bool { return h.has(contact) && !s.has(h.user, avoidsContact) }

// meetsSubstitute reports whether the move hits its target's substitute instead.
func (h hit) meetsSubstitute() bool {
	return h.target.has(Substitute) && !h.onUserItself() && !h.has(ignoresSubstitute) && !h.infiltrates
}

func (s *sim) act(do moveAction, h hit) {
	if do != nil {
		do(s, h)
	}
}

// passes runs a check that may be nil, and reports whether the move goes on.
func (s *sim) passes(check moveCheck, h hit) (outcome, bool) {
	if check == nil {
		return carryOn, true
	}
	result := check(s, h)
	return result, result == carryOn || result == worked
}
