// Package lineup reads the classic or open team that a command or a form brings, wherever one is needed.
package lineup

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/internal/pokepaste"
	"github.com/pokebot/pokebot/store"
)

// A command's options and a form's fields share these names, so one function reads both.
const (
	lineupName = "lineup"
	orderName  = "order"
)

// The options that go with a line-up.
var (
	OrderOption  = route.Choice(orderName, "What sorts the team in optimised mode (default: hp)", battle.ParseOrder, "hp", "level", "attack", "defence", "speed")
	ModeOption   = route.Choice("mode", "Who fights each round (default: set)", battle.ParseMode, "set", "rotating", "optimised")
	FormatOption = route.Choice("format", "Classic: three starters. Open: any Pokémon, within a budget", battle.ParseFormat, "classic", "open")
)

// MaxText is the longest line-up, in characters.
const MaxText = battle.MaxTeamText

// MaxPaste is the longest paste, in characters, which is the most that a form's field holds.
const MaxPaste = 4000

// OptionOrPaste is [Option] with room for a paste.
func OptionOrPaste(description string) route.Option[string] {
	return route.String(lineupName, description, MaxPaste).Suggested()
}

// Option declares the line-up itself. [Read] reads it, and [Suggest] completes it.
func Option(description string) route.Option[string] {
	return route.String(lineupName, description, battle.MaxTeamText).Suggested()
}

// ErrBlank answers a line-up of nothing but space.
var ErrBlank = route.Refuse("That team is blank. Type counts of Charmander, Bulbasaur and Squirtle, like 2 3 1, or names, like pikachu, gengar.")

// errMine keeps the live format's word from being taken for a slip, and made into a Pokémon.
var errMine = route.Refuse("`mine` is your saved live team, as in `/battle format:live lineup:mine`. For your classic or open team, leave `lineup` out.")

var errPaste = route.Refuse("That looks like a Showdown team, which only live battles can play. Give it to `/team` with no `format`, " +
	"and then type `/battle rules:ou`. Here, type counts, like 2 3 1, or names, like pikachu, gengar.")

// askingToSee are what people type to see their team. Some are a slip away from a Pokémon, which would replace it.
var askingToSee = []string{"show", "see", "view", "list", "info", "check", "me"}

// Given reports whether a line-up came with the request, even a blank one.
func Given(req *route.Request) bool { return req.Has(lineupName) }

// IsPaste reports whether a text is meant as a Showdown team, or as a link to one.
func IsPaste(text string) bool { return pokepaste.Mentions(text) || paste.Resembles(text) }

// AsksForRandom reports whether the line-up is the word `random`.
func AsksForRandom(req *route.Request) bool { return strings.EqualFold(req.Text(lineupName), "random") }

// Example is a team of a format, as a member would type it.
func Example(format battle.Format) string {
	if format == battle.Open {
		return "pikachu, charizard, gengar"
	}
	return "2 3 1"
}

// Pick is what was typed. Its team is empty, and its order nil, if they were left out.
type Pick struct {
	Team  battle.Team
	Order *battle.Order
	// Corrections tell the member of names that were guessed, and of words that were set aside.
	Corrections string
}

// Typed reports whether there is a team.
func (p Pick) Typed() bool { return !IsEmpty(p.Team) }

// IsEmpty reports whether a team has no members, as when none has been saved.
func IsEmpty(team battle.Team) bool { return team == battle.Team{} }

// Read comes before the transaction, which a search should not hold up. A `random` team is of the format given.
func Read(req *route.Request, random battle.Format) (Pick, error) {
	var pick Pick
	if typed := req.Text(orderName); typed != "" {
		order, err := battle.ParseOrder(typed)
		if err != nil {
			return pick, route.RefuseInput(err)
		}
		pick.Order = &order
	}

	typed := req.Text(lineupName)
	switch {
	case !Given(req):
		return pick, nil
	case typed == "":
		return pick, ErrBlank
	case strings.EqualFold(typed, "mine"):
		return pick, errMine
	case slices.Contains(askingToSee, strings.ToLower(typed)):
		return pick, route.Refuse("That is not a team. `/profile` shows the teams that you have saved.")
	case AsksForRandom(req):
		team, err := Random(req, random)
		pick.Team = team
		return pick, err
	}
	entry, err := battle.ReadEntry(typed)
	switch {
	case err != nil && IsPaste(typed):
		return pick, errPaste
	case err != nil:
		return pick, route.RefuseInput(err)
	}
	pick.Team = entry.Team
	pick.Order = cmp.Or(pick.Order, entry.Order)
	pick.Corrections = describeCorrections(entry)
	return pick, nil
}

func describeCorrections(entry battle.TypedEntry) string {
	var lines []string
	for _, c := range entry.Corrections {
		lines = append(lines, ui.TookToMean(c.Typed, c.Meant.String()))
	}
	return ui.Lines(append(lines, DescribeSetAside(entry.SetAside))...)
}

// DescribeSetAside tells a member of the words that were not taken for names, if there are any.
func DescribeSetAside(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "I set aside “" + ui.Escape(strings.Join(words, "”, “")) + "”: only the species counts in a battle."
}

// UsualFormat is [store.User.UsualFormat] for what is only played in classic or open.
func UsualFormat(user store.User) battle.Format {
	if user.UsualFormat() == store.FormatOpen || IsEmpty(user.Classic.Team) && !IsEmpty(user.Open.Team) {
		return battle.Open
	}
	return battle.Classic
}

// Entry fills in what was left out from what the user has saved. Its team is empty if there is none.
func (p Pick) Entry(user store.User, format battle.Format) (battle.Entry, error) {
	entry := user.In(format).Entry
	if p.Order != nil {
		entry.Order = *p.Order
	}
	if p.Typed() {
		entry.Team = p.Team
	}
	overBudget := entry.Team.CheckBudget()
	switch {
	case p.Typed() && p.Team.Format() != format:
		return entry, route.Refuse("That team is %s, and this is the %s format. Type one like `%s`.", p.Team.Format(), format, Example(format))
	case overBudget == nil:
		return entry, nil
	case p.Typed():
		return entry, route.Refuse("%s", ui.Lines(p.Corrections, route.RefuseInput(overBudget).Error()))
	default:
		return entry, route.Refuse("Costs have changed since you saved your team. %s\nIt is still saved, and `/team` replaces it.", route.RefuseInput(overBudget))
	}
}

// BudgetWarning speaks up for an open team that would be no match for one that spends the budget.
func BudgetWarning(team battle.Team) string {
	if team.Format() != battle.Open || team.Cost() >= battle.Budget*3/4 {
		return ""
	}
	return fmt.Sprintf("⚠️ This open team spends only **%d of %d points**, so most others will beat it.", team.Cost(), battle.Budget)
}

// Random makes a full team that stands a chance.
func Random(req *route.Request, format battle.Format) (battle.Team, error) {
	if format == battle.Classic {
		return RandomClassic(battle.MaxTeamSize, req.Dice()), nil
	}
	var team battle.Team
	err := req.Compute(func() { team = battle.GoodTeam(req.Dice()) })
	return team, err
}

// RandomClassic picks among the classic teams of a size.
func RandomClassic(size int, dice *rand.Rand) battle.Team {
	teams := slices.DeleteFunc(battle.ClassicTeams(), func(team battle.Team) bool { return len(team.Members()) != size })
	return teams[dice.IntN(len(teams))]
}
