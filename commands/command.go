package commands

import (
	"github.com/bwmarrin/discordgo"
)

// handler answers one kind of request.
type handler func(*request) (Reply, error)

// command is all there is to one slash command: registration, /help and routing derive from it.
type command struct {
	name string
	// summary is shown in Discord's list of commands, so it has at most 100 characters.
	summary string
	// help and examples are what /help adds to the summary.
	help     string
	examples []string

	options    []*discordgo.ApplicationCommandOption
	serverOnly bool
	// anyChannel exempts it from a server's list of channels.
	anyChannel bool
	// forManagers hides it from other members. A server can override that, so its handlers check too.
	forManagers bool

	run handler
	// subcommands stand in place of options and run.
	subcommands []command
	// suggest answers autocomplete.
	suggest handler
	// actions answer buttons, menus and forms, by the action in their route.
	actions map[string]handler
}

// findCommand returns the command with a name, or one without handlers.
func findCommand(commands []command, name string) *command {
	for i := range commands {
		if commands[i].name == name {
			return &commands[i]
		}
	}
	return &command{}
}

func (c *command) handlerFor(req *request) handler {
	switch {
	case req.kind == discordgo.InteractionMessageComponent, req.kind == discordgo.InteractionModalSubmit:
		return c.actions[req.action]
	case len(c.subcommands) > 0:
		return findCommand(c.subcommands, req.action).handlerFor(req)
	case req.kind == discordgo.InteractionApplicationCommandAutocomplete:
		return c.suggest
	default:
		return c.run
	}
}

func (c *command) definition() *discordgo.ApplicationCommand {
	definition := &discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: c.name, Description: c.summary,
		Options: c.options, DMPermission: new(!c.serverOnly),
	}
	if c.forManagers {
		definition.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
	}
	for _, sub := range c.subcommands {
		definition.Options = append(definition.Options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.name, Description: sub.summary, Options: sub.options,
		})
	}
	return definition
}

// option is one of a command's options. The functions below make and adjust them.
type option = *discordgo.ApplicationCommandOption

func memberOption(name, description string) option {
	return &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionUser, Name: name, Description: description}
}

func channelOption(name, description string) option {
	return &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionChannel, Name: name, Description: description}
}

func flagOption(name, description string) option {
	return &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionBoolean, Name: name, Description: description}
}

func textOption(name, description string, longest int) option {
	return &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionString, Name: name, Description: description, MaxLength: longest,
	}
}

func numberOption(name, description string, least, most float64) option {
	return &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionInteger, Name: name, Description: description, MinValue: &least, MaxValue: most,
	}
}

func choiceOption(name, description string, choices ...string) option {
	o := textOption(name, description, 0)
	for _, value := range choices {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value})
	}
	return o
}

func required(o option) option {
	o.Required = true
	return o
}

func suggested(o option) option {
	o.Autocomplete = true
	return o
}
