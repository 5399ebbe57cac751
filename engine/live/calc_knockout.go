package live

import (
	"cmp"
	"slices"
)

// Knockout is how soon the move of a [Calc] knocks out, if it is used turn after turn and the defender does nothing.
type Knockout struct {
	// Uses is the fewest that can, or 0 if MaxUses cannot. Chance is that of so many, from 0 to 1.
	Uses   int
	Chance float64
	// Outright is the part of Chance that does not wait for the end of the last turn.
	Outright float64
	// Sure is the fewest uses that always do, or 0 if MaxUses may not.
	Sure int
	// Outlasts says that the attacker may faint first, as by recoil.
	Outlasts bool
	// After names what else bears on the first Uses turns, such as "Stealth Rock" or "the fall in Sp. Atk".
	After []string
}

// Knockout plays every way that the rolls can fall. The error is that of [Calc.Damage].
func (c Calc) Knockout() (Knockout, error) {
	b, err := c.newBench()
	if err != nil {
		return Knockout{}, err
	}
	var ko Knockout
	ways := []*way{{b.start, 1}}
	for uses := 1; uses <= MaxUses && len(ways) > 0; uses++ {
		var turn spreading
		for _, w := range ways {
			b.spread(w, &turn)
		}
		if ko.Uses == 0 && turn.knockedOut > 0 {
			ko.Uses, ko.Chance, ko.Outright = uses, turn.knockedOut, turn.outright
		}
		if ways, ko.Outlasts = turn.ways, ko.Outlasts || turn.escaped; len(ways) == 0 && !ko.Outlasts {
			ko.Sure = uses
		}
	}
	if ko.Sure == ko.Uses && ko.Sure != 0 {
		ko.Chance = 1 // The sum may have been rounded.
	}
	ko.After = b.influences(cmp.Or(ko.Uses, MaxUses))
	return ko, nil
}

// way is a state that the battle may be in, with its chance.
type way struct {
	state  state
	chance float64
}

// likeness is what tells two ways apart. The rest of a state hardly bears on the hits to come.
type likeness struct {
	hp     int
	item   itemID
	form   speciesID
	stages stages
}

// spreading is the ways in which one turn can end.
type spreading struct {
	ways                 []*way
	alike                map[likeness]*way
	knockedOut, outright float64
	// escaped says that the defender may outlast the attacker.
	escaped bool

	// totals are those of the last way, which the next shares if its greatest hits are the same.
	totals   []rolledTotal
	greatest []gaugedBlow
}

// spread plays one turn from a way, once for each amount of damage that the move may do.
func (b *bench) spread(from *way, turn *spreading) {
	b.resume(&from.state)
	b.rolls = append(b.rolls[:0], DamageRolls-1)
	if b.use(measuring); turn.totals == nil || !slices.Equal(b.blows, turn.greatest) {
		turn.greatest = slices.Clone(b.blows)
		turn.totals = totalsOf(b.measure(&from.state, 1))
	}
	for _, total := range turn.totals {
		s, chance := b.resume(&from.state), from.chance*total.chance
		b.rolls = append(b.rolls[:0], total.rolls...)
		b.use(inEarnest)
		if b.defender.hp == 0 {
			turn.outright += chance
		}
		switch b.endTurn(); {
		case b.defender.hp == 0:
			turn.knockedOut += chance
		case b.attacker.hp == 0:
			turn.escaped = true
		default:
			turn.add(s, b.defender, chance)
		}
	}
}

func (turn *spreading) add(s *sim, defender *pokemon, chance float64) {
	key := likeness{defender.hp, defender.item, defender.species, defender.stages}
	if same := turn.alike[key]; same != nil {
		same.chance += chance
		return
	}
	if turn.alike == nil {
		turn.alike = map[likeness]*way{}
	}
	turn.alike[key] = &way{s.state, chance}
	turn.ways = append(turn.ways, turn.alike[key])
}

// rolledTotal is a sum that a move's hits may come to, with one of the lists of rolls that give it.
type rolledTotal struct {
	damage int
	chance float64
	rolls  []int
}

func totalsOf(hits [][DamageRolls]int) []rolledTotal {
	totals := []rolledTotal{{chance: 1}}
	for _, rolls := range hits {
		var longer []rolledTotal
		for _, total := range totals {
			for roll, damage := range rolls {
				damage += total.damage
				i, found := slices.BinarySearchFunc(longer, damage, func(t rolledTotal, damage int) int { return t.damage - damage })
				if !found {
					longer = slices.Insert(longer, i, rolledTotal{damage: damage, rolls: append(slices.Clip(total.rolls), roll)})
				}
				longer[i].chance += total.chance / DamageRolls
			}
		}
		totals = longer
	}
	return totals
}

// influences reads the events of some uses with the least rolls, and with the most.
func (b *bench) influences(uses int) (names []string) {
	d := b.describe()
	events := slices.Clone(b.opening)
	for _, roll := range [...]int{0, DamageRolls - 1} {
		s := b.resume(&b.start)
		s.log = &log{knowledge: s.firstKnowledge()}
		b.rolls = append(b.rolls[:0], roll)
		for left := uses; left > 0 && b.bothStand(); left-- {
			before := len(s.log.events)
			b.use(inEarnest)
			b.endTurn()
			events = append(events, slices.DeleteFunc(slices.Clone(s.log.events[before:]), func(e Event) bool {
				// Healing and stages come too late for the last use, unless they come between its hits.
				return left == 1 && len(b.blows) < 2 && (e.Kind == Healed || e.Kind == StatChanged)
			})...)
		}
	}
	for _, e := range events {
		if name := b.influenceOf(e, &d); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (b *bench) influenceOf(e Event, d *Damage) string {
	switch e.Kind {
	case Damaged, Healed, Endured:
		if e.isAbout(b.defender) && e.Cause.Move == "" {
			return cmp.Or(e.Cause.Item, e.Cause.Ability, e.Cause.Condition.String())
		}
	case StatChanged:
		if e.isAbout(b.attacker) && e.Stat == d.AttackStat || e.isAbout(b.defender) && e.Stat == d.DefenseStat {
			return [...]string{"the fall in ", "the rise in "}[count(e.Amount > 0)] + e.Stat.String()
		}
	default:
	}
	return ""
}
