package live

// memory is a condition that is in play. Each entry says what it uses the last fields for.
type memory struct {
	id     Condition
	turns  uint8
	source ref
	on     bool
	count  int8
	target Target
	since  uint16
	move   moveID
	amount int16
}

// conditionList holds the conditions of a Pokémon, a side, a position or the field. One that ends leaves a gap with
// NoCondition in it, so a pointer to another stays good. It has far more room than a battle has been seen to need, and
// refuses a condition if it is full.
type conditionList struct {
	// present has a bit for each condition in the list, and hears sums up their hooks.
	present [(conditionCount + 63) / 64]uint64
	hears   eventSet
	used    uint8
	list    [16]memory
}

func (l *conditionList) all() []memory        { return l.list[:l.used] }
func (l *conditionList) has(c Condition) bool { return l.present[c/64]&(1<<(c%64)) != 0 }

func (l *conditionList) find(c Condition) *memory {
	all := l.all()
	for i := range all {
		if all[i].id == c {
			return &all[i]
		}
	}
	return nil
}

// add returns where it put the condition, or nil.
func (l *conditionList) add(c memory) *memory {
	var place *memory
	if int(l.used) < len(l.list) {
		place = &l.list[l.used]
		l.used++
	} else if place = l.find(NoCondition); place == nil {
		return nil
	}
	*place = c
	l.count(c.id)
	return place
}

func (l *conditionList) remove(c Condition) {
	if found := l.find(c); found != nil {
		*found = memory{}
	}
	for l.used > 0 && l.list[l.used-1].id == NoCondition {
		l.used--
	}
	l.recount()
}

func (l *conditionList) clear() {
	clear(l.all())
	l.used = 0
	l.recount()
}

func (l *conditionList) count(c Condition) {
	l.present[c/64] |= 1 << (c % 64)
	l.hears |= conditions[c].hears
}

func (l *conditionList) recount() {
	clear(l.present[:])
	l.hears = 0
	for _, c := range l.all() {
		if c.id != NoCondition {
			l.count(c.id)
		}
	}
}

func (p *pokemon) has(c Condition) bool          { return p.conditions.has(c) }
func (p *pokemon) condition(c Condition) *memory { return p.conditions.find(c) }

// spotOf returns the conditions of the position where a Pokémon stands.
func (s *state) spotOf(p *pokemon) *conditionList { return &s.sideOf(p).spots[p.position&1] }
