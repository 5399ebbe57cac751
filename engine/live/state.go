package live

import "iter"

// The limits of a battle.
const (
	MaxTeam      = 6 // Pokémon on a side
	MaxMoves     = 4 // moves of a Pokémon
	MaxPositions = 2 // Pokémon that a side has out, in doubles
)

// Side is one of the two players, 0 or 1, or Nobody.
type Side uint8

// Nobody is the winner of a draw, and the side of a spectator.
const Nobody Side = 2

// Foe returns the other side.
func (s Side) Foe() Side { return s ^ 1 }

// state is all that lasts from one step to the next. It has no pointers, so a search copies it by assignment.
type state struct {
	rules Rules
	// positions is how many Pokémon each side has out: singles is doubles with one position.
	positions int
	turn      int
	asking    request
	// midTurn is set from the choices of a turn until its last replacement.
	midTurn bool
	over    bool
	winner  Side

	// pokemon holds both teams by slot, side 0's first. A Pokémon never moves in it.
	pokemon [2 * MaxTeam]pokemon
	sides   [2]side

	// out holds the places in pokemon of those at the head of each party, side 0's first. See findWhoIsOut.
	out [2 * MaxPositions]uint8

	weather, terrain memory
	field            conditionList

	queue queue
	// falling lists those who have reached 0 HP and not yet fainted, in the order in which they fell.
	falling      [2 * MaxTeam]fall
	fallingCount int

	// lastMove is the last that anyone used, and lastSuccess the last of this turn if it worked.
	lastMove, lastSuccess moveID
	// clock rises with each effect that begins, for the rules that go by which began first.
	clock uint16

	// These sum up the effects in play, so that most points in a turn are passed with one comparison. See refresh.
	heard, overheard, heardByField eventSet
	traits                         trait
}

// request is what a battle is waiting for.
type request uint8

const (
	askingNothing request = iota
	askingPreview
	askingMoves
	askingSwitches
)

// side is one player's half of the field.
type side struct {
	// roster is the number of Pokémon in the team, and size the number that were brought to the battle.
	roster, size int
	// party holds the slots of those brought: first those who are out, by position, and then the bench. One that comes
	// in trades places with the one that leaves.
	party [MaxTeam]uint8
	// brought and standing have a bit for each slot that was brought, and for each of those that has not fainted.
	brought, standing slotSet

	conditions conditionList
	// spots holds what waits at each position for whoever stands there, such as a Wish.
	spots [MaxPositions]conditionList

	faints                           int
	faintedThisTurn, faintedLastTurn bool
	usedTera, usedMega               bool
}

// slotSet has a bit for each slot of a team.
type slotSet uint8

func (set slotSet) has(slot int) bool { return set&(1<<slot) != 0 }

// ref names a Pokémon in the state, where a pointer may not. The zero value is none.
type ref uint8

// sim is a state in motion: it adds the dice, the log, and what matters only within one step.
type sim struct {
	state
	mechanics *mechanics
	dice      dice
	// log is nil when nobody reads the events.
	log *log

	// move is the move in progress, or nil, and moveTarget is whom it last turned to. After one move has called
	// another, they stay those of the one that was called.
	move       *activeMove
	moveTarget *pokemon
	// moveRoom is where the moves of one action are kept, so that none is allocated.
	moveRoom  [16]activeMove
	movesUsed int
	// crowd is room for the hooks of all that is out, as Pokémon enter or a turn ends. Neither happens within the other.
	crowd [40]listener
	// dragging is set from when a Pokémon is forced out until it has gone.
	dragging bool
}

// member returns the Pokémon in a slot of a team.
func (s *state) member(who Side, slot int) *pokemon { return &s.pokemon[int(who&1)*MaxTeam+slot] }

// at returns the Pokémon at a place in a side's party. Those that are out come first, and may have fainted.
func (s *state) at(who Side, position int) *pokemon {
	return s.member(who, int(s.sides[who&1].party[position]))
}

// everyoneOut goes through the Pokémon at every position, fainted or not, side 0's first.
func (s *state) everyoneOut() iter.Seq[*pokemon] {
	return func(yield func(*pokemon) bool) {
		for i := range 2 * s.positions {
			if !yield(&s.pokemon[s.out[i]]) {
				return
			}
		}
	}
}

// findWhoIsOut follows every change to the order of a party.
func (s *state) findWhoIsOut() {
	first, second := &s.sides[0].party, &s.sides[1].party
	s.out = [...]uint8{first[0], first[1], MaxTeam + second[0], MaxTeam + second[1]}
	if !s.isDoubles() {
		s.out[1] = s.out[2]
	}
}

// deref returns the Pokémon that a ref names, or nil.
func (s *state) deref(r ref) *pokemon {
	if r == 0 {
		return nil
	}
	return &s.pokemon[r-1]
}

func (s *state) sideOf(p *pokemon) *side { return &s.sides[p.side&1] }
func (s *state) isDoubles() bool         { return s.positions > 1 }

// bench has a bit for each slot that could be switched in.
func (s *state) bench(who Side) slotSet {
	sd := &s.sides[who&1]
	bench := sd.standing &^ (1 << sd.party[0])
	if s.isDoubles() {
		bench &^= 1 << sd.party[1]
	}
	return bench
}

func (s *state) canSwitch(who Side) bool { return s.bench(who) != 0 }

// The lists below are small enough to be inlined, which keeps them on the caller's stack. The compiler does not
// inline them into a closure that a small constructor returns, so such a closure calls a named function instead.

// actives lists the Pokémon that are out and have not fainted, side 0's first. It includes those at 0 HP.
func (s *state) actives() []*pokemon { return s.appendActives(make([]*pokemon, 0, 2*MaxPositions)) }

// foesOf lists the foes that are out and have HP left.
func (s *state) foesOf(p *pokemon) []*pokemon {
	return s.appendLiving(make([]*pokemon, 0, MaxPositions), p.side.Foe())
}

// livingOn lists the Pokémon of a side that are out and have HP left.
func (s *state) livingOn(who Side) []*pokemon {
	return s.appendLiving(make([]*pokemon, 0, MaxPositions), who)
}

func (s *state) appendActives(list []*pokemon) []*pokemon {
	for p := range s.everyoneOut() {
		if !p.fainted {
			list = append(list, p)
		}
	}
	return list
}

func (s *state) appendLiving(list []*pokemon, who Side) []*pokemon {
	for position := range s.positions {
		if p := s.at(who, position); p.hp > 0 {
			list = append(list, p)
		}
	}
	return list
}

// allyOf returns the partner that stands beside a Pokémon with HP left, or nil.
func (s *state) allyOf(p *pokemon) *pokemon {
	if !s.isDoubles() || p.position >= MaxPositions {
		return nil
	}
	if ally := s.at(p.side, int(p.position^1)); ally.hp > 0 {
		return ally
	}
	return nil
}

// tick returns a number that is higher than that of every effect that began before.
func (s *state) tick() uint16 {
	s.clock++
	return s.clock
}
