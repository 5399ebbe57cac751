package commands_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/poker"
)

var anyCard = regexp.MustCompile(`(?:10|[2-9JQKA])[♠♥♦♣]`)

// cardsIn lists the cards that a message names, each once.
func cardsIn(m *message) (cards []string) {
	for _, card := range anyCard.FindAllString(m.Text(), -1) {
		if !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// followUp presses a button, and returns the message that it changes and the one that is posted after.
func (m member) followUp(on *message, label string) (changed, posted *message) {
	m.t.Helper()
	exchange := m.must(m.Press(on, label))
	followUps, err := exchange.FollowUps(1)
	if err != nil {
		m.t.Fatal(err)
	}
	return exchange.Message, followUps[0]
}

func (w *world) pokerTable() *message {
	w.t.Helper()
	challenge := w.ash.run("poker play", options{"opponent": w.misty})
	announces(w.t, challenge, "Poker challenge", "5 cards")
	table, nudge := w.misty.followUp(challenge, "Accept")
	equal(w.t, "pinged", nudge.Pinged, []string{w.ash.ID})
	return table
}

func TestPokerGameAcrossRestarts(t *testing.T) {
	w := newWorld(t)
	table := w.pokerTable()
	w.restart()
	hand := w.ash.press(table, "My hand")
	dealt := cardsIn(hand)
	whispers(t, hand, "Your hand", "misty** is thinking")
	hand = w.ash.press(w.ash.press(hand, dealt[3]), dealt[4])
	w.restart()

	drawn, waiting := w.ash.followUp(hand, "Swap 2 cards")
	says(t, drawn, "You drew 2 cards", dealt[0], dealt[1], dealt[2])
	hides(t, drawn, dealt[3], dealt[4])
	announces(t, waiting, "ash** drew 2 cards", "misty** is thinking")
	whispers(t, w.ash.press(hand, "Swap 2 cards"), "nothing has changed")
	equal(t, "the hand after a repeated draw", cardsIn(w.ash.press(table, "My hand")), cardsIn(drawn))
	w.restart()

	stood, result := w.misty.followUp(w.misty.press(waiting, "My hand"), "Stand")
	equal(t, "the showdown", cardsIn(result), append(cardsIn(drawn), cardsIn(stood)...))
	first, _ := poker.ParseHand(strings.Join(cardsIn(drawn), " "))
	second, _ := poker.ParseHand(strings.Join(cardsIn(stood), " "))
	showdown, _ := poker.Compare(first, second)
	announces(t, result, []string{"Tie", "ash wins", "misty wins"}[showdown.Winner], showdown.Reason()[1:])
	equal(t, "pictures", len(result.Files), 1)
	says(t, w.ash.run("profile", nil), "Poker\n**"+[]string{"0W 0L 1D", "1W 0L 0D", "0W 1L 0D"}[showdown.Winner])

	whispers(t, w.brock.press(result, "Rematch"), "between **ash** and **misty**")
	announces(t, w.misty.press(result, "Rematch"), "misty** challenges **ash")
}

func TestNoCardOfALiveGameLeaks(t *testing.T) {
	w := newWorld(t)
	table := w.pokerTable()
	hand := w.ash.press(table, "My hand")
	marked := w.ash.press(hand, cardsIn(hand)[0])
	drawn, waiting := w.ash.followUp(marked, "Swap 1 card")
	secret := slices.Concat(cardsIn(hand), cardsIn(drawn))

	for _, seen := range []*message{
		table, waiting, w.misty.press(waiting, "Showdown"), w.brock.press(waiting, "Showdown"), w.brock.press(table, "My hand"),
	} {
		equal(t, "cards shown to others", cardsIn(seen), nil)
		equal(t, "pictures shown to others", len(seen.Files), 0)
	}
	hides(t, w.misty.press(table, "My hand"), secret...)

	// The same buttons would come with any other cards.
	id := regexp.MustCompile(`"custom_id":"1/poker/(?:new|(?:hand|draw|showdown|accept|decline|withdraw)/\w+(?:/(?:[12]?\d|3[01]))?)"`)
	for _, request := range w.discord.Accepted() {
		if sent := string(request.Body); strings.Count(sent, `"custom_id"`) != len(id.FindAllString(sent, -1)) {
			t.Errorf("an id carries more than a game and its marked places: %s", sent)
		}
	}
	equal(t, "the log", w.log.Take(), "")
}

func TestWalkingAwayFromPoker(t *testing.T) {
	w := newWorld(t)
	table := w.pokerTable()
	late := w.misty.press(table, "My hand")
	_, waiting := w.ash.followUp(w.ash.press(table, "My hand"), "Stand")
	whispers(t, w.ash.press(waiting, "Showdown"), "can be called")

	w.wait(10 * time.Minute)
	result := w.ash.press(waiting, "Showdown")
	announces(t, result, append(cardsIn(late), "stood")...)
	whispers(t, w.misty.press(late, "Stand"), "nothing has changed")
	announces(t, w.misty.press(table, "Showdown"), cardsIn(result)...)
	if record := w.misty.run("profile", nil).Text(); !regexp.MustCompile(`5 cards: (1W 0L 0D|0W 1L 0D|0W 0L 1D)`).MatchString(record) {
		t.Errorf("the game did not count once:\n%s", record)
	}

	hand := w.ash.press(w.pokerTable(), "My hand")
	hand = w.ash.press(hand, cardsIn(hand)[0])
	w.wait(time.Hour)
	stood, result := w.ash.followUp(hand, "Swap 1 card")
	says(t, stood, append(cardsIn(hand), "run out")...)
	equal(t, "cards at the showdown", len(cardsIn(result)), 10)
}

func TestPokerWithoutADrawAndAgainstTheBot(t *testing.T) {
	w := newWorld(t)
	result := w.brock.press(w.ash.run("poker play", options{"cards": 3, "draw": false}), "Accept")
	equal(t, "cards at the showdown", len(cardsIn(result)), 6)

	_, result = w.misty.followUp(w.misty.run("poker play", options{"opponent": w.discord.Bot(), "cards": 4}), "Stand")
	announces(t, result, "Unrated")
	hides(t, w.misty.run("profile", nil), "4 cards")
	whispers(t, w.misty.press(result, "Rematch"), "Your hand")
	whispers(t, w.ash.inDM().run("poker play", nil), "`/poker play` works only in a server")
}

func TestPokerTools(t *testing.T) {
	w := newWorld(t)
	ash := w.ash.inDM()
	compared := ash.run("poker compare", options{"hand1": "Ad Qs Ac", "hand2": "K♦️ A♠ A♥"})
	announces(t, compared, "Hand 2 wins", "Pair of aces; king kicker beats queen.", "A♠ A♥ K♦")
	equal(t, "pictures", len(compared.Files), 1)
	whispers(t, ash.run("poker compare", options{"hand1": "As Ah @everyone", "hand2": "2c 3c 4c"}), "Hand 1", "is not a card")
	whispers(t, ash.run("poker compare", options{"hand1": "As Ah 2c", "hand2": "2c 3c 4c"}), "2♣ is there twice")

	announces(t, ash.run("poker odds", options{"hands": "AsAh KsKh"}), "█████████████░░░` **82.6%**", "1712304 boards")
	whispers(t, ash.run("poker odds", options{"hands": "AsAh"}), "2 to 6 hands")
	equal(t, "cards dealt", len(cardsIn(ash.run("poker deal", options{"cards": 4}))), 4)
	whispers(t, ash.run("poker rules", nil), "Casino", "2♦` Flush\n`10♣ 9♦ 8♠` Straight\n`7♠ 7♥ 7♦` Three of a kind")
}
