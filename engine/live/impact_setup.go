package live

import (
	"cmp"
	"sync"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// These are so large and round that no share or modifier of them is rounded.
const (
	roundHP   = 9600
	roundStat = 4096
)

// blankSpecies has no rule of its own, and no other form.
const blankSpecies = "Mew"

// blankBattle has begun, between two that have no ability or item. Each has a teammate, for Roar to drag out.
var blankBattle = sync.OnceValue(func() *state {
	s := newSim(Rules{}, leastLuck)
	blank := Set{Species: blankSpecies, Level: MaxLevel, Moves: []string{moveSplash.name()}}
	for who := range Nobody {
		if err := s.lineUp(who, []Set{blank, blank}); err != nil {
			panic("live: " + err.Error())
		}
	}
	s.start()
	return new(s.state)
})

// faceOff sets up a battle in which a move of the Pokédex has just begun against a Pokémon.
func faceOff(m *pokedex.Move, entry *pokedex.Pokemon, ability string) (*sim, hit) {
	s := &sim{state: *blankBattle(), mechanics: Gen9.load(), dice: leastLuck}
	user, target := s.at(0, 0), s.at(1, 0)
	target.standInFor(entry)
	s.putAbility(target, byName.abilities[ability])
	if target.ability == abilityDesolateLand || target.ability == abilityPrimordialSea {
		s.startAbility(target)
	}

	// The user is one for which Curse and Attract would work.
	user.types = only(m.Type)
	user.retype()
	user.gender = male + gender(count(target.gender == male))
	user.setRoundStats()

	id := byName.moves[m.Name]
	if m.Name == moveStruggle.name() {
		id = moveStruggle
	}
	h := hit{s.newMove(user, id), target}
	if id == noMove {
		h.figures = standInFigures(m)
	}
	s.shape(h)
	if h.typ != typeless {
		h.typ = m.Type
	}
	h.category = categoryOf(m)
	return s, h
}

// standInFor takes a Pokédex entry's form or, if battles lack that, its types.
func (p *pokemon) standInFor(entry *pokedex.Pokemon) {
	id := byName.species[entry.Name]
	if id == 0 && entry.Species != nil {
		id = byName.species[entry.Species.Name]
	}
	p.firstSpecies = cmp.Or(id, byName.species[blankSpecies])
	p.setForm(p.firstSpecies)
	p.gender = cmp.Or(id.facts().gender, male)
	p.types = only(typeless)
	copy(p.types[:], entry.Types)
	p.retype()
	p.setRoundStats()
}

func (p *pokemon) setRoundStats() {
	for stat := Attack; stat <= Speed; stat++ {
		p.stats[stat] = roundStat
	}
	p.stats[HP], p.hp = roundHP, roundHP
	p.adoptForm()
}

// standInFlags are the battle's flags for those of the Pokédex.
var standInFlags = []struct {
	listed dexdata.MoveFlags
	flag   moveFlags
}{
	{dexdata.Contact, contact},
	{dexdata.Sound, sound},
	{dexdata.Bullet, bullet},
	{dexdata.Wind, wind},
	{dexdata.Powder, powder},
	{dexdata.Reflectable, reflectable},
	{dexdata.IgnoresAbility, ignoresAbility},
	{dexdata.IgnoresImmunity, ignoresTypeImmunity},
}

func standInFigures(m *pokedex.Move) figures {
	f := figures{name: m.Name, typ: m.Type, category: categoryOf(m)}
	if m.Main != nil {
		f.priority = m.Main.Priority
	}
	for _, pair := range standInFlags {
		if m.Flags.Has(pair.listed) {
			f.flags |= pair.flag
		}
	}
	return f
}

func categoryOf(m *pokedex.Move) category {
	switch {
	case m.IsStatus():
		return statusMove
	case m.Main != nil && m.Main.Category == "Physical":
		return physical
	default:
		return special
	}
}

// SpeedFrom returns the Speed of a Pokémon with a base Speed, a level, IVs and EVs in it, a nature, and some stages.
func SpeedFrom(base, level, ivs, evs int, natureName string, stages int8) int {
	b := build{level: level}
	b.nature, _ = natureNamed(natureName)
	b.training[Speed] = uint8(ivs + evs/4)
	return staged(b.statFrom(Speed, base), stages)
}
