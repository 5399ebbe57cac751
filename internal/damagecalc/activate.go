package damagecalc

import (
	"cmp"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

// activation supposes what an ability needs in order to count.
type activation func(a *assumer, who *role)

// activations are for the abilities that nobody would name unless they were in effect.
var activations = map[string]activation{
	"Blaze":     attacking(lowOnHP(33)),
	"Overgrow":  attacking(lowOnHP(33)),
	"Swarm":     attacking(lowOnHP(33)),
	"Torrent":   attacking(lowOnHP(33)),
	"Defeatist": attacking(lowOnHP(50)),

	"Guts":         attacking(afflicted(live.Burn)),
	"Flare Boost":  attacking(afflicted(live.Burn)),
	"Toxic Boost":  attacking(afflicted(live.Poison)),
	"Marvel Scale": defending(afflicted(live.Paralysis)),
	"Poison Heal":  defending(afflicted(live.Poison)),

	"Solar Power":      attacking(under(live.Sun)),
	"Orichalcum Pulse": attacking(under(live.Sun)),
	"Sand Force":       attacking(under(live.Sandstorm)),
	"Hadron Engine":    attacking(under(live.ElectricTerrain)),
	"Grass Pelt":       defending(under(live.GrassyTerrain)),

	"Flash Fire":     attacking(setOff),
	"Slow Start":     attacking(setOff),
	"Stakeout":       attacking(setOff),
	"Plus":           attacking(partnered),
	"Minus":          attacking(partnered),
	"Analytic":       attacking(func(a *assumer, _ *role) { a.supposeOrder(true) }),
	"Protosynthesis": boosted,
	"Quark Drive":    boosted,
}

func (a *assumer) activate() {
	for _, who := range a.roles {
		if activate := activations[who.Ability]; activate != nil && !who.Inactive && who.Ability == who.is.Ability {
			activate(a, who)
		}
	}
	if a.calc.Attacker.Ability == "Rivalry" {
		a.supposeGenders()
	}
}

func attacking(activate activation) activation {
	return func(a *assumer, who *role) {
		if who.attacks {
			activate(a, who)
		}
	}
}

func defending(activate activation) activation {
	return func(a *assumer, who *role) {
		if !who.attacks {
			activate(a, who)
		}
	}
}

func lowOnHP(percent int) activation {
	return func(_ *assumer, who *role) {
		who.is.Percent = cmp.Or(who.Percent, percent)
		who.assumed.add(who.Percent == 0, "at %d%% HP", percent)
	}
}

func afflicted(status live.Condition) activation {
	return func(_ *assumer, who *role) {
		who.assumed.add(who.is.Status == live.NoCondition, "%s", statusWords[status])
		who.is.Status = cmp.Or(who.is.Status, status)
	}
}

func under(c live.Condition) activation { return func(a *assumer, _ *role) { a.supposeField(c) } }

func setOff(_ *assumer, who *role) {
	who.assumed.add(!who.is.AbilityOn, "%s in effect", who.Ability)
	who.is.AbilityOn = true
}

func partnered(_ *assumer, who *role) {
	if !slices.Contains(who.Allies, "Plus") && !slices.Contains(who.Allies, "Minus") {
		who.addAlly("Minus")
		who.assumed.add(true, "an ally with Minus")
	}
}

func boosted(a *assumer, who *role) {
	if who.is.Boosted != live.HP {
		return
	}
	if who.is.Boosted = a.move.DefenseStat; who.attacks {
		who.is.Boosted = a.move.Category
	}
	who.assumed.add(true, "boosted in %s", statNames[who.is.Boosted])
}

func (a *assumer) supposeOrder(last bool) {
	if a.MovesLast == nil {
		a.MovesLast, a.calc.MovesLast = &last, last
		a.roles[0].assumed.add(true, "%s", map[bool]string{false: "moving first", true: "moving last"}[last])
	}
}

func (a *assumer) supposeGenders() {
	own, other := speciesNamed(a.calc.Attacker.Species).Gender, speciesNamed(a.calc.Defender.Species).Gender
	if own == "N" || other == "N" {
		return
	}
	matching := map[string]string{"M": "M", "F": "F"}
	if a.Attacker.Rivalry == "nerfed" {
		matching = map[string]string{"M": "F", "F": "M"}
	}
	a.calc.Attacker.Gender = cmp.Or(own, matching[other], "M")
	a.calc.Defender.Gender = matching[a.calc.Attacker.Gender]
	a.roles[0].assumed.add(a.Attacker.Rivalry == "" && (own == "" || other == ""), "the same gender as its foe")
}

// meetTheMovesNeeds supposes what a move cannot do without, and says which way it took where there are two.
func (a *assumer) meetTheMovesNeeds() {
	// A pasted line has the defender's EVs only if the move worked.
	worked := a.Literal && a.Defender.Trained
	switch a.Move {
	case "Dream Eater":
		if worked && a.calc.Defender.Ability != "Comatose" {
			afflicted(live.Sleep)(a, a.roles[1])
		}
	case "Steel Roller":
		if worked {
			a.supposeField(live.PsychicTerrain)
		}
	case "Payback":
		if a.Power == 0 {
			a.supposeOrder(true)
		}
	case "Bolt Beak", "Fishious Rend":
		if a.Power == 0 {
			a.supposeOrder(false)
		}
	case "Beat Up":
		a.roles[0].assumed.add(true, "no teammates")
	}
}
