package fakediscord

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Options hold a command's arguments by name: a string, int, float64, bool, [Member], [Channel] or [Role],
// as the registered option asks. Where it has choices, give a choice's value or its name.
type Options map[string]any

// Channel is a channel named in an option. The zero Type is a text channel.
type Channel struct {
	ID, Name string
	Type     discordgo.ChannelType
}

// Command runs a registered slash command. A subcommand follows its parent: "poker play".
func (m Member) Command(name string, options Options) (*Exchange, error) {
	return m.slash(name, "", options)
}

// Autocomplete asks for suggestions while the option focused holds the text that options give it.
func (m Member) Autocomplete(name, focused string, options Options) (*Exchange, error) {
	typed := Options{focused: ""}
	maps.Copy(typed, options)
	return m.slash(name, focused, typed)
}

// UserCommand chooses a registered user command in the menu of another member.
func (m Member) UserCommand(name string, target Member) (*Exchange, error) {
	if _, err := m.awaitLink(); err != nil {
		return nil, err
	}
	command, err := m.offered(discordgo.UserApplicationCommand, name)
	if err != nil {
		return nil, err
	}
	call := invocation{member: m, resolved: map[string]object{}}
	call.resolveMember(target)
	data := object{"id": command.ID, "name": command.Name, "type": command.Type, "target_id": target.ID, "resolved": call.resolved}
	return m.interact(discordgo.InteractionApplicationCommand, data, nil)
}

func (m Member) slash(name, focused string, options Options) (*Exchange, error) {
	// A bot that is still starting has its commands registered by the time it connects.
	if _, err := m.awaitLink(); err != nil {
		return nil, err
	}
	path := strings.Split(strings.TrimPrefix(name, "/"), " ")
	command, err := m.offered(discordgo.ChatApplicationCommand, path[0])
	if err != nil {
		return nil, err
	}
	call := invocation{member: m, focused: focused, given: options, resolved: map[string]object{}}
	arguments, err := call.descend(command.Options, path[1:])
	if err != nil {
		return nil, fmt.Errorf("/%s: %w", strings.Join(path, " "), err)
	}

	data := object{"id": command.ID, "name": command.Name, "type": discordgo.ChatApplicationCommand}
	if len(arguments) > 0 {
		data["options"] = arguments
	}
	if focused != "" {
		return m.interact(discordgo.InteractionApplicationCommandAutocomplete, data, nil)
	}
	if len(call.resolved) > 0 {
		data["resolved"] = call.resolved
	}
	return m.interact(discordgo.InteractionApplicationCommand, data, nil)
}

// offered finds a command where the member is. It ignores default_member_permissions, as a server's
// own settings may.
func (m Member) offered(kind discordgo.ApplicationCommandType, name string) (Command, error) {
	m.server.mu.RLock()
	defer m.server.mu.RUnlock()
	context := m.context()
	for _, scope := range []string{m.GuildID, ""} {
		for _, command := range m.server.commands[scope] {
			if command.Name != name || max(command.Type, discordgo.ChatApplicationCommand) != kind || m.UserInstall && !command.isForUsers() {
				continue
			}
			here := context == 0 || command.DMPermission == nil || *command.DMPermission
			if command.Contexts != nil {
				here = slices.Contains(command.Contexts, context)
			}
			if here {
				return command, nil
			}
		}
	}
	return Command{}, fmt.Errorf("/%s is not offered here", name)
}

// invocation turns what a member gave into an interaction's options.
type invocation struct {
	member   Member
	focused  string
	given    Options
	resolved map[string]object
}

func (v *invocation) descend(defined []*discordgo.ApplicationCommandOption, path []string) ([]object, error) {
	if len(path) == 0 {
		return v.arguments(defined)
	}
	for _, branch := range defined {
		if branch.Name == path[0] && isBranch(branch.Type) {
			inner, err := v.descend(branch.Options, path[1:])
			return []object{{"name": branch.Name, "type": branch.Type, "options": inner}}, err
		}
	}
	return nil, fmt.Errorf("there is no subcommand %q", path[0])
}

func (v *invocation) arguments(defined []*discordgo.ApplicationCommandOption) ([]object, error) {
	arguments := []object{}
	unused := maps.Clone(v.given)
	for _, option := range defined {
		given, ok := v.given[option.Name]
		delete(unused, option.Name)
		switch {
		case isBranch(option.Type):
			return nil, fmt.Errorf("a subcommand such as %q is needed", option.Name)
		case !ok && option.Required && v.focused == "":
			return nil, fmt.Errorf("the option %q is required", option.Name)
		case !ok:
		case option.Name == v.focused && !option.Autocomplete:
			return nil, fmt.Errorf("the option %q has no autocomplete", option.Name)
		case option.Name == v.focused:
			// Half-typed input arrives as text, whatever the option's type.
			arguments = append(arguments, object{"name": option.Name, "type": option.Type, "value": fmt.Sprint(given), "focused": true})
		default:
			value, ok := v.value(option, given)
			if !ok {
				return nil, fmt.Errorf("the %v option %q does not take %#v", option.Type, option.Name, given)
			}
			arguments = append(arguments, object{"name": option.Name, "type": option.Type, "value": value})
		}
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("there is no option %q", slices.Sorted(maps.Keys(unused)))
	}
	return arguments, nil
}

func (v *invocation) value(option *discordgo.ApplicationCommandOption, given any) (any, bool) {
	if len(option.Choices) > 0 {
		for _, choice := range option.Choices {
			if given == choice.Name || fmt.Sprint(given) == fmt.Sprint(choice.Value) {
				return choice.Value, true
			}
		}
		return nil, false
	}
	switch given := given.(type) {
	case string:
		n := utf8.RuneCountInString(given)
		fits := n <= 6000 && (option.MaxLength == 0 || n <= option.MaxLength) && (option.MinLength == nil || n >= *option.MinLength)
		return given, fits && option.Type == discordgo.ApplicationCommandOptionString
	case int:
		numeric := option.Type == discordgo.ApplicationCommandOptionInteger || option.Type == discordgo.ApplicationCommandOptionNumber
		return given, numeric && inRange(option, float64(given))
	case float64:
		return given, option.Type == discordgo.ApplicationCommandOptionNumber && inRange(option, given)
	case bool:
		return given, option.Type == discordgo.ApplicationCommandOptionBoolean
	case Member:
		v.resolveMember(given)
		return given.ID, option.Type == discordgo.ApplicationCommandOptionUser || option.Type == discordgo.ApplicationCommandOptionMentionable
	case Channel:
		v.resolve("channels", given.ID, object{
			"id": given.ID, "name": given.Name, "type": given.Type,
			"permissions": strconv.FormatInt(v.member.Permissions, 10),
		})
		return given.ID, option.Type == discordgo.ApplicationCommandOptionChannel
	case Role:
		v.resolve("roles", given.ID, given.wire())
		return given.ID, option.Type == discordgo.ApplicationCommandOptionRole || option.Type == discordgo.ApplicationCommandOptionMentionable
	}
	return nil, false
}

func inRange(option *discordgo.ApplicationCommandOption, n float64) bool {
	return (option.MinValue == nil || n >= *option.MinValue) && (option.MaxValue == 0 || n <= option.MaxValue)
}

func (v *invocation) resolveMember(named Member) {
	v.resolve("users", named.ID, named.wire())
	if named.GuildID != "" && named.GuildID == v.member.GuildID {
		v.resolve("members", named.ID, named.membership())
	}
}

func (v *invocation) resolve(kind, id string, value any) {
	if v.resolved[kind] == nil {
		v.resolved[kind] = object{}
	}
	v.resolved[kind][id] = value
}
