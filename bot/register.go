package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/permission"
)

// Where a command is offered, and how the application is installed.
const (
	contextServer   = 0
	contextBotDM    = 1
	contextOtherDM  = 2
	installInServer = 0
	installForUser  = 1
)

const entryPointCommand discordgo.ApplicationCommandType = 4

var errTokenRefused = errors.New("the bot token was refused by Discord: " + tokenCure)

// definition adds to a command the fields that replace dm_permission, which discordgo lacks.
type definition struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

func define(command *discordgo.ApplicationCommand, global, forUsers bool) definition {
	d := definition{ApplicationCommand: *command}
	d.DMPermission = nil
	if !global { // Only global commands have a choice of place.
		return d
	}
	d.IntegrationTypes = []int{installInServer}
	d.Contexts = []int{contextServer}
	inDMs := command.DMPermission == nil || *command.DMPermission
	if inDMs {
		d.Contexts = append(d.Contexts, contextBotDM)
	}
	if forUsers {
		d.IntegrationTypes = append(d.IntegrationTypes, installForUser)
	}
	if forUsers && inDMs {
		d.Contexts = append(d.Contexts, contextOtherDM)
	}
	return d
}

// register replaces the commands all at once, which costs nothing for those that are unchanged.
// It returns the id of each slash command by its name.
func (a *api) register(ctx context.Context, app application, cfg Config) (map[string]string, error) {
	appID, guildID, commands := app.ID, cfg.GuildID, cfg.Commands
	endpoint := discordgo.EndpointApplicationGlobalCommands(appID)
	if guildID != "" {
		endpoint = discordgo.EndpointApplicationGuildCommands(appID, guildID)
	}
	definitions := []any{}
	for _, command := range commands {
		forUsers := app.allowsUserInstall() && slices.Contains(cfg.UserInstall, command.Name)
		definitions = append(definitions, define(command, guildID == "", forUsers))
	}
	if guildID == "" && !slices.ContainsFunc(commands, isEntryPoint) {
		kept, err := a.entryPoints(ctx, endpoint)
		if err != nil {
			return nil, err
		}
		definitions = append(definitions, kept...)
	}

	encoded, err := withoutNulls(definitions)
	if err != nil {
		return nil, fmt.Errorf("the command definitions cannot be encoded: %w", err)
	}
	body, err := a.botSession().Request(http.MethodPut, endpoint, encoded, discordgo.WithContext(ctx))
	switch status, _ := statusAndCode(err); {
	case err == nil:
		return slashCommandIDs(body), nil
	case guildID != "" && (status == http.StatusForbidden || status == http.StatusNotFound):
		return nil, notInServer(appID, guildID)
	case status == http.StatusBadRequest:
		return nil, fmt.Errorf("the command definitions were refused by Discord: %w", err)
	default:
		return nil, a.explain(err)
	}
}

func isEntryPoint(command *discordgo.ApplicationCommand) bool {
	return command.Type == entryPointCommand
}

// entryPoints returns the command that launches the application's Activity, if it has one,
// as Discord holds it. Discord refuses a registration that leaves it out.
func (a *api) entryPoints(ctx context.Context, endpoint string) ([]any, error) {
	body, err := a.botSession().Request(http.MethodGet, endpoint+"?with_localizations=true", nil, discordgo.WithContext(ctx))
	if status, _ := statusAndCode(err); status == http.StatusNotFound { // A proxy may lack the route.
		return nil, nil
	}
	if err != nil {
		return nil, a.explain(err)
	}
	var registered []map[string]any
	if json.Unmarshal(body, &registered) != nil {
		return nil, a.notDiscord()
	}
	var kept []any
	for _, command := range registered {
		if command["type"] == float64(entryPointCommand) {
			maps.DeleteFunc(command, func(_ string, value any) bool { return value == nil })
			kept = append(kept, command)
		}
	}
	return kept, nil
}

// slashCommandIDs reads the answer to registration. Without ids the bot only cannot mention its
// commands, so an answer that cannot be read is no error.
func slashCommandIDs(body []byte) map[string]string {
	var registered []struct {
		ID, Name string
		Type     discordgo.ApplicationCommandType
	}
	_ = json.Unmarshal(body, &registered)
	ids := map[string]string{}
	for _, command := range registered {
		if command.Type <= discordgo.ChatApplicationCommand { // Another type of command may share the name.
			ids[command.Name] = command.ID
		}
	}
	return ids
}

func notInServer(appID, guildID string) error {
	return fmt.Errorf("the bot is not in the server %s: check DISCORD_GUILD_ID, or add the bot with %s and start it again", guildID, permission.InviteURL(appID))
}

// advice asks where the gateway is, and how many shards to open.
func (a *api) advice(ctx context.Context) (*discordgo.GatewayBotResponse, error) {
	advice, err := a.botSession().GatewayBot(discordgo.WithContext(ctx))
	if err != nil {
		return nil, a.explain(err)
	}
	return advice, nil
}

// outageError is a failure that may pass by itself.
type outageError struct {
	error
	wait time.Duration
}

// explain words a failed request for the person who is starting the bot.
func (a *api) explain(err error) error {
	status, _ := statusAndCode(err)
	if status == http.StatusUnauthorized {
		return errTokenRefused
	}
	explained := fmt.Errorf("unexpected answer from %s (%.200v): check https://discordstatus.com and DISCORD_API_URL", a.origin.Redacted(), a.scrub(withoutURL(err).Error()))
	if failure, ok := errors.AsType[*url.Error](err); ok && status == 0 {
		explained = fmt.Errorf("cannot reach Discord at %s (%w): check the network connection and DISCORD_API_URL", a.origin.Redacted(), failure.Err)
	}
	if again, wait := transient(err); again {
		return outageError{explained, wait}
	}
	return explained
}

// withoutNulls gives a value as generic JSON with no null field. discordgo's types send null for each list that they lack.
func withoutNulls(value any) (any, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	var generic any
	err = json.Unmarshal(encoded, &generic)
	dropNulls(generic)
	return generic, err
}

func dropNulls(value any) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			dropNulls(element)
		}
	case map[string]any:
		for name, field := range value {
			if field == nil {
				delete(value, name)
			}
			dropNulls(field)
		}
	}
}
