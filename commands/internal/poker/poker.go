// Package poker is /poker: draw poker between members or against the bot, and the calculators.
package poker

import (
	"cmp"
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/poker"
)

var (
	cardsOption = route.Int("cards", "Cards in a hand (default: 5)", poker.MinCards, poker.MaxCards)
	drawOption  = route.Bool("draw", "False: no swapping, straight to the showdown")
	handOptions = [2]route.Option[string]{
		route.String("hand1", "3, 4 or 5 cards, like As Kd 10h", poker.MaxText).Required(),
		route.String("hand2", "As many cards again", poker.MaxText).Required(),
	}
	handsOption = route.String("hands", "Two cards each, like AsAh vs KdQd", poker.MaxText).Required()
	boardOption = route.String("board", "The cards on the table so far", poker.MaxText)
)

// New registers draw poker, and returns the command.
func New(host *game.Host) route.Feature {
	d := drawPoker{kind: game.Register(host, drawDefinition)}
	return route.Feature{Commands: []route.Command{command(d)}, Routes: d.routes()}
}

func command(d drawPoker) route.Command {
	return route.Command{
		Name:    "poker",
		Summary: "Play hold'em or draw poker, judge two hands, or work out odds",
		Help: "After **Accept**, each player opens **My hand**, which only they see, and swaps any cards once or stands. " +
			"Whoever has not drawn after ten minutes stands. Nothing is staked, and games against me do not count.\n" +
			"Write cards as you like: `As Kd 10h`, `AsKdTh`, `A♠ K♦` or `ace of spades`.",
		Examples: []string{
			"/poker play", "/poker play @pokebot cards:3", "/poker compare hand1:As Ah Kd hand2:Qs Js 10s",
			"/poker odds hands:AsAh vs KdQd board:Jd 10d 2c", "/poker deal", "/poker rules",
		},
		Policy: route.Policy{AllowedChannels: true, UserInstall: true, Switch: drawDefinition.Switch},
		Subcommands: []route.Command{
			{
				Name: "play", Summary: "Draw poker: challenge a member, anyone, or me", Policy: route.Policy{ServerOnly: true},
				Options: []route.AnyOption{game.OpponentOption, cardsOption, drawOption}, Run: d.challenge,
			},
			{Name: "compare", Summary: "Say which of two hands wins, and why", Options: []route.AnyOption{handOptions[0], handOptions[1]}, Run: compareHands},
			{Name: "odds", Summary: "Exact hold'em odds for 2 to 6 hands", Options: []route.AnyOption{handsOption, boardOption}, Run: showOdds},
			{Name: "deal", Summary: "Deal yourself a hand", Options: []route.AnyOption{cardsOption}, Run: dealHand},
			{Name: "rules", Summary: "How to play hold'em, and the ranking of hands", Run: showRules},
		},
	}
}

func compareHands(req *route.Request) (ui.Reply, error) {
	var rows [2]picture.CardRow
	for i, option := range handOptions {
		hand, err := poker.ParseHand(option.Get(req))
		if err != nil {
			return ui.Reply{}, route.RefuseInput(fmt.Errorf("hand %d: %w", i+1, err))
		}
		rows[i] = picture.CardRow{Name: fmt.Sprint("Hand ", i+1), Cards: hand.Arranged()}
	}
	showdown, err := poker.Compare(rows[0].Cards, rows[1].Cards)
	if err != nil {
		return ui.Reply{}, route.RefuseInput(err)
	}
	return showdownView(rows, showdown), nil
}

func showOdds(req *route.Request) (ui.Reply, error) {
	hands, board, err := poker.ParseHoldem(handsOption.Get(req), boardOption.Get(req))
	if err != nil {
		return ui.Reply{}, route.RefuseInput(err)
	}
	var odds poker.Odds
	busy := req.Compute(func() { odds, err = poker.Holdem(hands, board) })
	if err := cmp.Or(busy, err); err != nil {
		return ui.Reply{}, err
	}
	return oddsView(hands, board, odds), nil
}

func dealHand(req *route.Request) (ui.Reply, error) {
	seats := poker.Deal(cardsOption.Or(req, poker.MaxCards), req.Dice())
	return dealtView(req.User, seats[0].Hand), nil
}

func showRules(*route.Request) (ui.Reply, error) { return rulesView().AsPrivate(), nil }
