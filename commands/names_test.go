package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func (m member) nicknamed(nick string) member {
	m.Nick = nick
	return m
}

func (m member) tag() string { return "#" + m.ID[len(m.ID)-4:] }

func TestInvisibleNamesFallBack(t *testing.T) {
	w := newWorld(t)
	for _, invisible := range []string{"\u3164", "\u2800\u2800", "\u200b\u200d", "\uffa0 \ufe0f"} {
		ash := w.ash.nicknamed(invisible)
		ash.GlobalName = "Satoshi"
		says(t, ash.beat(w.misty), "🏆 Satoshi wins")
		ash.GlobalName = invisible
		says(t, ash.beat(w.misty), "🏆 ash wins")
	}
}

func TestRightToLeftNamesLeaveNumbersAlone(t *testing.T) {
	w := newWorld(t)
	says(t, w.ash.nicknamed("علي").beat(w.misty), "**\u2068علي\u2069** · 1016 (+16)")
	says(t, w.ash.run("leaderboard", nil), "\u2068علي\u2069 · 1W")
}

func TestNamesakesAreToldApart(t *testing.T) {
	w := newWorld(t)
	one, two := w.ash.nicknamed("Red"), w.misty.nicknamed("red\u3164")
	says(t, one.beat(two), "🏆 Red "+one.tag()+" wins", two.tag()+"** · <@"+two.ID+">")
	hides(t, one.beat(w.brock), one.tag(), "<@"+one.ID)

	showdown := two.press(one.run("poker play", options{"opponent": two, "draw": false}), "Accept")
	says(t, showdown, "Player 1: Red "+one.tag(), "Player 2: red", two.tag(), "<@"+two.ID+">")
}

// The world fails the test if the message has to be clipped.
func TestABracketNamesAllItsEntrants(t *testing.T) {
	w := newWorld(t)
	card := w.ash.run("tournament", nil)
	nicks := []string{"김철수", "サトシ", "علي", "Nguyễn"}
	var entrants []member
	for i := range 32 {
		nick := strings.Repeat("<", 31) + "ع" // Escaping makes this the longest that a name can be.
		if i < len(nicks) {
			nick = nicks[i]
		}
		entrants = append(entrants, w.member(fmt.Sprint("entrant", i)).nicknamed(nick))
		card = entrants[i].fill(card, "Pick a team", fields{"lineup": "2 2 2"})
	}
	result := w.ash.press(card, "Start")
	says(t, result, "`1` 김철수", "`2` サトシ", "`3` \u2068علي\u2069", "`4` Nguyễn")
	for i := len(nicks); i < len(entrants); i++ {
		if line := lineWith(t, result, fmt.Sprintf("`%d` ", i+1)); !strings.Contains(line, entrants[i].tag()) {
			t.Errorf("entrant %d has no tag: %s", i+1, line)
		}
	}
}
