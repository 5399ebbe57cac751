package live

// log collects the events of a battle, and remembers what they have shown.
type log struct {
	events []Event
	shown  [2][MaxTeam]shown
	order  [2]orderClue
}

// shown is what the battle has made public about one Pokémon.
type shown struct {
	species, ability bool
	// ruledOut holds those of its species' abilities that it has been seen not to have.
	ruledOut abilitySet
	misfits  misfits
	// item is set once everyone knows what it holds now, which may be nothing.
	item  bool
	moves [MaxMoves]bool
	// copiedMoves is the same for the moves that it has while transformed.
	copiedMoves [MaxMoves]bool
}

// The rules report through the note functions. Each is small enough to be inlined, so that with no log it costs one
// comparison.

func (s *sim) note(kind EventKind, f *fighter, by cause) {
	if s.log != nil {
		s.record(kind, f, by)
	}
}

func (s *sim) noteAmount(kind EventKind, f *fighter, amount int, by cause) {
	if s.log != nil {
		s.record(kind, f, by).Amount = amount
	}
}

func (s *sim) noteCondition(kind EventKind, f *fighter, c Condition, by cause) {
	if s.log != nil {
		s.record(kind, f, by).Condition = c
	}
}

func (s *sim) noteName(kind EventKind, f *fighter, name string, by cause) {
	if s.log != nil {
		s.record(kind, f, by).Name = name
	}
}

func (s *sim) noteStat(kind EventKind, f *fighter, stat Stat, amount int8, by cause) {
	if s.log != nil {
		s.recordStat(kind, f, stat, amount, by)
	}
}

// noteHP reports a change of HP, given what it was before.
func (s *sim) noteHP(kind EventKind, f *fighter, before int, by cause) {
	if s.log != nil {
		s.recordHP(kind, f, before, by)
	}
}

// noteBound reports a condition that binds one move, such as Encore.
func (s *sim) noteBound(f *fighter, c Condition, id moveID, by cause) {
	if s.log != nil {
		event := s.record(Began, f, by)
		event.Condition = c
		event.Name = moves[id].name
	}
}

// noteMove reports that a move was used or forbidden, either of which shows it.
func (s *sim) noteMove(kind EventKind, f *fighter, id moveID, by cause) {
	if s.log != nil {
		s.recordMove(kind, f, id, by)
	}
}

// noteFailure reports that a move failed, unless an event since its use has already said why.
func (s *sim) noteFailure(user *fighter) {
	if s.log == nil {
		return
	}
	last := s.log.events[len(s.log.events)-1].Kind
	if last == UsedMove || last == TypeChanged {
		s.record(MoveFailed, user, cause{})
	}
}

func (s *sim) recordStat(kind EventKind, f *fighter, stat Stat, amount int8, by cause) {
	event := s.record(kind, f, by)
	event.Stat = stat
	event.Amount = int(amount)
}

func (s *sim) recordHP(kind EventKind, f *fighter, before int, by cause) {
	earlier := f.pokemon
	earlier.hp = before
	change := f.percent() - earlier.percent()
	s.record(kind, f, by).Amount = max(change, -change)
}

func (s *sim) recordMove(kind EventKind, f *fighter, id moveID, by cause) {
	s.record(kind, f, by).Name = moves[id].name
	slot := f.slotOf(id)
	switch shown := &s.log.shown[f.side][f.slot]; {
	case slot < 0:
	case f.transformed:
		shown.copiedMoves[slot] = true
	default:
		shown.moves[slot] = true
	}
}

// record adds an event about a fighter, or about the field if f is nil, and returns it to be filled in.
func (s *sim) record(kind EventKind, f *fighter, by cause) *Event {
	event := Event{Kind: kind, Side: Nobody, Cause: s.recordCause(by)}
	if f != nil {
		event.Side = f.side
		event.Slot = int(f.slot)
		event.Pokemon = s.nameOf(f)
		event.Percent = f.percent()

		switch shown := &s.log.shown[f.side][f.slot]; kind {
		case SentOut:
			shown.species = true
			shown.copiedMoves = [MaxMoves]bool{}
		case ItemUsed, ItemLost, ItemGained:
			shown.item = true
		default:
		}
	}
	s.log.events = append(s.log.events, event)
	return &s.log.events[len(s.log.events)-1]
}

// recordCause spells a cause out. To name an ability or an item is to show it.
func (s *sim) recordCause(by cause) Cause {
	owner := s.fighter(by.side)
	shown := &s.log.shown[by.side][owner.slot]
	spelt := Cause{Side: by.side, Pokemon: s.nameOf(owner)}
	switch by.kind {
	case causeMove:
		spelt.Move = moves[by.id].name
	case causeAbility:
		spelt.Ability = abilities[by.id].name
		shown.ability = shown.ability || !owner.transformed
	case causeItem:
		spelt.Item = items[by.id].name
		shown.item = true
	default:
		return Cause{Side: Nobody, Condition: by.condition()}
	}
	return spelt
}

// nameOf returns a fighter's own name, which it keeps when it transforms.
func (s *state) nameOf(f *fighter) string { return s.sideOf(f).team[f.slot].species.entry().Name }
