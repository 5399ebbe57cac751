package live

// timers lists all that the seat can count down.
func (st *seat) timers() (timers []Timer) {
	add := func(who Side, c Condition, turns Range) { timers = append(timers, Timer{who, c, turns}) }
	addKnown := func(who Side, c Condition, turns uint8) {
		if turns > 0 {
			add(who, c, exactly(int(turns)))
		}
	}

	s := st.truth
	addKnown(Nobody, s.weather, s.weatherTurns)
	addKnown(Nobody, s.terrain, s.terrainTurns)
	for who := range Nobody {
		sd, f := &s.sides[who], s.fighter(who)
		for screen := Reflect; screen <= AuroraVeil; screen++ {
			if who == st.who {
				addKnown(who, screen, sd.conditions[screen])
			} else if sd.conditions[screen] > 0 {
				add(who, screen, st.foesScreenTurns(screen))
			}
		}
		addKnown(who, Wish, sd.conditions[Wish])
		if f.status == Sleep {
			add(who, Sleep, st.sleepTurns(f))
		}
		if f.confusionTurns > 0 {
			left := counterLeft(2, 5, st.history.activeOf(who).stay.confusionChecks)
			add(who, Confusion, Range{left.Min - 1, left.Max - 1})
		}
		addKnown(who, Taunt, f.tauntTurns)
		addKnown(who, Encore, f.encore.turns)
		addKnown(who, Disable, f.disable.turns)
		addKnown(who, Yawn, f.yawnTurns)
	}
	return timers
}

// foesScreenTurns is a range until it is known whether the screen was raised with an item that makes it last.
func (st *seat) foesScreenTurns(screen Condition) Range {
	foe := st.who.Foe()
	raised := st.history.screens[foe][screen]
	age := st.screenAge(raised)
	item, known := raised.item, raised.itemChanged
	if !known {
		item = st.history.team[foe][raised.slot].firstItem
		known = item != noItem
	}
	switch {
	case age >= fieldTurns, items[item].extendsScreens:
		return exactly(longScreenTurns - age)
	case known:
		return exactly(fieldTurns - age)
	}
	return Range{fieldTurns - age, longScreenTurns - age}
}

// sleepTurns is how many more tries at a move a sleeping fighter will lose.
func (st *seat) sleepTurns(f *fighter) Range {
	turns := emptyRange
	for _, ability := range st.possibleAbilities(f.side) {
		p := pokemon{ability: ability, sleptByFoe: f.sleptByFoe}
		left := st.history.activeOf(f.side).sleepLeft(&p)
		turns.widen((left.Min - 1) / p.sleepPerTry())
		turns.widen((left.Max - 1) / p.sleepPerTry())
	}
	return turns
}
