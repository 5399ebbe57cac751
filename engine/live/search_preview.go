package live

import "slices"

// fewestPreviewPlays gives each of the 60 ways to bring three a few battles in the first round, whatever the effort.
const fewestPreviewPlays = 240

// searchLead is the hard player at team preview in singles. It races each party with each of its members in front,
// through battles that are played by instinct.
func (p Player) searchLead(st *seat, seed uint64) Choice {
	sr, heats := p.newSearch(st, seed), 0
	s, luck := &sr.sim, newDice(0)
	s.dice = luck
	runHeat := func(runners []runner) {
		heats++
		sc, shared := sr.scenarios[heats%len(sr.scenarios)], *newDice(sr.dice.source.Uint64())
		var choices [2]Choice
		if choices[sr.who.Foe()] = sc.foeOptions[0].choice; !sr.dice.percent(instinctPercent) {
			choices[sr.who.Foe()] = sc.randomTeam(sr.who.Foe(), sr.dice)
		}
		for i := range runners {
			s.state, *luck, choices[sr.who] = sc.state, shared, runners[i].choice
			s.step(choices)
			sr.playOut(sc, wholeBattle)
			runners[i].total += sc.score(&s.state, sr.who)
		}
	}

	var orders []Choice
	for _, party := range sr.scenarios[0].parties(sr.who) {
		for lead, slot := range party.Brought() {
			orders = append(orders, Bring(slices.Insert(slices.Delete(party.Brought(), lead, lead+1), 0, slot)...))
		}
	}
	return winnerOf(orders, max(fewestPreviewPlays, p.effort()/effortPerPreviewPlay), runHeat)
}
