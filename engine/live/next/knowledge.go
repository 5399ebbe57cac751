package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// knowledge is what the events have shown to everyone. What a Pokémon shows under an Illusion is put down to the one
// that it looks like, until it is unmasked.
type knowledge struct {
	// shown and stays are indexed by ref.
	shown [2*MaxTeam + 1]shown
	stays [2*MaxTeam + 1]shownStay
	// slots is the slot by which others know each Pokémon. It is the true one, unless that would betray a lead's Illusion.
	slots [2*MaxTeam + 1]uint8
}

// shown is what everyone believes of one member of a team.
type shown struct {
	// form is 0 until its species is known, and seen is set once it has come out.
	form speciesID
	seen bool

	percent       int
	status        Condition
	terastallized bool
	teraType      pokedex.Type // or noType if it is not known

	ability      abilityID
	abilityKnown bool
	// item is what it holds now, which may be known to be nothing. firstItem is what it was seen to have brought.
	item, firstItem itemID
	itemKnown       bool
	moves           shownMoves
}

// shownStay is what everyone has seen of a Pokémon since it last came out.
type shownStay struct {
	// as is whom it is taken for, and before is what was believed of that one until then.
	as     ref
	before shown

	// ability is one that it has been given, if abilityChanged is set.
	ability        abilityID
	abilityChanged bool
	retyped        bool
	// moves are its own, and copied are those that it has from Transform or Mimic.
	moves, copied shownMoves
}

// shownMoves has room for a Pokémon's moves, and for those of one that passed for it. It ends at the first noMove.
type shownMoves [2 * MaxMoves]moveID

func (list *shownMoves) all() []moveID {
	if end := slices.Index(list[:], noMove); end >= 0 {
		return list[:end]
	}
	return list[:]
}

func (list *shownMoves) has(id moveID) bool { return slices.Contains(list.all(), id) }

func (list *shownMoves) add(ids ...moveID) {
	for _, id := range ids {
		if end := len(list.all()); end < len(list) && !list.has(id) {
			list[end] = id
		}
	}
}

// firstKnowledge returns what team preview and open sheets show.
func (s *state) firstKnowledge() (k knowledge) {
	for who := range Nobody {
		for slot := range s.sides[who].roster {
			p := s.member(who, slot)
			k.slots[p.ref] = p.slot
			k.stays[p.ref].as = p.ref
			k.shown[p.ref] = s.firstShown(p)
		}
	}
	return k
}

func (s *state) firstShown(p *pokemon) shown {
	known := shown{percent: 100, teraType: noType}
	switch family := p.family(); {
	case s.rules.OpenSheets:
		known.form, known.teraType = p.species, p.teraType
		known.ability, known.abilityKnown = p.ability, true
		known.item, known.firstItem, known.itemKnown = p.item, p.item, true
		for _, m := range p.moves {
			known.moves.add(m.id)
		}
	case !s.rules.Preview:
	case family == speciesArceus || family == speciesSilvally || family == speciesUrshifu:
		// Their forms look alike at team preview.
		known.form = family
	default:
		known.form = p.species
	}
	return known
}

// faceOf returns whom a Pokémon is taken for, which is nearly always itself.
func (s *sim) faceOf(p *pokemon) *pokemon { return s.deref(s.log.stays[p.ref].as) }

// shownOf returns what is believed of whoever a Pokémon is taken for.
func (s *sim) shownOf(p *pokemon) *shown { return &s.log.shown[s.log.stays[p.ref].as] }

// shownAbility returns the ability that a Pokémon is known to have now.
func (s *sim) shownAbility(p *pokemon) (abilityID, bool) {
	if stay := &s.log.stays[p.ref]; p.active && (stay.abilityChanged || p.transformed) {
		return stay.ability, stay.abilityChanged
	}
	return s.shownOf(p).ability, s.shownOf(p).abilityKnown
}

// shownTyping returns the types that a Pokémon seems to have.
func (s *sim) shownTyping(p *pokemon) typing {
	face := s.faceOf(p)
	if face == p || s.log.stays[p.ref].retyped || p.terastallized && !p.isStellar() {
		return p.typing
	}
	return typing{face.own.types[0], face.own.types[1], noType}
}

// learnLooks notes what anyone can tell by looking at a Pokémon.
func (s *sim) learnLooks(p *pokemon) {
	known := s.shownOf(p)
	known.percent, known.status, known.terastallized = p.percent(), p.status, p.terastallized
	if p.terastallized {
		known.teraType = p.teraType
	}
}

func (s *sim) learnAbility(p *pokemon, id abilityID) {
	switch stay := &s.log.stays[p.ref]; {
	case id != p.ability:
	case stay.abilityChanged || p.transformed:
		stay.ability, stay.abilityChanged = id, true
	default:
		known := s.shownOf(p)
		known.ability, known.abilityKnown = id, true
	}
}

// learnItem notes that a Pokémon has shown the item that it brought. Once that is known, events tell of every change.
func (s *sim) learnItem(p *pokemon, id itemID) {
	if known := s.shownOf(p); !known.itemKnown {
		known.item, known.firstItem, known.itemKnown = id, id, true
	}
}

func (s *sim) learnMove(p *pokemon, id moveID) {
	switch slot, stay := p.slotOf(id), &s.log.stays[p.ref]; {
	case slot < 0:
	case p.borrowed&(1<<slot) != 0:
		stay.copied.add(id)
	default:
		stay.moves.add(id)
		s.shownOf(p).moves.add(id)
	}
}

// learnArrival begins a Pokémon's stay.
func (s *sim) learnArrival(p *pokemon) {
	face, slots := p, &s.log.slots
	if p.illusion != 0 {
		face = s.deref(p.illusion)
	}
	if s.turn == 0 && !s.rules.Preview && int(face.position) >= s.positions && !s.log.shown[face.ref].seen {
		// Everyone knows that the first slots lead.
		slots[p.ref], slots[face.ref] = slots[face.ref], slots[p.ref]
	}
	known := &s.log.shown[face.ref]
	known.form = face.own.species
	s.log.stays[p.ref] = shownStay{as: face.ref, before: *known}
	known.seen = true
}

// learnWhoItIs moves what a Pokémon showed under its Illusion to its own name.
func (s *sim) learnWhoItIs(p *pokemon) {
	stay, own, seemed := &s.log.stays[p.ref], &s.log.shown[p.ref], s.shownOf(p)
	own.form, own.seen = p.species, true
	own.moves.add(stay.moves.all()...)
	if seemed.itemKnown != stay.before.itemKnown || seemed.item != stay.before.item {
		own.item, own.itemKnown = p.item, true
	}
	own.ability, own.abilityKnown = abilityIllusion, true
	*seemed = stay.before
	stay.as = p.ref
}

// seemingOptionsOf is optionsOf without what a foe's secret forbids. If that leaves it no move, the secret is out.
func (s *sim) seemingOptionsOf(p *pokemon) options {
	o := s.optionsOf(p)
	if o.free {
		o.deeds |= p.movesWithPP() & (deedSet(s.secretlyForbidden(p)) << firstMove)
	}
	if (o.free || o.deeds.has(Struggle)) && s.isSecretlyTrapped(p) {
		o.deeds |= deedSet(s.bench(p.side)) << firstSwitch
	}
	return o
}

// secretlyForbidden has a bit for each move that is sealed by a foe who has not been seen to know it.
func (s *sim) secretlyForbidden(p *pokemon) uint8 {
	secret := p.hiddenForbidden
	for slot, m := range p.moves {
		if secret&(1<<slot) == 0 {
			continue
		}
		if sealer := s.deref(s.banOf(p, m.id).owner); sealer != nil && s.shownOf(sealer).moves.has(m.id) {
			secret &^= 1 << slot
		}
	}
	return secret
}

func (s *sim) isSecretlyTrapped(p *pokemon) bool {
	if p.trappedBy.kind != causeAbility {
		return false
	}
	trapper := s.deref(p.trappedBy.owner)
	shown, known := s.shownAbility(trapper)
	return !known || shown != trapper.ability
}
