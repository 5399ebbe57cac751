package bot

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

// responder takes an interaction through the handler to its reply, however it arrived.
type responder struct {
	api    *api
	handle func(context.Context, *discordgo.Interaction) commands.Reply
	logger *slog.Logger
}

func (r *responder) answer(ctx context.Context, interaction *discordgo.Interaction) {
	if !complete(interaction) {
		r.logger.Warn("ignored an interaction that could not be decoded")
		return
	}
	s := &sender{session: r.api.session(), interaction: interaction, logger: r.logger}
	report := func(message string, cause any, details ...any) {
		text := strings.ReplaceAll(r.api.scrub(fmt.Sprint(cause)), interaction.Token, "[interaction token]")
		r.logger.Error(message, append([]any{"interaction", interaction.ID, "error", text}, details...)...)
	}
	apologise := func() {
		if err := s.apologise(ctx); err != nil {
			report("could not send an apology", err)
		}
	}
	defer func() {
		if cause := recover(); cause != nil {
			report("panic while answering", cause, "stack", string(debug.Stack()))
			apologise()
		}
	}()

	if err := s.sendAll(ctx, r.handle(ctx, interaction)); err != nil {
		report("could not send a reply", err)
		if malformed(err) {
			apologise()
		}
	}
}

// complete reports whether an interaction is whole: discordgo passes on even those it failed to decode.
func complete(i *discordgo.Interaction) bool {
	return i != nil && i.ID != "" && i.Token != "" && i.Data != nil &&
		(i.User != nil || i.Member != nil && i.Member.User != nil)
}
