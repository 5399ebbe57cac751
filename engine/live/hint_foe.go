package live

import (
	"slices"
	"sync"
)

// suspect is all that a foe which is out may be hiding.
type suspect struct {
	abilities []abilityID
	// items has the one that it is known to hold, or else noItem and then those that bear on a hint.
	items []itemID
	stats [Speed + 1]Range
	// speeds narrows stats[Speed] for each of abilities and each of speedItems, by who has moved first.
	speeds [][len(speedItems)]Range
}

// suspect takes the foe as the seat has imagined it.
func (st *seat) suspect(p *pokemon) suspect {
	truth := st.truth.at(p.side, int(p.position))
	d := st.truth.deductionOf(truth)
	su := suspect{abilities: st.possibleAbilities(p, &d), items: st.possibleItems(p, &d), stats: st.possibleStats(p, &d)}
	if st.truth.hasUsualStats(truth, &d) {
		if narrowed := st.narrowedByOrder(su, p, &d); len(narrowed.abilities) > 0 {
			return narrowed
		}
	}
	// If nothing fits, the foe is not what it is taken for, and the order tells nothing.
	for range su.abilities {
		su.speeds = append(su.speeds, [...]Range{su.stats[Speed], su.stats[Speed]})
	}
	return su
}

// certainAbility is noAbility until only one is left.
func (su *suspect) certainAbility() abilityID {
	if len(su.abilities) == 1 {
		return su.abilities[0]
	}
	return noAbility
}

// copiesOwn reports whether a foe has transformed into one of the seat's own, which hides nothing from it.
func (st *seat) copiesOwn(p *pokemon) bool {
	return p.transformed && st.chronicle.stays[p.side][p.position].modelSide == st.who
}

// possibleAbilities is never empty.
func (st *seat) possibleAbilities(p *pokemon, d *deduction) (possible []abilityID) {
	truth := st.truth.at(p.side, int(p.position))
	if _, known := st.truth.shownAbility(truth); known || st.copiesOwn(p) {
		return []abilityID{p.ability}
	}
	if st.truth.log.stays[truth.ref].abilityChanged {
		// It has it from one of its own team.
		for _, member := range st.foes {
			possible = append(possible, member.form.facts().abilities...)
		}
		slices.Sort(possible)
		return slices.Compact(possible)
	}
	all := d.form.facts().abilities
	for place, id := range all {
		if ruledOut := d.ruledOut&(1<<place) != 0 || d.entered && loudAbilities()[id]; !ruledOut {
			possible = append(possible, id)
		}
	}
	if possible == nil {
		return []abilityID{noAbility}
	}
	return possible
}

// loudAbilities marks those that show themselves whenever their bearer comes out against a foe. It finds them by
// starting each twice, which one that depends on the weather or works once does not answer.
var loudAbilities = sync.OnceValue(func() (loud [abilityCount]bool) {
	team := []Set{{Species: "Mew", Level: MaxLevel, Moves: []string{"Splash"}}}
	b, err := New([2][]Set{team, team}, 0)
	if err != nil {
		panic("live: " + err.Error())
	}
	s, before := b.sim, b.sim.state
	for id := range abilityCount {
		s.state = before
		p := s.at(0, 0)
		s.putAbility(p, id)
		s.startAbility(p)
		said := s.said()
		s.startAbility(p)
		loud[id] = p.ability == id && s.said() > said
	}
	return loud
})

func (st *seat) possibleItems(p *pokemon, d *deduction) []itemID {
	seen := &st.foes[p.slot]
	if seen.itemKnown || d.itemless {
		return []itemID{p.item}
	}
	usedStatusMove := false
	for id, cost := range seen.spent {
		usedStatusMove = usedStatusMove || cost > 0 && st.truth.mechanics.moves[id].isStatus()
	}
	possible := tellingItems()
	if !st.truth.rules.Preview {
		possible = tellingRentalItems()
	}
	return slices.DeleteFunc(slices.Clone(possible), func(id itemID) bool {
		return id.is(isChoiceItem) && seen.choseFreely || id == itemAssaultVest && usedStatusMove ||
			id == itemEviolite && !p.own.species.facts().evolves
	})
}

// anyItem stands for all those that bear on a move only by being there, as on Knock Off.
const anyItem = itemLeftovers

// tellingItems is noItem, anyItem, and those that can help their holder against a move without having shown.
var tellingItems = sync.OnceValue(func() []itemID {
	telling := []itemID{noItem, anyItem, itemChoiceScarf}
	for id := range itemCount {
		e := &items[id]
		guards := e.hears.has(evDefense) || id == itemFocusSash || id == itemBrightPowder
		if guards || id.is(halvesOneHit|ignoresSunAndRain|shieldsAbility) {
			telling = append(telling, id)
		}
	}
	return telling
})

// tellingRentalItems is those of tellingItems that a rental may hold.
var tellingRentalItems = sync.OnceValue(func() []itemID {
	held := map[itemID]bool{noItem: true, anyItem: true}
	for _, sets := range slices.Concat(singlesRentals().bySpecies, doublesRentals().bySpecies) {
		for i := range sets {
			held[sets[i].ready.item] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(tellingItems()), func(id itemID) bool { return !held[id] })
})

func (st *seat) possibleStats(p *pokemon, d *deduction) (stats [Speed + 1]Range) {
	least, most := st.extremeTraining(p)
	stats[HP] = Range{int(least.formOf(p.own.species).stats[HP]), int(most.formOf(p.own.species).stats[HP])}
	for stat := Attack; stat <= Speed; stat++ {
		if st.truth.rules.Preview {
			least.nature.lowers, most.nature.raises = stat, stat
		}
		switch base := int(p.species.facts().base[stat]); {
		case d.statsMixed, p.transformed && !st.copiesOwn(p):
			stats[stat] = anyStat
		case p.transformed:
			stats[stat] = exactly(int(p.stats[stat]))
		default:
			stats[stat] = Range{least.statFrom(stat, base), most.statFrom(stat, base)}
		}
	}
	if p.has(PowerTrick) != p.has(PowerShift) && !p.transformed {
		stats[Attack], stats[Defense] = stats[Defense], stats[Attack]
	}
	return stats
}

// extremeTraining returns a foe with the least training that it may have in each stat, and with the most.
func (st *seat) extremeTraining(p *pokemon) (least, most pokemon) {
	rules, mech := st.truth.rules, st.truth.mechanics
	untrained, trained := Set{Level: p.level, EVs: &Spread{}, IVs: &Spread{}}, Set{Level: p.level}
	switch {
	case rules.Preview && mech.statPoints:
		trained.EVs = new(evenSpread(MaxStatPoints))
	case rules.Preview:
		trained.EVs = new(evenSpread(MaxEVs))
	}
	// These cannot fail, since every figure is in range.
	_, _ = least.train(untrained, mech), most.train(trained, mech)
	if rules.Preview {
		return least, most
	}
	sets := rules.rentals().setsOf(p.firstSpecies)
	for stat := range least.training {
		leavesUntrained := func(r rental) bool { return r.IVs != nil && r.IVs[stat] == 0 }
		if !slices.ContainsFunc(sets, leavesUntrained) {
			least.training[stat] = most.training[stat]
		}
	}
	return least, most
}

// narrowedByOrder drops the abilities and the item that no Speed fits.
func (st *seat) narrowedByOrder(su suspect, p *pokemon, d *deduction) suspect {
	all := su.abilities
	su.abilities = nil
	scarfFits := false
	for _, id := range all {
		var speeds [len(speedItems)]Range
		for column, item := range speedItems {
			speeds[column] = emptyRange
			if column == 0 || len(su.items) > 1 && slices.Contains(su.items, item) {
				speeds[column] = st.speedsSeen(p, d, id, column).within(su.stats[Speed])
			}
		}
		if !speeds[0].isEmpty() || !speeds[1].isEmpty() {
			su.abilities = append(su.abilities, id)
			su.speeds = append(su.speeds, speeds)
			scarfFits = scarfFits || !speeds[1].isEmpty()
		}
	}
	if !scarfFits && len(su.items) > 1 {
		su.items = slices.DeleteFunc(slices.Clone(su.items), func(id itemID) bool { return id == itemChoiceScarf })
	}
	return su
}

// speedsSeen reads the bounds, which go by the ability and the item that a foe was brought with. Where it has lost one
// of those unseen, every row or column counts.
func (st *seat) speedsSeen(p *pokemon, d *deduction, ability abilityID, column int) Range {
	seen, all := &st.foes[p.slot], d.form.facts().abilities
	anyRow := !slices.Contains(all, ability) || st.truth.log.stays[st.truth.at(p.side, int(p.position)).ref].abilityChanged
	anyColumn := seen.itemKnown && seen.firstItem == noItem
	if seen.itemKnown {
		column = max(0, slices.Index(speedItems[:], seen.firstItem))
	}
	speeds := emptyRange
	for row, id := range all {
		for other, bounds := range d.speeds[row] {
			if (anyRow || id == ability) && (anyColumn || other == column) {
				speeds.widen(bounds)
			}
		}
	}
	return speeds
}
