package battle

import (
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// The figures of the open format. Its arithmetic is in integers, so that a battle plays alike on every processor.
const (
	damagePercent    = 160
	ownTypePercent   = 120
	percentPerLevel  = 5
	mostDPS          = 60
	standInDPS       = 30
	openFatigueShare = 16
)

// profile is all that the open format needs to know of a Pokémon.
type profile struct {
	pokemon                    *pokedex.Pokemon
	hp, attack, defence, speed int32
	// moves has its strongest move of each type.
	moves []openMove
	takes [pokedex.Fairy + 1]Effectiveness
}

type openMove struct {
	name    string
	element pokedex.Type
	// power is dps in hundredths, times the per cent for whether the type is the user's own.
	power int64
}

func (m *openMove) String() string {
	if m == nil {
		return ""
	}
	return m.name
}

func newProfile(dex *pokedex.Dex, p *pokedex.Pokemon) *profile {
	pr := &profile{
		pokemon: p, speed: int32(p.Stats.Speed),
		hp: int32(max(p.Go.Stamina, 1)), attack: int32(p.Go.Attack), defence: int32(max(p.Go.Defense, 1)),
	}
	for attack := range pr.takes {
		pr.takes[attack] = Effectiveness(dex.Effect(pokedex.Type(attack), p.Types...) * float64(Neutral))
	}
	for _, move := range slices.Concat(p.Go.Special, p.Go.Fast) {
		pr.learn(move.Name, move.Type, move.Go.DPS)
	}
	if len(pr.moves) == 0 {
		for _, element := range p.Types {
			pr.learn(standInName(p, element), element, standInDPS)
		}
	}
	return pr
}

func (p *profile) learn(name string, element pokedex.Type, dps float64) {
	move := openMove{name: name, element: element, power: int64(math.Round(min(dps, mostDPS) * 100))}
	if slices.Contains(p.pokemon.Types, element) {
		move.power *= ownTypePercent
	} else {
		move.power *= 100
	}
	switch known := slices.IndexFunc(p.moves, func(m openMove) bool { return m.element == element }); {
	case move.power <= 0:
	case known < 0:
		p.moves = append(p.moves, move)
	case move.power > p.moves[known].power:
		p.moves[known] = move
	}
}

func (p *profile) fighter() fighter {
	return fighter{
		species: Species(p.pokemon.Number), open: p, level: 1,
		hp: p.hp, maxHP: p.hp, attack: p.attack, defence: p.defence, speed: p.speed,
	}
}

// hit uses the move that hurts the defender most.
func (p *profile) hit(defender *profile, level int32) hit {
	best, force := &p.moves[0], int64(0)
	for i := range p.moves {
		if f := p.moves[i].power * int64(defender.takes[p.moves[i].element]); f > force {
			best, force = &p.moves[i], f
		}
	}
	// Five of the factors are in hundredths: dps, own type, effectiveness, damagePercent and level.
	const hundredths = 100 * 100 * 100 * 100 * 100
	damage := force * damagePercent * int64(100+percentPerLevel*(level-1)) * int64(p.attack) / (hundredths * int64(defender.defence))
	return hit{damage: int32(max(damage, 1)), effect: defender.takes[best.element], move: best}
}
