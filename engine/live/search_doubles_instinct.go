package live

import "math"

// What instinct makes of a move in doubles, in bars of a foe's HP.
const (
	finishUrge  = 0.5  // a knockout, besides its damage
	flinchUrge  = 0.45 // Fake Out
	sleepUrge   = 0.6
	shelterUrge = 0.5  // protection, for one that would faint and has a partner
	paceUrge    = 0.18 // for each foe that Tailwind or Trick Room would let one of its side overtake
	// lateUrge is the share that is left of a move that its user may not live to use.
	lateUrge = 0.4
)

// impulse is the choice of one side's moves for a turn by instinct, which looks no further than a table of damage.
type impulse struct {
	*sim
	// forecasts is indexed by the places of the user and the target, and speeds by place.
	forecasts [2 * MaxPositions][2 * MaxPositions][MaxMoves]forecast
	speeds    [2 * MaxPositions]int
	// left is the HP that each would have after the moves chosen so far, and flinched marks those faked out.
	left     [2 * MaxPositions]float32
	flinched [2 * MaxPositions]bool
	// paced is set for a side once it has chosen Tailwind or Trick Room.
	paced [2]bool
}

// instincts returns what both sides would choose without looking ahead.
func (sr *doublesSearch) instincts(g *doublesGuess) (choices [2]Choice) {
	im := impulse{sim: &sr.sim}
	if im.asking == askingMoves {
		sr.survey(g, &im)
	}
	for who := range Nobody {
		left, right := im.at(who, 0), im.at(who, 1)
		first := im.choose(left, im.optionsOf(left))
		o := im.optionsOf(right)
		if _, switches := first.Switch(); switches {
			o.deeds &^= 1 << first
		}
		if first.IsMega() {
			o.extra = 0
		}
		choices[who] = Both(first, im.choose(right, o))
	}
	return choices
}

// survey fills in what everyone who is out could do to everyone else.
func (sr *doublesSearch) survey(g *doublesGuess, im *impulse) {
	actives := im.actives()
	for _, user := range actives {
		at := user.place()
		im.speeds[at], im.left[at] = im.actionSpeed(user), float32(user.hp)
		for _, target := range actives {
			if !target.isAllyOf(user) || target != user && im.canHitPartner(user) {
				im.forecasts[at][target.place()] = sr.forecastsOf(g, user, target)
			}
		}
	}
}

func (s *sim) canHitPartner(p *pokemon) bool {
	for _, m := range p.moves {
		if s.mechanics.moves[m.id].target == atOthers {
			return true
		}
	}
	return false
}

func (im *impulse) choose(p *pokemon, o options) Choice {
	switch {
	case o.free && o.deeds&moveDeeds != 0:
		part := im.strongestUrge(p, o.deeds&moveDeeds)
		im.countOn(p, part)
		return part | o.extra&megaBit
	case im.asking == askingSwitches && o.deeds&switchDeeds != 0:
		return im.replacement(p, o.deeds&switchDeeds)
	case o.deeds == 0:
		return Wait
	}
	return o.deeds.nth(0)
}

func (im *impulse) strongestUrge(p *pokemon, usable deedSet) Choice {
	doomed, forestalled := im.danger(p)
	choice, best := Wait, float32(math.Inf(-1))
	for ; usable != 0; usable &= usable - 1 {
		deed := usable.nth(0)
		slot, _ := deed.Move()
		m := &im.mechanics.moves[p.moves[slot].id]
		var urge float32
		target := NoTarget
		switch {
		case !m.isStatus():
			urge, target = im.attackUrge(p, slot)
		case m.isBarrier():
			urge = shelterUrge * float32(count(doomed && im.allyOf(p) != nil && !p.has(ProtectStreak)))
		default:
			urge, target = im.statusUrge(p, m)
		}
		if forestalled && m.priority <= 0 && (!m.isStatus() || p.ability != abilityPrankster) {
			urge *= lateUrge
		}
		if urge > best {
			choice, best = deed.Aimed(target), urge
		}
	}
	return choice
}

// danger reports whether a foe could knock a Pokémon out, and whether one could do so before it moved.
func (im *impulse) danger(p *pokemon) (doomed, forestalled bool) {
	for _, foe := range im.foesOf(p) {
		for _, f := range &im.forecasts[foe.place()][p.place()] {
			if f.damage >= float32(p.hp) {
				doomed = true
				forestalled = forestalled || im.speeds[foe.place()] > im.speeds[p.place()]
			}
		}
	}
	return doomed, forestalled
}

func (im *impulse) attackUrge(p *pokemon, slot int) (urge float32, target Target) {
	for _, foe := range im.foesOf(p) {
		f := &im.forecasts[p.place()][foe.place()][slot]
		harm := f.harm(foe, im.left[foe.place()])
		if f.flinches && !im.flinched[foe.place()] {
			harm += flinchUrge
		}
		if f.spread {
			urge += harm
		} else if harm > urge {
			urge, target = harm, p.targetFor(foe)
		}
	}
	if ally := im.allyOf(p); ally != nil && im.mechanics.moves[p.moves[slot].id].target == atOthers {
		urge -= im.forecasts[p.place()][ally.place()][slot].harm(ally, float32(ally.hp))
	}
	return urge, target
}

// harm is what a move is worth against one that has so much HP left.
func (f *forecast) harm(target *pokemon, left float32) float32 {
	switch {
	case left <= 0:
		// The partner should finish it, but may not.
		return f.chance * min(f.damage, float32(target.hp)) / float32(target.maxHP()) / 4
	case f.damage >= left:
		return f.chance * (left/float32(target.maxHP()) + finishUrge)
	}
	return f.chance * f.damage / float32(target.maxHP())
}

func (im *impulse) statusUrge(p *pokemon, m *move) (float32, Target) {
	switch {
	case im.paced[p.side&1]:
	case m.id == moveTailwind && !im.sideOf(p).conditions.has(Tailwind) && !im.field.has(TrickRoom):
		return paceUrge * im.overtakings(p.side, func(own, foe int) bool { return 2*own > foe }), NoTarget
	case m.id == moveTrickRoom:
		return paceUrge * im.overtakings(p.side, func(own, foe int) bool { return own < foe }), NoTarget
	}
	if m.onTarget.gives == Sleep {
		for _, foe := range im.foesOf(p) {
			if foe.status == NoCondition && (!m.has(powder) || !foe.is(grass)) {
				return sleepUrge * m.reliability(), p.targetFor(foe)
			}
		}
	}
	return 0, NoTarget
}

// overtakings counts the pairs in which a side would come to move first, less those in which it would cease to.
func (im *impulse) overtakings(who Side, wouldLead func(own, foe int) bool) float32 {
	gained := 0
	for _, p := range im.livingOn(who) {
		for _, foe := range im.foesOf(p) {
			own, other := im.speeds[p.place()], im.speeds[foe.place()]
			gained += count(wouldLead(own, other)) - count(own > other)
		}
	}
	return float32(gained)
}

// countOn notes what a part should do, so that the partner does not do it again.
func (im *impulse) countOn(p *pokemon, part Choice) {
	slot, _ := part.Move()
	if id := p.moves[slot].id; id == moveTailwind || id == moveTrickRoom {
		im.paced[p.side&1] = true
	}
	for _, foe := range im.foesOf(p) {
		if f := &im.forecasts[p.place()][foe.place()][slot]; f.spread || part.Target() == p.targetFor(foe) {
			im.left[foe.place()] -= f.damage
			im.flinched[foe.place()] = f.flinches
		}
	}
}

// replacement is the member that would fare best against the foes that are out.
func (im *impulse) replacement(leaving *pokemon, switches deedSet) Choice {
	choice, best := switches.nth(0), float32(math.Inf(-1))
	if switches.count() == 1 {
		return choice
	}
	for ; switches != 0; switches &= switches - 1 {
		slot, _ := switches.nth(0).Switch()
		var rating float32
		for _, foe := range im.foesOf(leaving) {
			rating += im.roughDuel(im.member(leaving.side, slot), foe)
		}
		if rating > best {
			choice, best = switches.nth(0), rating
		}
	}
	return choice
}
