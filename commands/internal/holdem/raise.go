package holdem

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/internal/plaintext"
)

const (
	amountField   = "amount"
	maxAmountText = 20
)

var (
	askForAmountRoute = route.New[stepRef]("holdem/amount/{game}/{step}")
	raiseRoute        = route.New[stepRef]("holdem/raise/{game}/{step}")
)

func (f feature) raiseRoutes() []route.Binding {
	return []route.Binding{askForAmountRoute.Handle(route.Open, f.askForAmount), raiseRoute.Handle(route.Open, f.raise)}
}

// askForAmount opens the form. A press that cannot lead to a raise is answered as any other action would be.
func (f feature) askForAmount(req *route.Request, ref stepRef) (ui.Reply, error) {
	g, err := f.kind.Load(req, ref.Game)
	if err != nil {
		return ui.Reply{}, err
	}
	seat, seated := g.SeatOf(req.User.ID)
	if !seated || !g.Running() || g.State.Table == nil || g.Step != ref.Step || checkTurn(g, seat) != nil {
		return f.play(req, ref, func(*table) (holdem.Action, error) { return holdem.Action{}, game.ErrStale })
	}
	view := g.State.public()
	input := discordgo.TextInput{
		CustomID: amountField, Style: discordgo.TextInputShort, Required: true, MaxLength: maxAmountText,
		Label:       fmt.Sprintf("In all, from %s to %s", chips(view.Legal.MinTo), chips(view.Legal.MaxTo)),
		Placeholder: "Like 250, 1,000 or 2.5bb",
	}
	return ui.Reply{Kind: ui.KindForm, FormID: raiseRoute.ID(ref), FormTitle: raiseVerb(view) + "…", Rows: ui.Rows(ui.Row(input))}, nil
}

func (f feature) raise(req *route.Request, ref stepRef) (ui.Reply, error) {
	return f.play(req, ref, func(g *table) (holdem.Action, error) {
		to, err := readRaise(req.Text(amountField), g.State.public())
		if err != nil {
			return holdem.Action{}, route.RefuseInput(err).With(ui.Primary("Type another amount", askForAmountRoute.ID(ref)))
		}
		return holdem.Action{Kind: holdem.Raise, To: to}, nil
	})
}

// highestBet is the most that anyone has put in on this street. Before the flop a short big blind still counts in full.
func highestBet(view holdem.View) holdem.Chips { return view.Seats[view.Turn].Bet + view.Legal.Call }

// potRaise is the total of a raise by a share of the pot, which counts the call that comes first.
func potRaise(view holdem.View, share float64) holdem.Chips {
	return highestBet(view) + holdem.Chips(share*float64(view.Pot+view.Legal.Call))
}

func readRaise(typed string, view holdem.View) (holdem.Chips, error) {
	to, err := parseAmount(typed, view)
	switch legal := view.Legal; {
	case err != nil:
		return 0, err
	case to < legal.MinTo:
		return 0, fmt.Errorf("%s is too little. Type your whole bet for this round, from %s to %s", chips(to), chips(legal.MinTo), chips(legal.MaxTo))
	case to > legal.MaxTo:
		return 0, fmt.Errorf("that is more than you have. Type from %s to %s, which is all in", chips(legal.MinTo), chips(legal.MaxTo))
	}
	return to, nil
}

var (
	preamble      = regexp.MustCompile(`^(?:raise|bet)? ?(?:to)? ?\$? ?`)
	amountPattern = regexp.MustCompile(`^([0-9.,'’ ]*[0-9]) ?(bbs?|big ?blinds?|k|chips|)$`)
	grouped       = regexp.MustCompile(`^[1-9][0-9]{0,2}(?:[.,'’ ][0-9]{3})+$`)
	groupMarks    = strings.NewReplacer(".", "", ",", "", "'", "", "’", "", " ", "")
	fraction      = regexp.MustCompile(`^[0-9]*[.,]?[0-9]{1,2}$`)

	errNoAmount = errors.New("that is not an amount. Type chips, like 250 or 1,000; big blinds, like 2.5bb; or pot")
)

// parseAmount takes a point or a comma for a decimal mark, unless three digits follow it.
// A space between digits only ever parts thousands, so that a slip such as "2 5bb" is not ten times the bet.
func parseAmount(typed string, view holdem.View) (holdem.Chips, error) {
	if len([]rune(typed)) > maxAmountText {
		return 0, errNoAmount
	}
	text := strings.ToLower(plaintext.Inked(norm.NFKC.String(typed)))
	text = preamble.ReplaceAllString(text, "")
	switch strings.ReplaceAll(text, " ", "") {
	case "min":
		return view.Legal.MinTo, nil
	case "half", "halfpot", "1/2pot", "1⁄2pot":
		return potRaise(view, 0.5), nil
	case "pot":
		return potRaise(view, 1), nil
	case "max", "all", "allin", "all-in":
		return view.Legal.MaxTo, nil
	}

	parts := amountPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, errNoAmount
	}
	digits, unit := parts[1], parts[2]
	switch {
	case grouped.MatchString(digits):
		digits = groupMarks.Replace(digits)
	case !fraction.MatchString(digits):
		return 0, errNoAmount
	}
	amount, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	switch {
	case err != nil:
		return 0, errNoAmount
	case unit == "k":
		amount *= 1000
	case strings.HasPrefix(unit, "b"):
		amount *= float64(view.Blinds.Big)
	case amount != math.Trunc(amount):
		return 0, fmt.Errorf("chips are whole. For big blinds, type %sbb", parts[1])
	}
	return holdem.Chips(math.Round(min(amount, math.MaxInt32))), nil
}
