package chat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

type (
	option      = discordgo.ApplicationCommandOption
	optionValue = discordgo.ApplicationCommandInteractionDataOption
)

// topLevel presents commands as subcommands of nothing, so that one walk serves every depth.
func topLevel(definitions []*discordgo.ApplicationCommand) []*option {
	var options []*option
	for _, d := range definitions {
		if d.Type == 0 || d.Type == discordgo.ChatApplicationCommand {
			options = append(options, &option{
				Type: discordgo.ApplicationCommandOptionSubCommand,
				Name: d.Name, Description: d.Description, Options: d.Options,
			})
		}
	}
	return options
}

func find(options []*option, name string) *option {
	for _, o := range options {
		if strings.EqualFold(o.Name, name) {
			return o
		}
	}
	return nil
}

func namesOf(options []*option) []string {
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	return names
}

// call is a command line matched against the definitions.
type call struct {
	// path holds the command and its subcommands, and options what may follow them.
	path, options []*option
	// end is the offset in the line at which the path ends.
	end       int
	arguments []argument
}

// walk follows the leading words of a line down the commands for as long as they match.
func walk(definitions []*discordgo.ApplicationCommand, line string) *call {
	c := &call{options: topLevel(definitions), end: len("/")}
	for c.needsCommand() {
		rest := strings.TrimLeft(line[c.end:], " ")
		name, _, _ := strings.Cut(rest, " ")
		next := find(c.options, name)
		if next == nil {
			break
		}
		c.path, c.options, c.end = append(c.path, next), next.Options, len(line)-len(rest)+len(name)
	}
	return c
}

func (c *call) needsCommand() bool {
	return len(c.path) == 0 || len(c.options) > 0 && c.options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup
}

func (c *call) name() string { return "/" + strings.Join(namesOf(c.path), " ") }

func (c *call) usage() string {
	names := namesOf(c.options)
	switch {
	case len(c.path) == 0:
		return "commands: /" + strings.Join(names, ", /")
	case c.needsCommand():
		return "usage: " + c.name() + " " + strings.Join(names, "|")
	}
	words := []string{"usage:", c.name()}
	for _, o := range c.options {
		if o.Required {
			words = append(words, o.Name+":…")
		} else {
			words = append(words, "["+o.Name+":…]")
		}
	}
	return strings.Join(words, " ")
}

// parseCommand reads a normalised line that starts with a slash.
func parseCommand(definitions []*discordgo.ApplicationCommand, names *directory, line string) (discordgo.ApplicationCommandInteractionData, error) {
	c := walk(definitions, line)
	var data discordgo.ApplicationCommandInteractionData
	err := c.assign(line)
	if err == nil {
		data, err = c.data(names)
	}
	if err != nil {
		return data, fmt.Errorf("%w\n%s", err, c.usage())
	}
	return data, nil
}

func (c *call) unknownCommand(rest string) error {
	typed, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	parent := c.name()
	if len(c.path) > 0 {
		parent += " "
	}
	if typed == "" {
		return fmt.Errorf("type a command after %s", c.name())
	}
	return fmt.Errorf("there is no %s%s%s", parent, clip(typed), didYouMean(parent+"%s", typed, namesOf(c.options)))
}

// data checks the arguments as Discord's client would and gives them their types.
func (c *call) data(names *directory) (data discordgo.ApplicationCommandInteractionData, err error) {
	r := resolver{names: names}
	var values []*optionValue
	for _, a := range c.arguments {
		value, err := r.value(a)
		if err != nil {
			return data, err
		}
		values = append(values, value)
	}
	for _, o := range c.open() {
		if o.Required {
			return data, fmt.Errorf("%s needs %s (%s)", c.name(), o.Name, o.Description)
		}
	}
	return c.nest(values, r.resolved), nil
}

// nest puts values under the call's subcommands.
func (c *call) nest(values []*optionValue, resolved *discordgo.ApplicationCommandInteractionDataResolved) discordgo.ApplicationCommandInteractionData {
	for _, sub := range slices.Backward(c.path[1:]) {
		values = []*optionValue{{Name: sub.Name, Type: sub.Type, Options: values}}
	}
	name := c.path[0].Name
	return discordgo.ApplicationCommandInteractionData{
		ID: idOf(name), Name: name, CommandType: discordgo.ChatApplicationCommand,
		Options: values, Resolved: resolved,
	}
}
