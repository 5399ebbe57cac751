package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
)

var errNotLegal = errors.New("the team is not legal")

func teamCommand() *cobra.Command {
	var rulesName string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "team FILE",
		Short: "Read a team that was exported from Showdown, and say whether it is legal",
		Long: "Read a team that was exported from Showdown, and say whether it is legal.\n\n" +
			"With - for the file, it reads standard input. The exit status is 1 if the team is not legal.",
		Example: "  pokebot team rain.txt --rules ou\n  pokebot team - --rules champions --json < team.txt",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			rules, known := ruleset.Named(strings.ToLower(rulesName))
			if !known {
				return errors.New("give --rules one of " + rulesNames())
			}
			text, err := readPaste(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			verdict := judgeTeam(text, rules)
			write := verdict.writeText
			if asJSON {
				write = verdict.writeJSON
			}
			if err := write(cmd.OutOrStdout()); err != nil || len(verdict.problems) == 0 {
				return err
			}
			return errNotLegal
		},
	}
	cmd.Flags().StringVar(&rulesName, "rules", "", "the rules to check it under: "+rulesNames())
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func rulesNames() string { return strings.Join(ruleset.Names(), ", ") }

// readPaste reads one byte past the limit, so that the reader refuses a longer file.
func readPaste(path string, in io.Reader) (string, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", fmt.Errorf("%w; name a text file, or - for standard input", err)
		}
		defer file.Close()
		in = file
	}
	decoded := transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, paste.MaxBytes+1))
	return string(text), err
}

// teamVerdict has no members if the paste could not be read.
type teamVerdict struct {
	rules           *ruleset.Ruleset
	members         []paste.Member
	notes, problems []string
}

func judgeTeam(text string, rules *ruleset.Ruleset) teamVerdict {
	team, unread := paste.Read(text, rules)
	verdict := teamVerdict{rules: rules, notes: append([]string{}, team.Notes...), problems: team.Judge(rules, unread)}
	if len(unread) == 0 {
		verdict.members = team.Members
	}
	return verdict
}

func (v teamVerdict) writeText(out io.Writer) error {
	var blocks []string
	if len(v.members) > 0 {
		blocks = append(blocks, paste.Team{Members: v.members}.Export())
	}
	if len(v.notes) > 0 {
		blocks = append(blocks, strings.Join(v.notes, "\n")+"\n")
	}
	if len(v.problems) == 0 {
		blocks = append(blocks, fmt.Sprintf("Legal in %s, as of %s.\n", v.rules.Title, ruleset.Date))
	} else {
		blocks = append(blocks, fmt.Sprintf("Not legal in %s:\n- %s\n", v.rules.Title, strings.Join(v.problems, "\n- ")))
	}
	_, err := io.WriteString(out, strings.Join(blocks, "\n"))
	return err
}

// writeJSON gives the sets as they would be battled.
func (v teamVerdict) writeJSON(out io.Writer) error {
	sets := []map[string]any{}
	for _, set := range v.rules.Prepare(paste.Team{Members: v.members}.Sets()) {
		sets = append(sets, map[string]any{
			"species": set.Species,
			"item":    set.Item,
			"ability": set.Ability,
			"nature":  set.Nature,
			"level":   cmp.Or(set.Level, live.MaxLevel),
			"tera":    set.Tera,
			"moves":   append([]string{}, set.Moves...),
			"evs":     cmp.Or(set.EVs, &live.Spread{}),
		})
	}
	return json.NewEncoder(out).Encode(map[string]any{
		"legal": len(v.problems) == 0, "problems": v.problems, "notes": v.notes, "sets": sets,
	})
}
