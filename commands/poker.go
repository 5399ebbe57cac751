package commands

import (
	"fmt"
	"strconv"

	pokerview "github.com/pokebot/pokebot/commands/internal/poker"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/poker"
)

func (r *Router) pokerCommand() command {
	size := numberOption("cards", "Cards in a hand (default: 5)", poker.MinCards, poker.MaxCards)
	cards := func(name, description string) option { return textOption(name, description, poker.MaxText) }
	return command{
		name:    "poker",
		summary: "Play draw poker, judge two hands, or work out hold'em odds",
		help: "After **Accept**, each player opens **My hand**, which only they see, and swaps any cards once or stands. " +
			"Whoever has not drawn after ten minutes stands. Nothing is staked, and games against me do not count.\n" +
			"Write cards as you like: `As Kd 10h`, `AsKdTh`, `A♠ K♦` or `ace of spades`.",
		examples: []string{
			"/poker play", "/poker play @pokebot cards:3", "/poker compare hand1:As Ah Kd hand2:Qs Js 10s",
			"/poker odds hands:AsAh vs KdQd board:Jd 10d 2c", "/poker deal", "/poker rules",
		},
		subcommands: []command{
			{name: "play", summary: "Challenge a member, anyone, or me", serverOnly: true, run: r.challengeToPoker, options: []option{
				memberOption("opponent", "Whom to challenge. Leave it out for anyone; name me to practise"),
				size, flagOption("draw", "False: no swapping, straight to the showdown"),
			}},
			{name: "compare", summary: "Say which of two hands wins, and why", run: compareHands, options: []option{
				required(cards("hand1", "3, 4 or 5 cards, like As Kd 10h")), required(cards("hand2", "As many cards again")),
			}},
			{name: "odds", summary: "Exact hold'em odds for 2 to 6 hands", run: r.heavy.limit(showOdds), options: []option{
				required(cards("hands", "Two cards each, like AsAh vs KdQd")), cards("board", "The cards on the table so far"),
			}},
			{name: "deal", summary: "Deal yourself a hand", run: r.dealHand, options: []option{size}},
			{name: "rules", summary: "The ranking of hands of each size", run: showPokerRules},
		},
		actions: map[string]handler{
			"new": r.newPoker, "accept": r.acceptPoker, "decline": r.callOff, "withdraw": r.callOff,
			"hand": r.showHand, "draw": r.drawCards, "showdown": r.callShowdown, "rematch": r.pokerRematch,
		},
	}
}

func (req *request) handSize() (int, error) {
	return parsed(req, "cards", poker.MaxCards, func(text string) (int, error) {
		size, _ := strconv.Atoi(text)
		if size < poker.MinCards || size > poker.MaxCards {
			return 0, fmt.Errorf("a hand cannot have %.10q cards; type 3, 4 or 5", text)
		}
		return size, nil
	})
}

func compareHands(req *request) (Reply, error) {
	var hands [2]poker.Hand
	for i := range hands {
		hand, err := poker.ParseHand(req.options[fmt.Sprint("hand", i+1)])
		if err != nil {
			return Reply{}, refuseInput(fmt.Errorf("hand %d: %w", i+1, err))
		}
		hands[i] = hand.Arranged()
	}
	showdown, err := poker.Compare(hands[0], hands[1])
	if err != nil {
		return Reply{}, refuseInput(err)
	}
	return show(pokerview.Showdown([2]string{"Hand 1", "Hand 2"}, hands, showdown)), nil
}

func showOdds(req *request) (Reply, error) {
	hands, board, err := poker.ParseHoldem(req.options["hands"], req.options["board"])
	if err != nil {
		return Reply{}, refuseInput(err)
	}
	odds, err := poker.Holdem(hands, board)
	return show(pokerview.Odds(hands, board, odds)), err
}

func (r *Router) dealHand(req *request) (Reply, error) {
	size, err := req.handSize()
	if err != nil {
		return Reply{}, err
	}
	return show(pokerview.Dealt(ui.Escape(req.user.Name), poker.Deal(size, r.dice())[0].Hand)), nil
}

func showPokerRules(*request) (Reply, error) { return private(show(pokerview.Rules())), nil }
