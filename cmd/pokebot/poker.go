package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/internal/pokercalc"
)

func pokerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "poker", Short: "Judge two hands, or work out hold'em odds",
		RunE: func(*cobra.Command, []string) error {
			return errors.New("type `pokebot poker compare AsAhKd QsJsTs` or `pokebot poker odds AK vs QQ`")
		},
	}
	asJSON := cmd.PersistentFlags().Bool("json", false, "print JSON")
	cmd.AddCommand(oddsCommand(asJSON), compareCommand(asJSON))
	return cmd
}

func compareCommand(asJSON *bool) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare HAND1 HAND2",
		Short: "Say which of two hands wins, and why",
		Example: "  pokebot poker compare 'As Ah Kd' 'Qs Js 10s'\n" +
			"  pokebot poker compare AsKd AhQc --board 'Ad 9s 9c 5h 2d'",
	}
	board := cmd.Flags().String("board", "", "the 3 to 5 `cards` that both hands share")
	cmd.RunE = func(cmd *cobra.Command, hands []string) error {
		if len(hands) != 2 {
			return fmt.Errorf("give two hands, not %d, and any board, each in quotes: pokebot poker compare 'As Kd' 'Qs Js' --board 'Ad 9s 2c'", len(hands))
		}
		comparison, err := pokercalc.Compare([2]string(hands), *board)
		if err != nil {
			return err
		}
		if *asJSON {
			return writeComparisonJSON(cmd.OutOrStdout(), comparison)
		}
		return writeComparison(cmd.OutOrStdout(), comparison)
	}
	return cmd
}

func writeComparisonJSON(out io.Writer, c pokercalc.Comparison) error {
	type hand struct {
		Cards       poker.Hand `json:"cards"`
		Category    string     `json:"category"`
		Description string     `json:"description"`
		Best        poker.Hand `json:"best"`
	}
	var hands []hand
	for i, strength := range c.Strengths {
		hands = append(hands, hand{c.Hands[i], strength.Category().String(), strength.String(), c.Best[i]})
	}
	return json.NewEncoder(out).Encode(map[string]any{"winner": c.Winner, "reason": c.Reason(), "hands": hands})
}

func writeComparison(out io.Writer, c pokercalc.Comparison) error {
	var text strings.Builder
	if len(c.Board) > 0 {
		fmt.Fprintf(&text, "Board: %s\n", c.Board)
	}
	for i, hand := range c.Hands {
		fmt.Fprintf(&text, "Hand %d: %s", i+1, hand)
		if c.PicksFive() {
			fmt.Fprintf(&text, ", best five %s", c.Best[i])
		}
		fmt.Fprintf(&text, " (%s)\n", c.Describe(i))
	}
	verdict := []string{"A tie", "Hand 1 wins", "Hand 2 wins"}[c.Winner]
	fmt.Fprintf(&text, "%s: %s.\n", verdict, c.Reason())
	if caveat := c.Caveat(); caveat != "" {
		fmt.Fprintln(&text, caveat)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func oddsCommand(asJSON *bool) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds HAND HAND...",
		Short: "Hold'em odds for 2 to 6 hands or ranges",
		Long: "Hold'em odds for 2 to 6 hands or ranges.\n\n" +
			"A range is AK, AKs, AKo, QQ, 77+, ATs+, 22-55, A2s-A5s, 10%, aces or random, or a list of those with commas.\n" +
			"Each may have a weight, like KK:0.5 or TT@25.\n" +
			"The odds are exact where that is quick, and otherwise an estimate with its margin.",
		Example: "  pokebot poker odds AsAh KdQd --board 'Jd 10d 2c'\n" +
			"  pokebot poker odds QQ+,AK vs 77+,AQ+",
	}
	board := cmd.Flags().String("board", "", "the `cards` on the table so far")
	cmd.RunE = func(cmd *cobra.Command, hands []string) error {
		spot, err := parseSpot(hands, *board)
		if err != nil {
			return err
		}
		odds, err := spot.Odds()
		if err != nil {
			return err
		}
		if *asJSON {
			return writeOddsJSON(cmd.OutOrStdout(), spot, odds)
		}
		return writeOdds(cmd.OutOrStdout(), spot, odds)
	}
	return cmd
}

// parseSpot refuses a board that has lost its quotes, since the rest of it would be taken for a hand.
func parseSpot(args []string, board string) (pokercalc.Spot, error) {
	// Tabs keep the arguments distinct from the words within one.
	spot, err := pokercalc.ParseSpot(strings.Join(args, "\t"), board)
	endsInOneCard := len(args) > 0 && isOneCard(args[len(args)-1])
	hasLooseCards := err == nil && !spot.HasRange() && len(args) > len(spot.Ranges)
	if isOneCard(board) && (endsInOneCard || hasLooseCards) {
		err = errors.New("put the board in quotes and write each hand as one word, like AsAh KsKh --board 'Kd 3d 4h'")
	}
	return spot, err
}

func isOneCard(text string) bool {
	var cards poker.Hand
	err := cards.UnmarshalText([]byte(text))
	return err == nil && len(cards) == 1
}

func writeOddsJSON(out io.Writer, spot pokercalc.Spot, odds pokercalc.Odds) error {
	var hands []map[string]any
	for i, player := range odds.Players {
		r := spot.Ranges[i]
		hands = append(hands, map[string]any{"cards": r.String(), "combos": spot.Combos(i), "wins": player.Wins, "ties": player.Ties, "equity": player.Equity})
	}
	return json.NewEncoder(out).Encode(map[string]any{"boards": odds.Showdowns, "exact": odds.Exact, "margin": odds.Margin, "hands": hands})
}

func writeOdds(out io.Writer, spot pokercalc.Spot, odds pokercalc.Odds) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if spot.HasRange() {
		fmt.Fprintln(table, "Range\tCombos\tEquity\tWins\tTies\t")
		for i, player := range odds.Players {
			fmt.Fprintf(table, "%s\t%g\t%s\t%s\t%s\t\n", spot.Ranges[i], spot.Combos(i), odds.Equity(i), odds.Share(player.Wins), odds.Share(player.Ties))
		}
	} else {
		fmt.Fprintln(table, "Hand\tEquity\tWins\tTies\t")
		for i, player := range odds.Players {
			fmt.Fprintf(table, "%s\t%s\t%.0f\t%.0f\t\n", spot.Ranges[i], odds.Equity(i), player.Wins, player.Ties)
		}
	}
	for _, r := range spot.Ranges {
		if r.Spelled() != "" {
			fmt.Fprintf(table, "%s: %s\n", r, r.Spelled())
		}
	}
	fmt.Fprintln(table, odds.Method())
	return table.Flush()
}
