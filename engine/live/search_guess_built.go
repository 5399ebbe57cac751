package live

import (
	"slices"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// builder makes sets for one foe as a person might have: one of its usual sets, with what it has shown and some changes.
// The odds here and in search_guess_roles.go are rules of thumb, and come from no usage figures.
type builder struct {
	*sighting
	*dossier
	dice      *seededDice
	rules     Rules
	mechanics *mechanics
	// megaSpent means that its side has Mega Evolved.
	megaSpent bool
	learns    bool
}

// guesses tries again a few times for one that the battle has belied, so that few are wasted.
func (b *builder) guesses(n int) []guess {
	const tries = 12
	odds := make([]float32, len(b.models))
	for i := range odds {
		odds[i] = b.oddsOf(&b.models[i])
	}
	list := make([]guess, n)
	for i := range list {
		for range tries {
			list[i] = b.vary(&b.models[b.dice.weighted(len(odds), func(i int) float32 { return odds[i] })])
			if !b.learns || !b.belies(&list[i]) {
				break
			}
			list[i].weight = beliedWeight
		}
	}
	return list
}

// oddsOf is how likely a usual set is to be the foe's model, given what it has shown.
func (b *builder) oddsOf(model *guess) float32 {
	odds := float32(1)
	for _, id := range b.moves.all() {
		if !slices.Contains(model.moves[:], id) {
			odds *= 0.3
		}
	}
	if b.abilityKnown && b.ability == model.firstAbility {
		odds *= 3
	}
	switch {
	case b.itemKnown && b.firstItem == model.item:
		odds *= 4
	case model.mega == 0:
	case b.itemKnown, b.moves[0] != noMove && !b.megaSpent:
		// Nearly everyone Mega Evolves with their first move.
		odds *= 0.02
	case !b.megaSpent:
		odds *= 3
	}
	return odds
}

func (b *builder) vary(model *guess) guess {
	g := *model
	g.firstSpecies, g.level = b.species, b.level
	if len(b.abilities) > 1 && b.dice.percent(25) {
		g.firstAbility = b.abilities[b.dice.below(len(b.abilities))]
	}
	b.correct(&g)
	if g.item != model.item {
		g.mega = 0
	}
	form := g.firstSpecies.facts()
	if g.mega != 0 {
		form = g.mega.facts()
	}
	g.moves = b.drawMoves(model, form)
	g.teraType = b.drawTera(model, form)

	k := b.mechanics.kitOf(g.moves[:], form)
	keepsItem := b.itemKnown || g.mega != 0 || !isCommonItem(g.item) && b.dice.percent(75)
	r := b.drawRole(&k, g.item, keepsItem)
	if !keepsItem {
		g.item = b.drawItem(&g, &k, r)
	}
	b.train(&g, &k, r)
	return g
}

// usualTeraTypes are those that people choose for their resistances.
var usualTeraTypes = [...]pokedex.Type{steel, fairy, water, ghost, flying, fire, poison, dark}

func (b *builder) drawTera(model *guess, form *species) pokedex.Type {
	switch {
	case form.onlyTera != "" || model.teraType == noType || b.dice.percent(45):
		return model.teraType
	case b.dice.percent(40):
		return form.types[0]
	}
	return usualTeraTypes[b.dice.below(len(usualTeraTypes))]
}

// drawMoves begins with those that were shown, goes on with the model's, and fills up with good attacks.
func (b *builder) drawMoves(model *guess, form *species) (moves [MaxMoves]moveID) {
	shown := b.moves.all()
	list := append(moves[:0], shown[max(0, len(shown)-MaxMoves):]...)
	if b.rules.OpenSheets {
		return moves
	}
	usual := b.mechanics.kitOf(model.moves[:], form)
	leaning, attacksOnly := b.drawLeaning(list, &usual), b.drawAttacksOnly(&usual)
	offer := func(id moveID, percent int) {
		unwanted := id == noMove || attacksOnly && b.mechanics.moves[id].isStatus()
		if len(list) < MaxMoves && !unwanted && !b.mechanics.isRedundant(id, list) && b.dice.percent(percent) {
			list = append(list, id)
		}
	}

	first := b.dice.below(MaxMoves)
	for _, ofOwnType := range [...]bool{true, false} {
		for i := range MaxMoves {
			m := &b.mechanics.moves[model.moves[(first+i)%MaxMoves]]
			misleads := usual.attacks[leaning] == 0 && usual.hasAttacks() && (m.usesOwnAttack() || m.boostsOffense())
			if !misleads && m.isOfOwnType(form) == ofOwnType {
				offer(m.id, 80+15*count(ofOwnType))
			}
		}
	}
	for _, id := range b.attacks {
		if m := &b.mechanics.moves[id]; m.category == leaning {
			offer(id, 35+55*count(m.isOfOwnType(form)))
		}
	}
	for _, id := range model.moves {
		offer(id, 100)
	}
	if len(list) == 0 { // It has no attack, as a Ditto with a Choice item has not.
		return model.moves
	}
	return moves
}

// drawAttacksOnly says whether the set does without status moves, as for a Choice item or an Assault Vest.
func (b *builder) drawAttacksOnly(usual *kit) bool {
	if b.firstItem.is(isChoiceItem) || b.firstItem == itemAssaultVest {
		return true
	}
	return !b.usedStatusMove && b.dice.percent(12*(usual.attacks[physical]+usual.attacks[special]))
}

// drawLeaning says whether the set attacks physically or specially. Its strong moves tell, once it has shown any.
func (b *builder) drawLeaning(shown []moveID, usual *kit) category {
	var strong [special + 1]int
	for _, id := range shown {
		if m := &b.mechanics.moves[id]; m.usesOwnAttack() && m.power >= strongPower && !m.has(switchesUser) {
			strong[m.category]++
		}
	}
	leaning := usual.leaning()
	other := physical + special - leaning
	able := int(usual.form.base[statOf(other)])*10 >= int(usual.form.base[statOf(leaning)])*9
	if strong[other] > strong[leaning] || strong[leaning] == 0 && able && b.dice.percent(15) {
		return other
	}
	return leaning
}

// strongPower parts the attacks that are chosen for their damage from those chosen for an effect.
const strongPower = 70

// isRedundant reports whether a move does the job of one of some others.
func (mech *mechanics) isRedundant(id moveID, others []moveID) bool {
	m := &mech.moves[id]
	for _, other := range others {
		o := &mech.moves[other]
		alike := m.typ == o.typ && min(m.power, o.power) >= strongPower
		if other == id || alike || m.boostsOffense() && o.boostsOffense() || m.recovers() && o.recovers() {
			return true
		}
	}
	return false
}

func (m *move) isOfOwnType(form *species) bool {
	return !m.isStatus() && (m.typ == form.types[0] || m.typ == form.types[1])
}

// usesOwnAttack reports whether a move's damage depends on its user's Attack or Sp. Atk.
func (m *move) usesOwnAttack() bool {
	return !m.isStatus() && m.fixedDamage == nil && m.attackWith == HP && !m.has(usesTargetsAttack)
}

func (m *move) boostsOffense() bool {
	return m.isStatus() && m.target == atUser && m.onTarget.stages[Attack]+m.onTarget.stages[SpAttack] > 0
}

func (m *move) recovers() bool { return m.isStatus() && m.has(healing) }

func statOf(c category) Stat {
	if c == physical {
		return Attack
	}
	return SpAttack
}
