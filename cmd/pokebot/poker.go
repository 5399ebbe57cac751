package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/narrate"
)

func pokerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "poker", Short: "Judge two hands, or work out hold'em odds",
		RunE: func(*cobra.Command, []string) error {
			return errors.New("type `pokebot poker compare AsAhKd QsJsTs` or `pokebot poker odds AsAh KdQd`")
		},
	}
	asJSON := cmd.PersistentFlags().Bool("json", false, "print JSON")
	odds := &cobra.Command{
		Use: "odds HAND HAND...", Short: "Exact hold'em odds for 2 to 6 hands", Example: "  pokebot poker odds AsAh KdQd --board 'Jd 10d 2c'",
	}
	board := odds.Flags().String("board", "", "the `cards` on the table so far")
	odds.RunE = func(cmd *cobra.Command, hands []string) error { return printOdds(cmd, hands, *board, *asJSON) }
	cmd.AddCommand(odds, &cobra.Command{
		Use: "compare HAND1 HAND2", Short: "Say which of two hands wins, and why", Example: "  pokebot poker compare 'As Ah Kd' 'Qs Js 10s'",
		RunE: func(cmd *cobra.Command, hands []string) error { return printShowdown(cmd, hands, *asJSON) },
	})
	return cmd
}

func printShowdown(cmd *cobra.Command, texts []string, asJSON bool) (err error) {
	var hands [2]poker.Hand
	if len(texts) != len(hands) {
		return fmt.Errorf("give two hands, not %d, each in quotes: pokebot poker compare 'As Ah Kd' 'Qs Js 10s'", len(texts))
	}
	for i, text := range texts {
		if hands[i], err = poker.ParseHand(text); err != nil {
			return fmt.Errorf("hand %d: %w", i+1, err)
		}
	}
	s, err := poker.Compare(hands[0], hands[1])
	if err != nil {
		return err
	}
	if asJSON {
		type hand struct {
			Cards       poker.Hand `json:"cards"`
			Category    string     `json:"category"`
			Description string     `json:"description"`
		}
		describe := func(i int) hand { return hand{hands[i], s.Strengths[i].Category().String(), s.Strengths[i].String()} }
		return json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"winner": s.Winner, "reason": s.Reason(), "hands": []hand{describe(0), describe(1)}})
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Hand 1: %s (%s)\nHand 2: %s (%s)\n%s: %s.\n", hands[0], s.Strengths[0], hands[1], s.Strengths[1],
		[]string{"A tie", "Hand 1 wins", "Hand 2 wins"}[s.Winner], s.Reason())
	return err
}

func printOdds(cmd *cobra.Command, texts []string, boardText string, asJSON bool) error {
	// Tabs keep the arguments distinct from the words within one.
	hands, board, err := poker.ParseHoldem(strings.Join(texts, "\t"), boardText)
	if err != nil {
		return err
	}
	if len(board) == 1 && len(texts) > len(hands) { // The rest of the board may have been taken for a hand.
		return errors.New("put the board in quotes and write each hand as one word, like AsAh KsKh --board 'Kd 3d 4h'")
	}
	odds, err := poker.Holdem(hands, board)
	if err != nil {
		return err
	}
	if asJSON {
		var list []map[string]any
		for i, h := range odds.Hands {
			list = append(list, map[string]any{"cards": hands[i], "wins": h.Wins, "ties": h.Ties, "equity": h.Equity})
		}
		return json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"boards": odds.Boards, "hands": list})
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "Hand\tEquity\tWins\tTies\t")
	for i, h := range odds.Hands {
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t\n", hands[i], narrate.Percent(h.Equity), h.Wins, h.Ties)
	}
	fmt.Fprintf(table, "Exact, over %s.\n", narrate.Count(odds.Boards, "board"))
	return table.Flush()
}
