package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// move is one entry in the table of moves. Most need only the figures at the top.
type move struct {
	name     string
	typ      pokedex.Type
	category category
	target   target
	flags    moveFlags
	power    int
	accuracy int // 0 never misses
	pp       int // before PP Ups
	priority int

	hits          int      // 0 is one hit; see also twoToFive
	drain, recoil fraction // of the damage dealt
	// attackWith and hitsStat replace the stats that the category implies.
	attackWith, hitsStat Stat

	// stages and inflicts are what a status move does to its target.
	stages   stages
	inflicts Condition
	// userStages changes the user's stats with each hit, and finalStages once, after the last.
	userStages, finalStages stages
	// added are the effects that Sheer Force removes and Serene Grace makes likelier.
	added []addedEffect

	// The hooks, in the order in which they run.
	modify      hook     // changes s.move as it begins
	fails       question // before anything else is checked
	spares      question // the target is immune for a reason of the move's own
	beforeHit   hook     // the move will hit, if only a substitute
	fixedDamage formula  // in place of the damage formula
	basePower   formula  // in place of power
	powerFactor factor
	// do is a status move's own effect, and reports whether it did anything.
	do       question
	onHit    hook // the target itself was hit, and has not yet reacted
	afterHit hook // the target or its substitute was hit, and the user still stands
	onMiss   hook // the move had a target, and did not hit it
}

// addedEffect is what a hit may do besides damage.
type addedEffect struct {
	chance       int // in percent
	inflicts     Condition
	target, user stages
	do           hook
}

type category uint8

const (
	statusMove category = iota
	physical
	special
)

// target is what a move is aimed at.
type target uint8

const (
	atFoe target = iota
	atUser
	atOwnSide
	atFoeSide
	atField
)

// twoToFive is the hits of a move such as Bullet Seed.
const twoToFive = -1

type moveFlags uint64

const (
	// Kinds of move, which abilities and items look for.
	contact moveFlags = 1 << iota
	bite
	bullet
	powder
	pulse
	punch
	slicing
	sound
	crashes

	// What the move gets past.
	ignoresProtect
	ignoresSubstitute
	ignoresScreens
	ignoresAbility
	ignoresDefenseStages
	ignoresEvasion
	ignoresBurn
	ignoresPressure
	hitsGhosts

	highCritical
	alwaysCritical
	accuracyEachHit
	usesTargetsAttack
	obeysTypeImmunity // for a status move
	freezesWater      // super effective on the Water type
	boostedBySun
	softenedByGrass
	thawsUser
	thawsTarget
	switchesUser
	dragsTarget
	faintsUser
	notTwiceRunning
	noEncore
	keepsType // against abilities such as Pixilate

	// Set by abilities, on a move in progress.
	sheerForced
	likelierEffects
	typeShifted
	mostHits
)

// moveID is a place in the table of moves. It is never stored, since it changes as the table grows.
type moveID uint16

const (
	noMove moveID = iota
	struggle
)

// moves is the whole table. It is put together in init because the hooks of its entries refer back to it.
var moves []move

func init() {
	moves = slices.Concat(
		[]move{noMove: {}, struggle: struggleMove},
		physicalMoves, specialMoves, statusMoves,
		hazardMoves, screenMoves, weatherMoves, healingMoves, lingeringMoves,
		itemMoves, timingMoves, powerMoves, stageMoves, otherMoves,
	)
}

// moveUse is the move in progress, as its user's ability and its own hooks have changed it.
type moveUse struct {
	*move
	id   moveID
	user Side
	// chosen differs from id when an Encore overrode the choice.
	chosen moveID

	typ      pokedex.Type
	category category
	target   target
	flags    moveFlags
	power    int
	accuracy int

	// These describe the current hit.
	hit           int // counting from 1
	doublings     int // by type, from -2 to 2
	critical      bool
	hitSubstitute bool

	// dealt is the HP that the target itself has lost to all the hits.
	dealt    int
	dragging bool
}

func (m *moveUse) has(flag moveFlags) bool { return m.flags&flag != 0 }

func (m *move) maxPP() uint8 { return uint8(m.pp * 8 / 5) }
