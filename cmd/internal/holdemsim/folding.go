package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/engine/league"
)

// folders try to gain rating without playing. Each makes a fresh strategy for each table.
var folders = []struct {
	name string
	make func() strategy
}{
	{"only checks and folds", func() strategy { return checkOrFold }},
	{"calls one blind, then folds", callOneBlind},
	{"calls down the first hand, then folds", func() strategy { return callFirstHand }},
}

func checkOrFold(v holdem.View, _ *rand.Rand) holdem.Action {
	if v.Legal.Call > 0 {
		return holdem.Action{Kind: holdem.Fold}
	}
	return holdem.Action{Kind: holdem.Call}
}

func callFirstHand(v holdem.View, dice *rand.Rand) holdem.Action {
	if v.Hand == 1 {
		return alwaysCall(v, dice)
	}
	return checkOrFold(v, dice)
}

func callOneBlind() strategy {
	called := false
	return func(v holdem.View, dice *rand.Rand) holdem.Action {
		if !called && v.Legal.Call > 0 && v.Legal.Call <= v.Blinds.Big {
			called = true
			return alwaysCall(v, dice)
		}
		return checkOrFold(v, dice)
	}
}

// company is whom a folder sits with: friends who all play one way, and perhaps bots.
type company struct {
	friend        strategy
	friends, bots int
}

// payoff is the rating that a folder gains at a table, among members who all start level.
type payoff struct {
	estimate
	// best is the most that one table gave.
	best float64
	// byOrder is the mean that rating each pair by their finishing order would give.
	byOrder float64
}

func measurePayoff(folder func() strategy, c company, tables int, seed uint64) (payoff, error) {
	dice := rand.New(rand.NewPCG(seed, uint64(c.friends)))
	members := 1 + c.friends
	level := slices.Repeat([]int{league.FirstRating}, members)
	noRepeats := slices.Repeat([][]int{make([]int, members)}, members)
	gains, byOrder := make([]float64, tables), 0.0
	for i := range gains {
		players := slices.Concat([]strategy{folder()}, slices.Repeat([]strategy{c.friend}, c.friends), slices.Repeat([]strategy{computer}, c.bots))
		places, played, err := playForPlaces(players, members, dice)
		if err != nil {
			return payoff{}, err
		}
		if league.TableCounts(places, played) {
			gains[i] = float64(league.Gains(level, places, noRepeats)[0])
		}
		for _, place := range places[1:] {
			score := float64(cmp.Compare(place, places[0])+1) / 2
			byOrder += float64(league.Exchange(level[0], level[1], score, 0)) / float64(c.friends*tables)
		}
	}
	return payoff{estimate: estimateOf(gains), best: slices.Max(gains), byOrder: byOrder}, nil
}

// playForPlaces plays a table whose first seats are members', until none of them is in.
func playForPlaces(players []strategy, members int, dice *rand.Rand) (places []int, played []bool, err error) {
	played = make([]bool, members)
	for seat, play := range players[:members] {
		players[seat] = func(v holdem.View, dice *rand.Rand) holdem.Action {
			action := play(v, dice)
			played[seat] = played[seat] || v.Legal.Stakes(action)
			return action
		}
	}
	table, err := holdem.NewTable(len(players), dice)
	for err == nil {
		if _, err := playHand(table, players, dice); err != nil {
			return nil, nil, err
		}
		if !slices.ContainsFunc(table.View(holdem.Spectator).Seats[:members], func(s holdem.Seat) bool { return s.Place == 0 }) {
			return table.Places()[:members], played, nil
		}
		err = table.Deal(dice)
	}
	return nil, nil, err
}

// reportFolding prints a row for each folder and kind of friend, with a column for each size of table.
func reportFolding(out io.Writer, tables int, seed uint64) error {
	fmt.Fprintf(out, "Rating gained at a table, over %d tables, with the 95%% margin and [what finishing order would give]\n", tables)
	fmt.Fprintln(out, "The columns are 2, 3, 4, 6 and 8 members, and then 2 members with 2 bots")
	sizes := []company{{friends: 1}, {friends: 2}, {friends: 3}, {friends: 5}, {friends: 7}, {friends: 1, bots: 2}}
	for _, folder := range folders {
		fmt.Fprintf(out, "One who %s, when each friend\n", folder.name)
		for _, friend := range append([]baseline{{"plays as a bot does", computer}}, baselines...) {
			fmt.Fprintf(out, "  %-20s", friend.name)
			for _, c := range sizes {
				c.friend = friend.strategy
				p, err := measurePayoff(folder.make, c, tables, seed)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "  %+5.1f ± %.1f [%+5.1f]", p.mean, p.margin, p.byOrder)
			}
			fmt.Fprintln(out)
		}
	}
	return nil
}
