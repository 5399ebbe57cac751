package live

import (
	"errors"
	"fmt"
	"sync"
)

// Rules says what kind of battle is played. What a team may hold beyond that is for the caller to check.
type Rules struct {
	Mechanics Mechanics `json:"mechanics,omitempty"`
	Doubles   bool      `json:"doubles,omitempty"`
	// Preview shows both teams' species first. Each side then chooses its order, and Bring of them if that is set.
	Preview bool `json:"preview,omitempty"`
	Bring   int  `json:"bring,omitempty"`
	// OpenSheets shows everyone each set's ability, item, moves and Tera type from the start.
	OpenSheets bool `json:"openSheets,omitempty"`
	// SleepClause keeps a foe from putting a second Pokémon of a team to sleep.
	SleepClause bool `json:"sleepClause,omitempty"`
	// SpeciesClause refuses a team that has a Pokédex number twice.
	SpeciesClause bool `json:"speciesClause,omitempty"`
	// MaxTurns is the turn after which the side with more left wins. Zero means 200, and the most is 1,000.
	MaxTurns int `json:"maxTurns,omitempty"`
}

// Singles is the rules of [New].
var Singles = Rules{SleepClause: true, SpeciesClause: true}

const (
	defaultMaxTurns = 200
	mostTurns       = 1000
)

func (r Rules) lastTurn() int {
	if r.MaxTurns == 0 {
		return defaultMaxTurns
	}
	return r.MaxTurns
}

func (r Rules) check() error {
	switch {
	case r.Mechanics > Champions:
		return errors.New("the mechanics must be Gen9 or Champions")
	case r.Bring != 0 && !r.Preview:
		return errors.New("to bring only some of a team, the rules need team preview")
	case r.Bring != 0 && (r.Bring < r.Positions() || r.Bring > MaxTeam):
		return fmt.Errorf("the rules bring %d Pokémon, and must bring %d to %d", r.Bring, r.Positions(), MaxTeam)
	case r.MaxTurns < 0 || r.MaxTurns > mostTurns:
		return fmt.Errorf("the rules allow %d turns, and must allow 1 to %d", r.MaxTurns, mostTurns)
	}
	return nil
}

// Positions is how many Pokémon each side has out.
func (r Rules) Positions() int {
	if r.Doubles {
		return MaxPositions
	}
	return 1
}

// Mechanics is the game whose figures and rulings a battle follows.
type Mechanics uint8

// The mechanics.
const (
	Gen9      Mechanics = iota // Scarlet and Violet, with every species and Mega Evolution
	Champions                  // Pokémon Champions
)

// mechanics lists all that differs from one game to the other.
type mechanics struct {
	moves [moveCount]move

	statPoints bool // in place of EVs and IVs
	tera       bool
	maxPP      func(pp int) int

	paralysisOdds int    // one try in so many is lost
	sleepTries    []int8 // equally likely, counting the try at which it wakes
	thawOdds      int
	freezeTries   int8 // at most, or 0 for no limit
	saltCurePart  int
	healerPercent int
	// trickRoomBase is what Speed is taken from. It decides whether the field's effects act before or after a Pokémon's.
	trickRoomBase int

	anyFormHoldsStone  bool // Galarian Slowbro can use Slowbronite
	megaEndsOnFainting bool
	rageOutlastsSwitch bool
	fallenFollowsUp    bool // a user that contact knocked out still has Knock Off's and Rapid Spin's effects
	encoreRequeues     bool // the move that an Encore forces has its own priority
	whiteHerbWaits     bool // until the whole of a move is over
	unseenFistGrazes   bool // it does a quarter of the damage through protection
	disguiseCoversMove bool // every hit of the move that breaks it is neutral
	berriesOutrunRage  bool // a healing berry does not wait for Berserk after a move that Sheer Force boosted
	regeneratorShows   bool // the foe is told of its healing
	greysOutFirstTurn  bool // Fake Out cannot be chosen when it would fail
	greysOutBerryMoves bool // nor can Belch and Stuff Cheeks
}

var gen9Mechanics = mechanics{
	tera:               true,
	maxPP:              func(pp int) int { return pp * 8 / 5 },
	paralysisOdds:      4,
	sleepTries:         []int8{2, 3, 4},
	thawOdds:           5,
	saltCurePart:       8,
	healerPercent:      30,
	trickRoomBase:      10000,
	anyFormHoldsStone:  true,
	megaEndsOnFainting: true,
	rageOutlastsSwitch: true,
	berriesOutrunRage:  true,
	greysOutBerryMoves: true,
}

var championsMechanics = mechanics{
	statPoints:         true,
	maxPP:              func(pp int) int { return (pp/5 + 1) * 4 },
	paralysisOdds:      8,
	sleepTries:         []int8{2, 3, 3},
	thawOdds:           4,
	freezeTries:        3,
	saltCurePart:       16,
	healerPercent:      50,
	fallenFollowsUp:    true,
	encoreRequeues:     true,
	whiteHerbWaits:     true,
	unseenFistGrazes:   true,
	disguiseCoversMove: true,
	regeneratorShows:   true,
	greysOutFirstTurn:  true,
}

// championsMostPP is the most that a move has in Champions, before maxPP.
const championsMostPP = 20

// tablesOnce puts the tables together when the first Pokémon is made, so that a program pays only if it battles.
var tablesOnce sync.Once

func (m Mechanics) load() *mechanics {
	tablesOnce.Do(buildTables)
	if m == Champions {
		return &championsMechanics
	}
	return &gen9Mechanics
}
