package live

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// View is what one side, or a spectator, knows of a battle.
type View struct {
	Turn int
	// Preview means that the sides are choosing whom to bring, and nobody is out.
	Preview bool
	// MidTurn means that a move such as U-turn has stopped the turn for a switch.
	MidTurn          bool
	Weather, Terrain Condition
	// Field lists Trick Room and the like.
	Field []Condition
	Sides [2]SideView
}

// SideView is what is known of one side.
type SideView struct {
	// Team has an entry for every slot. Size is how many of them battle, and Standing how many have not fainted.
	Team           []PokemonView
	Size, Standing int
	// Active has an entry for each position, once team preview is over.
	Active []ActiveView
	// MustSwitch means that the side owes a switch, and can choose nothing else.
	MustSwitch bool
	// Conditions lists hazards, screens, Wish and their like. A hazard is listed once for each layer.
	Conditions         []Condition
	UsedTera, UsedMega bool
}

// ActiveView is what is known of one position.
type ActiveView struct {
	// Slot is that of the Pokémon that is out, or has just fainted. Others see LooksLike in its place.
	Slot, LooksLike int
	// Stages is indexed by Stat.
	Stages    [Evasion + 1]int
	Volatiles []Condition
	// MustSwitch means that it owes a switch, and Revives that the choice is of a fainted Pokémon to revive.
	MustSwitch, Revives bool

	// The rest is known only to its own side. Trapped is what keeps it from switching, if that has been shown.
	Trapped Cause
	// Locked is the move that it has no choice but to go on with, which may be "Recharge".
	Locked string
}

// PokemonView is what is known of one Pokémon. For a foe that has not been shown, it is empty but for Percent.
type PokemonView struct {
	// Species is what it was brought as, and Form what it is now. Copying is what it has transformed into, if anything.
	Species, Form, Copying string
	Level                  int
	// Types is empty while team preview has hidden a form that would decide them.
	Types   []pokedex.Type
	Percent int
	Status  Condition
	// Seen means that it has been seen to come out, and LeftOut that it is known not to have been brought.
	Seen, LeftOut bool
	// Ability and Item are empty if there is none, or if it has not been shown.
	Ability, Item string
	// Tera is the name of its Tera type, if that is known.
	Tera          string
	Terastallized bool
	// Moves is by slot for one's own Pokémon. For others it lists the names and types of those that were shown.
	Moves []MoveView

	// The rest is known only to its own side. Stats is indexed by Stat, and Stats[HP] is the greatest HP.
	// The others are 0 while they come from a built foe's, as after Transform.
	HP    int
	Stats [Speed + 1]int
	// Mega is the form that it could Mega Evolve into.
	Mega string
}

// MoveView is what is known of one move of a Pokémon.
type MoveView struct {
	Name string
	// Type is what it would be if used now, by its own side's active Pokémon, and otherwise the usual one.
	Type pokedex.Type

	// The rest is known only to its own side.
	PP, MaxPP int
	// Damaging is false for a status move.
	Damaging bool
	// Forbidden is what keeps the active Pokémon from choosing it, other than PP. A move that cannot be used twice
	// running is its own cause.
	Forbidden Cause
}

// View returns what a side knows now. For Nobody it returns what a spectator knows.
func (b *Battle) View(viewer Side) View {
	s := b.sim
	view := View{
		Turn:    b.Turn(),
		Preview: s.asking == askingPreview,
		MidTurn: s.midTurn && !s.over,
		Weather: s.weather.id,
		Terrain: s.terrain.id,
		Field:   appendVisible(nil, &s.field, false),
	}
	for who := range Nobody {
		view.Sides[who] = s.viewSide(who, who == viewer)
	}
	return view
}

// appendVisible adds the conditions that a viewer is told of, in the order of their constants.
func appendVisible(list []Condition, held *conditionList, own bool) []Condition {
	for _, c := range held.all() {
		seen := conditions[c.id].seen
		listed := seen == public || seen == evident || seen == private && own
		if !listed || c.id == NoCondition || c.id == Charging && !c.on {
			continue
		}
		list = append(list, c.id)
		for layer := int8(1); layer < c.count && c.id.IsHazard(); layer++ {
			list = append(list, c.id)
		}
	}
	slices.Sort(list)
	return list
}

func (s *sim) viewSide(who Side, own bool) SideView {
	sd := &s.sides[who]
	view := SideView{
		Team:       make([]PokemonView, sd.roster),
		Size:       sd.size,
		Standing:   bits.OnesCount8(uint8(sd.standing)),
		Conditions: appendVisible(nil, &sd.conditions, own),
		UsedTera:   sd.usedTera,
		UsedMega:   sd.usedMega,
	}
	seen := 0
	for slot := range sd.roster {
		seen += count(s.log.shown[s.member(who, slot).ref].seen)
	}
	for slot := range sd.roster {
		p := s.member(who, slot)
		if own {
			view.Team[slot] = s.viewOwn(p)
		} else {
			view.Team[s.log.slots[p.ref]] = s.viewShown(p, seen == sd.size)
		}
	}
	if s.asking == askingPreview {
		view.Size, view.Standing = s.toBring(who), s.toBring(who)
		return view
	}
	for position := range s.positions {
		p := s.at(who, position)
		active := s.viewActive(p, own)
		if !own && p.active {
			s.addLooks(&view.Team[active.Slot], p)
		}
		view.Active = append(view.Active, active)
		view.MustSwitch = view.MustSwitch || active.MustSwitch
		view.Conditions = appendVisible(view.Conditions, s.spotOf(p), own)
	}
	return view
}

func (s *sim) viewActive(p *pokemon, own bool) ActiveView {
	face := s.faceOf(p)
	view := ActiveView{
		Slot:       int(s.log.slots[face.ref]),
		LooksLike:  int(s.log.slots[face.ref]),
		Volatiles:  appendVisible(nil, &p.conditions, own),
		MustSwitch: p.mustSwitch && s.asking == askingSwitches,
	}
	view.Revives = view.MustSwitch && s.spotOf(p).has(RevivalBlessing)
	for stat, stage := range p.stages {
		view.Stages[stat] = int(stage)
	}
	if !own {
		return view
	}
	view.Slot, view.LooksLike = int(p.slot), int(face.slot)
	if s.asking == askingMoves {
		locked, _ := p.lockedMove()
		view.Locked = locked.name()
		if by := s.shownTrapOf(p); by.isSet() {
			view.Trapped = s.spell(by)
		}
	}
	return view
}

// viewShown returns what everyone believes of a Pokémon, as it would be on the bench.
func (s *sim) viewShown(p *pokemon, allSeen bool) PokemonView {
	known := &s.log.shown[p.ref]
	view := PokemonView{Percent: known.percent, Seen: known.seen, LeftOut: allSeen && !known.seen}
	if known.form == 0 {
		return view
	}
	view.Species, view.Form = p.publicName(), known.form.name()
	if known.formHidden {
		view.Species = view.Form
	}
	view.Level = p.level
	types := known.form.facts().types
	if known.percent > 0 {
		view.Status, view.Terastallized = known.status, known.terastallized
	}
	if view.Terastallized && known.teraType != Stellar {
		types = only(known.teraType)
	}
	// The forms of these two differ in type.
	if !known.formHidden || known.form != speciesUrshifu && known.form != speciesSilvally {
		view.Types = typing{types[0], types[1], noType}.list()
	}
	view.Tera = teraName(known.teraType)
	view.Ability, view.Item = known.ability.name(), known.item.name()
	view.Moves = s.viewShownMoves(known.moves.all())
	return view
}

// addLooks adds what lasts only while a Pokémon is out.
func (s *sim) addLooks(view *PokemonView, p *pokemon) {
	view.Percent, view.Status, view.Terastallized = p.percent(), p.status, p.terastallized
	view.Types = s.shownTyping(p).list()
	ability, _ := s.shownAbility(p)
	view.Ability = ability.name()
	moves := s.log.stays[p.ref].copied
	if p.transformed {
		view.Copying = p.species.outward().name()
	} else {
		moves.add(s.shownOf(p).moves.all()...)
	}
	if !p.transformed && p.illusion == 0 {
		view.Form = p.looksAs(p.species).name()
	}
	view.Moves = s.viewShownMoves(moves.all())
}

// viewShownMoves sorts moves by name, since the order of the slots could tell one set from another.
func (s *sim) viewShownMoves(ids []moveID) (moves []MoveView) {
	for _, id := range ids {
		moves = append(moves, MoveView{Name: id.name(), Type: s.mechanics.moves[id].typ})
	}
	slices.SortFunc(moves, func(a, b MoveView) int { return strings.Compare(a.Name, b.Name) })
	return moves
}

func teraName(t pokedex.Type) string {
	if t == noType {
		return ""
	}
	return TypeName(t)
}

// spareSims hold the copies on which a view tries moves, which would otherwise be most of what it allocates.
var spareSims = sync.Pool{New: func() any { return new(sim) }}

func (s *sim) viewOwn(p *pokemon) PokemonView {
	view := PokemonView{
		Species:       p.firstSpecies.name(),
		Form:          p.looksAs(p.species).name(),
		Level:         p.level,
		Types:         p.typing.list(),
		Percent:       p.percent(),
		HP:            p.hp,
		Status:        p.status,
		Seen:          s.log.shown[p.ref].seen,
		LeftOut:       !s.sideOf(p).brought.has(int(p.slot)),
		Ability:       p.ability.name(),
		Item:          p.item.name(),
		Tera:          teraName(p.teraType),
		Terastallized: p.terastallized,
		Moves:         make([]MoveView, 0, MaxMoves),
	}
	if p.transformed {
		view.Form, view.Copying = p.looksAs(p.own.species).name(), p.species.outward().name()
	}
	if s.canMega(p) {
		view.Mega = p.mega.name()
	}
	if !s.hasSecretStats(p) {
		for stat, value := range p.stats {
			view.Stats[stat] = int(value)
		}
	}
	view.Stats[HP] = p.maxHP()

	var trial *sim
	if p.active {
		trial = spareSims.Get().(*sim)
		defer spareSims.Put(trial)
		*trial = sim{state: s.state, mechanics: s.mechanics, dice: newDice(0)}
	}
	for slot, held := range p.moves {
		m := &s.mechanics.moves[held.id]
		move := MoveView{Name: m.name, Type: m.typ, PP: int(held.pp), MaxPP: int(held.maxPP), Damaging: !m.isStatus()}
		if held.id == noMove {
			continue
		}
		if p.active {
			move.Type = trial.typeOf(trial.deref(p.ref), held.id)
			move.Forbidden = s.viewBan(p, slot)
		}
		view.Moves = append(view.Moves, move)
	}
	return view
}

// typeOf returns the type that a move would have now. It begins the move, so call it on a copy of the battle.
func (s *sim) typeOf(user *pokemon, id moveID) pokedex.Type {
	m := s.newMove(user, id)
	s.shape(hit{m, s.at(user.side.Foe(), 0)})
	return m.typ
}

func (s *sim) viewBan(p *pokemon, slot int) Cause {
	id := p.moves[slot].id
	switch locked, _ := p.lockedMove(); {
	case locked == id:
	case locked != noMove:
		return s.spell(s.giverOf(p, locksMove))
	case s.asking == askingMoves && (p.forbidden|p.hiddenForbidden)&^s.secretlyForbidden(p)&(1<<slot) != 0:
		return s.spell(s.banOf(p, id))
	}
	return Cause{}
}
