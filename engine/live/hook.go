package live

// hook is one thing that an effect does, at one point in the rules. The constructors below name those points.
//
// Each point is about one Pokémon, its subject. A hook runs when that is its bearer, unless a method such as
// asTarget says otherwise. Its function is always given the bearer as p. A condition of a side or of the field has
// no bearer, and is given the Pokémon that it acts on.
//
// Hooks run by rank, highest first. Within a rank the faster bearer goes first, and then status, other conditions,
// ability and item, in that order.
type hook struct {
	event event
	roles roles
	rank  int16
	// tier orders the hooks of one bearer. The entry sets it only at the end of a turn.
	tier int8
	// alone has a modifier applied at once and rounded, before those that are chained together.
	alone  bool
	do     any
	effect *effect
}

// roles says what a hook's bearer may be to the subject.
type roles uint8

const (
	asSubject roles = 1 << iota
	asOther         // the other party: the target if the subject is a move's user, or the cause of what befalls it
	onSameSide
	onOtherSide
)

func (h hook) as(r roles) hook {
	h.roles = r
	return h
}

// asTarget is for a point about a move's user, and asUser for one about its target.
func (h hook) asTarget() hook { return h.as(asOther) }
func (h hook) asUser() hook   { return h.as(asOther) }

// forOwnSide covers the bearer and its ally. Like forFoes and forAnyone, it needs the bearer to have HP left.
func (h hook) forOwnSide() hook { return h.as(onSameSide) }
func (h hook) forFoes() hook    { return h.as(onOtherSide) }
func (h hook) forAnyone() hook  { return h.as(onSameSide | onOtherSide) }

func (h hook) ranked(rank int) hook {
	h.rank = int16(rank)
	return h
}

func (h hook) inTier(tier int) hook {
	h.tier = int8(tier)
	return h
}

func (h hook) roundedAlone() hook {
	h.alone = true
	return h
}

func (h *hook) attach(e *effect) {
	h.effect = e
	switch {
	case h.tier != 0:
	case e.kind == causeAbility:
		h.tier = 7
	case e.kind == causeItem:
		h.tier = 8
	default:
		h.tier = Condition(e.id).kind().tier()
	}
}

// outcome is how something went. A later value overrules an earlier one when a move has several parts.
type outcome uint8

const (
	carryOn outcome = iota // nothing to say: the next check follows
	excused                // it did nothing, but that is no failure of its user's
	stopped                // something stood in the way
	failed
	worked
	dealt // it did damage, even if that was 0
)

func workedIf(yes bool) outcome {
	if yes {
		return worked
	}
	return failed
}

func failsIf(yes bool) outcome {
	if yes {
		return failed
	}
	return carryOn
}

func stopsIf(yes bool) outcome {
	if yes {
		return stopped
	}
	return carryOn
}

// The kinds of function that a hook can have.
type (
	reaction       = func(s *sim, p *pokemon)
	causedReaction = func(s *sim, p *pokemon, by cause)
	factor         = func(s *sim, p *pokemon) modifier
	hitReaction    = func(s *sim, p *pokemon, h hit)
	hitFactor      = func(s *sim, p *pokemon, h hit) modifier
	hitCheck       = func(s *sim, p *pokemon, h hit) outcome
	hitFormula     = func(s *sim, p *pokemon, h hit, soFar int) int
	redirection    = func(s *sim, p *pokemon, h hit) *pokemon
	orderFormula   = func(s *sim, p *pokemon, a *action, m *move)
	moveBan        = func(s *sim, p *pokemon, m *move) bool
	trapCheck      = func(s *sim, p, subject *pokemon) bool
	damageFormula  = func(s *sim, p *pokemon, amount int, by cause) int
	healingFactor  = func(s *sim, p, healed *pokemon, amount int, by cause) modifier
	conditionCheck = func(s *sim, p, subject *pokemon, c Condition, by cause) bool
	conditionEvent = func(s *sim, p, subject *pokemon, c Condition, by cause)
	stageFilter    = func(s *sim, p *pokemon, c stageChange) stages
	stageReaction  = func(s *sim, p *pokemon, c stageChange)
	itemCheck      = func(s *sim, p *pokemon, item itemID) bool
	itemReaction   = func(s *sim, p, subject *pokemon, item itemID, by cause)
	faintReaction  = func(s *sim, p, fallen *pokemon, by cause)
	tallyReaction  = func(s *sim, p *pokemon, tally int)
)

// event is a point in the rules at which hooks run.
type event uint8

// eventSet has a bit for each event.
type eventSet uint64

// has takes a remainder that changes nothing, to spare the compiler its check for a shift that is too long.
func (set eventSet) has(ev event) bool { return set&(1<<(ev%64)) != 0 }

const (
	evArrival event = iota
	evEntry
	evExit
	evUpdate
	evTurnEnd
	evWeather
	evWeatherChange
	evTerrainChange
	evFieldCondition
	evMega
	evTera
	evTrap
	evBan
	evSpeed
	evWeight
	evBracket
	evPriority
	evBeforeMove
	evFlinch
	evAborted
	evMoveType
	evModifyMove
	evRedirect
	evTryMove
	evPrepare
	evReach
	evTryHit
	evTryHitSide
	evAccuracy
	evFinalAccuracy
	evBeforeDamage
	evCriticalStage
	evCritical
	evPower
	evOffense
	evDefense
	evEffectiveness
	evDamage
	evHit
	evDamaged
	evSubstituteHit
	evAfterHits
	evAfterAttack
	evAfterMove
	evLoseHP
	evHeal
	evTryCondition
	evCondition
	evAlterStages
	evTryStages
	evStageMoved
	evStagesMoved
	evTryEat
	evEaten
	evItemGone
	evItemTaken
	evFaint
	evKnockOut

	// This does not compile once an eventSet has no room.
	_ = eventSet(1) << iota
)

func on(ev event, do any) hook { return hook{event: ev, roles: asSubject, do: do} }

// Coming and going, and the course of a turn.

func onArrival(do reaction) hook              { return on(evArrival, do) } // before anyone sees it
func onEntry(do reaction) hook                { return on(evEntry, do) }   // once all who come out together are out
func onExit(do reaction) hook                 { return on(evExit, do) }
func onUpdate(do reaction) hook               { return on(evUpdate, do) }  // after every action and every hit
func onWeather(do reaction) hook              { return on(evWeather, do) } // each turn that the weather goes on
func onWeatherChange(do causedReaction) hook  { return on(evWeatherChange, do) }
func onTerrainChange(do causedReaction) hook  { return on(evTerrainChange, do) }
func onFieldCondition(do conditionEvent) hook { return on(evFieldCondition, do) } // of its side, or of the whole field
func onMega(do reaction) hook                 { return on(evMega, do) }
func onTera(do reaction) hook                 { return on(evTera, do) }
func traps(do trapCheck) hook                 { return on(evTrap, do) }
func bans(do moveBan) hook                    { return on(evBan, do) } // a move from being chosen
func onSpeed(do factor) hook                  { return on(evSpeed, do) }
func onWeight(do factor) hook                 { return on(evWeight, do) }
func onBracket(do orderFormula) hook          { return on(evBracket, do) } // once, as a move is queued
func onPriority(do orderFormula) hook         { return on(evPriority, do) }

func onTurnEnd(at phase, do reaction) hook { return on(evTurnEnd, do).ranked(at.rank()) }

// A move, with its user as the subject.

func onBeforeMove(do hitCheck) hook      { return on(evBeforeMove, do) } // may cost it its turn
func onFlinch(do reaction) hook          { return on(evFlinch, do) }
func onAborted(do hitReaction) hook      { return on(evAborted, do) }
func onMoveType(do hitReaction) hook     { return on(evMoveType, do) }
func onModifyMove(do hitReaction) hook   { return on(evModifyMove, do) }
func onRedirect(do redirection) hook     { return on(evRedirect, do) }
func onTryMove(do hitCheck) hook         { return on(evTryMove, do) } // the move has been announced and paid for
func onPrepare(do hitReaction) hook      { return on(evPrepare, do) }
func onCriticalStage(do hitFormula) hook { return on(evCriticalStage, do) }
func onPower(do hitFactor) hook          { return on(evPower, do) }
func onOffense(do hitFactor) hook        { return on(evOffense, do) } // Attack or Sp. Atk, by the move's category
func onDamage(do hitFactor) hook         { return on(evDamage, do) }
func onAfterAttack(do hitReaction) hook  { return on(evAfterAttack, do) } // it worked, and Sheer Force did not boost it
func onAfterMove(do hitReaction) hook    { return on(evAfterMove, do) }

// A move, with its target as the subject.

func onReach(do hitCheck) hook            { return on(evReach, do) } // worked or failed settles whether it can be hit
func onTryHit(do hitCheck) hook           { return on(evTryHit, do) }
func onTryHitSide(do hitCheck) hook       { return on(evTryHitSide, do) }
func onAccuracy(do hitFactor) hook        { return on(evAccuracy, do) }
func onFinalAccuracy(do hitFactor) hook   { return on(evFinalAccuracy, do) } // after stages; it may return sureHit
func onBeforeDamage(do hitReaction) hook  { return on(evBeforeDamage, do) }
func onCritical(do hitCheck) hook         { return on(evCritical, do) }
func onDefense(do hitFactor) hook         { return on(evDefense, do) } // the stat that h.hitsStat names
func onEffectiveness(do hitFormula) hook  { return on(evEffectiveness, do) }
func onHit(do hitReaction) hook           { return on(evHit, do) } // by any move, before its added effects
func onDamaged(do hitReaction) hook       { return on(evDamaged, do) }
func onSubstituteHit(do hitReaction) hook { return on(evSubstituteHit, do) }
func onAfterHits(do hitReaction) hook     { return on(evAfterHits, do) } // after the last, unless Sheer Force boosted it

// What befalls a Pokémon, whatever the cause.

func onLoseHP(do damageFormula) hook      { return on(evLoseHP, do) } // it may return noLoss
func onHeal(do healingFactor) hook        { return on(evHeal, do) }   // a modifier of 0 stops it
func refuses(do conditionCheck) hook      { return on(evTryCondition, do) }
func onCondition(do conditionEvent) hook  { return on(evCondition, do) }
func altersStages(do stageFilter) hook    { return on(evAlterStages, do) } // before the limit of six
func filtersStages(do stageFilter) hook   { return on(evTryStages, do) }
func onStageMoved(do stageReaction) hook  { return on(evStageMoved, do) } // for each stat
func onStagesMoved(do stageReaction) hook { return on(evStagesMoved, do) }
func keepsFromEating(do itemCheck) hook   { return on(evTryEat, do) }
func onEaten(do itemReaction) hook        { return on(evEaten, do) }
func onItemGone(do itemReaction) hook     { return on(evItemGone, do) } // it used its item up
func onItemTaken(do reaction) hook        { return on(evItemTaken, do) }
func onFaint(do faintReaction) hook       { return on(evFaint, do) }
func onKnockOut(do tallyReaction) hook    { return on(evKnockOut, do) } // its move made so many faint
