package battle

import "math/rand/v2"

// fighter is one team member's state during a battle.
type fighter struct {
	hp, maxHP, level       int32
	attack, defence, speed int32
	species                Species
	fought                 bool
	// open is nil in the classic format.
	open *profile
}

// The formats differ only in the next three methods.

func (f *fighter) hit(defender *fighter, dice *rand.PCG) hit {
	if f.open != nil {
		return f.open.hit(defender.open, f.level)
	}
	return classicHit(f, defender, dice)
}

func (f *fighter) fatigue() int32 {
	if f.open != nil {
		return max(f.maxHP/openFatigueShare, 1)
	}
	return 1
}

func (f *fighter) gainLevel() {
	if f.open != nil {
		f.level++
		return
	}
	f.gainClassicLevel()
}

func (f *fighter) standing() bool { return f.hp > 0 }

func (f *fighter) lose(hp int32) { f.hp = max(f.hp-hp, 0) }

func (f *fighter) attribute(order Order) int32 {
	switch order {
	case ByLevel:
		return f.level
	case ByAttack:
		return f.attack
	case ByDefence:
		return f.defence
	case BySpeed:
		return f.speed
	default:
		return f.hp
	}
}

// squad is a team in battle. Fighters never move: their slots queue up to fight.
type squad struct {
	fighters [MaxTeamSize]fighter
	queue    [MaxTeamSize]uint8
	// ranks are by slot, and kept only in Optimised mode.
	ranks [MaxTeamSize]int32
	// left counts the slots in the queue, which are those still standing.
	left int
	// untried counts the fighters that have not fought yet.
	untried int
	order   Order
}

func (s *squad) enter(entry Entry, mode Mode) {
	s.left, s.untried, s.order = int(entry.Team.size), int(entry.Team.size), entry.Order
	for slot := range entry.Team.size {
		if species := entry.Team.members[slot]; entry.Team.format == Open {
			s.fighters[slot] = openProfiles()[species].fighter()
		} else {
			s.fighters[slot] = classicFighter(species)
		}
		s.queue[slot] = slot
	}
	if mode == Optimised {
		s.sort()
	}
}

func (s *squad) front() *fighter { return &s.fighters[s.queue[0]] }

// regroup lines the squad up for the next round.
func (s *squad) regroup(mode Mode) {
	front := s.front()
	released := !front.fought && s.untried == 2 // A MissingNo may have been waiting for this one.
	if !front.fought {
		front.fought = true
		s.untried--
	}
	if !front.standing() || mode == Rotating {
		slot := s.queue[0]
		for i := 1; i < s.left; i++ {
			s.queue[i-1] = s.queue[i]
		}
		s.queue[s.left-1] = slot
	}
	if !front.standing() {
		s.left--
	}
	switch {
	case mode != Optimised:
	case released:
		s.sort()
	case front.standing():
		s.sink(0) // Nobody else has changed.
	}
}

func (s *squad) sort() {
	for place := s.left - 1; place >= 0; place-- {
		s.sink(place)
	}
}

// sink ranks the slot at a place in the queue afresh, and moves it back among those behind, which are in order.
func (s *squad) sink(place int) {
	slot := s.queue[place]
	s.ranks[slot] = s.rank(slot)
	for ; place+1 < s.left && s.ranks[s.queue[place+1]] > s.ranks[slot]; place++ {
		s.queue[place] = s.queue[place+1]
	}
	s.queue[place] = slot
}

// rank is highest for the slot that should fight first. Ties go to the earlier slot.
func (s *squad) rank(slot uint8) int32 {
	f := &s.fighters[slot]
	if f.species == MissingNo && !f.fought && s.untried > 1 {
		return -1
	}
	return f.attribute(s.order)*MaxTeamSize - int32(slot)
}
