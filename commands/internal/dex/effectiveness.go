package dex

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// fixedDamage lists the moves whose damage no weakness or resistance changes. An immunity still stops them.
var fixedDamage = []string{
	"Bide", "Comeuppance", "Counter", "Dragon Rage", "Endeavor", "Final Gambit", "Fissure", "Guardian of Alola", "Guillotine",
	"Horn Drill", "Metal Burst", "Mirror Coat", "Nature's Madness", "Night Shade", "Psywave", "Ruination", "Seismic Toss",
	"Sheer Cold", "Sonic Boom", "Super Fang",
}

// statusImmunities gives the types on which a status move fails. The type chart has no say in these.
var statusImmunities = map[string][]pokedex.Type{
	"Glare":         {pokedex.Electric},
	"Leech Seed":    {pokedex.Grass},
	"Poison Gas":    {pokedex.Poison, pokedex.Steel},
	"Poison Powder": {pokedex.Poison, pokedex.Steel},
	"Stun Spore":    {pokedex.Electric},
	"Thunder Wave":  {pokedex.Electric, pokedex.Ground},
	"Toxic":         {pokedex.Poison, pokedex.Steel},
	"Will-O-Wisp":   {pokedex.Fire},
}

// priorityShields are the abilities that stop attacks with raised priority.
var priorityShields = []string{"Armor Tail", "Dazzling", "Queenly Majesty"}

func isStatus(m *pokedex.Move) bool { return m.Main != nil && m.Main.Category == "Status" }

// effectiveness says how hard a move hits a Pokémon: by its types, with each ability that matters, and in GO.
func (v *View) effectiveness(m *pokedex.Move, p *pokedex.Pokemon) []string {
	if isHazard(m) {
		return v.hazardEffectiveness(m, p)
	}
	if isStatus(m) {
		return statusEffectiveness(m, p)
	}
	if m.Name == "Hidden Power" && m.Main != nil {
		return []string{"That depends on its type, which is never Normal. Ask about one, as in `/pokedex ice versus:garchomp`."}
	}
	byType := v.moveEffect(m, p.Types)
	lines := []string{verdictOf(m, byType)}
	for _, ability := range abilityNames(p) {
		factor := v.abilityFactor(m, p, ability)
		if byType == 0 || factor == 1 {
			continue
		}
		if ability == p.OnlyAbility() {
			lines = nil
		}
		lines = append(lines, withAbility(p, ability)+": "+verdictOf(m, byType*factor))
	}
	if m.Go != nil {
		lines = append(lines, "In Pokémon GO: "+times(v.Dex.GoEffect(m.Type, p.Types...)))
	}
	return lines
}

// abilityFactor is what one of a Pokémon's abilities multiplies a move's damage by.
func (v *View) abilityFactor(m *pokedex.Move, p *pokedex.Pokemon, ability string) float64 {
	hasPriority := m.Main != nil && m.Main.Priority > 0
	if dexdata.Stops(ability, m.Name) || hasPriority && slices.Contains(priorityShields, ability) {
		return 0
	}
	changed, ok := v.Dex.DamageTakenWith(p)[ability][m.Type]
	groundsIt := m.Name == "Thousand Arrows" && (ability == "Levitate" || ability == "Eelevate")
	if !ok || groundsIt || m.Name == "Struggle" {
		return 1
	}
	// An ability changes nothing where the types are immune, so this never divides by zero.
	return changed / v.Dex.Effect(m.Type, p.Types...)
}

func statusEffectiveness(m *pokedex.Move, p *pokedex.Pokemon) []string {
	for _, t := range p.Types {
		if slices.Contains(statusImmunities[m.Name], t) || t == pokedex.Grass && dexdata.IsPowder(m.Name) {
			return []string{"**No effect** on " + t.String() + " types"}
		}
	}
	lines := []string{"It is a status move, so it deals no damage."}
	for _, ability := range abilityNames(p) {
		switch {
		case dexdata.Stops(ability, m.Name):
			lines = append(lines, withAbility(p, ability)+": no effect")
		case ability == "Good as Gold":
			lines = append(lines, withAbility(p, ability)+": status moves aimed at it fail")
		case ability == "Magic Bounce":
			lines = append(lines, withAbility(p, ability)+": most status moves aimed at it bounce back")
		}
	}
	return lines
}

// moveEffect is the type chart's multiplier, but for the moves that have a rule of their own.
func (v *View) moveEffect(m *pokedex.Move, defender []pokedex.Type) float64 {
	effect := v.Dex.Effect(m.Type, defender...)
	switch {
	case m.Main == nil:
		return effect
	case m.Name == "Freeze-Dry" && slices.Contains(defender, pokedex.Water):
		return effect * 4 // Water counts as a weakness in place of a resistance.
	case m.Name == "Nihil Light" && slices.Contains(defender, pokedex.Fairy):
		return v.Dex.Effect(m.Type, slices.DeleteFunc(slices.Clone(defender), func(t pokedex.Type) bool { return t == pokedex.Fairy })...)
	case m.Name == "Flying Press":
		return effect * v.Dex.Effect(pokedex.Flying, defender...)
	case m.Name == "Thousand Arrows" && slices.Contains(defender, pokedex.Flying), m.Name == "Struggle", m.Name == "Bide":
		return 1
	case m.Name == "Sheer Cold" && slices.Contains(defender, pokedex.Ice):
		return 0
	default:
		return effect
	}
}

func verdictOf(m *pokedex.Move, effect float64) string {
	switch {
	case effect == 0:
		return "**×0**, no effect"
	case m.Main != nil && slices.Contains(fixedDamage, m.Name):
		return "It works, and types do not change its damage"
	default:
		words := [...]string{"not very effective", "neutral", "super effective"}
		return "**" + times(effect) + "**, " + words[1+cmp.Compare(effect, 1)]
	}
}
