// Package route takes an interaction to the handler that a feature declared for it.
//
// A [Feature] lists its slash commands, and the routes of its buttons, menus and forms. Registration,
// /help and routing all derive from that list. Options and a route's arguments are typed, and are
// checked before the handler runs. So is its [Policy].
//
// A handler changes the store in at most one transaction, and returns its reply. It returns a [RefusalError]
// to tell the member what to do instead. Any other error is a fault, which is logged and masked.
package route

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// Handler answers a request.
type Handler func(*Request) (ui.Reply, error)

// Feature is all that one package adds to the bot.
type Feature struct {
	Commands []Command
	// Variants, Additions and Diversions add to the commands of other features, once [Combine] has seen them all.
	Variants   []Variant
	Additions  []Addition
	Diversions []Diversion
	Routes     []Binding
	// Topics are pages of /help, besides the one that each command gets.
	Topics []Topic
}

// Topic is one page of /help.
type Topic struct {
	Name, Title, Summary, Text string
	// Buttons start what the page teaches.
	Buttons []discordgo.MessageComponent
}

// Command is a slash command or a subcommand.
type Command struct {
	Name string
	// Summary is shown in Discord's list of commands, so it has at most 100 characters.
	Summary string
	// Help and Examples are what /help adds to the summary.
	Help     string
	Examples []string
	// Policy is applied to a subcommand after its parent's.
	Policy Policy

	Options []AnyOption
	Run     Handler
	// Suggest answers autocomplete.
	Suggest Handler
	// UsualFormat, if set, chooses among the command's variants when no option does. It may choose none.
	UsualFormat func(*Request, store.User) store.Format
	// Subcommands stand in place of Options, Run and Suggest.
	Subcommands []Command
	// Shortcut, if set, also offers the command in a member's menu. It is not for subcommands.
	Shortcut Shortcut
}

// Shortcut is an entry in a member's menu, which Discord calls a user command. It runs its command with that member as one option.
type Shortcut struct {
	// Label has at most 32 characters, and never changes.
	Label  string
	Option Option[Member]
}

// ShortcutDefinition returns the command's shortcut as Discord registers it, or nil if it has none.
func (c Command) ShortcutDefinition() *discordgo.ApplicationCommand {
	if c.Shortcut.Label == "" {
		return nil
	}
	definition := c.Definition()
	definition.Type = discordgo.UserApplicationCommand
	definition.Name = c.Shortcut.Label
	definition.Description = ""
	definition.Options = nil
	return definition
}

// Definition returns the command as Discord registers it.
func (c Command) Definition() *discordgo.ApplicationCommand {
	definition := &discordgo.ApplicationCommand{
		Type:         discordgo.ChatApplicationCommand,
		Name:         c.Name,
		Description:  c.Summary,
		Options:      c.optionDefinitions(),
		DMPermission: new(!c.Policy.ServerOnly),
	}
	if c.Policy.ManagersOnly {
		definition.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
	}
	for _, sub := range c.Subcommands {
		definition.Options = append(definition.Options, &discordgo.ApplicationCommandOption{
			Type:        discordgo.ApplicationCommandOptionSubCommand,
			Name:        sub.Name,
			Description: sub.Summary,
			Options:     sub.optionDefinitions(),
		})
	}
	return definition
}

func (c Command) optionDefinitions() []*discordgo.ApplicationCommandOption {
	var definitions []*discordgo.ApplicationCommandOption
	for _, option := range c.Options {
		definitions = append(definitions, option.definition())
	}
	return definitions
}
