package poker_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/poker"
)

// button is the label of a card, which asks for its suit as text and not as an emoji.
func button(card string) string { return card + "\ufe0e" }

func TestPokerGameAcrossRestarts(t *testing.T) {
	w := commandtest.New(t)
	table := w.PokerTable()
	w.Restart()
	hand := w.Ash.Press(table, "My hand")
	dealt := commandtest.CardsIn(hand)
	expect.Whispers(t, hand, "Your hand", "misty** is thinking")
	hand = w.Ash.Press(w.Ash.Press(hand, button(dealt[3])), button(dealt[4]))
	w.Restart()

	drawn := w.Ash.Press(hand, "Swap 2 cards")
	expect.Says(t, drawn, "You drew 2 cards", dealt[0], dealt[1], dealt[2])
	expect.Hides(t, drawn, dealt[3], dealt[4])
	expect.Announces(t, w.Current(table), "ash** drew 2 cards", "misty** is thinking")
	expect.Whispers(t, w.Ash.Press(hand, "Swap 2 cards"), "nothing has changed")
	kept := commandtest.CardsIn(drawn)
	expect.Equal(t, "the hand after a repeated draw", commandtest.CardsIn(w.Ash.Press(table, "My hand")), kept)
	w.Restart()

	other := w.Misty.Press(table, "My hand")
	w.Misty.Press(other, "Stand")
	result := w.Current(table)
	expect.Equal(t, "the showdown", commandtest.CardsIn(result), append(kept, commandtest.CardsIn(other)...))
	first, _ := poker.ParseHand(strings.Join(kept, " "))
	second, _ := poker.ParseHand(strings.Join(commandtest.CardsIn(other), " "))
	showdown, _ := poker.Compare(first, second)
	expect.Announces(t, result, []string{"draw", "ash wins", "misty wins"}[showdown.Winner], showdown.Reason()[1:])
	expect.Equal(t, "pictures", len(result.Files), 1)
	expect.Says(t, w.Ash.Run("profile", nil), "Poker\n**"+[]string{"0W 0L 1D", "1W 0L 0D", "0W 1L 0D"}[showdown.Winner])

	expect.Whispers(t, w.Brock.Press(result, "Rematch"), "between **ash** and **misty**")
	expect.Announces(t, w.Misty.Press(result, "Rematch"), "misty** challenges **ash")
}

func TestAGameIsOneCardAndOnePing(t *testing.T) {
	w := commandtest.New(t)
	table := w.PokerTable()
	w.Ash.Press(w.Ash.Press(table, "My hand"), "Stand")
	w.Misty.Press(w.Misty.Press(table, "My hand"), "Stand")
	expect.Equal(t, "cards at the showdown", len(commandtest.CardsIn(w.Current(table))), 10)
	expect.Equal(t, "public messages", len(w.Brock.Messages()), 2)
}

func TestNoCardOfALiveGameLeaks(t *testing.T) {
	w := commandtest.New(t)
	table := w.PokerTable()
	hand := w.Ash.Press(table, "My hand")
	marked := w.Ash.Press(hand, button(commandtest.CardsIn(hand)[0]))
	drawn := w.Ash.Press(marked, "Swap 1 card")
	secret := slices.Concat(commandtest.CardsIn(hand), commandtest.CardsIn(drawn))

	shown := append(w.Current(table).Versions(), w.Brock.Press(table, "My hand"))
	for _, seen := range shown {
		expect.Equal(t, "cards shown to others", commandtest.CardsIn(seen), nil)
		expect.Equal(t, "pictures shown to others", len(seen.Files), 0)
	}
	expect.Hides(t, w.Misty.Press(table, "My hand"), secret...)

	// The same buttons would come with any other cards.
	const marks = `(?:[12]?\d|3[01])`
	id := regexp.MustCompile(`"custom_id":"1/poker/(?:new|(?:panel|accept|decline|withdraw|meanwhile)/\w+|hand/\w+(?:/` + marks + `)?|draw/\w+/` + marks + `/1)"`)
	for _, request := range w.Discord.Accepted() {
		if sent := string(request.Body); strings.Count(sent, `"custom_id"`) != len(id.FindAllString(sent, -1)) {
			t.Errorf("an id carries more than a game, its marked places and its step: %s", sent)
		}
	}
	expect.Equal(t, "the log", w.Log.Take(), "")
}

func TestTheShowdownComesByItself(t *testing.T) {
	w := commandtest.New(t)
	table := w.PokerTable()
	late := w.Misty.Press(table, "My hand")
	w.Ash.Press(w.Ash.Press(table, "My hand"), "Stand")
	w.Wait(10*time.Minute - time.Second)
	expect.Says(t, table.Latest(), "misty** is thinking")

	w.Wait(time.Second)
	expect.Announces(t, table.Latest(), append(commandtest.CardsIn(late), "stood")...)
	expect.Equal(t, "the panel's cards", commandtest.CardsIn(late.Latest()), commandtest.CardsIn(table.Latest()))
	expect.Whispers(t, w.Misty.Press(late, "Stand"), "nothing has changed")
	if record := w.Misty.Run("profile", nil).Text(); !regexp.MustCompile(`5 cards: (1W 0L 0D|0W 1L 0D|0W 0L 1D)`).MatchString(record) {
		t.Errorf("the game did not count once:\n%s", record)
	}
}

func TestPokerWithoutADrawAndAgainstTheBot(t *testing.T) {
	w := commandtest.New(t)
	result := w.Brock.Press(w.Ash.Run("poker play", options{"cards": 3, "draw": false}), "Accept")
	expect.Equal(t, "cards at the showdown", len(commandtest.CardsIn(result)), 6)

	result = w.Misty.Press(w.Misty.Run("poker play", options{"opponent": w.Discord.Bot(), "cards": 4}), "Stand")
	expect.Whispers(t, result, "Unrated")
	expect.Hides(t, w.Misty.Run("profile", nil), "4 cards")
	expect.Whispers(t, w.Misty.Press(result, "Rematch"), "Your hand")
	expect.Whispers(t, w.Ash.InDM().Run("poker play", nil), "`/poker play` works only in a server")
}

func TestRematchObeysTheSettings(t *testing.T) {
	w := commandtest.New(t)
	manager := w.Brock.AsManager()
	showdown := w.Misty.Press(w.Ash.Run("poker play", options{"draw": false}), "Accept")
	manager.Run("settings", options{"poker": false})
	expect.Whispers(t, w.Ash.Press(showdown, "Rematch"), "Poker", "off")
	manager.Run("settings", options{"poker": true})
	expect.Announces(t, w.Ash.Press(showdown, "Rematch"), "Poker challenge")
}

func TestDealAndRules(t *testing.T) {
	w := commandtest.New(t)
	ash := w.Ash.InDM()
	expect.Equal(t, "cards dealt", len(commandtest.CardsIn(ash.Run("poker deal", options{"cards": 4}))), 4)
	expect.Whispers(t, ash.Run("poker rules", nil), "Casino", "2♦` Flush\n`10♣ 9♦ 8♠` Straight\n`7♠ 7♥ 7♦` Three of a kind")
}
