package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

// options is what the flags ask for.
type options struct {
	player, foe   contestant
	rules         *ruleset.Ruleset
	teamsFile     string
	size, games   int
	seed          uint64
	gyms, counter bool
	calibrate     bool
	reviewEffort  int
}

// contestant is one of the engine's players, or else the heuristic or a habit.
type contestant struct {
	live.Player
	heuristic bool
	habit     habit
}

const kinds = "easy, normal, hard, heuristic, hardest-hit, focus, alternate or support"

func parseOptions(args []string) (options, error) {
	o := options{rules: ruleset.Random}
	o.player.Difficulty, o.foe.Difficulty = live.Hard, live.Normal
	flags := flag.NewFlagSet("livesim", flag.ExitOnError)
	flags.Func("player", "the `player` that is rated: "+kinds+" (default hard)", o.player.setKind)
	flags.Func("foe", "the `player` that it faces (default normal)", o.foe.setKind)
	flags.IntVar(&o.player.Effort, "effort", live.DefaultEffort, "the `iterations` of a hard player's search")
	flags.IntVar(&o.foe.Effort, "foe-effort", live.DefaultEffort, "the `iterations` of a hard foe's search")
	flags.BoolVar(&o.player.Unobservant, "unobservant", false, "a hard player learns nothing from damage or order")
	flags.BoolVar(&o.foe.Unobservant, "foe-unobservant", false, "a hard foe learns nothing from damage or order")
	flags.Func("rules", "the `name` of the rules, such as ou or random-doubles (default random)", o.setRules)
	flags.StringVar(&o.teamsFile, "teams", "",
		"a `file` of JSON lines, which may be gzipped, each with a paste as its \"text\" (default lent or dealt teams)")
	flags.IntVar(&o.size, "size", live.MaxTeam, "the `number` of Pokémon a side, where teams are dealt")
	flags.IntVar(&o.games, "games", 400, "the `number` of games, two for each pair of teams")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed of the teams, the battles and the players")
	flags.BoolVar(&o.gyms, "gyms", false, "play -games against each leader of the live gyms, with dealt teams")
	flags.BoolVar(&o.counter, "counter", false, "with -gyms, choose each team against the leader's types")
	flags.BoolVar(&o.calibrate, "calibrate", false, "review each game, and print how often each chance to win came true")
	flags.IntVar(&o.reviewEffort, "review-effort", live.DefaultReviewEffort, "with -calibrate, the `plays` of each review")
	_ = flags.Parse(args) // It exits on an error.
	if flags.NArg() > 0 {
		return o, fmt.Errorf("%q is not a flag; -help lists them", flags.Arg(0))
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	return o, o.check(given)
}

func (o *options) check(given map[string]bool) error {
	switch {
	case o.counter && !o.gyms:
		return errors.New("-counter needs -gyms")
	case o.calibrate && o.gyms:
		return errors.New("-calibrate and -gyms do not go together; leave one out")
	case given["review-effort"] && !o.calibrate:
		return errors.New("-review-effort needs -calibrate")
	case o.gyms && (given["size"] || given["foe"] || given["foe-effort"] || given["rules"]):
		return errors.New("with -gyms each leader has a size and a player; leave out -size, -foe, -foe-effort and -rules")
	case o.rules.Dealt && given["teams"]:
		return errors.New("-teams needs rules for built teams, such as -rules ou")
	case !o.rules.Dealt && given["size"]:
		return fmt.Errorf("teams of %s have six members; leave out -size", o.rules.Name)
	case o.rules.Rules.Doubles && (o.player.heuristic || o.foe.heuristic):
		return errors.New("the heuristic plays only singles")
	case !o.rules.Rules.Doubles && (o.player.habit != nil || o.foe.habit != nil):
		return errors.New("that player needs rules for doubles, such as -rules random-doubles")
	case o.size < o.rules.MinTeam || o.size > live.MaxTeam:
		return fmt.Errorf("-size is %d, and must be %d to %d", o.size, o.rules.MinTeam, live.MaxTeam)
	case o.games < 2 || o.games%2 != 0:
		return fmt.Errorf("-games is %d, and must be even and at least 2, so that each player gets each team", o.games)
	case o.player.Effort < 1 || o.foe.Effort < 1 || o.reviewEffort < 1:
		return errors.New("-effort, -foe-effort and -review-effort must be at least 1")
	}
	return nil
}

func (o *options) setRules(name string) error {
	var names []string
	for _, rules := range ruleset.All() {
		names = append(names, rules.Name)
	}
	rules, known := ruleset.Named(strings.ToLower(name))
	if !known {
		return errors.New("it must be one of " + strings.Join(names, ", "))
	}
	o.rules = rules
	return nil
}

func (c *contestant) setKind(name string) error {
	name = strings.ToLower(name)
	difficulty, known := map[string]live.Difficulty{"easy": live.Easy, "normal": live.Normal, "hard": live.Hard}[name]
	c.Difficulty, c.heuristic, c.habit = difficulty, name == "heuristic", habits[name]
	if !known && !c.heuristic && c.habit == nil {
		return errors.New("it must be " + kinds)
	}
	return nil
}

func (o *options) series() series {
	return series{
		player: o.chooser(o.player), foe: o.chooser(o.foe),
		rules: o.rules, size: o.size, games: o.games, seed: o.seed, counter: o.counter,
	}
}

func (o *options) chooser(c contestant) chooser {
	if c.heuristic {
		return heuristic{}
	}
	if c.habit != nil {
		return c.habit
	}
	c.Scout = o.rules.Scout()
	return c.Player
}
