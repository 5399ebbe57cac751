package paste

import (
	"cmp"
	"math"
	"slices"

	"github.com/pokebot/pokebot/engine/live"
)

const hiddenPower = "Hidden Power"

var (
	hiddenPowerPattern = pattern(`(?i)^(?:hidden ?power|hp ) *[\[(]? *(\pL+) *[\])]?$`)
	// bracketedPattern is the same in any language.
	bracketedPattern = pattern(`^(.+?) *[\[(] *(\pL+) *[\])]$`)
)

// hiddenPowerIn returns the type in a move such as "Hidden Power [Fire]".
func hiddenPowerIn(move string) (typ string, found bool) {
	if parts := hiddenPowerPattern().FindStringSubmatch(move); parts != nil {
		typ = parts[1]
	} else if parts := bracketedPattern().FindStringSubmatch(move); parts != nil &&
		slices.Contains(moveNames.meanings(parts[1]), hiddenPower) {
		typ = parts[2]
	}
	if types := typeNames.meanings(typ); len(types) == 1 {
		return types[0], true
	}
	return "", false
}

func hiddenPowerOf(ivs *live.Spread) string {
	return live.TypeName(live.HiddenPowerType(*cmp.Or(ivs, new(evenSpread(live.MaxIVs)))))
}

func (d *draft) askHiddenPower(number int, typ string) {
	if typ != "" && d.hiddenPower != "" && typ != d.hiddenPower {
		d.refuse(number, "Hidden Power is given as both %s and %s. Keep one.", d.hiddenPower, typ)
		return
	}
	d.hiddenPower, d.hiddenPowerLine = typ, number
}

// settleHiddenPower gives a set with no IVs those that make the type, and refuses IVs that make another.
func (d *draft) settleHiddenPower() {
	switch {
	case d.hiddenPower == "":
		return
	case !slices.Contains(d.Moves, hiddenPower):
		d.reader.ignore(hiddenPower)
		return
	case d.hiddenPower == hiddenPowerOf(d.IVs):
		return
	}
	ivs, possible := nearestIVs(*cmp.Or(d.IVs, new(evenSpread(live.MaxIVs))), d.hiddenPower)
	switch {
	case !possible:
		d.refuse(d.hiddenPowerLine, "Hidden Power cannot be %s. Write another type, such as Hidden Power [Fire].", d.hiddenPower)
	case d.IVs != nil:
		d.refuse(d.hiddenPowerLine, "The set's IVs make Hidden Power %s. For %s, write IVs: %s.",
			hiddenPowerOf(d.IVs), d.hiddenPower, formatSpread(ivs, live.MaxIVs))
	default:
		d.IVs = &ivs
		d.reader.note("Gave %s the IVs of Hidden Power %s: %s.", d.Species, d.hiddenPower, formatSpread(ivs, live.MaxIVs))
	}
}

// nearestIVs changes some IVs by 1, so that they make a type. It changes Attack most readily, and Speed least.
func nearestIVs(from live.Spread, typ string) (nearest live.Spread, possible bool) {
	costs := live.Spread{live.HP: 4, live.Attack: 2, live.Defense: 3, live.SpAttack: 3, live.SpDefense: 3, live.Speed: 20}
	least := math.MaxInt
	for changed := range 1 << len(from) {
		ivs, cost := from, 0
		for stat := range ivs {
			if changed>>stat&1 == 1 {
				ivs[stat] ^= 1
				cost += costs[stat]
			}
		}
		if cost < least && hiddenPowerOf(&ivs) == typ {
			nearest, least = ivs, cost
		}
	}
	return nearest, least < math.MaxInt
}
