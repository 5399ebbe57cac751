package live

import "slices"

// clues is what the events have told both sides about one Pokémon, beyond how it stands now.
type clues struct {
	seen bool

	// moves lists its own moves in the order in which they were shown, with the PP that each has cost.
	moves []shownMove
	// firstItem is what it held at the start, if that was shown.
	firstItem itemID
	// itemChanged means that it no longer holds its first item, but laterItem.
	itemChanged bool
	laterItem   itemID
	// choseFreely means that it used two moves in one stay, with its first item.
	choseFreely bool

	// sleepTries counts the times that it has failed to wake.
	sleepTries int
	stay       stay
}

// stay is the part of the clues that ends when the Pokémon leaves.
type stay struct {
	// moveWithItem is the last move that it used while holding what it holds now.
	moveWithItem moveID
	transformed  bool
	copiedMoves  []shownMove
	lostItem     bool

	confusionChecks int
	substituteHits  int
	// rampageTurns counts the turns of a rampage that may still be going on.
	rampageTurns int
	// lastBlow is the percentage that the last hit took.
	lastBlow int
}

type shownMove struct {
	id    moveID
	spent int
}

// screenClue says when a screen went up, and who raised it.
type screenClue struct {
	turn, slot int
	// itemChanged means that it no longer held its first item then, but item.
	itemChanged bool
	item        itemID
}

// history is what a careful spectator remembers. It is read from the events alone.
type history struct {
	team    [2][MaxTeam]clues
	screens [2][sideConditionCount]screenClue

	turn   int
	active [2]int
	// pressing marks a side whose active Pokémon has announced an ability that drains PP.
	pressing [2]bool
}

func readHistory(events []Event) *history {
	h := &history{}
	for i := range events {
		h.read(&events[i])
	}
	return h
}

func (h *history) activeOf(who Side) *clues { return &h.team[who][h.active[who]] }

func (h *history) read(e *Event) {
	byName := loadIndex()
	if e.Cause.Item != "" {
		h.activeOf(e.Cause.Side).held(e.Cause.Item)
	}
	if e.Kind == TurnBegan {
		h.turn = e.Amount
	}
	if e.Pokemon == "" {
		return
	}

	c := &h.team[e.Side][e.Slot]
	switch e.Kind {
	case SentOut:
		c.seen = true
		c.stay = stay{}
		h.active[e.Side] = e.Slot
		h.pressing[e.Side] = false
	case Announced:
		h.pressing[e.Side] = h.pressing[e.Side] || abilities[byName.abilities[e.Cause.Ability]].drainsPP
	case UsedMove:
		c.used(byName.moves[e.Name], h.pressing[e.Side.Foe()])
	case CouldNotMove:
		c.show(byName.moves[e.Name], 0)
		c.lostTurn(e.Cause.Condition)
	case Avoided, Unaffected:
		h.activeOf(e.Side.Foe()).stay.rampageTurns = 0
	case MoveFailed:
		c.stay.rampageTurns = 0
	case Damaged:
		if e.Cause.Condition == Confusion {
			c.lostTurn(Confusion)
		} else if e.Cause.Move != "" {
			c.stay.lastBlow = e.Amount
		}
	case SubstituteHit:
		c.stay.substituteHits++
	case Began:
		c.began(e)
		if Reflect <= e.Condition && e.Condition <= AuroraVeil {
			h.screens[e.Side][e.Condition] = screenClue{h.turn, e.Slot, c.itemChanged, c.laterItem}
		}
	case ItemUsed, ItemLost:
		c.held(e.Name)
		c.stay.lostItem = true
		c.nowHolds(noItem)
	case ItemGained:
		c.nowHolds(byName.items[e.Name])
	case Transformed:
		c.stay.transformed = true
	default:
	}
}

func (c *clues) held(item string) {
	if !c.itemChanged {
		c.firstItem = loadIndex().items[item]
	}
}

func (c *clues) nowHolds(item itemID) {
	c.itemChanged = true
	c.laterItem = item
	c.stay.moveWithItem = noMove
}

// used notes a move, which is noMove for Struggle.
func (c *clues) used(id moveID, underPressure bool) {
	m := &moves[id]
	cost := 1
	switch {
	case c.stay.rampageTurns > 0 && m.rampages():
		cost = 0
	case underPressure && m.target != atUser && m.target != atOwnSide && m.flags&ignoresPressure == 0:
		cost = 2
	}
	c.show(id, cost)

	c.stay.confusionChecks++
	if m.rampages() {
		c.stay.rampageTurns = (c.stay.rampageTurns + 1) % 3
	} else {
		c.stay.rampageTurns = 0
	}
	if id == noMove {
		return
	}
	if last := c.stay.moveWithItem; last != noMove && last != id && !c.itemChanged && !c.stay.transformed {
		c.choseFreely = true
	}
	c.stay.moveWithItem = id
}

func (m *move) rampages() bool { return m.name == "Outrage" || m.name == "Petal Dance" }

// show notes that it has a move, and has paid some PP for it.
func (c *clues) show(id moveID, cost int) {
	if id == noMove {
		return
	}
	list := &c.moves
	if c.stay.transformed {
		list = &c.stay.copiedMoves
	}
	if i := slices.IndexFunc(*list, func(m shownMove) bool { return m.id == id }); i >= 0 {
		(*list)[i].spent += cost
	} else {
		*list = append(*list, shownMove{id, cost})
	}
}

func (c *clues) lostTurn(to Condition) {
	c.stay.rampageTurns = 0
	switch to {
	case Sleep:
		c.sleepTries++
	case Confusion, Paralysis:
		c.stay.confusionChecks++
	default:
	}
}

func (c *clues) began(e *Event) {
	switch e.Condition {
	case Sleep:
		c.sleepTries = 0
		c.stay.rampageTurns = 0
	case Confusion:
		c.stay.confusionChecks = 0
		if e.Cause.Condition == Rampage {
			c.stay.rampageTurns = 0
		}
	case Substitute:
		c.stay.substituteHits = 0
	default:
	}
}
