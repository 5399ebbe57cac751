package live

import "math"

// instinct is a choice made without looking ahead: the hardest hit, or the replacement that would fare best.
func (sc *scenario) instinct(s *sim, who Side) Choice {
	p := s.at(who, 0)
	o := s.optionsOf(p)
	switch {
	case o.free:
		return sc.hardestHit(s, p, o.deeds&moveDeeds) | o.extra&megaBit
	case s.asking == askingSwitches && o.deeds&switchDeeds != 0:
		return sc.bestReplacement(s, p, o.deeds&switchDeeds)
	case o.deeds == 0:
		return Wait
	}
	return o.deeds.nth(0)
}

func (sc *scenario) hardestHit(s *sim, p *pokemon, usable deedSet) Choice {
	shares := sc.shares(p, s.at(p.side.Foe(), 0))
	choice, best := usable.nth(0), float32(0)
	for ; usable != 0; usable &= usable - 1 {
		deed := usable.nth(0)
		slot, _ := deed.Move()
		if shares[slot] > best {
			choice, best = deed, shares[slot]
		}
	}
	return choice
}

// shares returns how much of a foe's HP each move can be counted on to take.
func (sc *scenario) shares(p, foe *pokemon) (shares [MaxMoves]float32) {
	scale := [...]float32{
		physical: stageFactor(p.stages[Attack]) / stageFactor(foe.stages[Defense]) / float32(foe.hp),
		special:  stageFactor(p.stages[SpAttack]) / stageFactor(foe.stages[SpDefense]) / float32(foe.hp),
	}
	for slot, damage := range sc.pairing(p, foe).damage {
		m := &sc.mechanics.moves[p.moves[slot].id]
		if damage == 0 || p.movesTried > 0 && (m.id == moveFakeOut || m.id == moveFirstImpression) {
			continue
		}
		share := damage * scale[m.category]
		if share >= 1 {
			// Of two knockouts, the quicker is better.
			share = 1 + float32(m.priority)/4
		}
		shares[slot] = share * m.reliability()
	}
	return shares
}

func (sc *scenario) bestReplacement(s *sim, leaving *pokemon, switches deedSet) Choice {
	if switches.count() == 1 {
		return switches.nth(0)
	}
	foes := s.foesOf(leaving)
	choice, best := Wait, float32(math.Inf(-1))
	for ; switches != 0; switches &= switches - 1 {
		slot, _ := switches.nth(0).Switch()
		p := s.member(leaving.side, slot)
		rating := p.health() / 100
		for _, foe := range foes {
			rating += sc.duel(p, foe)
		}
		if rating > best {
			choice, best = switches.nth(0), rating
		}
	}
	return choice
}

func (sc *scenario) duel(own, foe *pokemon) float32 {
	ours, theirs := sc.pairing(own, foe), sc.pairing(foe, own)
	return duel(max(1, own.hp), foe.hp, ours.threat, theirs.threat, ours.speed > theirs.speed)
}
