package live

// randomTeam brings any members, in any order.
func (s *state) randomTeam(who Side, d *seededDice) Choice {
	slots := make([]int, s.sides[who].roster)
	for slot := range slots {
		other := d.below(slot + 1)
		slots[slot], slots[other] = slots[other], slot
	}
	return Bring(slots[:s.toBring(who)]...)
}

// mostPowerful is the easy player: the move of the highest listed power, or else a random switch. It keeps the first
// of equals, aims at either foe, and Mega Evolves but never Terastallizes.
func (a *adviser) mostPowerful(offered offer, d *seededDice) Choice {
	const switchRange = 1 << 16
	aimsAt := AtFoe(d.below(a.positions))
	for position := range a.positions {
		p := a.at(a.who, position)
		a.rateParts(p, offered[position], func(part Choice) float32 {
			slot, isMove := part.Move()
			switch _, switches := part.Switch(); {
			case switches:
				return -1 - float32(d.below(switchRange))/switchRange
			case !isMove:
				return 0
			case part.IsTera() || part.Target() != NoTarget && !part.Target().IsFoe():
				return -0.5
			}
			return float32(4*a.mechanics.moves[p.moves[slot].id].power + 2*count(part.IsMega()) + count(part.Target() == aimsAt))
		})
	}
	return a.bestRated()
}
