package duel

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/plaintext"
)

const maxNameLength = 40

// options holds the flags as typed.
type options struct {
	teams, names, orders [2]string
	mode                 string
	fatigue, json        bool
	seed                 uint64
}

func (o *options) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	for _, side := range sides {
		whose := fmt.Sprintf("trainer %d's ", side+1)
		flags.StringVar(&o.teams[side], flagName("team", side), "", whose+"`team`, like \"2 3 1\"")
		flags.StringVar(&o.names[side], flagName("name", side), defaultName(side), whose+"`name`")
		flags.StringVar(&o.orders[side], flagName("order", side), "hp", whose+"`order` in optimised mode: "+orderNames)
	}
	flags.StringVar(&o.mode, "mode", "set", "the battle's `mode`: "+modeNames)
	flags.BoolVar(&o.fatigue, "fatigue", true, "take 1 HP from both fighters when a round leaves both standing")
	flags.Uint64Var(&o.seed, "seed", 0, "the `number` that decides MissingNo's luck (default random)")
	flags.BoolVar(&o.json, "json", false, "print JSON, and put any prompts on standard error")
}

// game checks every flag, so that nobody types a team only to hear of a mistake in the command.
func (o options) game(cmd *cobra.Command) (g game, err error) {
	g.NoFatigue, g.Seed = !o.fatigue, o.seed
	if g.Mode, err = battle.ParseMode(o.mode); err != nil {
		return g, fmt.Errorf("--mode: %w", err)
	}
	for _, side := range sides {
		entry := &g.Entries[side]
		if entry.Order, err = battle.ParseOrder(o.orders[side]); err != nil {
			return g, fmt.Errorf("--%s: %w", flagName("order", side), err)
		}
		g.ordered[side] = given(cmd, "order", side)
		if given(cmd, "team", side) {
			if entry.Team, err = g.parseTeam(side, o.teams[side]); err != nil {
				return g, fmt.Errorf("--%s: %w", flagName("team", side), err)
			}
		}
		g.names[side] = cmp.Or(plaintext.OneLine(o.names[side]), defaultName(side))
		if utf8.RuneCountInString(g.names[side]) > maxNameLength {
			return g, fmt.Errorf("--%s: that is over %d characters; pick a shorter name", flagName("name", side), maxNameLength)
		}
	}
	if g.names[battle.First] == g.names[battle.Second] {
		g.names[battle.First] += " (1)"
		g.names[battle.Second] += " (2)"
	}
	return g, nil
}

func flagName(stem string, side battle.Side) string { return fmt.Sprintf("%s%d", stem, side+1) }

func given(cmd *cobra.Command, stem string, side battle.Side) bool {
	return cmd.Flags().Changed(flagName(stem, side))
}

func defaultName(side battle.Side) string { return fmt.Sprintf("Trainer %d", side+1) }
