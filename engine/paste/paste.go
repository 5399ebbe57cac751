// Package paste reads and writes teams in the text that Pokémon Showdown exports.
//
// [Read] takes that text as people really send it, and [Team.Export] writes text that reads back the same. [Resembles]
// tells a paste from a list of names. Whether a team is legal is for package ruleset to say.
//
// Nothing is guessed: a name that is not exact is refused, with the nearest offered. Names, nicknames, notes and
// problems all hold users' text. It has no control characters, but must be escaped wherever there is markup.
package paste

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// A paste past one of these limits is refused, as is one with more than [live.MaxTeam] members.
const (
	MaxBytes = 16 << 10
	// MaxLines also limits the lines that have been run together on one.
	MaxLines = 400
)

// A name with more characters than these is shortened, and a note says so.
const (
	MaxName     = 40
	MaxNickname = 18
)

// Team is what a paste holds.
type Team struct {
	// Name and Rules may be empty. Rules is the Name of a set of rules.
	Name, Rules string
	Members     []Member
	// Notes are sentences that say what was set aside, or read as something else. They are not exported.
	Notes []string
}

// Member is one Pokémon. What its paste leaves out, such as its level or EVs, is left at the zero value.
type Member struct {
	live.Set
	Nickname string `json:"nickname,omitempty"`
}

// Sets returns the members without their nicknames.
func (t Team) Sets() []live.Set {
	sets := make([]live.Set, len(t.Members))
	for slot, member := range t.Members {
		sets[slot] = member.Clone()
	}
	return sets
}

// Problem is one reason why a paste is refused.
type Problem struct {
	// Line is counted from 1, and is 0 for a problem with the whole text.
	Line int
	// Member is a place in the team, counted from 0, or NoMember.
	Member int
	// Text says what is wrong, and what to write instead.
	Text string
	// onlyAName means that one name was not known, and so left out. The rest of its set was read as it was meant.
	onlyAName bool
}

// NoMember is the Member of a problem that is outside every set.
const NoMember = -1

func (p Problem) String() string {
	if p.Line == 0 {
		return p.Text
	}
	return fmt.Sprintf("Line %d: %s", p.Line, p.Text)
}

// quote shows a piece of the paste in a problem or a note.
func quote(text string) string {
	const longest = 40
	return `"` + plaintext.Clip(plaintext.OneLine(text), longest) + `"`
}

// either joins names as a sentence does: "A, B or C".
func either(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
