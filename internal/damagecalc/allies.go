package damagecalc

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

var (
	// fieldAbilities work the same for anyone on the field, and allyAbilities only for a partner.
	fieldAbilities = []string{
		"Sword of Ruin", "Beads of Ruin", "Tablets of Ruin", "Vessel of Ruin", "Dark Aura", "Fairy Aura", "Aura Break",
	}
	allyAbilities = []string{"Friend Guard", "Battery", "Power Spot"}
)

func (s *Side) addAlly(ability string) { include(&s.Allies, ability) }

func (r *reader) addAbility(ability string) {
	side := r.side()
	switch {
	case r.ofAlly && ability != None:
		side.addAlly(ability)
	case !slices.Contains(r.abilities[side], ability):
		r.abilities[side] = append(r.abilities[side], ability)
	}
	r.ofAlly = false
}

// shareAbilities decides whose each ability is that was named beside a Pokémon, as in "Sword of Ruin Dragonite".
func (r *reader) shareAbilities(side *Side) {
	own := speciesNamed(side.Species).Abilities
	for _, ability := range r.abilities[side] {
		r.typed = ability
		switch mayBeOwn := slices.Contains(own, ability); {
		case !mayBeOwn && ability == "Friend Guard":
			r.Defender.addAlly(ability)
		case !mayBeOwn && slices.Contains(allyAbilities, ability):
			r.Attacker.addAlly(ability)
		case !mayBeOwn && slices.Contains(fieldAbilities, ability):
			side.addAlly(ability)
		default:
			once(r, &side.Ability, ability, "abilities for one Pokémon")
		}
	}
}

// placeAllies finds a bearer for each ability of another Pokémon.
func (a *assumer) placeAllies() error {
	for _, fieldWide := range [...]bool{false, true} {
		for _, who := range a.roles {
			for _, ability := range who.Allies {
				if slices.Contains(fieldAbilities, ability) == fieldWide && !a.place(who, ability, fieldWide) {
					return fmt.Errorf("nobody is left on the field to have %s, since each side has one ally; leave an ability out", ability)
				}
			}
		}
	}
	return nil
}

func (a *assumer) place(who *role, ability string, fieldWide bool) bool {
	// One with no ability can stand in for the bearer, which keeps a battle of singles as it is.
	standsIn := who.is.Ability == "" && (fieldWide || ability == "Steely Spirit")
	switch {
	case standsIn && !a.calc.Doubles:
		who.is.Ability = ability
	case who.is.Ally == "":
		a.giveAlly(who.is, ability)
	case fieldWide && who.foe.is.Ally == "":
		a.giveAlly(who.foe.is, ability)
	case standsIn:
		who.is.Ability = ability
	default:
		return false
	}
	return true
}

func (a *assumer) giveAlly(to *live.Combatant, ability string) {
	to.Ally = ability
	if !a.calc.Doubles {
		a.calc.Doubles, a.calc.OneTarget = true, true
		a.battle.add(true, "doubles with one target, for the ally's %s", ability)
	}
}
