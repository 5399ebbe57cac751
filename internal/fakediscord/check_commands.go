package fakediscord

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// Command is a registered slash command or user command.
type Command struct {
	discordgo.ApplicationCommand
	// Contexts are where it is offered: 0 in servers, 1 in a DM with the bot, 2 in other private channels.
	Contexts []int `json:"contexts,omitempty"`
	// IntegrationTypes are how the application may be installed: 0 in a server, 1 by a user.
	IntegrationTypes []int `json:"integration_types,omitempty"`
	// Handler says who answers an entry-point command: 1 the application, 2 Discord.
	Handler int `json:"handler,omitempty"`
}

// CheckCommands reports every way in which the body of a bulk registration of commands breaks
// Discord's limits.
func CheckCommands(body []byte) error {
	_, err := parseCommands(body)
	return err
}

func parseCommands(body []byte) ([]Command, error) {
	var commands []Command
	if err := json.Unmarshal(body, &commands); err != nil {
		return nil, fmt.Errorf("commands: %w", err)
	}
	var c checker
	c.between("commands", len(commands), 0, 100)
	names, labels := map[string]bool{}, map[string]bool{}
	for _, command := range commands {
		place := "/" + command.Name
		if command.Type == discordgo.UserApplicationCommand {
			c.userCommand(place, command, labels)
		} else {
			c.slashCommand(place, command, names)
		}
		c.codes(place+".contexts", command.Contexts, 2)
		c.codes(place+".integration_types", command.IntegrationTypes, 1)
	}
	return commands, c.err()
}

func (c *checker) slashCommand(place string, command Command, siblings map[string]bool) {
	size := c.naming(place, command.Name, command.Description, siblings) + c.options(place, 0, command.Options)
	if size > 8000 {
		c.fault(place, "%d characters in all; the limit is 8000", size)
	}
}

// userCommand checks an entry of a member's menu, whose name may have capitals and spaces.
func (c *checker) userCommand(place string, command Command, siblings map[string]bool) {
	c.text(place+".name", command.Name, 1, 32)
	c.unique(place+".name", command.Name, siblings)
	if command.Description != "" || len(command.Options) > 0 {
		c.fault(place, "a user command has no description and no options")
	}
}

func (c *checker) codes(place string, codes []int, highest int) {
	if codes != nil && len(codes) == 0 {
		c.fault(place, "must not be empty")
	}
	for i, code := range codes {
		c.between(at(place, i), code, 0, highest)
	}
}

// naming returns the characters that count towards the command's total, as do options and option.
func (c *checker) naming(place, name, description string, siblings map[string]bool) int {
	if !commandName.MatchString(name) || name != strings.ToLower(name) {
		c.fault(place+".name", "must be 1 to 32 lower-case letters, digits, - or _")
	}
	c.unique(place+".name", name, siblings)
	return utf8.RuneCountInString(name) + c.text(place+".description", description, 1, 100)
}

func isBranch(kind discordgo.ApplicationCommandOptionType) bool {
	return kind == discordgo.ApplicationCommandOptionSubCommand || kind == discordgo.ApplicationCommandOptionSubCommandGroup
}

// options checks the options of a parent, whose type is 0 for the command itself.
func (c *checker) options(place string, parent discordgo.ApplicationCommandOptionType, options []*discordgo.ApplicationCommandOption) int {
	c.between(place+".options", len(options), 0, 25)
	size, branches, optionalSeen := 0, 0, false
	names := map[string]bool{}
	for i, option := range options {
		if option == nil {
			c.fault(at(place+".options", i), "is null")
			continue
		}
		place := place + " " + option.Name
		if isBranch(option.Type) {
			branches++
		}
		if !nests(parent, option.Type) {
			c.fault(place, "a %v cannot stand inside a %v", option.Type, parent)
		}
		if option.Required && optionalSeen {
			c.fault(place, "required options must come first")
		}
		optionalSeen = optionalSeen || !option.Required
		size += c.naming(place, option.Name, option.Description, names) + c.option(place, option)
	}
	if branches > 0 && branches < len(options) {
		c.fault(place, "subcommands cannot stand beside plain options")
	}
	return size
}

func nests(parent, child discordgo.ApplicationCommandOptionType) bool {
	switch parent {
	case 0:
		return true
	case discordgo.ApplicationCommandOptionSubCommandGroup:
		return child == discordgo.ApplicationCommandOptionSubCommand
	case discordgo.ApplicationCommandOptionSubCommand:
		return !isBranch(child)
	default:
		return false
	}
}

func (c *checker) option(place string, option *discordgo.ApplicationCommandOption) int {
	c.between(place+".type", int(option.Type), 1, 11)
	c.between(place+".max_length", option.MaxLength, 0, 6000)
	if option.MinLength != nil {
		c.between(place+".min_length", *option.MinLength, 0, 6000)
	}
	isText := option.Type == discordgo.ApplicationCommandOptionString
	isNumber := option.Type == discordgo.ApplicationCommandOptionInteger || option.Type == discordgo.ApplicationCommandOptionNumber
	switch {
	case option.Required && isBranch(option.Type):
		c.fault(place, "a subcommand cannot be required")
	case option.Autocomplete && len(option.Choices) > 0:
		c.fault(place, "cannot have both choices and autocomplete")
	case (option.Autocomplete || len(option.Choices) > 0) && !isText && !isNumber:
		c.fault(place, "only text and numbers have choices or autocomplete")
	}

	c.choices(place+".choices", option.Choices)
	size := c.options(place, option.Type, option.Options)
	for i, choice := range option.Choices {
		if choice == nil {
			continue
		}
		if _, text := choice.Value.(string); text != isText {
			c.fault(at(place+".choices", i)+".value", "is not a %v", option.Type)
		}
		size += utf8.RuneCountInString(choice.Name + fmt.Sprint(choice.Value))
	}
	return size
}
