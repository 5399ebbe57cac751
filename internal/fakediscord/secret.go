package fakediscord

import (
	"fmt"
	"slices"
	"strings"
)

// These are what only the bot's private views have: the starts of their titles, and the routes of their controls.
// The delivery simulation checks that each game's panel has one, so that the lists cannot go out of date unseen.
var (
	secretTitles = []string{"Your cards", "Your turn", "Your hand", "Your secret pick", "Team saved"}
	secretRoutes = []string{"/live/choose/", "/live/sets/", "/live/quit/", "/holdem/quit/", "/poker/hand/"}
)

// HoldsSecret reports whether the message shows what one member alone may see, such as their cards or their moves.
func (m *Message) HoldsSecret() bool {
	for _, embed := range m.Embeds {
		if slices.ContainsFunc(secretTitles, func(title string) bool { return strings.HasPrefix(embed.Title, title) }) {
			return true
		}
	}
	for item := range items(m.Rows) {
		if slices.ContainsFunc(secretRoutes, func(route string) bool { return strings.Contains(item.CustomID, route) }) {
			return true
		}
	}
	return false
}

// noteLeak remembers a secret on a public message. It does not refuse it, since Discord would not.
func (s *Server) noteLeak(m *Message) {
	if m.Private || !m.HoldsSecret() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leaks = append(s.leaks, fmt.Errorf("private content is on a public message:\n%s\n%q", m.Text(), m.Buttons()))
}

// TakeLeaks lists the secrets that have landed on public messages since it was last called.
// [Server.Close] panics if any are left, so that no test can overlook one.
func (s *Server) TakeLeaks() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	leaks := s.leaks
	s.leaks = nil
	return leaks
}
