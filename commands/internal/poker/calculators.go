package poker

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
	"github.com/pokebot/pokebot/internal/pokercalc"
)

var (
	firstHandOption   = route.String("hand1", "3 to 7 cards, like As Kd 10h, or two with a board", poker.MaxText).Required()
	secondHandOption  = route.String("hand2", "As many cards again", poker.MaxText).Required()
	sharedBoardOption = route.String("board", "3 to 5 cards that both hands share", poker.MaxText)

	handsOption = route.String("hands", "Hands or ranges, like AsAh vs KdQd, aces vs 10%, or QQ+,AK:0.5 vs random", poker.MaxText).Required()
	boardOption = route.String("board", "The cards on the table so far", poker.MaxText)
)

var (
	compareCommand = route.Command{
		Name: "compare", Summary: "Say which of two hands wins, and why",
		Options: []route.AnyOption{firstHandOption, secondHandOption, sharedBoardOption}, Run: compareHands,
	}
	oddsCommand = route.Command{
		Name: "odds", Summary: "Hold'em odds for 2 to 6 hands or ranges",
		Options: []route.AnyOption{handsOption, boardOption}, Run: showOdds,
	}
)

func compareHands(req *route.Request) (ui.Reply, error) {
	hands := [2]string{firstHandOption.Get(req), secondHandOption.Get(req)}
	comparison, err := pokercalc.Compare(hands, sharedBoardOption.Get(req))
	if err != nil {
		return ui.Reply{}, refuseCards(err)
	}
	return comparisonView(comparison), nil
}

func showOdds(req *route.Request) (ui.Reply, error) {
	spot, err := pokercalc.ParseSpot(handsOption.Get(req), boardOption.Get(req))
	if err != nil {
		return ui.Reply{}, refuseCards(err)
	}
	var odds pokercalc.Odds
	if busy := req.Compute(func() { odds, err = spot.Odds() }); busy != nil {
		return ui.Reply{}, busy
	}
	if err != nil {
		return ui.Reply{}, refuseCards(err)
	}
	return oddsView(spot, odds), nil
}

var cardsInText = regexp.MustCompile(`(?:10|[2-9JQKA])[♠♥♦♣](?: (?:10|[2-9JQKA])[♠♥♦♣])*`)

// refuseCards sets the cards that an error names in code. Outside it, Discord draws ♠ and ♣ black on a dark ground.
func refuseCards(err error) error {
	return route.Refuse("%s", cardsInText.ReplaceAllString(route.RefuseInput(err).Error(), "`$0`"))
}

// comparisonView pictures only the cards that count.
func comparisonView(c pokercalc.Comparison) ui.Reply {
	rows := [2]picture.CardRow{{Name: "Hand 1", Cards: c.Best[0]}, {Name: "Hand 2", Cards: c.Best[1]}}
	if !c.PicksFive() {
		return showdownView(rows, c.Showdown)
	}
	embed := &discordgo.MessageEmbed{Title: "🤝 Split pot: it is a tie", Description: ui.Sentence(c.Reason()), Color: ui.Grey}
	if c.Winner > 0 {
		rows[c.Winner-1].Wins = true
		embed.Title = "🏆 " + rows[c.Winner-1].Name + " wins"
		embed.Color = ui.Green
	}
	if len(c.Board) > 0 {
		embed.Description += "\nBoard: " + code(c.Board)
	}
	if caveat := c.Caveat(); caveat != "" {
		embed.Footer = ui.Footer(caveat)
	}
	for i, row := range rows {
		embed.Fields = append(embed.Fields, ui.Field(row.Name, ui.Lines(code(c.Hands[i]), "Best five: "+code(row.Cards), ui.Capital(c.Describe(i)))))
	}
	return withPicture(embed, rows[:]...)
}

// oddsView shows each player's share of the pot as a bar.
func oddsView(spot pokercalc.Spot, odds pokercalc.Odds) ui.Reply {
	embed := &discordgo.MessageEmbed{
		Title: "Hold'em odds", Description: "Before the flop.", Color: ui.Green,
		Footer: ui.Footer(odds.Method() + " A bar is the hand's share of the pot."),
	}
	if len(spot.Board) > 0 {
		embed.Description = "Board: " + code(spot.Board)
	}
	for i, player := range odds.Players {
		embed.Description += "\n\n" + ui.Lines(
			rangeHeading(spot.Ranges[i], spot.Combos(i)),
			fmt.Sprintf("`%s` **%s**", narrate.Bar(int(player.Equity*1e6), 1e6, 16), odds.Equity(i)),
			fmt.Sprintf("-# Wins %s · ties %s", odds.Share(player.Wins), odds.Share(player.Ties)),
		)
	}
	return ui.Card(embed)
}

func rangeHeading(r pokercalc.Range, combos float64) string {
	heading := "`" + r.String() + "`"
	switch {
	case r.IsKnownHand():
	case combos == 1:
		heading = ui.Dotted(heading, "1 combo")
	default:
		heading = ui.Dotted(heading, strconv.FormatFloat(combos, 'f', -1, 64)+" combos")
	}
	if r.Spelled() != "" {
		heading += "\n-# " + r.Spelled()
	}
	return heading
}
