package battle

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Pool is the open teams that can be made of some species, within a budget.
type Pool struct {
	// Species are all of them, if none is given.
	Species []Species
	// Size and Budget are the format's own, if zero.
	Size, Budget int
}

func (p Pool) draw(dice *rand.Rand) Species {
	if len(p.Species) == 0 {
		return Species(1 + dice.IntN(len(costs)-1))
	}
	return p.Species[dice.IntN(len(p.Species))]
}

func (p Pool) budget() int { return cmp.Or(p.Budget, Budget) }

// Random makes a team that is as full, and as near the budget, as a few hundred draws allow.
func (p Pool) Random(dice *rand.Rand) Team {
	size, team := min(cmp.Or(p.Size, MaxTeamSize), MaxTeamSize), Team{format: Open}
draws:
	for range 300 {
		next, slot := team, int(team.size)
		switch {
		case slot < size:
			next.size++
		case team.Cost() < p.budget()*95/100:
			slot = dice.IntN(size)
		default:
			break draws
		}
		next = p.replace(next, slot, dice)
		// Each place that is still empty needs a point at least.
		if next.Cost() > team.Cost() && next.Cost()+size-int(next.size) <= p.budget() {
			team = next
		}
	}
	dice.Shuffle(int(team.size), func(i, j int) { team.members[i], team.members[j] = team.members[j], team.members[i] })
	return team
}

// replace leaves the team as it is if it draws a member.
func (p Pool) replace(team Team, slot int, dice *rand.Rand) Team {
	if species := p.draw(dice); !slices.Contains(team.members[:], species) {
		team.members[slot] = species
	}
	return team
}

// Tune tries so many single swaps, and keeps each that stays within the budget and scores no worse.
func (p Pool) Tune(team Team, swaps int, dice *rand.Rand, score func(Team) int) Team {
	best := score(team)
	for tried, draws := 0, 0; tried < swaps && draws < 50*swaps && team.size > 0; draws++ {
		if next := p.replace(team, dice.IntN(int(team.size)), dice); next != team && next.Cost() <= p.budget() {
			tried++
			if s := score(next); s >= best {
				team, best = next, s
			}
		}
	}
	return team
}

// GoodTeam makes an open team that has been tuned a little against random ones.
func GoodTeam(dice *rand.Rand) Team {
	var pool Pool
	var rivals [40]Team
	for i := range rivals {
		rivals[i] = pool.Random(dice)
	}
	return pool.Tune(pool.Random(dice), 300, dice, func(team Team) (score int) {
		for _, rival := range rivals {
			score += margin(Setup{Entries: [2]Entry{{Team: team}, {Team: rival}}})
		}
		return score
	})
}
