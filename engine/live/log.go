package live

// log collects the events of a battle, and remembers what they have shown.
type log struct {
	events []Event
	knowledge
	deductions
}

// The rules report through the functions here. Each is small enough to be inlined, so that with no log it costs one
// comparison. A nil Pokémon stands for the whole field.

func (s *sim) note(kind EventKind, p *pokemon, by cause) {
	if s.log != nil {
		s.record(kind, p, by)
	}
}

// noteWhy is note with words of its own. See [Event] for how they are read.
func (s *sim) noteWhy(kind EventKind, p *pokemon, by cause, why string) {
	if s.log != nil {
		s.record(kind, p, by).Why = why
	}
}

// announce tells of an effect that has no event of its own.
func (s *sim) announce(p *pokemon, by cause, why string) { s.noteWhy(Announced, p, by, why) }

// announceBoost tells which stat a Pokémon's ability has begun to boost.
func (s *sim) announceBoost(p *pokemon, stat Stat) {
	if s.log != nil {
		event := s.record(Announced, p, p.byAbility())
		event.Why, event.Stat = "boosts {its} "+stat.String(), stat
	}
}

func (s *sim) noteAmount(kind EventKind, p *pokemon, amount int, by cause) {
	if s.log != nil {
		s.record(kind, p, by).Amount = amount
	}
}

func (s *sim) noteCondition(kind EventKind, p *pokemon, c Condition, by cause) {
	if s.log != nil {
		s.recordCondition(kind, p, c, by)
	}
}

// noteName is for the name of an item, which it shows.
func (s *sim) noteName(kind EventKind, p *pokemon, name string, by cause) {
	if s.log != nil {
		s.recordName(kind, p, name, by)
	}
}

func (s *sim) noteStat(kind EventKind, p *pokemon, stat Stat, amount int8, by cause) {
	if s.log != nil {
		s.recordStat(kind, p, stat, amount, by)
	}
}

// noteHP reports a change of HP, given what it was before.
func (s *sim) noteHP(kind EventKind, p *pokemon, before int, by cause) {
	if s.log != nil {
		s.recordHP(kind, p, before, by)
	}
}

// noteMove reports that a move was forbidden, shown or learnt.
func (s *sim) noteMove(kind EventKind, p *pokemon, id moveID, by cause) {
	if s.log != nil {
		s.recordMove(kind, p, id, by)
	}
}

// notePP reports that a move gained PP, or lost some.
func (s *sim) notePP(p *pokemon, id moveID, change int, by cause) {
	if s.log != nil {
		s.recordMove(PPChanged, p, id, by).Amount = change
	}
}

func (s *sim) noteUse(h hit) {
	if s.log != nil {
		s.recordUse(h)
	}
}

// said counts the events so far, for the rules that speak only if nothing else has.
func (s *sim) said() int {
	if s.log == nil {
		return 0
	}
	return len(s.log.events)
}

// noteFailure reports that a move failed, unless an event since its use has said what became of it.
func (s *sim) noteFailure(h hit, said int) {
	if s.log != nil {
		s.recordFailure(h, said)
	}
}

// noteBegan reports a condition, if it is one that is told of. It gives the memory's move as the event's Name, and the
// count of a hazard or of Stockpile as its Amount. Call it again when another layer is added.
func (s *sim) noteBegan(p *pokemon, held *memory, by cause) {
	if s.log != nil {
		s.recordBegan(p, held, by)
	}
}

func (s *sim) noteEnded(p *pokemon, c Condition, by cause) {
	if s.log != nil {
		s.recordEnded(p, c, by)
	}
}

func (s *sim) noteTypes(p *pokemon, by cause) {
	if s.log != nil {
		s.recordTypes(p, by)
	}
}

func (s *sim) noteStages(p *pokemon, by cause) {
	if s.log != nil {
		s.record(StagesSet, p, by).Stages = p.stages
	}
}

// noteAbility comes before the ability changes. If it is taken from a model, that shows the model's too.
func (s *sim) noteAbility(p *pokemon, id abilityID, model *pokemon, by cause) {
	if s.log != nil {
		s.recordAbility(p, id, model, by)
	}
}

// noteSwappedAbilities comes before the abilities change.
func (s *sim) noteSwappedAbilities(a, b *pokemon, by cause) {
	if s.log != nil {
		s.recordSwappedAbilities(a, b, by)
	}
}

func (s *sim) noteForm(kind EventKind, p *pokemon, by cause) {
	if s.log != nil {
		s.recordForm(kind, p, by)
	}
}

func (s *sim) noteTransformed(p, model *pokemon, by cause) {
	if s.log != nil {
		s.recordTransformed(p, model, by)
	}
}

// noteUnmasked comes just after the Illusion has ended.
func (s *sim) noteUnmasked(p, lookedLike *pokemon, by cause) {
	if s.log != nil {
		s.recordUnmasked(p, lookedLike, by)
	}
}

// noteWithdrew is given the move that the Pokémon leaves by, or noMove.
func (s *sim) noteWithdrew(p *pokemon, after moveID) {
	if after == noMove {
		s.note(Withdrew, p, cause{})
	} else {
		s.note(Withdrew, p, p.byMove(after))
	}
}

func (s *sim) noteSentOut(p *pokemon, draggedBy cause) {
	if s.log != nil {
		s.recordSentOut(p, draggedBy)
	}
}

func (s *sim) noteRevived(p *pokemon, by cause) {
	if s.log != nil {
		s.recordRevived(p, by)
	}
}

// notePassed reports what a newcomer has been handed.
func (s *sim) notePassed(p *pokemon, by cause) {
	if s.log != nil {
		s.recordPassed(p, by)
	}
}

// noteStrength reports a hit that is critical, or that the target's types make stronger or weaker.
func (s *sim) noteStrength(h hit) {
	if s.log != nil {
		s.recordStrength(h)
	}
}

func (s *sim) noteEnd() {
	if s.log == nil {
		return
	}
	event := s.record(BattleEnded, nil, cause{})
	event.Side = s.winner
	if s.turn > s.rules.lastTurn() {
		event.Amount = s.rules.lastTurn()
	}
}
