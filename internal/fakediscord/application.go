package fakediscord

import (
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// entryPoint is the type of the command that launches an application's Activity.
const entryPoint discordgo.ApplicationCommandType = 4

var errMissingAccess = refuse(http.StatusForbidden, 50001, "Missing Access")

// AddEntryPoint adds the global command "launch", as Discord does when an owner turns Activities on.
func (s *Server) AddEntryPoint() {
	launch := Command{Handler: 2, Contexts: []int{0, 1, 2}, IntegrationTypes: []int{0, 1}}
	launch.ApplicationCommand = discordgo.ApplicationCommand{
		ID: s.newID(), ApplicationID: AppID, Type: entryPoint, Name: "launch", Description: "Launch an activity",
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands[""] = append(s.commands[""], launch)
}

func isEntryPoint(command Command) bool { return command.Type == entryPoint }

func (c Command) isForUsers() bool { return slices.Contains(c.IntegrationTypes, 1) }

func (s *Server) application(*request) (any, error) {
	application := object{
		"id": AppID, "name": botUser.Name, "bot": botUser.wire(),
		"verify_key": s.config.PublicKey, "interactions_endpoint_url": nil,
	}
	installs := object{"0": object{}}
	if !s.config.NoUserInstall {
		installs["1"] = object{}
	}
	application["integration_types_config"] = installs
	if s.config.InteractionsURL != "" {
		application["interactions_endpoint_url"] = s.config.InteractionsURL
	}
	return application, nil
}

// scopeOf returns the server whose commands a request is about, or "" for the global ones.
// The bot has been invited to one server only.
func scopeOf(r *request) (string, error) {
	guildID := r.PathValue("guild_id")
	if r.PathValue("application_id") != AppID || guildID != "" && guildID != GuildID {
		return "", errMissingAccess
	}
	return guildID, nil
}

func (s *Server) listCommands(r *request) (any, error) {
	guildID, err := scopeOf(r)
	if err != nil {
		return nil, err
	}
	return append([]Command{}, s.Commands(guildID)...), nil
}

// register replaces the commands. One that was there already keeps its id.
func (s *Server) register(r *request) (any, error) {
	guildID, err := scopeOf(r)
	if err != nil {
		return nil, err
	}
	commands, err := parseCommands(r.json)
	if err != nil {
		return nil, err
	}
	if s.config.NoUserInstall && slices.ContainsFunc(commands, Command.isForUsers) {
		return nil, refuse(http.StatusBadRequest, 50035, "A command has an integration type that its application lacks")
	}
	before := s.Commands(guildID)
	if slices.ContainsFunc(before, isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return nil, refuse(http.StatusBadRequest, 50240, "A bulk update cannot remove the entry-point command")
	}
	for i := range commands {
		command := &commands[i]
		command.ID, command.ApplicationID, command.GuildID = s.newID(), AppID, guildID
		for _, old := range before {
			if old.Name == command.Name && old.Type == command.Type {
				command.ID = old.ID
			}
		}
	}
	s.accept(r)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.commands[guildID] = commands
	return commands, nil
}
