package chat

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
)

// tick lets the bot act on whatever is due, and takes in its edits.
func (s *session) tick(ctx context.Context) error {
	defer s.applyChanges()
	if s.Tick == nil {
		return nil
	}
	if err := s.Tick(ctx); err != nil && ctx.Err() == nil {
		return fmt.Errorf("the games' clocks could not run: %w", err)
	}
	return nil
}

// catchUp draws all that has changed. It waits for the bot first, so that the messages of one
// turn are drawn together, in the same order however they arrive.
func (s *session) catchUp(ctx context.Context) error {
	err := s.tick(ctx)
	s.drawUnseen()
	s.drawRoleChanges()
	return err
}

// interrupt catches up while the prompt waits. Only the console may write to the terminal then.
func (s *session) interrupt(ctx context.Context) {
	if err := s.catchUp(ctx); err != nil {
		s.print(s.painter().text("error: "+err.Error(), 0))
	}
}

func (s *session) applyChanges() {
	for _, c := range s.messenger.take() {
		if c.role != nil {
			s.changeRole(*c.role)
		} else {
			s.apply(c)
		}
	}
}

func (s *session) apply(c change) {
	old := s.messageWithID(c.id)
	if old == nil && !c.adds {
		return // It is forgotten, and so is who may see it.
	}
	m := s.newMessage(c.id, c.owner, c.reply, c.rows)
	m.edited = !c.posted
	m.unseen = unseenChange
	if old != nil {
		if looksSame(old, m) {
			return
		}
		m.inherit(old)
		if old.unseen == unseenReply {
			m.unseen, m.edited = unseenReply, old.edited
		}
		s.refocus(old, m)
	}
	s.keep(m)
}

// refocus gives an edited message the numbers, in the two cases where a member would expect that.
func (s *session) refocus(old, edited *message) {
	if edited.owner != everyone {
		if !hasButtons(old) && hasButtons(edited) {
			s.focus[edited.owner] = edited.ID // A panel that was waiting now asks for a choice.
		}
		return
	}
	for member, id := range s.focus {
		if m := s.messageWithID(id); m != nil && m.owner == everyone && repeatsButtons(m, old) {
			s.focus[member] = edited.ID // A ping only stood in for its card.
		}
	}
}

// repeatsButtons reports whether every button of m is also on the card.
func repeatsButtons(m, card *message) bool {
	for _, c := range m.pressable() {
		if !slices.ContainsFunc(card.controls, func(other control) bool { return other.customID == c.customID }) {
			return false
		}
	}
	return true
}

func looksSame(a, b *message) bool {
	return a.Content == b.Content &&
		reflect.DeepEqual(a.Embeds, b.Embeds) &&
		reflect.DeepEqual(a.Components, b.Components) &&
		reflect.DeepEqual(a.files, b.files)
}

// unseen lists the messages that wait to be drawn for the current member: first the changes, with
// cards before panels, and then the replies.
func (s *session) unseen() (changes, replies []*message) {
	for _, m := range slices.Backward(s.visible()) {
		switch m.unseen {
		case unseenChange:
			changes = append(changes, m)
		case unseenReply:
			replies = append(replies, m)
		case seen:
		}
	}
	slices.SortFunc(changes, func(a, b *message) int {
		return cmp.Or(cmp.Compare(a.owner, b.owner), cmp.Compare(a.ID, b.ID))
	})
	return changes, replies
}

// drawUnseen draws each message that has changed, once. Where some changed by themselves, only the
// one that numbers reach shows any, and it comes last.
func (s *session) drawUnseen() {
	changes, replies := s.unseen()
	batch := slices.Concat(changes, replies)
	for _, m := range batch {
		m.unseen = seen
		s.keep(m)
	}
	target := s.numberedMessage()
	if i := slices.Index(changes, target); i >= 0 {
		batch = append(slices.Delete(batch, i, i+1), target)
	}
	for _, m := range batch {
		s.print(s.painter().message(m, len(changes) == 0 || m == target))
	}
	if s.form == nil && slices.ContainsFunc(changes, hasButtons) && !slices.Contains(batch, target) {
		if reminder := s.reminder(); reminder != "" {
			s.print(s.painter().text(reminder, dim))
		}
	}
}
