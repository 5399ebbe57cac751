package commandtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"regexp"
	"slices"

	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

// These are the steps that the tests of several features take.

// Team saves a team.
func (m Member) Team(lineup string) *fakediscord.Message {
	m.t.Helper()
	return m.Run("team", fakediscord.Options{"lineup": lineup})
}

// LookUp asks the Pokédex.
func (m Member) LookUp(query string) *fakediscord.Message {
	m.t.Helper()
	return m.Run("pokedex", fakediscord.Options{"query": query})
}

// Beat has m win a rated battle in one round.
func (m Member) Beat(loser Member) *fakediscord.Message {
	m.t.Helper()
	challenge := m.Run("battle", fakediscord.Options{"opponent": loser, "lineup": "1 0 0"})
	return loser.Fill(challenge, "Pick a team", fakediscord.Fields{"lineup": "0 1 0"})
}

// PokerTable starts a game of draw between Ash and Misty, and returns its card.
func (w *World) PokerTable() *fakediscord.Message {
	w.T.Helper()
	challenge := w.Ash.Run("poker play", fakediscord.Options{"opponent": w.Misty})
	expect.Announces(w.T, challenge, "Poker challenge", "5 cards")
	table, nudge := w.Misty.FollowUp(challenge, "Accept")
	expect.Equal(w.T, "pinged", nudge.Pinged, []string{w.Ash.ID})
	return table
}

// AddEvent enters a tournament in the season without playing it. The members are in the order of their places,
// and each gets two points more than the next.
func (w *World) AddEvent(id store.ID, members ...Member) {
	w.T.Helper()
	var placings []store.Placing
	for i, m := range members {
		person := store.Person{ID: m.ID, Name: cmp.Or(m.Nick, m.Name)}
		placings = append(placings, store.Placing{Person: person, Place: i + 1, Points: 2 * (len(members) - i)})
	}
	err := w.Store.Update(func(tx *store.Tx) error {
		tx.AddEvent(id, fakediscord.GuildID, placings, w.Now())
		return nil
	})
	if err != nil {
		w.T.Fatal(err)
	}
}

// Current returns a message as it stands once every edit has been sent.
func (w *World) Current(m *fakediscord.Message) *fakediscord.Message {
	w.T.Helper()
	w.Settle()
	return m.Latest()
}

// SuggestedTeam matches the line-up and the order that the coach suggests.
var SuggestedTeam = regexp.MustCompile("`/team (.*?)(?: order:(.*))?`")

// AnyCard matches a playing card as the bot writes it.
var AnyCard = regexp.MustCompile(`(?:10|[2-9JQKA])[♠♥♦♣]`)

// CardsIn lists the playing cards that a message names, each once.
func CardsIn(m *fakediscord.Message) []string {
	var cards []string
	for _, card := range AnyCard.FindAllString(m.Text(), -1) {
		if !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// Export returns the member's data, decoded and as text.
func (m Member) Export() (store.Export, string) {
	m.t.Helper()
	reply := m.Run("privacy export", nil)
	expect.Whispers(m.t, reply)
	if len(reply.Files) == 0 {
		m.t.Fatalf("the export has no file:\n%s", reply.Text())
	}
	var export store.Export
	if err := json.Unmarshal(reply.Files[0].Data, &export); err != nil {
		m.t.Fatal(err)
	}
	return export, string(reply.Files[0].Data)
}

// Erase has a member erase their data, and checks that they have left no trace in the file.
func (w *World) Erase(m Member) {
	w.T.Helper()
	expect.Says(w.T, m.Press(m.Run("privacy delete", nil), "Erase my data"), "erased")
	if needed, err := w.Store.Scrub(); !needed || err != nil {
		w.T.Fatalf("Scrub = %t, %v", needed, err)
	}
	file, err := os.ReadFile(w.Path)
	if err != nil || bytes.Contains(file, []byte(m.ID)) || bytes.Contains(file, []byte(`"`+m.Name+`"`)) {
		w.T.Errorf("%s is still in the file (%v)", m.Name, err)
	}
}
