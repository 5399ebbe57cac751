package live

import "github.com/pokebot/pokebot/engine/pokedex"

// terrainTypes holds the type that each terrain lends, to Mimicry and to Terrain Pulse.
var terrainTypes = [...]pokedex.Type{ElectricTerrain: electric, GrassyTerrain: grass, MistyTerrain: fairy, PsychicTerrain: psychic}

func terrains() map[Condition]effect {
	return map[Condition]effect{
		ElectricTerrain: terrainWith("Electric Terrain", terrainBoosts(electric),
			refuses(func(s *sim, p, _ *pokemon, c Condition, _ cause) bool {
				return (c == Sleep || c == Yawn) && s.touchesTerrain(p)
			}),
		),
		GrassyTerrain: terrainWith("Grassy Terrain", grassyTerrainPower,
			onTurnEnd(recoveryPhase, func(s *sim, p *pokemon) {
				if s.touchesTerrain(p) {
					s.heal(p, p.share(16), p.byOwn(GrassyTerrain))
				}
			}).inTier(2),
		),
		MistyTerrain: terrainWith("Misty Terrain", mistyTerrainPower,
			refuses(func(s *sim, p, _ *pokemon, c Condition, _ cause) bool {
				return (c.IsStatus() || c == Confusion) && s.touchesTerrain(p)
			}),
		),
		PsychicTerrain: terrainWith("Psychic Terrain", terrainBoosts(psychic),
			onTryHit(func(s *sim, p *pokemon, h hit) outcome {
				return stopsIf(h.priority > 0 && !p.isAllyOf(h.user) && s.touchesTerrain(p))
			}).ranked(4),
		),
	}
}

// terrainWith makes a terrain from what it does to a move's power, and the one other thing that it does.
func terrainWith(name string, power hitFactor, other hook) effect {
	return effect{name: name, turns: usualFieldTurns, phase: fieldPhase, hooks: []hook{onPower(power).ranked(6), other}}
}

func terrainBoosts(t pokedex.Type) hitFactor {
	return func(s *sim, p *pokemon, h hit) modifier { return when(h.typ == t && s.touchesTerrain(p), plus30) }
}

func grassyTerrainPower(s *sim, p *pokemon, h hit) modifier {
	if (h.id == moveEarthquake || h.id == moveBulldoze) && s.touchesTerrain(h.target) {
		return half
	}
	return when(h.typ == grass && s.grounded(p), plus30)
}

func mistyTerrainPower(s *sim, _ *pokemon, h hit) modifier {
	return when(h.typ == dragon && s.touchesTerrain(h.target), half)
}
