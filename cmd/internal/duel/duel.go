// Package duel is the two-player terminal game: it gathers two teams from flags or prompts,
// plays the battle and prints it as text or JSON.
package duel

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/engine/battle"
)

var sides = [...]battle.Side{battle.First, battle.Second}

// game is a battle and who fights it.
type game struct {
	battle.Setup
	names [2]string
	// notes wait until both teams are chosen, as they may give one away.
	notes []string
	// ordered says that a side has named its order, in a flag or after its team.
	ordered [2]bool
}

// Command returns the battle subcommand.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "battle",
		Short: "Play a two-player battle in the terminal",
		Long: `Play a two-player battle in the terminal.

A team is how many Charmander, Bulbasaur and Squirtle you want, like "2 3 1":
one to six in all. A fourth number, 1, adds MissingNo. For the open format,
both trainers name up to six Pokémon instead, like "pikachu, gengar".

With both teams given as flags, nothing is asked. Otherwise the game asks for
what flags have not given: the teams, then the mode, then in optimised mode the
order of each team it asked for. An empty line or the end of input takes the
default mode or order.`,
		Example: `  pokebot battle --name1 Ash --name2 Misty
  pokebot battle --team1 "2 2 1" --team2 "0 2 1" --mode optimised --order2 level
  printf '2 2 1\n0 2 1\n' | pokebot battle --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf(`%.30q belongs to no flag; put a team in quotes, like --team1 "2 3 1", and turn a switch off like --fatigue=false`, args[0])
			}
			return nil
		},
	}
	var o options
	o.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return run(cmd, o) }
	return cmd
}

func run(cmd *cobra.Command, o options) error {
	g, err := o.game(cmd)
	if err != nil {
		return err
	}
	if !given(cmd, "team", battle.First) || !given(cmd, "team", battle.Second) {
		prompts := cmd.OutOrStdout()
		if o.json {
			prompts = cmd.ErrOrStderr()
		}
		if err := interview(cmd, prompts, &g); err != nil {
			return err
		}
	}
	for _, note := range g.notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", note)
	}
	if g.Mode != battle.Optimised && (g.ordered[battle.First] || g.ordered[battle.Second]) {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: an order has no effect in %s mode; add --mode optimised to use it\n", g.Mode)
	}
	if g.hasLuck() && !cmd.Flags().Changed("seed") {
		g.Seed = uint64(rand.Uint32()) // Short to type, and exact in any JSON reader.
	}

	result, log, err := battle.Record(g.Setup)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if o.json {
		return writeJSON(out, g, result, log)
	}
	_, err = io.WriteString(out, paletteFor(out).report(g, result, log))
	return err
}

// hasLuck reports whether the seed matters.
func (g game) hasLuck() bool {
	return slices.ContainsFunc(g.Entries[:], func(e battle.Entry) bool {
		return slices.Contains(e.Team.Members(), battle.MissingNo)
	})
}

// parseTeam reads a side's team, from a flag or a prompt, and notes any guess at a name. The second team must be of the first's format.
func (g *game) parseTeam(side battle.Side, text string) (battle.Team, error) {
	typed, err := battle.ReadEntry(text)
	team := typed.Team
	if err == nil {
		err = team.CheckBudget()
	}
	if other := g.Entries[side.Other()].Team; err == nil && other != (battle.Team{}) && other.Format() != team.Format() {
		err = fmt.Errorf("the other team is %s; type %s", other.Format(), [...]string{"counts, like 2 3 1", "names, like pikachu, gengar"}[other.Format()])
	}
	if err != nil {
		return battle.Team{}, err
	}
	for _, c := range typed.Corrections {
		g.notes = append(g.notes, fmt.Sprintf("took %q to mean %s", c.Typed, c.Meant))
	}
	for _, word := range typed.SetAside {
		g.notes = append(g.notes, fmt.Sprintf("set aside %q: only the species counts in a battle", word))
	}
	if typed.Order != nil && !g.ordered[side] {
		g.Entries[side].Order = *typed.Order
		g.ordered[side] = true
	}
	return team, nil
}
