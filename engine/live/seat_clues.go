package live

// chronicle is what a careful spectator remembers, beyond what knowledge holds. It is read from the events alone.
type chronicle struct {
	// team is indexed by side and slot, and stays by side and position.
	team  [2][MaxTeam]clues
	stays [2][MaxPositions]stayClues

	mechanics *mechanics
	// mover is the stay of whoever last used a move.
	mover *stayClues
	// rocks is set for a side that has Stealth Rock on it.
	rocks [2]bool
}

// clues is what the events have told about one Pokémon.
type clues struct {
	// spent is the PP that each of its own moves has cost.
	spent map[moveID]int
	past  history
	// itemChanged means that it no longer holds what it brought. choseFreely means that it used two moves in one stay
	// before that.
	itemChanged, choseFreely bool
	// tries counts the times that it has failed to wake or to thaw, and rested marks a sleep of its own making.
	tries  int
	rested bool
	tells
}

// stayClues is what the events have told about the Pokémon at one position, since it came out.
type stayClues struct {
	slot int
	// spent is the PP that each move has cost in this stay, or since it transformed.
	spent map[moveID]int
	// moveWithItem is the last move that it chose while holding what it holds now.
	moveWithItem moveID
	lostItem     bool
	// movedLast means that its last try at a move went ahead.
	movedLast bool
	// pressing means that it has announced an ability that drains PP.
	pressing bool

	transformed bool
	modelSide   Side
	modelSlot   int

	confusionChecks, substituteHits int
	// rampageHits counts the hits of a rampage that may still be going on.
	rampageHits int
	// lastBlow is the percentage that the last hit took.
	lastBlow int
	// percent is its HP, and beganTurn means that it has been out as a turn began.
	percent   int
	beganTurn bool
}

func readChronicle(mech *mechanics, events []Event) *chronicle {
	h := &chronicle{mechanics: mech, mover: &stayClues{}}
	for i := range events {
		e := &events[i]
		if e.Side < Nobody && e.Pokemon != "" && e.Position != Benched {
			h.read(e)
		}
		h.readTells(e)
	}
	return h
}

func (h *chronicle) read(e *Event) {
	c, stay := &h.team[e.Side][e.Slot], &h.stays[e.Side][e.Position]
	if e.Cause.Ability != "" && e.Cause.Side == e.Side {
		// One that works once in a battle shows itself only by doing so.
		c.past.spentAbilities = ^onceSet(0)
	}
	switch e.Kind {
	case SentOut:
		*stay = stayClues{slot: e.Slot}
	case SwappedPlaces:
		h.stays[e.Side][0], h.stays[e.Side][1] = h.stays[e.Side][1], h.stays[e.Side][0]
	case Unmasked:
		c.takeOver(&h.team[e.Side][stay.slot], stay)
		stay.slot = e.Slot
	case Transformed:
		stay.transformed, stay.spent = true, nil
		stay.modelSide = e.Side ^ Side(count(e.Target.IsFoe()))
		stay.modelSlot = h.stays[stay.modelSide][e.Target.Position()].slot
	case UsedMove:
		h.readUse(e, c, stay)
	case MoveLearnt:
		// A Choice item holds nobody to a move that has been replaced.
		stay.moveWithItem = noMove
	case PPChanged:
		c.pay(stay, byName.moves[e.Name], -e.Amount)
	case Avoided, Unaffected, MoveFailed:
		h.mover.rampageHits = 0
	case ItemUsed, ItemLost, ItemGained:
		c.readItem(e, stay)
	case Fainted:
		stay.pressing = false
	default:
		c.readAffliction(e, stay)
	}
}

// takeOver claims what was put down to another during a stay under an Illusion.
func (c *clues) takeOver(seemed *clues, stay *stayClues) {
	c.tries, c.rested = seemed.tries, seemed.rested
	for id, cost := range stay.spent {
		addCost(&seemed.spent, id, -cost)
		addCost(&c.spent, id, cost)
	}
}

func (h *chronicle) readUse(e *Event, c *clues, stay *stayClues) {
	id := byName.moves[e.Name]
	m := &h.mechanics.moves[id]
	h.mover = stay
	if e.Cause.Move != "" || e.Cause.Ability != "" || id == noMove {
		return
	}
	stay.movedLast = true
	if stay.rampageHits == 0 || id != stay.moveWithItem {
		stay.rampageHits = 0
		c.pay(stay, id, 1+h.pressureOn(e, m))
	}
	if m.onUser.gives == Rampage {
		stay.rampageHits = (stay.rampageHits + 1) % 3
	}
	if last := stay.moveWithItem; last != noMove && last != id && !c.itemChanged && !stay.transformed {
		c.choseFreely = true
	}
	stay.moveWithItem = id
}

// pressureOn counts the foes that take another PP from a move.
func (h *chronicle) pressureOn(e *Event, m *move) (extra int) {
	if !m.has(alwaysPressured) && (m.target.staysAtHome() && m.target != atField || m.target == atFoeSide) {
		return 0
	}
	for position, foe := range h.stays[e.Side.Foe()] {
		extra += count(foe.pressing && (e.Target == NoTarget || e.Target == AtFoe(position)))
	}
	return extra
}

func (c *clues) pay(stay *stayClues, id moveID, cost int) {
	addCost(&stay.spent, id, cost)
	if !stay.transformed {
		addCost(&c.spent, id, cost)
	}
}

func addCost(spent *map[moveID]int, id moveID, cost int) {
	if *spent == nil {
		*spent = map[moveID]int{}
	}
	(*spent)[id] += cost
}

func (c *clues) readItem(e *Event, stay *stayClues) {
	c.itemChanged = true
	stay.moveWithItem = noMove
	stay.lostItem = stay.lostItem || e.Kind != ItemGained
	if item := byName.items[e.Name]; e.Kind == ItemUsed {
		c.past.lastItem = item
		c.past.ateBerry = c.past.ateBerry || item.isBerry()
	}
}

// readAffliction follows the hits that a Pokémon takes, and the conditions that count its tries.
func (c *clues) readAffliction(e *Event, stay *stayClues) {
	switch by := e.Cause.Condition; e.Kind {
	case CouldNotMove:
		stay.movedLast, stay.rampageHits = false, 0
		c.tries += count(by == Sleep || by == Freeze)
	case Announced:
		c.tries += count(by == Sleep)
		stay.confusionChecks += count(by == Confusion)
		stay.pressing = stay.pressing || abilities[byName.abilities[e.Cause.Ability]].traits&drainsPP != 0
	case Damaged:
		if e.Cause.Move != "" && e.Cause.Side != e.Side {
			stay.lastBlow = e.Amount
			c.past.timesHit++
		}
	case SubstituteHit:
		stay.substituteHits++
	case Began:
		c.readBeginning(e, stay)
	default:
	}
}

func (c *clues) readBeginning(e *Event, stay *stayClues) {
	switch e.Condition {
	case Sleep, Freeze:
		c.tries, c.rested = 0, e.Cause.Move == moveRest.name()
	case Confusion:
		stay.confusionChecks = 0
		if e.Cause.Condition == Rampage {
			stay.rampageHits = 0
		}
	case Substitute:
		stay.substituteHits = 0
	default:
	}
}
