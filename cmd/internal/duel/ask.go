package duel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/plaintext"
)

const (
	teamPrompt = `Howdy Trainer! Choose your team as C B S where C is the number of Charmanders
B is the number of Bulbasaurs
S is the number of Squirtles`
	modeNames  = "set, rotating or optimised"
	orderNames = "hp, level, attack, defence or speed"
)

// interview asks for what flags have not given. The teams come first, so that a script's first
// lines are its teams whatever the mode.
func interview(cmd *cobra.Command, prompts io.Writer, g *game) (err error) {
	// Ctrl-C must unwind, or it would leave the terminal on the alternate screen.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	c := openConsole(cmd.InOrStdin(), prompts, cmd.ErrOrStderr())
	defer c.close()

	var asked []battle.Side
	for _, side := range sides {
		if given(cmd, "team", side) {
			continue
		}
		asked = append(asked, side)
		g.Entries[side].Team, err = ask(ctx, c, g.names[side]+", it is your turn.", teamPrompt, func(text string) (battle.Team, error) { return g.parseTeam(side, text) })
		if errors.Is(err, io.EOF) {
			return fmt.Errorf(`the input ended before %s chose a team; type one like 2 3 1, or pass --%s "2 3 1"`, g.names[side], flagName("team", side))
		}
		if err != nil {
			return err
		}
	}
	if !cmd.Flags().Changed("mode") {
		if g.Mode, err = askOptional(ctx, c, "Both teams are chosen.", "Choose the mode: "+modeNames, battle.ParseMode, battle.Set); err != nil {
			return err
		}
	}
	for _, side := range asked {
		if g.Mode != battle.Optimised || g.ordered[side] {
			continue
		}
		g.Entries[side].Order, err = askOptional(ctx, c, g.names[side]+", it is your turn.", "Order your team by "+orderNames, battle.ParseOrder, battle.ByHP)
		if err != nil {
			return err
		}
	}
	return nil
}

// ask repeats a prompt, saying what was wrong, until parse takes the answer.
func ask[T any](ctx context.Context, c *console, heading, prompt string, parse func(string) (T, error)) (answer T, err error) {
	c.newPage(heading)
	for {
		line, err := c.readLine(ctx, prompt)
		if err == nil {
			if answer, err = parse(line); err == nil {
				return answer, nil
			}
		} else if !errors.Is(err, errLongLine) {
			return answer, err
		}
		c.complain(err)
	}
}

// askOptional is ask with a fallback for an empty line. The end of input takes it too, unless the
// last answer was refused: that trainer wanted something else.
func askOptional[T fmt.Stringer](ctx context.Context, c *console, heading, prompt string, parse func(string) (T, error), fallback T) (T, error) {
	var refusal error
	answer, err := ask(ctx, c, heading, fmt.Sprintf("%s (Enter for %s)", prompt, fallback), func(line string) (answer T, err error) {
		if plaintext.OneLine(line) == "" {
			return fallback, nil
		}
		answer, refusal = parse(line)
		return answer, refusal
	})
	switch {
	case !errors.Is(err, io.EOF):
		return answer, err
	case refusal != nil:
		return answer, fmt.Errorf("the input ended without a valid answer: %w", refusal)
	}
	return fallback, nil
}
