package live

import (
	"slices"
	"strings"
)

// reenactment follows the events on a battle of its own, which holds no more than what bears on damage. At each hit it
// tries every guess at the foe by the real rules, and weighs it by how near it comes.
type reenactment struct {
	sim
	who    Side
	likely *[MaxTeam][]guess
	// actors is indexed by ref.
	actors [2*MaxTeam + 1]actor

	// user is whoever last used a move, which was used.
	user *pokemon
	used moveID
	// weighed counts the like hits so far. More than two tell little, and a long battle has hundreds.
	weighed map[likeHits]int
}

// actor is what a reenactment knows of a Pokémon beyond the state.
type actor struct {
	percent     int
	itemChanged bool
	// retyped is set while its types are not its form's.
	retyped bool
	// Its hits tell nothing while it is muddled, which is until it leaves, or unclear, which is until the turn ends.
	muddled, unclear bool
	// These are about the latest move.
	struck, critical bool
}

type likeHits struct {
	user, target ref
	move         moveID
}

// weighByHits weighs the guesses by the damage that has been dealt and taken. The sets are the seat's bare ones.
func (st *seat) weighByHits(likely *[MaxTeam][]guess, sets *[MaxTeam]pokemon) {
	truth := st.truth
	if !slices.ContainsFunc(likely[:], func(guesses []guess) bool { return len(guesses) > 1 }) {
		return
	}
	r := &reenactment{who: st.who, likely: likely, weighed: map[likeHits]int{}}
	r.dice = leastLuck
	r.reset(truth.rules)
	for slot := range truth.sides[st.who].roster {
		own := truth.member(st.who, slot)
		if own.firstAbility == abilityIllusion {
			// The events do not say which of its own was out.
			return
		}
		p := pokemon{build: own.build, item: own.item}
		if known := &truth.log.shown[own.ref]; known.itemKnown {
			p.item = known.firstItem
		}
		r.enlist(st.who, &p)
	}
	for slot := range st.foes {
		p := sets[slot]
		if len(likely[slot]) > 0 {
			likely[slot][0].dress(&p)
		}
		r.enlist(st.who.Foe(), &p)
	}
	for i := range truth.log.events {
		r.follow(truth.log.events[i:])
	}
}

func (st *seat) foeUsedMega() bool { return st.truth.sides[st.who.Foe()].usedMega }

// follow takes the first of the events that are left.
func (r *reenactment) follow(events []Event) {
	e := &events[0]
	if e.Kind == TurnBegan {
		r.beginTurn()
	}
	if e.Kind == Began || e.Kind == Ended {
		r.followField(e)
	}
	if e.Side >= Nobody || e.Pokemon == "" || e.Position == Benched {
		return
	}
	p := r.member(e.Side, e.Slot)
	if e.Kind == SentOut {
		r.bringOut(p, e)
		r.actors[p.ref].muddled = endsUnmasked(events)
	}
	r.followMove(p, e)
	r.followChange(p, e)
	r.actors[p.ref].percent = e.Percent
}

// endsUnmasked reports whether the stay that the first event begins was under an Illusion that has been broken since.
func endsUnmasked(events []Event) bool {
	for i := 1; i < len(events); i++ {
		e := &events[i]
		if e.Side == events[0].Side && e.Position == events[0].Position && (e.Kind == SentOut || e.Kind == Unmasked) {
			return e.Kind == Unmasked
		}
	}
	return false
}

func (r *reenactment) beginTurn() {
	for p := range r.everyoneOut() {
		r.actors[p.ref].unclear = false
		for _, c := range p.conditions.all() {
			if c.id != NoCondition && conditions[c.id].seen == brief {
				p.conditions.remove(c.id)
			}
		}
	}
}

func (r *reenactment) bringOut(p *pokemon, e *Event) {
	sd := r.sideOf(p)
	if leaving := r.at(p.side, e.Position); int(leaving.position) == e.Position {
		leaving.active = false
	}
	sd.party[e.Position], p.position = p.slot, uint8(e.Position)
	r.findWhoIsOut()
	p.active, p.fainted, p.status = true, false, e.Condition
	p.stay = stay{addedType: noType, turnsOut: 1}
	p.conditions.clear()
	p.species, p.terastallized, p.teraType = byName.species[e.Name], e.Amount == 1, e.Type
	// Supreme Overlord counts the fallen.
	p.abilityMemory = effectMemory{count: int8(min(sd.faints, MaxTeam-1))}
	r.actors[p.ref] = actor{itemChanged: r.actors[p.ref].itemChanged}
}

// followField follows a condition that begins or ends.
func (r *reenactment) followField(e *Event) {
	now := e.Condition * Condition(count(e.Kind == Began))
	var list *conditionList
	switch e.Condition.kind() {
	case weatherKind:
		r.weather.id = now
	case terrainKind:
		r.terrain.id = now
	case statusKind:
		r.member(e.Side, e.Slot).status = now
	case fieldKind:
		list = &r.field
	case sideKind:
		list = &r.sides[e.Side&1].conditions
	case volatileKind:
		list = &r.member(e.Side, e.Slot).conditions
	default:
	}
	if list != nil && list.has(e.Condition) {
		list.remove(e.Condition)
	}
	if list != nil && now != NoCondition {
		list.add(memory{id: now, source: 1, count: 1, amount: 1})
	}
}

// followMove follows what is told of a move, up to its first hit on each target.
func (r *reenactment) followMove(p *pokemon, e *Event) {
	a := &r.actors[p.ref]
	switch e.Kind {
	case UsedMove:
		r.user, r.used = p, byName.moves[e.Name]
		for i := range r.actors {
			r.actors[i].struck, r.actors[i].critical = false, false
		}
		a.unclear = a.unclear || r.used == moveRoost
	case CriticalHit:
		a.critical = true
	case SubstituteHit:
		a.struck = true
	case Damaged:
		if r.user != nil && r.user.side != p.side && e.Cause.Move == r.used.name() && !a.struck {
			a.struck = true
			r.weighHit(p, e)
		}
	default:
	}
}

// followChange follows what changes a Pokémon.
func (r *reenactment) followChange(p *pokemon, e *Event) {
	a := &r.actors[p.ref]
	switch e.Kind {
	case StatChanged:
		p.stages[e.Stat] = clampStage(p.stages[e.Stat] + int8(e.Amount))
	case StatsReset:
		p.stages = p.stages.raised().times(int8(count(e.Cause.Item != "")))
	case StagesSet:
		p.stages = e.Stages
	case Terastallized:
		p.species, p.terastallized, p.teraType = byName.species[e.Name], true, e.Type
	case FormChanged, MegaEvolved:
		p.species, a.retyped = byName.species[e.Name], false
	case TypeChanged:
		p.types, a.retyped = only(e.Type), true
		a.muddled = a.muddled || strings.Contains(e.Name, "/")
	case ItemUsed, ItemLost, ItemGained:
		item := byName.items[e.Name]
		p.item, a.itemChanged = item*itemID(count(e.Kind == ItemGained)), true
		// A berry is told of before the hit that it halves.
		a.unclear = a.unclear || item.is(halvesOneHit)
	case Announced:
		if e.Stat != HP {
			p.abilityMemory.on, p.abilityMemory.stat = true, e.Stat
			r.weigh(p, func() float32 { return boostFit(p, e.Stat) })
		}
	case WoreOff:
		p.abilityMemory.on = false
	case Fainted:
		p.active, p.fainted, p.hp = false, true, 0
		r.sideOf(p).faints++
	case SwappedPlaces:
		party := &r.sideOf(p).party
		party[0], party[1] = party[1], party[0]
		r.at(p.side, 0).position, r.at(p.side, 1).position = 0, 1
		r.findWhoIsOut()
	case Transformed, AbilityChanged, Unmasked:
		a.muddled = true
	default:
	}
	// These two change damage by what they remember.
	if name := e.Cause.Ability; name == abilityFlashFire.name() || name == abilitySlowStart.name() {
		a.muddled = true
	}
}

// ready works out all that follows from a Pokémon's set, its form and its percentage.
func (r *reenactment) ready(p *pokemon) {
	a, types := &r.actors[p.ref], p.types
	p.ability = p.firstAbility
	if facts := p.species.facts(); facts.comesFrom != 0 && len(facts.abilities) == 1 {
		p.ability = facts.abilities[0]
	}
	if p.form = p.formOf(p.species); a.retyped {
		p.types = types
	}
	p.own = p.form
	p.hp = max(1, p.maxHP()*a.percent/100)
	p.retype()
	r.refresh(p)
}

// weigh makes a foe each of its guesses in turn, and multiplies their weights by how well they then fit.
func (r *reenactment) weigh(foe *pokemon, fit func() float32) {
	a := &r.actors[foe.ref]
	if foe.side == r.who || a.muddled || len(r.likely[foe.slot]) < 2 {
		return
	}
	guesses, before := r.likely[foe.slot], *foe
	var most float32
	for i := range guesses {
		g := &guesses[i]
		foe.nature, foe.training, foe.firstAbility = g.nature, g.training, g.firstAbility
		if !a.itemChanged {
			foe.item = g.item
		}
		r.ready(foe)
		g.weight *= fit()
		most = max(most, g.weight)
		*foe = before
	}
	for i := range guesses {
		guesses[i].weight /= most
	}
}

// boostFit is for Protosynthesis and Quark Drive, which announce their bearer's best stat.
func boostFit(p *pokemon, announced Stat) float32 {
	if bestStat(func(stat Stat) int { return staged(int(p.stats[stat]), p.stages[stat]) }) == announced {
		return 1
	}
	return beliedWeight
}

// unfollowedMoves have a power that depends on something that a reenactment does not follow.
var unfollowedMoves = []moveID{
	moveAssurance, moveAvalanche, moveBeatUp, moveBoltBeak, moveEchoedVoice, moveFickleBeam, moveFishiousRend, moveFling,
	moveFuryCutter, moveHiddenPower, moveLashOut, movePayback, movePresent, moveRageFist, moveRetaliate, moveRollout,
	moveRound, moveSpitUp, moveStompingTantrum, moveTemperFlare,
}

func (r *reenactment) weighHit(target *pokemon, e *Event) {
	user, m := r.user, &r.mechanics.moves[r.used]
	own, foe := user, target
	if own.side != r.who {
		own, foe = foe, own
	}
	for _, p := range [...]*pokemon{own, foe} {
		if a := &r.actors[p.ref]; a.muddled || a.unclear || !p.active {
			return
		}
	}
	if m.isStatus() || m.fixedDamage != nil || m.has(oneHitKO|delayed) || slices.Contains(unfollowedMoves, r.used) {
		return
	}
	like := likeHits{user.ref, target.ref, r.used}
	if r.weighed[like]++; r.weighed[like] > 2 {
		return
	}

	for i := range r.pokemon {
		if p := &r.pokemon[i]; p.active {
			r.ready(p)
		}
	}
	r.refreshField()
	r.dice = toldDice(r.actors[target.ref].critical)
	before := *own
	r.weigh(foe, func() float32 {
		most := 100 * float32(r.mostDamage(user, target)) / float32(target.maxHP())
		// The hit may have used up a berry or a Stellar boost.
		*own = before
		r.refresh(own)
		return damageFit(most, float32(e.Amount), e.Percent <= 1)
	})
}

// mostDamage is what the first hit of the latest move does with the best roll.
func (r *reenactment) mostDamage(user, target *pokemon) int {
	h := hit{r.newMove(user, r.used), target}
	r.shape(h)
	h.hit = 1
	if aimed := h.activeMove.target; r.isDoubles() && aimed.isSpread() {
		partner, ally := r.at(target.side, int(target.position^1)), r.at(user.side, int(user.position^1))
		h.spread = partner.active || aimed == atOthers && ally.active
	}
	damage, _ := r.damageOf(h)
	return damage
}

// toldDice give the best roll, and a critical hit if they are true.
type toldDice bool

func (critical toldDice) pick(d draw, n int) int {
	if d == drawDamage || d == drawCritical && bool(critical) {
		return 0
	}
	return n - 1
}

// damageFit is 1 if a hit whose best roll takes one percentage can have taken another, and falls quickly if not. A hit
// that left nothing may have had any amount to spare. It is never 0, so that one misread hit does not decide.
func damageFit(most, taken float32, orMore bool) float32 {
	const worstRoll, rounding, least = 0.85, 1, 0.005
	miss := max(0, taken-rounding-most)
	if !orMore {
		miss = max(miss, worstRoll*most-taken-rounding)
	}
	miss /= 0.02*taken + 0.25
	return max(least, 1/(1+miss*miss))
}
