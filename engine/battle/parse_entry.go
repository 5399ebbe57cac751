package battle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/namelist"
)

// Correction is a guess at a name.
type Correction struct {
	Typed string
	Meant Species
}

// TypedEntry is all that a typed line-up says.
type TypedEntry struct {
	Team Team
	// Order is nil unless the text names one, as in "2 3 1, by speed".
	Order *Order
	// Corrections are the guesses at names. A reply should mention them.
	Corrections []Correction
	// SetAside are the words that only describe a member, such as "shiny". A reply should mention them too.
	SetAside []string
}

var (
	looseCount      = regexp.MustCompile(`(?:^|[^\pL\d#])\d`)
	namesWithNumber = regexp.MustCompile(`porygon 2|zygarde \(?[15]0|[15]0% zygarde`)
)

// ParseTeam is [ReadTeam] for those who need no corrections. It also checks the budget.
func ParseTeam(text string) (Team, error) {
	team, _, err := ReadTeam(text)
	if err == nil {
		err = team.CheckBudget()
	}
	if err != nil {
		return Team{}, err
	}
	return team, nil
}

// ReadTeam is [ReadEntry] for those who need only the team and the guesses at its names.
func ReadTeam(text string) (Team, []Correction, error) {
	entry, err := ReadEntry(text)
	return entry.Team, entry.Corrections, err
}

// ReadEntry reads a team of either format, as a trainer types it or as the bot prints it.
//
// Counts of Charmander, Bulbasaur, Squirtle and, optionally, MissingNo make a classic team:
// "2 3 1", "2,3,1", "2/3/1", "231", "2 3 0 1", "2c 3b 1s" or "2 Charmander, 1 Squirtle".
//
// Names make an open team: "pikachu, mr mime, #94" or "pikachu mr mime gengar". They go through the
// Pokédex's search. It does not check the budget.
//
// A text of nothing but descriptions is an error that comes with its SetAside. Other errors come with nothing.
func ReadEntry(text string) (TypedEntry, error) {
	if utf8.RuneCountInString(text) > MaxTeamText {
		return TypedEntry{}, fmt.Errorf("that is over %d characters; %s", MaxTeamText, countsHint)
	}
	text, order, err := cutPrinted(plain(text))
	if err != nil {
		return TypedEntry{}, err
	}
	names := &namelist.Reader{Rules: nameRules}
	text = withDigits(names.CutFigures(text))

	read := readNames
	if !hasNames(text) || looseCount.MatchString(namesWithNumber.ReplaceAllString(text, "")) {
		read = readCounts
	}
	team, err := read(names, text)
	if err != nil {
		return TypedEntry{}, err
	}
	entry := TypedEntry{Team: team, Order: order, SetAside: names.SetAside}
	for _, c := range names.Corrections {
		entry.Corrections = append(entry.Corrections, Correction{c.Typed, Species(c.Meant.Number)})
	}
	if team.size == 0 {
		return entry, fmt.Errorf("%q only describes a Pokémon; add its name, like %[1]s gengar", entry.SetAside[0])
	}
	return entry, nil
}

var (
	countWords = []string{"zero", "one", "two", "three", "four", "five", "six"}
	countWord  = regexp.MustCompile(`\b(?:` + strings.Join(countWords, "|") + `)\b`)
	// namesWithCountWord are forms, which are refused by name.
	namesWithCountWord = regexp.MustCompile(`(?:three|four) maushold|(?:two|three).segment`)
)

// withDigits turns "two charmanders" into "2 charmanders". The text must start with a count, so that "mew two" stays.
func withDigits(text string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	if !countWord.MatchString(first) || namesWithCountWord.MatchString(text) {
		return text
	}
	return countWord.ReplaceAllStringFunc(text, func(word string) string { return strconv.Itoa(slices.Index(countWords, word)) })
}

// readCounts reads a classic team, setting aside the descriptions among its words.
func readCounts(names *namelist.Reader, text string) (Team, error) {
	text, err := names.CutDescriptions(text)
	if err != nil {
		return Team{}, err
	}
	text = strings.TrimSpace(text)
	team, err := parseClassic(text)
	if err != nil {
		return Team{}, withOpenHint(err, text)
	}
	return team, nil
}
