package live

import "github.com/pokebot/pokebot/engine/pokedex"

// hitTest says which hits an effect applies to. Like a hook, it is given the effect's bearer.
type hitTest func(s *sim, p *pokemon, h hit) bool

func (first hitTest) and(second hitTest) hitTest {
	return func(s *sim, p *pokemon, h hit) bool { return first(s, p, h) && second(s, p, h) }
}

// scaledIf gives a modifier to the hits that pass a test.
func scaledIf(m modifier, applies hitTest) hitFactor {
	return func(s *sim, p *pokemon, h hit) modifier { return when(applies(s, p, h), m) }
}

func hitOfType(types ...pokedex.Type) hitTest {
	var set typeSet
	for _, t := range types {
		set |= 1 << t
	}
	return func(_ *sim, _ *pokemon, h hit) bool { return set.has(h.typ) }
}

func hitWith(flag moveFlags) hitTest {
	return func(_ *sim, _ *pokemon, h hit) bool { return h.has(flag) }
}

func hitDuring(weather Condition) hitTest {
	return func(s *sim, _ *pokemon, _ hit) bool { return s.activeWeather() == weather }
}

func everyHit(*sim, *pokemon, hit) bool                { return true }
func physicalHit(_ *sim, _ *pokemon, h hit) bool       { return h.category == physical }
func specialHit(_ *sim, _ *pokemon, h hit) bool        { return h.category == special }
func superEffectiveHit(_ *sim, _ *pokemon, h hit) bool { return h.superEffective() }
func hitByAnother(_ *sim, p *pokemon, h hit) bool      { return h.user != p }
func bearerHasStatus(_ *sim, p *pokemon, _ hit) bool   { return p.status != NoCondition }
func bearerAtFullHP(_ *sim, p *pokemon, _ hit) bool    { return p.atFullHP() }
