package live

import "slices"

// tells is what a Pokémon has been through that would have shown certain items, had it held them.
type tells struct {
	attacked, touched        bool
	endedTurn, endedTurnHurt bool
	metRocks, hurtByHazard   bool
	usedStatusMove           bool
}

// beliedWeight is left to a guess that the battle has belied, since an Illusion or a rare effect can mislead.
const beliedWeight = 0.01

// readTells is given every event.
func (h *chronicle) readTells(e *Event) {
	switch by := e.Cause; {
	case e.Kind == TurnBegan:
		h.readTurnEnd()
	case e.Side >= Nobody:
	case e.Condition == StealthRock && (e.Kind == Began || e.Kind == Ended):
		h.rocks[e.Side] = e.Kind == Began
	case e.Kind == SentOut:
		t := &h.team[e.Side][e.Slot].tells
		t.metRocks = t.metRocks || h.rocks[e.Side]
	case e.Kind == UsedMove && by.Move == "" && by.Ability == "":
		t := &h.team[e.Side][e.Slot].tells
		t.usedStatusMove = t.usedStatusMove || h.mechanics.moves[byName.moves[e.Name]].isStatus()
	case e.Kind == Damaged && by.Condition.IsHazard():
		h.team[e.Side][e.Slot].hurtByHazard = true
	case e.Kind == Damaged && by.Move != "" && by.Side != e.Side:
		t := &h.team[e.Side][e.Slot].tells
		t.touched = t.touched || h.mechanics.moves[byName.moves[by.Move]].has(contact)
		h.team[by.Side][h.mover.slot].attacked = true
	}
	if e.Side < Nobody && e.Pokemon != "" && e.Position != Benched {
		h.stays[e.Side][e.Position].percent = e.Percent
	}
}

// readTurnEnd passes over a newcomer, which may have come out after the last turn ended.
func (h *chronicle) readTurnEnd() {
	// Poison comes after Leftovers, and takes up to this much from full HP.
	const poisonPercent = 13
	for who := range Nobody {
		for position := range MaxPositions {
			stay := &h.stays[who][position]
			if t := &h.team[who][stay.slot].tells; stay.beganTurn && stay.percent > 0 {
				t.endedTurn = true
				t.endedTurnHurt = t.endedTurnHurt || stay.percent < 100-poisonPercent
			}
			stay.beganTurn = true
		}
	}
}

// belies reports whether the foe would have acted otherwise with a guess, leaving damage aside.
func (seen *sighting) belies(g *guess) bool {
	return !seen.itemKnown && seen.beliesItem(g) || seen.beliesAbility(g) || seen.beliesSpeed(g)
}

func (seen *sighting) beliesItem(g *guess) bool {
	ability := g.firstAbility
	if seen.metRocks && !seen.hurtByHazard && ability != abilityMagicGuard && g.item != itemHeavyDutyBoots {
		return true
	}
	switch g.item {
	case itemHeavyDutyBoots:
		return seen.hurtByHazard
	case itemLeftovers, itemBlackSludge:
		return seen.endedTurnHurt
	case itemFlameOrb, itemToxicOrb:
		return seen.endedTurn && seen.status == NoCondition
	case itemLifeOrb:
		return seen.attacked && ability != abilitySheerForce && ability != abilityMagicGuard
	case itemRockyHelmet:
		return seen.touched
	case itemAssaultVest:
		return seen.usedStatusMove
	case itemAirBalloon:
		return seen.seen
	case itemBoosterEnergy:
		// In the sun or on Electric Terrain it is kept, and the ability shows itself.
		return seen.seen && !seen.abilityKnown
	default:
		return false
	}
}

func (seen *sighting) beliesAbility(g *guess) bool {
	d := &seen.deduced
	place := slices.Index(d.form.facts().abilities, g.firstAbility)
	if seen.abilityKnown || d.form != seen.form || place < 0 {
		return false
	}
	return d.ruledOut&(1<<place) != 0 || d.entered && loudAbilities()[g.firstAbility]
}

// beliesSpeed goes by who has moved first.
func (seen *sighting) beliesSpeed(g *guess) bool {
	d := &seen.deduced
	if d.form != seen.form {
		return false
	}
	row := max(0, slices.Index(d.form.facts().abilities, g.firstAbility))
	bounds := d.speeds[row][max(0, slices.Index(speedItems[:], g.item))]
	speed := g.statFrom(Speed, int(d.form.facts().base[Speed]))
	return speed < bounds.Min || speed > bounds.Max
}
