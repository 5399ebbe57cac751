package live

// item is one entry in the table of held items. A field that an ability has too means the same here.
type item struct {
	name string

	endures            bool // once
	extendsScreens     bool
	forbidsStatusMoves bool
	ignoresHazards     bool
	thorns             int

	modifyMove  hook
	adjustHits  func(s *sim, hits int) int // of a move that hits several times
	accuracy    factor
	offense     factor
	damage      factor
	afterAttack hook // its damaging move hit

	defense statFactor
	whenHit hook

	speed          factor
	onUpdate       hook
	onStatus       hook
	afterAnyAction hook // anyone's move or entry, and the end of the turn
	earlyInTurn    hook
	lateInTurn     hook
}

// itemID is a place in the table of items. It is never stored, since it changes as the table grows.
type itemID uint8

const noItem itemID = 0

// items is the whole table, laid out like abilities.
var items [256]item

func init() {
	for i, entry := range heldItems {
		items[i+1] = entry
	}
}

func (p *pokemon) heldItem() *item { return &items[p.item] }

// useItem uses up the held item, and returns it as the cause of what it does.
func (s *sim) useItem(f *fighter) cause {
	by := f.byItem()
	s.noteName(ItemUsed, f, f.heldItem().name, cause{})
	s.takeItem(f)
	return by
}

// takeItem empties a fighter's hands, and returns what was in them.
func (s *sim) takeItem(f *fighter) itemID {
	taken := f.item
	if taken != noItem {
		f.item = noItem
		f.choiceLock = noMove
		s.run(f.ownAbility().onItemLost, f)
	}
	return taken
}

func (s *sim) mayEatBerry(f *fighter) bool {
	foe := s.foeOf(f)
	return !foe.fieldAbility().stopsBerries || !foe.abilityState.on
}
