package live

import "slices"

// role is what a built set is for. It decides which items and spreads are likely.
type role uint8

const (
	sweeper   role = iota // fast, and hits hard
	bruiser               // bulky, and hits hard
	wall                  // bulky alone
	supporter             // fast, and helps its team
	roleCount
)

// trainedStats has the two stats that each role trains. Attack stands for the attacking stat that its moves use, and
// Defense for either defense. Its nature usually raises the first.
var trainedStats = [roleCount][2]Stat{
	sweeper: {Speed, Attack}, bruiser: {Attack, HP}, wall: {Defense, HP}, supporter: {Speed, HP},
}

// commonItems says how often each role holds each, if it suits the set. Choice Band stands for Choice Specs too, and
// Silk Scarf for the item of any type.
var commonItems = [...]struct {
	id   itemID
	odds [roleCount]float32
}{
	{itemHeavyDutyBoots, [...]float32{18, 14, 24, 26}},
	{itemLeftovers, [...]float32{6, 16, 30, 14}},
	{itemChoiceBand, [...]float32{16, 12, 0, 0}},
	{itemChoiceScarf, [...]float32{16, 0, 0, 3}},
	{itemLifeOrb, [...]float32{9, 4, 0, 0}},
	{itemBoosterEnergy, [...]float32{45, 15, 2, 20}},
	{itemFocusSash, [...]float32{7, 1, 1, 12}},
	{itemAssaultVest, [...]float32{3, 20, 16, 2}},
	{itemRockyHelmet, [...]float32{1, 3, 14, 8}},
	{itemEviolite, [...]float32{20, 80, 200, 80}},
	{itemSilkScarf, [...]float32{7, 6, 0, 0}},
	{itemExpertBelt, [...]float32{3, 1, 0, 0}},
	{itemSitrusBerry, [...]float32{1, 4, 5, 3}},
	{itemLumBerry, [...]float32{2, 2, 1, 1}},
	{itemAirBalloon, [...]float32{2, 1, 1, 1}},
}

var itemsOfTypes = [...]itemID{
	normal: itemSilkScarf, fire: itemCharcoal, water: itemMysticWater, electric: itemMagnet, grass: itemMiracleSeed,
	ice: itemNeverMeltIce, fighting: itemBlackBelt, poison: itemPoisonBarb, ground: itemSoftSand, flying: itemSharpBeak,
	psychic: itemTwistedSpoon, bug: itemSilverPowder, rock: itemHardStone, ghost: itemSpellTag, dragon: itemDragonFang,
	dark: itemBlackGlasses, steel: itemMetalCoat, fairy: itemFairyFeather,
}

// placeOfItem returns an item's row in commonItems, or -1.
func placeOfItem(id itemID) int {
	if id == itemChoiceSpecs {
		id = itemChoiceBand
	} else if slices.Contains(itemsOfTypes[:], id) {
		id = itemSilkScarf
	}
	for place := range commonItems {
		if commonItems[place].id == id {
			return place
		}
	}
	return -1
}

func isCommonItem(id itemID) bool { return placeOfItem(id) >= 0 }

// kit sums up a set's moves.
type kit struct {
	form *species
	// attacks counts those that use its own attacking stats, and power adds theirs up.
	attacks, power [special + 1]int
	statusMoves    int
	// typeItem strengthens one of its attacks of its own type.
	typeItem                                         itemID
	boosts, hurries, recovers, tricks, presses, slow bool
}

func (mech *mechanics) kitOf(moves []moveID, form *species) kit {
	k := kit{form: form}
	for _, id := range moves {
		m := &mech.moves[id]
		if m.usesOwnAttack() {
			k.attacks[m.category]++
			k.power[m.category] += max(m.power, 50)
		}
		if m.isOfOwnType(form) && k.typeItem == noItem {
			k.typeItem = itemsOfTypes[m.typ]
		}
		k.statusMoves += count(id != noMove && m.isStatus())
		k.boosts = k.boosts || m.boostsOffense()
		k.hurries = k.hurries || m.target == atUser && m.onTarget.stages[Speed] > 0
		k.recovers = k.recovers || m.recovers()
		k.tricks = k.tricks || id == moveTrick || id == moveSwitcheroo
		k.presses = k.presses || m.attackWith == Defense
		k.slow = k.slow || id == moveTrickRoom || id == moveGyroBall
	}
	return k
}

func (k *kit) hasAttacks() bool { return k.attacks[physical]+k.attacks[special] > 0 }

func (k *kit) leaning() category {
	if k.power[physical]*int(k.form.base[Attack]) > k.power[special]*int(k.form.base[SpAttack]) {
		return physical
	}
	return special
}

// roleOdds goes by the base stats and the moves.
func (k *kit) roleOdds() [roleCount]float32 {
	var odds [roleCount]float32
	switch speed := k.form.base[Speed]; {
	case k.slow:
		odds = [...]float32{0.3, 4, 1, 0.1}
	case speed >= 95 || k.hurries:
		odds = [...]float32{7, 0.8, 0.5, 0.5}
	case speed >= 75:
		odds = [...]float32{4, 1.6, 1, 0.3}
	case speed >= 55:
		odds = [...]float32{1.5, 3, 1.5, 0.1}
	default:
		odds = [...]float32{0.4, 3, 2, 0}
	}

	// support scales the odds of the roles that leave the attacking stats untrained.
	support := [...]float32{100, 6, 1.5, 0.5, 0.25}[k.attacks[physical]+k.attacks[special]]
	if k.recovers {
		support *= 3
	}
	if k.boosts {
		support /= 4
	}
	if force := k.form.base[statOf(k.leaning())]; force < 90 {
		support *= 2.5
	} else if force >= 120 {
		support /= 2
	}
	odds[wall] *= support
	odds[supporter] *= support
	return odds
}

// drawRole lets the item have its say, if that is settled.
func (b *builder) drawRole(k *kit, item itemID, settled bool) role {
	odds := k.roleOdds()
	if place := placeOfItem(item); settled && place >= 0 {
		for r := range odds {
			odds[r] *= 0.3 + commonItems[place].odds[r]
		}
	}
	return role(b.dice.weighted(len(odds), func(r int) float32 { return odds[r] }))
}

// drawItem leaves the guess its item if no common one is allowed.
func (b *builder) drawItem(g *guess, k *kit, r role) itemID {
	var ids [len(commonItems) + 1]itemID
	var odds [len(commonItems) + 1]float32
	for place := range commonItems {
		id := commonItems[place].id
		if id == itemChoiceBand && k.leaning() == special {
			id = itemChoiceSpecs
		} else if id == itemSilkScarf {
			id = k.typeItem
		}
		ids[place] = id
		ruledOut := b.choseFreely && id.is(isChoiceItem)
		if b.allowed[id] && !ruledOut {
			odds[place] = commonItems[place].odds[r] * k.suits(id, g.firstAbility) * float32(1+count(id == g.item))
		}
	}
	ids[len(commonItems)] = g.item
	return ids[b.dice.weighted(len(odds), func(i int) float32 { return odds[i] })]
}

// suits scales the odds of an item for a set.
func (k *kit) suits(id itemID, ability abilityID) float32 {
	switch {
	case id.is(isChoiceItem) && k.tricks:
		return 6
	case id.is(isChoiceItem) && !k.boosts && k.statusMoves == 1:
		return 0.3
	case id.is(isChoiceItem), id == itemAssaultVest:
		return 1.6 * float32(count(k.statusMoves == 0))
	case id == itemBoosterEnergy:
		return float32(count(ability.runsOnEnergy()))
	case id == itemEviolite:
		return float32(count(k.form.evolves))
	case id == itemHeavyDutyBoots && (typing{k.form.types[0], k.form.types[1], noType}).doublings(rock) > 0:
		return 3
	}
	return 1
}

func (id abilityID) runsOnEnergy() bool {
	return id == abilityProtosynthesis || id == abilityQuarkDrive
}

// fullTraining is what 252 EVs or 32 stat points add to a stat's training. A set can afford that in two stats.
const fullTraining = 63

// train gives a guess its role's spread and nature. People often move some of it to bulk or Speed, above all in doubles.
func (b *builder) train(g *guess, k *kit, r role) {
	attack, stats := statOf(k.leaning()), trainedStats[r]
	for i, stat := range stats {
		if stat == Attack {
			stats[i] = attack
		} else if stat == Defense && !k.presses && b.dice.percent(45) {
			stats[i] = SpDefense
		}
	}
	var added [Speed + 1]int
	added[stats[0]], added[stats[1]] = fullTraining, fullTraining
	for range 2 {
		if !b.dice.percent(35 - 20*count(r == sweeper) + 30*count(b.rules.Doubles)) {
			continue
		}
		from, to := stats[b.dice.below(2)], [...]Stat{HP, Defense, SpDefense, Speed}[b.dice.below(4)]
		moved := min(added[from], fullTraining-added[to], b.dice.below(fullTraining*2/3))
		added[from] -= moved
		added[to] += moved
	}
	for stat, amount := range added {
		g.training[stat] = uint8(MaxIVs + amount)
	}

	g.nature = nature{raises: stats[0], lowers: Attack + SpAttack - attack}
	if r == sweeper && b.dice.percent(25+35*count(k.form.base[Speed] < 85)) {
		g.nature.raises = attack
	}
	likesTrickRoom := k.slow || b.rules.Doubles && k.form.base[Speed] <= 50
	if likesTrickRoom && stats[0] != Speed && b.dice.percent(50) {
		g.nature.lowers, g.training[Speed] = Speed, uint8(MaxIVs*count(b.mechanics.statPoints))
	}
}
