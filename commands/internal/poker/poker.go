// Package poker is /poker: draw poker between members or against the bot, and the calculators.
package poker

import (
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/poker"
)

var (
	cardsOption = route.Int("cards", "Cards in a hand (default: 5)", poker.MinCards, poker.MaxCards)
	drawOption  = route.Bool("draw", "False: no swapping, straight to the showdown")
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
			"Write cards as you like: `As Kd 10h`, `AsKdTh`, `A♠ K♦` or `ace of spades`.\n" +
			"Odds take ranges too: `AK`, `AKs`, `AKo`, `77+`, `22-55`, `aces`, `10%` or `random`, with weights like `KK:0.5`. Commas join them, and `vs` parts the players.",
		Examples: []string{
			"/poker play", "/poker play @pokebot cards:3", "/poker compare hand1:As Ah Kd hand2:Qs Js 10s",
			"/poker compare hand1:As Kd hand2:Ah Qc board:Ad 9s 9c 5h 2d",
			"/poker odds hands:AsAh vs KdQd board:Jd 10d 2c", "/poker odds hands:QQ+,AK vs 77+,AQ+",
			"/poker deal", "/poker rules",
		},
		Policy: route.Policy{AllowedChannels: true, UserInstall: true, Switch: drawDefinition.Switch},
		Subcommands: []route.Command{
			{
				Name: "play", Summary: "Draw poker: challenge a member, anyone, or me", Policy: route.Policy{ServerOnly: true, NotBanned: true},
				Options: []route.AnyOption{game.OpponentOption, cardsOption, drawOption}, Run: d.challenge,
			},
			compareCommand,
			oddsCommand,
			{Name: "deal", Summary: "Deal yourself a hand", Options: []route.AnyOption{cardsOption}, Run: dealHand},
			{Name: "rules", Summary: "How to play hold'em, and the ranking of hands", Run: showRules},
		},
	}
}

func dealHand(req *route.Request) (ui.Reply, error) {
	seats := poker.Deal(cardsOption.Or(req, poker.MaxCards), req.Dice())
	return dealtView(req.User, seats[0].Hand), nil
}

func showRules(*route.Request) (ui.Reply, error) { return rulesView().AsPrivate(), nil }
