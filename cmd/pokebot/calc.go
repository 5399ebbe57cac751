package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pokebot/pokebot/internal/damagecalc"
)

// loweredStage starts an argument that looks like a flag, and is not one.
var loweredStage = regexp.MustCompile(`^-\d`)

func calcCommand() *cobra.Command {
	var rulesName string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "calc QUERY",
		Short: "Work out a move's damage, from plain words or a line of Smogon's calculator",
		Example: "  pokebot calc " + damagecalc.Example + "\n" +
			`  pokebot calc "-1 252+ Atk Garchomp Rock Slide vs. 4 HP / 0 Def Charizard" --rules vgc --json`,
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			for i, arg := range args {
				if loweredStage.MatchString(arg) {
					args[i] = " " + arg
				}
			}
			if err := cmd.Flags().Parse(args); err != nil {
				return cmd.FlagErrorFunc()(cmd, err)
			}
			if cmd.Flags().Changed("help") {
				return cmd.Help()
			}
			rules, err := damagecalc.RulesNamed(rulesName)
			if err != nil {
				return err
			}
			answer, err := damagecalc.Ask(strings.Join(cmd.Flags().Args(), " "), rules, nil)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(answer)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), answer.Text())
			return err
		},
	}
	cmd.Flags().StringVar(&rulesName, "rules", "", "the kind of battle: "+rulesNames())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
