package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// itemID is a place in the table of items.
type itemID uint16

// itemFacts is the plain figures of an item.
type itemFacts struct {
	name         string
	berry        bool
	ignoresKlutz bool
	flingPower   int
	flingGives   Condition

	// A plate, memory or drive has a type. form is the one that its holder takes.
	family itemFamily
	typ    pokedex.Type
	form   speciesID
	megas  []megaEvolution

	// These cannot be parted from it, and if bindsTaker is set they cannot be given it either.
	boundFamilies, boundForms []speciesID
	bindsTaker                bool
}

type itemFamily uint8

const (
	plate itemFamily = iota + 1
	memoryDisc
	drive
)

type megaEvolution struct{ from, to speciesID }

func (id itemID) facts() *itemFacts { return &itemFigures[id] }
func (id itemID) name() string      { return itemFigures[id].name }
func (id itemID) isBerry() bool     { return itemFigures[id].berry }

func (id itemID) is(t trait) bool { return items[id].traits&t != 0 }

func (id itemID) isBoundTo(p *pokemon) bool {
	facts := id.facts()
	return slices.Contains(facts.boundFamilies, p.family()) || slices.Contains(facts.boundForms, p.own.species)
}

// canPass reports whether the item allows itself to go from one Pokémon to another.
func (id itemID) canPass(from, to *pokemon) bool {
	return !id.isBoundTo(from) && (!id.facts().bindsTaker || !id.isBoundTo(to))
}

// useItem uses up a Pokémon's item, and reports whether it could.
func (s *sim) useItem(p *pokemon) bool {
	if p.item == noItem || !p.active || p.hp == 0 {
		return false
	}
	s.noteName(ItemUsed, p, p.item.name(), cause{})
	if use := items[p.item].use; use != nil && s.itemWorks(p) {
		use(s, p, p.byItem())
	}
	s.discardItem(p)
	return true
}

// eatBerry has a Pokémon eat its own berry, and reports whether it could.
func (s *sim) eatBerry(p *pokemon) bool { return p.hp > 0 && s.mayEat(p) && s.forceToEat(p, p) }

func (s *sim) mayEat(p *pokemon) bool {
	for _, l := range s.listeners(evTryEat, p, nil) {
		if s.inForce(&l) && l.hook.do.(itemCheck)(s, l.holder, p.item) {
			return false
		}
	}
	return true
}

// forceToEat is eatBerry with nothing to stop it. The host is responsible for what the berry does.
func (s *sim) forceToEat(p, host *pokemon) bool {
	if p.item == noItem || !p.active {
		return false
	}
	s.noteName(ItemUsed, p, p.item.name(), cause{})
	s.digest(p, p.item, p.byItem().from(host.ref))
	s.discardItem(p)
	return true
}

// feed gives a Pokémon the effect of a berry that it does not hold. One with no effect does not count as eaten.
func (s *sim) feed(p *pokemon, berry itemID, by cause) {
	if items[berry].use != nil {
		s.digest(p, berry, by)
	}
}

func (s *sim) digest(p *pokemon, berry itemID, by cause) {
	if use := items[berry].use; use != nil && s.itemWorks(p) {
		use(s, p, p.by(causeItem, uint16(berry)).from(by.source))
	}
	s.reactToItem(evEaten, p, berry, by)
	p.ateBerry = true
}

// discardItem empties the hands of a Pokémon that has used its item, which Recycle and its like can bring back.
func (s *sim) discardItem(p *pokemon) {
	p.lastItem = p.item
	p.thisTurn.usedItem = true
	s.destroyItem(p)
}

// destroyItem empties a Pokémon's hands, as if it had used its item.
func (s *sim) destroyItem(p *pokemon) {
	gone := p.item
	s.putItem(p, noItem)
	s.reactToItem(evItemGone, p, gone, cause{})
}

func (s *sim) reactToItem(ev event, p *pokemon, item itemID, by cause) {
	for _, l := range s.listeners(ev, p, nil) {
		if s.inForce(&l) {
			l.hook.do.(itemReaction)(s, l.holder, p, item, by)
		}
	}
}

// putItem changes what a Pokémon holds, and sets nothing off.
func (s *sim) putItem(p *pokemon, item itemID) {
	p.item = item
	p.itemMemory = effectMemory{}
	s.refresh(p)
}

// takeItem takes a Pokémon's item, and returns it. It returns false if something keeps it there. It notes nothing
// else, since the taker may yet have to put it back.
func (s *sim) takeItem(p, taker *pokemon, by cause) (itemID, bool) {
	taken := p.item
	if taken == noItem {
		return noItem, true
	}
	if by.source != p.ref && p.hp > 0 && taken != itemStickyBarb && s.has(p, keepsItem) {
		s.announce(p, p.byAbility(), "keeps {its} item from being taken")
		return noItem, false
	}
	s.react(evItemTaken, p)
	if !taken.canPass(p, taker) {
		return noItem, false
	}
	s.putItem(p, noItem)
	if s.itemWorks(p) {
		s.run(items[taken].end, p)
	}
	return taken, true
}

// giveItem puts an item in a Pokémon's empty hands, and reports whether it could.
func (s *sim) giveItem(p *pokemon, item itemID, by cause) bool {
	if p.hp == 0 || !p.active {
		return false
	}
	s.putItem(p, item)
	s.noteName(ItemGained, p, item.name(), by)
	s.run(items[item].start, p)
	return true
}

// steal moves an item from one Pokémon to another whose hands are empty, and reports whether it did.
func (s *sim) steal(from, to *pokemon, by cause) bool {
	item, _ := s.takeItem(from, to, by)
	if item == noItem {
		return false
	}
	// An ability does not ask whether the thief could be parted from it in turn.
	if to.hp == 0 || !to.active || by.kind == causeMove && !item.canPass(to, from) {
		s.putItem(from, item)
		return false
	}
	s.noteName(ItemLost, from, item.name(), by)
	return s.giveItem(to, item, by)
}

// removeItem takes a Pokémon's item out of the battle, and returns it if it could.
func (s *sim) removeItem(p, taker *pokemon, by cause) itemID {
	item, _ := s.takeItem(p, taker, by)
	if item != noItem {
		s.noteName(ItemLost, p, item.name(), by)
	}
	return item
}
