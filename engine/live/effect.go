package live

import "github.com/pokebot/pokebot/engine/pokedex"

// effect is an ability, a held item or a condition. An entry sets the few fields that it needs.
type effect struct {
	hooks []hook
	// prepare works the hearing out. It stands beside the hooks, to share their line of the processor's cache.
	hearing
	traits trait
	// start runs when the effect begins. For an ability or item that is also when its bearer comes out, at entryRank,
	// unless it has a hook for that. end runs when it is lost, or its bearer leaves.
	start, end reaction
	entryRank  int
	words      words

	// For items.
	use     func(s *sim, p *pokemon, by cause) // what it does when it is used up or eaten
	extends []Condition                        // to 8 turns
	halves  pokedex.Type                       // the type of hit, for a berry with halvesOneHit

	// For conditions.
	name string
	// turns is how many ends of turns it lasts, or 0 for no limit. It is counted down in its phase.
	turns uint8
	phase phase
	seen  visibility
	// setUp fills a new condition's memory in, and may refuse it. again runs instead if it is there already.
	setUp func(s *sim, p *pokemon, c *memory, by cause) bool
	again func(s *sim, p *pokemon, c *memory, by cause) outcome
	// notPassed keeps it from Baton Pass, and passed runs on whoever gets it that way.
	notPassed bool
	passed    reaction

	// prepare fills these in.
	kind      causeKind
	id        uint16
	countdown hook
}

// hearing sums up some hooks. It hears the events that they are for, and overhears those for which the bearer need not
// be the subject.
type hearing struct{ hears, overhears eventSet }

func (h *hearing) hear(more hearing) {
	h.hears |= more.hears
	h.overhears |= more.overhears
}

// visibility says who knows of a condition.
type visibility uint8

const (
	public      visibility = iota // events tell of its start and its end, and views list it
	brief                         // an event tells of its start, and it is gone by the end of the turn
	evident                       // it has no event of its own, but all can see it, so views list it
	unannounced                   // no event tells of it, though it follows from what all have seen
	private                       // only its bearer's side may know
)

// trait is a plain fact about an effect, which the rules look for where it applies.
type trait uint64

const (
	// Getting about.
	levitates trait = 1 << iota
	floats
	weighedDown
	shedsFlying
	hidden
	ignoresHazards
	anchored
	slipsAway
	fleesAtHalf

	// Using moves.
	locksMove
	skipsCharge
	aimsTrue
	piercesProtection
	avoidsContact
	loadsDice
	adaptable
	ignoresStages
	poisonsAnyType
	bringsOwnSun
	dances
	punishesMiss

	// Being hit.
	drainsPP
	blursStatusMoves
	stopsAddedEffects
	losesImmunities
	immuneToPowder
	immuneToSand

	// Status.
	shrugsOffBurn
	shrugsOffParalysis
	wakesEarly
	seemsAsleep

	// Other effects.
	neutralizes
	suppressesAbility
	shieldsAbility
	suppressesItems
	ignoresSunAndRain
	stillsWeather
	overwhelming
	isChoiceItem
	healsHolder
	halvesOneHit
	keepsItem
)

// onceSet has a bit for each ability that works once in a battle.
type onceSet uint8

// prepare works out what follows from an entry.
func (e *effect) prepare(kind causeKind, id uint16, name string) {
	e.kind, e.id, e.name = kind, id, name
	for _, h := range e.hooks {
		e.hears |= 1 << h.event
		if h.roles != asSubject {
			e.overhears |= 1 << h.event
		}
	}
	if kind != causeCondition && e.start != nil && !e.hears.has(evEntry) {
		e.hooks = append(e.hooks, onEntry(e.start).ranked(e.entryRank))
		e.hears |= 1 << evEntry
	}
	// Entries may share a list, and each hook must point to its own effect.
	e.hooks = append([]hook(nil), e.hooks...)
	for i := range e.hooks {
		e.hooks[i].attach(e)
	}
	e.countdown = onTurnEnd(e.phase, nil)
	e.countdown.attach(e)
}

// abilityID is a place in the table of abilities.
type abilityID uint16

// abilityFacts is the plain figures of an ability.
type abilityFacts struct {
	name  string
	flags abilityFlags
}

type abilityFlags uint8

const (
	breakable   abilityFlags = 1 << iota // by Mold Breaker, and by moves such as Sunsteel Strike
	permanent                            // nothing replaces or suppresses it
	idleInACopy                          // it does nothing for a Pokémon that has transformed
	noRolePlay
	noReceiver
	noEntrainment
	noTrace
	noSkillSwap
)

func (id abilityID) name() string              { return abilityFigures[id].name }
func (id abilityID) is(flag abilityFlags) bool { return abilityFigures[id].flags&flag != 0 }

// refresh follows every change to a Pokémon's status, conditions, ability or item, and its coming out.
func (s *state) refresh(p *pokemon) {
	status, ability, item := &conditions[p.status], &abilities[p.ability], &items[p.item]
	p.hearing = status.hearing
	p.hear(ability.hearing)
	p.hear(item.hearing)
	p.traits = ability.traits | item.traits
	for _, c := range p.conditions.all() {
		p.hear(conditions[c.id].hearing)
		p.traits |= conditions[c.id].traits
	}
	s.sumUp()
}

// refreshField follows every change to the conditions of the field or of a side.
func (s *state) refreshField() {
	s.heardByField = conditions[s.weather.id].hears | conditions[s.terrain.id].hears | s.field.hears
	for who := range s.sides {
		sd := &s.sides[who]
		s.heardByField |= sd.conditions.hears | sd.spots[0].hears | sd.spots[1].hears
	}
	s.sumUp()
}

func (s *state) sumUp() {
	s.findWhoIsOut()
	all, traits := hearing{s.heardByField, s.heardByField}, trait(0)
	for p := range s.everyoneOut() {
		all.hear(p.hearing)
		traits |= p.traits
	}
	s.heard, s.overheard, s.traits = all.hears, all.overhears, traits
}
