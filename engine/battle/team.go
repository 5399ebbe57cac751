package battle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxTeamSize is the most fighters that a team may have.
const MaxTeamSize = 6

// Species is a National Pokédex number.
type Species uint16

// The species of the classic format.
const (
	MissingNo  Species = 0
	Bulbasaur  Species = 1
	Charmander Species = 4
	Squirtle   Species = 7
)

// classicSpecies is the order of the counts, of coming out, and of ties.
var classicSpecies = [...]Species{Charmander, Bulbasaur, Squirtle, MissingNo}

// String returns the species' English name.
func (s Species) String() string {
	switch s {
	case MissingNo:
		return "MissingNo"
	case Bulbasaur:
		return "Bulbasaur"
	case Charmander:
		return "Charmander"
	case Squirtle:
		return "Squirtle"
	}
	if !s.isOpen() {
		return fmt.Sprintf("#%d", uint16(s))
	}
	return openProfiles()[s].pokemon.Name
}

// Team is one to six fighters. It is a small value that can be compared with ==.
// The zero value is empty and cannot battle.
type Team struct {
	format  Format
	size    uint8
	members [MaxTeamSize]Species
}

// ClassicTeam makes a team from counts of each species.
func ClassicTeam(charmanders, bulbasaurs, squirtles, missingNos int) (Team, error) {
	counts := [...]int{charmanders, bulbasaurs, squirtles, missingNos}
	total := 0
	for _, count := range counts {
		if count < 0 {
			return Team{}, errors.New("a count cannot be negative; type 0 for none, like 3 0 3")
		}
		if count > largestCount {
			return Team{}, errHugeCount
		}
		total += count
	}
	switch {
	case total == 0:
		return Team{}, errors.New("that team is empty; pick 1 to 6 Pokémon, like 2 3 1")
	case total > MaxTeamSize:
		return Team{}, fmt.Errorf("too many Pokémon: that is %d; the limit is %d. Pick fewer, like 2 3 1", total, MaxTeamSize)
	case missingNos > 1:
		return Team{}, fmt.Errorf("that is %d MissingNo; the limit is 1. Try 2 2 1 1", missingNos)
	}

	var team Team
	for i, count := range counts {
		for range count {
			team.members[team.size] = classicSpecies[i]
			team.size++
		}
	}
	return team, nil
}

// ClassicTeams lists the 83 classic teams without MissingNo.
func ClassicTeams() []Team {
	var teams []Team
	for c := range MaxTeamSize + 1 {
		for b := range MaxTeamSize + 1 - c {
			for s := range MaxTeamSize + 1 - c - b {
				if team, err := ClassicTeam(c, b, s, 0); err == nil {
					teams = append(teams, team)
				}
			}
		}
	}
	return teams
}

// Format is the format that the team can battle in.
func (t Team) Format() Format { return t.format }

// Members lists the team in its starting order.
func (t Team) Members() []Species { return t.members[:t.size] }

// String returns the team as a trainer types it, such as "2 3 1" or "Pikachu, Gengar".
func (t Team) String() string {
	if t.format == Open {
		return t.Describe()
	}
	text := fmt.Sprintf("%d %d %d", t.count(Charmander), t.count(Bulbasaur), t.count(Squirtle))
	if t.count(MissingNo) > 0 {
		text += " 1"
	}
	return text
}

// Describe returns the team in words, such as "2 Charmander, 1 Squirtle". [ParseTeam] reads it back.
func (t Team) Describe() string {
	var parts []string
	for _, species := range slices.Compact(slices.Clone(t.Members())) {
		if t.format == Open {
			parts = append(parts, species.String())
		} else {
			parts = append(parts, fmt.Sprintf("%d %s", t.count(species), species))
		}
	}
	return strings.Join(parts, ", ")
}

// MarshalText returns a form of the team that every later version reads.
func (t Team) MarshalText() ([]byte, error) {
	if t.size == 0 {
		return nil, nil
	}
	if t.format == Classic {
		return []byte(t.String()), nil
	}
	var text []byte
	for _, species := range t.Members() {
		text = fmt.Appendf(text, " #%d", uint16(species))
	}
	return text[1:], nil
}

// UnmarshalText reads what [Team.MarshalText] wrote.
func (t *Team) UnmarshalText(text []byte) (err error) {
	if len(text) == 0 {
		*t = Team{}
		return nil
	}
	if text[0] != '#' {
		*t, err = parseClassic(string(text))
		return err
	}
	var members []Species
	for word := range strings.FieldsSeq(string(text)) {
		number, _ := strconv.ParseUint(word[1:], 10, 16) // OpenTeam refuses the zero.
		members = append(members, Species(number))
	}
	*t, err = OpenTeam(members...)
	return err
}

func (t Team) count(species Species) int {
	n := 0
	for _, member := range t.members[:t.size] {
		if member == species {
			n++
		}
	}
	return n
}
