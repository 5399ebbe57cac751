package live

import (
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/dexdata"
)

// Impact is how a move fares against a Pokémon as far as that one's types and ability decide. The user has no
// ability or item, and there is no weather but the extreme kind that the target keeps up.
type Impact struct {
	// Stopped says that the move does nothing, and Bounced that it goes back to its user.
	Stopped, Bounced bool

	// Multiplier is that of an attack's damage, and AtFullHP takes its place while the target is unhurt.
	Multiplier, AtFullHP float64
	// Fixed marks an attack whose damage no multiplier changes.
	Fixed bool
	// Shielded says that the ability takes the first hit, and so the multipliers do not apply to it.
	Shielded bool
	// Ignored says that the ability would have mattered, if the move did not ignore it.
	Ignored bool

	// Altered marks a status move that works only in part, or that sets the ability off.
	Altered bool
	// Unaimed marks a status move that is not used on a foe.
	Unaimed bool

	// Unsure says that battles lack the move, and that a rule of its own may stop it besides.
	Unsure bool
}

// ImpactOf tries a move of the Pokédex, with the type and category that it has there, on a Pokémon with an ability
// or with none. A move or a form that battles lack is played by a stand-in with its flags or its types.
func ImpactOf(m *pokedex.Move, target *pokedex.Pokemon, ability string) Impact {
	if m.IsStatus() {
		return statusImpact(m, target, ability)
	}
	impact := attackImpact(m, target, ability, 0)
	if m.Flags.Has(dexdata.IgnoresAbility) {
		impact.Ignored = impact != attackImpact(m, target, ability, ignoresAbility)
	}
	return impact
}

// attackImpact takes some flags from the move first.
func attackImpact(m *pokedex.Move, target *pokedex.Pokemon, ability string, without moveFlags) (impact Impact) {
	s, h := faceOff(m, target, ability)
	// Future Sight ignores immunity only as it is foretold.
	if h.flags &^= without; h.has(delayed) {
		h.flags &^= ignoresTypeImmunity
	}
	if s.keepsOff(h) {
		return Impact{Stopped: true}
	}
	impact.Unsure = h.id == noMove && m.Flags.Has(dexdata.MaySpare)
	if impact.Fixed = m.Flags.Has(dexdata.FixedDamage); !impact.Fixed {
		impact.AtFullHP = s.multiplierOf(h, ability)
		h.target.hp--
		impact.Multiplier = s.multiplierOf(h, ability)
	}
	impact.Shielded = s.damage(h.target, 1, h.cause()) == 0
	return impact
}

// keepsOff makes those of an attack's checks that are about its target, and none of those about the moment.
func (s *sim) keepsOff(h hit) bool {
	if result, _ := s.check(evTryMove, h.user, h); result != carryOn {
		return true
	}
	if len(s.dropGuarded(&reaching{move: h.activeMove}, []*pokemon{h.target})) == 0 {
		return true
	}
	return s.isImmuneToType(h) || h.has(oneHitKO) && h.shrugsOffOneHitKO()
}

// multiplierOf follows a hit through each step of the formula at which a target can change it.
func (s *sim) multiplierOf(h hit, ability string) float64 {
	doublings := s.doublingsOf(h)
	h.result().doublings = int8(doublings)
	_, power := s.chain(evPower, h.user, h, 0)
	_, damage := s.chain(evDamage, h.user, h, 0)
	attack, defense := s.statsFor(h)
	modifiers := power.times(damage).times(absentAbility(ability, h))
	factor := float64(modifiers) / float64(unchanged) * float64(attack) / float64(defense)
	return math.Ldexp(math.Round(100*factor)/100, doublings)
}

// absentAbility stands in for the two that guard only forms which battles lack.
func absentAbility(name string, h hit) modifier {
	switch name {
	case "Aura Guard":
		return when(h.has(contact) && !h.has(ignoresAbility), half)
	case "Delta Stream":
		isWeakness := chart[h.typ][flying].doublings > 0
		return when(isWeakness && h.target.is(flying), half)
	default:
		return unchanged
	}
}

func statusImpact(m *pokedex.Move, target *pokedex.Pokemon, ability string) Impact {
	if !m.Flags.Has(dexdata.Aimed) && m.Name != movePerishSong.name() {
		return Impact{Unaimed: true}
	}
	h, events, didSomething := playStatus(m, target, ability)
	happened := func(test func(e *Event) bool) bool {
		return slices.ContainsFunc(events, func(e Event) bool { return test(&e) })
	}
	byAbility := func(e *Event) bool { return e.Cause.Ability != "" && e.Cause.Side == h.target.side }
	refused := happened(func(e *Event) bool { return e.isRefusal() && e.isAbout(h.target) })
	switch {
	case happened(func(e *Event) bool { return e.Kind == UsedMove && byAbility(e) }):
		return Impact{Bounced: true}
	case happened(func(e *Event) bool { return e.Kind == Unaffected && e.Condition == NoCondition && e.isAbout(h.target) }),
		happened(func(e *Event) bool { return e.Kind == MoveFailed && byAbility(e) }):
		return Impact{Stopped: true}
	case h.id == noMove:
		return Impact{Unsure: true}
	case didSomething:
		return Impact{Altered: refused || happened(byAbility)}
	}
	// A move such as Encore fails here whatever its target, which says nothing of this one.
	_, _, worksOnOthers := playStatus(m, &pokedex.Pokemon{}, "")
	return Impact{Stopped: refused || worksOnOthers}
}

func playStatus(m *pokedex.Move, target *pokedex.Pokemon, ability string) (h hit, events []Event, didSomething bool) {
	s, h := faceOff(m, target, ability)
	h.target.hp-- // So that it can be healed.
	s.log = &log{knowledge: s.firstKnowledge()}
	hasWorked := s.launch(h) == worked
	return h, s.log.events, use{h.user, h.target, h.id}.didSomething(s.log.events, hasWorked)
}

// HazardImpact is what an entry hazard does to a Pokémon that comes in. The zero value is nothing.
type HazardImpact struct {
	// Lost is the share of its greatest HP, from 0 to 1.
	Lost   float64
	Status Condition
	// Speed is the change in stages.
	Speed int
	// Cleared says that the Pokémon takes the hazard away.
	Cleared bool
}

// HazardImpacts is [ImpactOf] for a status move that lays a hazard, with an entry for each layer. It is nil for any
// other move.
func HazardImpacts(m *pokedex.Move, target *pokedex.Pokemon, ability string) (impacts []HazardImpact) {
	hazard := Gen9.load().moves[byName.moves[m.Name]].onTarget.gives
	for hazard.IsHazard() {
		s, h := faceOff(m, target, ability)
		p := h.target
		for range len(impacts) + 1 {
			if s.addToField(p, hazard, h.cause()) != worked {
				return impacts
			}
		}
		conditions[hazard].hooks[0].do.(reaction)(s, p)
		impacts = append(impacts, HazardImpact{
			Lost:    float64(p.maxHP()-p.hp) / float64(p.maxHP()),
			Status:  p.status,
			Speed:   int(p.stages[Speed]),
			Cleared: !s.sideOf(p).conditions.has(hazard),
		})
	}
	return nil
}
