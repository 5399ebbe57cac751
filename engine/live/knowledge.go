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
	// slots is the slot by which others know each Pokémon. It is the true one, unless that would betray an Illusion.
	slots [2*MaxTeam + 1]uint8
}

// shown is what everyone believes of one member of a team.
type shown struct {
	// form is 0 until its species is known, and seen is set once it has come out.
	form speciesID
	seen bool
	// formHidden is set while form only stands for its family, as team preview shows some.
	formHidden bool

	percent       int
	status        Condition
	terastallized bool
	teraType      pokedex.Type // or noType if it is not known

	ability      abilityID
	abilityKnown bool
	shownItem
	moves shownMoves
}

// shownItem is what a Pokémon holds now, which may be known to be nothing, and what it was seen to have brought.
type shownItem struct {
	item, firstItem itemID
	itemKnown       bool
}

// update notes what it holds now. If its item was unknown until now, held is what it must have brought.
func (known *shownItem) update(held, holds itemID) {
	if !known.itemKnown {
		known.firstItem = held
	}
	known.item, known.itemKnown = holds, true
}

// shownStay is what everyone has seen of a Pokémon since it last came out.
type shownStay struct {
	// as is whom it is taken for, and before is what was believed of that one until then.
	as     ref
	before shown

	// percent is its HP as it was last told, which on the bench may be out of date.
	percent int

	// abilityChanged is set once it has an ability other than its own. That is ability, if abilityKnown is set.
	ability                      abilityID
	abilityChanged, abilityKnown bool
	retyped                      bool
	held                         shownItem

	// mirrors is set while it has the types of one under an Illusion. It then seems to have those in mirrored.
	mirrors  bool
	mirrored typing

	// spent is the item that it has used up, which events may go on to name as a cause.
	spent itemID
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
func (s *sim) firstKnowledge() (k knowledge) {
	for who := range Nobody {
		for slot := range s.sides[who].roster {
			p := s.member(who, slot)
			k.slots[p.ref] = p.slot
			k.stays[p.ref] = shownStay{as: p.ref, percent: 100}
			k.shown[p.ref] = s.firstShown(p)
		}
	}
	return k
}

func (s *sim) firstShown(p *pokemon) shown {
	known := shown{percent: 100, teraType: noType}
	switch {
	case s.rules.OpenSheets:
		sheet := *p
		s.crown(&sheet)
		known.form, known.teraType = p.looksAs(sheet.species), p.teraType
		known.ability, known.abilityKnown = sheet.ability, true
		known.shownItem = shownItem{item: p.item, firstItem: p.item, itemKnown: true}
		for _, m := range sheet.moves {
			known.moves.add(m.id)
		}
	case !s.rules.Preview:
	case slices.Contains(alikeAtPreview, p.family().name()):
		known.form, known.formHidden = p.family(), true
	default:
		known.form = p.looksAs(p.species)
	}
	return known
}

// alikeAtPreview lists the species whose forms team preview does not tell apart.
var alikeAtPreview = []string{"Dudunsparce", "Gourgeist", "Pumpkaboo", "Silvally", "Urshifu"}

// outward returns what a form passes for. Two differ from their species only in an ability, which is a secret.
func (id speciesID) outward() speciesID {
	if id == speciesGreninjaBond || id.name() == "Rockruff (Dusk)" {
		return id.facts().family
	}
	return id
}

// looksAs returns what others see when a Pokémon is in one of its own forms.
func (p *pokemon) looksAs(form speciesID) speciesID {
	if form == p.firstSpecies {
		form = p.formForItem()
	}
	return form.outward()
}

// publicName is what events call a Pokémon that is taken for itself.
func (p *pokemon) publicName() string { return p.firstSpecies.outward().name() }

// faceOf returns whom a Pokémon is taken for, which is nearly always itself.
func (s *sim) faceOf(p *pokemon) *pokemon { return s.deref(s.log.stays[p.ref].as) }

// shownOf returns what is believed of whoever a Pokémon is taken for.
func (s *sim) shownOf(p *pokemon) *shown { return &s.log.shown[s.log.stays[p.ref].as] }

// shownAbility returns the ability that a Pokémon is known to have now.
func (s *sim) shownAbility(p *pokemon) (abilityID, bool) {
	if stay := &s.log.stays[p.ref]; p.active && stay.abilityChanged {
		return stay.ability, stay.abilityKnown
	}
	return s.shownOf(p).ability, s.shownOf(p).abilityKnown
}

// shownTyping returns the types that a Pokémon seems to have.
func (s *sim) shownTyping(p *pokemon) typing {
	if stay := &s.log.stays[p.ref]; stay.mirrors && !p.terastallized && !p.transformed {
		return typing{stay.mirrored[0], stay.mirrored[1], p.addedType}
	}
	face := s.faceOf(p)
	if face == p || s.log.stays[p.ref].retyped || p.terastallized && !p.isStellar() {
		return p.typing
	}
	return typing{face.own.types[0], face.own.types[1], p.addedType}
}

// learn changes what is believed of whoever a Pokémon is taken for. If its ally is taken for the same one, the change
// must outlast that ally's unmasking.
func (s *sim) learn(p *pokemon, change func(known *shown)) {
	change(s.shownOf(p))
	if !s.isDoubles() || !p.active {
		return
	}
	if ally := s.at(p.side, int(p.position^1)); ally.active && s.faceOf(ally) == s.faceOf(p) {
		change(&s.log.stays[ally.ref].before)
	}
}

// learnLooks notes what anyone can tell by looking at a Pokémon.
func (s *sim) learnLooks(p *pokemon) {
	s.learn(p, func(known *shown) {
		known.percent = s.log.stays[p.ref].percent
		known.status = p.status
		known.terastallized = p.terastallized
		if p.terastallized {
			known.teraType = p.teraType
		}
	})
}

func (s *sim) learnAbility(p *pokemon, id abilityID) {
	switch stay := &s.log.stays[p.ref]; {
	case id != p.ability:
	case !stay.abilityChanged:
		s.learn(p, func(known *shown) { known.ability, known.abilityKnown = id, true })
	case !stay.abilityKnown:
		stay.ability, stay.abilityKnown = id, true
	}
}

// learnItem notes the item that a Pokémon held, and the one that it holds. After an Illusion or a Sticky Barb, the
// first may not be the one that was believed.
func (s *sim) learnItem(p *pokemon, held, holds itemID) {
	s.log.stays[p.ref].held.update(held, holds)
	s.learn(p, func(known *shown) { known.update(held, holds) })
}

func (s *sim) learnMove(p *pokemon, id moveID) {
	switch slot, stay := p.slotOf(id), &s.log.stays[p.ref]; {
	case slot < 0:
	case p.borrowed&(1<<slot) != 0:
		stay.copied.add(id)
	default:
		stay.moves.add(id)
		s.learn(p, func(known *shown) { known.moves.add(id) })
	}
}

// learnForm notes the form in which a Pokémon comes out or is revived. One that fainted may have lost its last form,
// and with it the ability that it showed.
func (s *sim) learnForm(p *pokemon) {
	known, form := &s.log.shown[p.ref], p.looksAs(p.own.species)
	if known.seen && known.form != form {
		known.ability, known.abilityKnown = noAbility, s.rules.OpenSheets
		if known.abilityKnown {
			known.ability = p.own.ability
		}
	}
	known.form, known.formHidden = form, false
}

// learnArrival begins a Pokémon's stay.
func (s *sim) learnArrival(p *pokemon) {
	face, slots := p, &s.log.slots
	if p.illusion != 0 {
		face = s.deref(p.illusion)
	}
	known := &s.log.shown[face.ref]
	if s.mayTradeSlots(p, face) {
		slots[p.ref], slots[face.ref] = slots[face.ref], slots[p.ref]
	}
	s.learnForm(face)
	s.log.stays[p.ref] = shownStay{as: face.ref, before: *known}
	if known.terastallized && !p.terastallized && known.percent > 0 {
		// One of the two was an Illusion, and only an unmasking will tell which.
		known.teraType = s.firstShown(face).teraType
	}
	s.learn(p, func(known *shown) { known.seen = true })
}

// mayTradeSlots reports whether nobody can know the slot of either a Pokémon or the one that it looks like. It then
// keeps to its own slot, since an Illusion is mostly of the last, and everyone knows that the first slots lead.
func (s *sim) mayTradeSlots(p, face *pokemon) bool {
	listed := s.rules.Preview || s.rules.OpenSheets && s.turn > 0
	return !listed && !s.log.shown[p.ref].seen && !s.log.shown[face.ref].seen && int(face.position) >= s.positions
}

// learnWhoItIs moves what a Pokémon showed under its Illusion to its own name.
func (s *sim) learnWhoItIs(p *pokemon) {
	stay := &s.log.stays[p.ref]
	*s.shownOf(p) = stay.before
	stay.as = p.ref

	own := s.shownOf(p)
	if own.form == 0 {
		own.form = p.firstSpecies.outward()
	}
	own.seen, own.formHidden = true, false
	own.ability, own.abilityKnown = abilityIllusion, true
	own.moves.add(stay.moves.all()...)
	if stay.held.itemKnown {
		own.update(stay.held.firstItem, stay.held.item)
	}
}
