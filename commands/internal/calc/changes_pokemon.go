package calc

import (
	"fmt"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/damagecalc"
)

// role is one of the two Pokémon.
type role string

const (
	attacker role = "Attacker"
	defender role = "Defender"
)

func (who role) said(q *query) *damagecalc.Side {
	if who == attacker {
		return &q.Attacker
	}
	return &q.Defender
}

func (who role) is(a *answer) *live.Combatant {
	if who == attacker {
		return &a.Calc.Attacker
	}
	return &a.Calc.Defender
}

// change names one after its role, and gives its setter that role's side of the query.
func (who role) change(words string, on func(is *live.Combatant) bool, set func(side *damagecalc.Side, a *answer, on bool)) change {
	c := change{
		name: slug(string(who) + " " + words), label: string(who) + ": " + words,
		set: func(q *query, a *answer, on bool) { set(who.said(q), a, on) },
	}
	if on != nil {
		c.on = func(a *answer) bool { return on(who.is(a)) }
	}
	return c
}

// statIn returns the stat that counts for a role, and whose it is: Foul Play goes by the defender's Attack.
func (who role) statIn(a *answer) (role, live.Stat) {
	switch d := &a.Damage; {
	case who == defender:
		return defender, d.DefenseStat
	case d.TargetsAttack:
		return defender, d.AttackStat
	default:
		return attacker, d.AttackStat
	}
}

func (who role) stage(by int) change {
	const mostStages = 6
	c := who.change(fmt.Sprintf("%+d stage", by), nil, nil)
	c.set = func(q *query, a *answer, _ bool) {
		// Every stage is written out by its stat, with any that was assumed.
		for _, each := range [...]role{attacker, defender} {
			side, now := each.said(q), each.is(a).Stages
			side.Staged, side.Stages = side.Staged || now != [len(now)]int{}, damagecalc.Figures{}
			copy(side.Stages[:], now[:])
		}
		whose, stat := who.statIn(a)
		side := whose.said(q)
		side.Staged, side.Stages[stat] = true, max(-mostStages, min(mostStages, side.Stages[stat]+by))
	}
	c.offered = func(a *answer) bool {
		whose, stat := who.statIn(a)
		return whose.is(a).Stages[stat]*by < mostStages
	}
	return c
}

func (who role) tera() change {
	c := who.change("Tera", func(is *live.Combatant) bool { return is.Tera != "" },
		func(side *damagecalc.Side, _ *answer, on bool) { side.Tera = on })
	c.offered = func(a *answer) bool { return a.Calc.Mechanics != live.Champions }
	return c
}

func (who role) item(name string) change {
	return who.change(name, func(is *live.Combatant) bool { return is.Item == name }, func(side *damagecalc.Side, _ *answer, on bool) {
		if side.Item = damagecalc.None; on {
			side.Item = name
		}
	})
}

func (who role) burn() change {
	return who.change("burned", func(is *live.Combatant) bool { return is.Status == live.Burn }, func(side *damagecalc.Side, _ *answer, on bool) {
		// Guts would bring the burn back.
		side.Inactive = side.Inactive || !on && side.Status != live.Burn
		if side.Status = live.NoCondition; on {
			side.Status = live.Burn
		}
	})
}

func (who role) condition(c live.Condition) change {
	has := func(is *live.Combatant) bool { return slices.Contains(is.Conditions, c) }
	return who.change(c.String(), has, func(side *damagecalc.Side, _ *answer, on bool) {
		side.Conditions = slices.DeleteFunc(side.Conditions, func(held live.Condition) bool { return held == c })
		if on {
			side.Conditions = append(side.Conditions, c)
		}
	})
}

// mega goes through a species' Mega Evolutions, and then back to the species.
func (who role) mega() change {
	next := func(a *answer) string {
		var forms []string
		now := who.is(a).Species
		species, _ := live.SpeciesNamed(now)
		for _, mega := range live.Megas() {
			if mega.From == now || mega.From == species.ComesFrom {
				forms = append(forms, mega.To)
			}
		}
		if len(forms) == 0 {
			return ""
		}
		return append(forms, species.ComesFrom)[slices.Index(forms, now)+1]
	}
	isMega := func(is *live.Combatant) bool {
		return slices.ContainsFunc(live.Megas(), func(mega live.Mega) bool { return mega.To == is.Species })
	}
	c := who.change("Mega", isMega, func(side *damagecalc.Side, a *answer, _ bool) {
		if species, known := live.SpeciesNamed(next(a)); known {
			side.Species, side.Item, side.Ability, side.Inactive = species.Name, "", "", false
			if a.Query.Literal && species.ComesFrom != "" {
				side.Ability = species.Abilities[0]
			}
		}
	})
	c.offered = func(a *answer) bool { return next(a) != "" }
	return c
}

var boostingNature = change{
	name: "nature", label: "Attacker: boosting nature",
	on: func(a *answer) bool {
		raises := a.Query.Attacker.Raises
		return raises == a.Damage.AttackStat || raises == damagecalc.UsedStat
	},
	offered: func(a *answer) bool { return !a.Damage.TargetsAttack },
	set: func(q *query, a *answer, on bool) {
		side := &q.Attacker
		if side.Raises, side.Lowers = live.HP, live.HP; !on {
			return
		}
		if side.Raises = a.Damage.AttackStat; !side.Trained {
			side.Lowers = map[bool]live.Stat{false: live.Attack, true: live.SpAttack}[side.Raises == live.Attack]
		}
	},
}

func bulk(words string, hp, defense int) change {
	return defender.change(words, nil, func(side *damagecalc.Side, a *answer, _ bool) {
		side.Trained, side.EVs, side.Raises, side.Lowers = true, damagecalc.Figures{live.HP: hp}, live.HP, live.HP
		if side.EVs[a.Damage.DefenseStat] = defense; defense != 0 {
			side.Raises = a.Damage.DefenseStat
		}
	})
}
