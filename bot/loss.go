package bot

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/bot/internal/gateway"
)

const (
	lostNotice = "Discord would not take my last message. What you did still counts. " +
		"Run the command again to see where things stand."
	unconfirmedNotice = "Discord did not confirm my last message. What you did still counts. " +
		"If you cannot see the message, run the command again."

	// maxNoticeWait is well within the 15 minutes that an interaction's token lasts.
	maxNoticeWait = 10 * time.Minute
)

// warnOfLoss tells the member in private that a message did not arrive, or may not have.
func (s *sender) warnOfLoss(ctx context.Context, cause error) error {
	notice := lostNotice
	if mayHaveLanded(cause) {
		notice = unconfirmedNotice
	}
	// The notice may wait for minutes, and a game must not. From here on the original is the game's to edit.
	if s.watched() {
		s.privateText = nil
		s.handOverReceipts()
	}
	if !s.waitOut(cause) {
		return cause
	}
	err := s.tell(ctx, notice)
	if err == nil || s.privateText == nil || !s.waitOut(err) {
		return err
	}
	// The notice was a follow-up too. An edit takes another route, and is safe to repeat.
	edit := map[string]any{
		"content":          new(enforcer).text("content", notice+"\n\n"+*s.privateText, maxContent),
		"allowed_mentions": discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	_, err = s.editOriginal(ctx, edit, nil)
	return err
}

// waitOut waits for as long as a failure asks. It returns false if that is too long, or if the bot stops first.
func (s *sender) waitOut(failure error) bool {
	s.session = s.bot.api.session() // The old one would add its own wait, which has no bound.
	_, wait := transient(failure)
	return wait <= 0 || wait <= maxNoticeWait && gateway.Sleep(s.bot.running, wait)
}
