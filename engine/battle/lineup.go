package battle

import (
	"fmt"
	"strings"
)

// Status is what a battle changes in a fighter. HP is 0 once it has fainted.
type Status struct {
	HP, MaxHP, Level int
}

// Fighter is a team member at one moment of a battle.
type Fighter struct {
	Species Species
	Name    string
	// Label tells the fighter from its team-mates all battle, such as "B2" for the second Bulbasaur.
	// In the open format it is the name.
	Label string
	Status
}

// String returns a line such as "Charmander's HP = 7 and level = 1".
func (f Fighter) String() string {
	return fmt.Sprintf("%s's HP = %d and level = %d", f.Name, f.HP, f.Level)
}

// Lineup is a list of fighters.
type Lineup []Fighter

// String joins the fighters with commas.
func (l Lineup) String() string {
	parts := make([]string, len(l))
	for i, f := range l {
		parts[i] = f.String()
	}
	return strings.Join(parts, ", ")
}

// HP adds up the fighters' HP.
func (l Lineup) HP() int {
	total := 0
	for _, f := range l {
		total += f.HP
	}
	return total
}

// Lineup lists the entry's fighters in the order they would first come out in a mode.
func (e Entry) Lineup(mode Mode) Lineup {
	var s squad
	s.enter(e, mode)
	return s.lineup(e.Team)
}

// Stats are a fighter's figures at level 1.
type Stats struct {
	HP, Attack, Defence, Speed int
}

// Stats gives the figures of each of [Team.Members].
func (t Team) Stats() []Stats {
	var s squad
	s.enter(Entry{Team: t}, Set)
	stats := make([]Stats, t.size)
	for slot := range stats {
		f := s.fighters[slot]
		stats[slot] = Stats{HP: int(f.hp), Attack: int(f.attack), Defence: int(f.defence), Speed: int(f.speed)}
	}
	return stats
}

func (f *fighter) status() Status {
	return Status{HP: int(f.hp), MaxHP: int(f.maxHP), Level: int(f.level)}
}

// roster lists all fighters by slot.
func (s *squad) roster(team Team) Lineup {
	roster := make(Lineup, team.size)
	nth := 0
	for slot, species := range team.Members() {
		if slot > 0 && species != team.members[slot-1] {
			nth = 0
		}
		nth++
		name := species.String()
		roster[slot] = Fighter{Species: species, Name: name, Label: fmt.Sprintf("%.1s%d", name, nth), Status: s.fighters[slot].status()}
		if team.format == Open {
			roster[slot].Label = name
		}
	}
	return roster
}

// lineup lists the standing fighters in the order of the queue.
func (s *squad) lineup(team Team) Lineup {
	roster := s.roster(team)
	lineup := make(Lineup, s.left)
	for i := range lineup {
		lineup[i] = roster[s.queue[i]]
	}
	return lineup
}
