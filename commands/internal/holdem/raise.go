package holdem

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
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
		Placeholder: amountExamples(view),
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
