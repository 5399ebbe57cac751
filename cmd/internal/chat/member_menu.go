package chat

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// useMenu runs a user command on a member. The start of its label follows the name, unless there is only one.
func (s *session) useMenu(ctx context.Context, argument string) error {
	member, label, _ := strings.Cut(argument, " ")
	if member == "" {
		return errors.New("type a name after :menu, such as :menu misty")
	}
	var labels, chosen []string
	for _, command := range s.Commands {
		if command.Type != discordgo.UserApplicationCommand {
			continue
		}
		labels = append(labels, command.Name)
		if hasPrefixFold(command.Name, strings.TrimSpace(label)) {
			chosen = append(chosen, command.Name)
		}
	}
	if len(chosen) != 1 {
		return fmt.Errorf("after the name, type one entry of the menu: %s", strings.Join(labels, ", "))
	}

	r := resolver{names: s.names}
	target, err := r.mention(&option{Type: discordgo.ApplicationCommandOptionUser}, member)
	if err != nil {
		return err
	}
	return s.send(ctx, discordgo.ApplicationCommandInteractionData{
		ID: idOf(chosen[0]), Name: chosen[0], CommandType: discordgo.UserApplicationCommand, TargetID: target, Resolved: r.resolved,
	}, nil)
}
