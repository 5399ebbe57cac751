package live

import "math/bits"

const (
	// effortPerPreviewPlay gives the plays of each round at team preview, where each is a whole battle.
	effortPerPreviewPlay = 20
	// wholeBattle is the turns after which such a battle is scored as it stands.
	wholeBattle = 12
)

// searchTeam is the hard player at team preview. It races whom to bring, with each pair of them leading in turn, and
// then races the leads.
func (p Player) searchTeam(st *seat, seed uint64) Choice {
	sr, effort := p.newDoublesSearch(st, seed), p.effort()
	start := &sr.guesses[0].state
	runHeat := func(runners []runner, orderOf func(Choice) Choice) {
		g, luck := sr.nextHeat()
		answer := g.foeOptions[0].choice
		if sr.dice.below(100) >= plainFoePercent {
			answer = g.randomTeam(sr.who.Foe(), sr.dice)
		}
		for i := range runners {
			runners[i].total += sr.play(g, luck, orderOf(runners[i].choice), answer, wholeBattle)
		}
	}

	party := winnerOf(start.parties(sr.who), effort/effortPerPreviewPlay, func(runners []runner) {
		runHeat(runners, func(party Choice) Choice {
			orders := withEachLead(party)
			return orders[sr.heats%len(orders)]
		})
	})
	return winnerOf(withEachLead(party), effort/effortPerPreviewPlay, func(runners []runner) {
		runHeat(runners, func(order Choice) Choice { return order })
	})
}

// parties lists the ways to choose whom to bring, each in the order of their slots.
func (s *state) parties(who Side) (parties []Choice) {
	for set := range slotSet(1 << s.sides[who].roster) {
		if set.count() != s.toBring(who) {
			continue
		}
		var slots []int
		for ; set != 0; set &= set - 1 {
			slots = append(slots, bits.TrailingZeros8(uint8(set)))
		}
		parties = append(parties, Bring(slots...))
	}
	return parties
}

// withEachLead lists a party with each pair of its members in front.
func withEachLead(party Choice) (orders []Choice) {
	for second := range party.Brought() {
		for first := range second {
			slots := party.Brought()
			slots[0], slots[first] = slots[first], slots[0]
			slots[1], slots[second] = slots[second], slots[1]
			orders = append(orders, Bring(slots...))
		}
	}
	return orders
}
