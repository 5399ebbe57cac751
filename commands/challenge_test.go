package commands_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestWhomOneMayChallenge(t *testing.T) {
	w := newWorld(t)
	w.ash.team("2 3 1")
	whispers(t, w.ash.run("battle", options{"opponent": w.ash}), "yourself")
	w.brock.Bot = true
	whispers(t, w.ash.run("battle", options{"opponent": w.brock}), "**brock** is a bot")
}

func TestWhoMayPressWhat(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
	for _, label := range challenge.Buttons() {
		whispers(t, w.brock.press(challenge, label), "between **ash** and **misty**")
	}
	whispers(t, w.ash.press(challenge, "Accept"), "your own challenge")
	whispers(t, w.ash.press(challenge, "Pick a team"), "your own challenge")
	whispers(t, w.misty.press(challenge, "Withdraw"), "Press **Decline**")
	equal(t, "the card", challenge.Latest().Text(), challenge.Text())
}

func TestDeclineAndWithdraw(t *testing.T) {
	w := newWorld(t)
	w.misty.team("1 0 0")
	for _, test := range []struct {
		who          member
		press, state string
	}{{w.misty, "Decline", "declined"}, {w.ash, "Withdraw", "withdrawn"}, {w.ash, "Decline", "withdrawn"}} {
		challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
		form := w.misty.form(challenge, "Pick a team")
		closed := test.who.press(challenge, test.press)
		announces(t, closed, "Challenge "+test.state)
		hides(t, closed, "Charmander")
		equal(t, "buttons", len(closed.Buttons()), 0)
		whispers(t, w.misty.press(challenge, "Accept"), "already been "+test.state)
		whispers(t, w.misty.posted(w.misty.Submit(form, fields{"lineup": "0 0 1"})), "already been "+test.state)
	}
	says(t, w.misty.run("profile", nil), "0W 0L 0D")
}

func TestChallengeExpires(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"opponent": w.misty, "lineup": "1 0 0"})
	says(t, challenge, fmt.Sprintf("<t:%d:R>", w.now().Add(time.Hour).Unix()))
	w.wait(time.Hour - time.Second)
	form := w.misty.form(challenge, "Pick a team")
	w.wait(time.Second)
	whispers(t, w.misty.posted(w.misty.Submit(form, fields{"lineup": "0 0 1"})), "expired")
	whispers(t, w.misty.press(challenge, "Accept"), "expired", "/battle")
}

func TestOpenChallenge(t *testing.T) {
	w := newWorld(t)
	challenge := w.ash.run("battle", options{"lineup": "1 0 0"})
	announces(t, challenge, "anyone")
	equal(t, "pinged", len(challenge.Pinged), 0)
	whispers(t, w.brock.press(challenge, "Withdraw"), "Only **ash**")

	w.misty.form(challenge, "Accept") // Opening the form reserves nothing.
	result := w.brock.fill(challenge, "Accept", fields{"lineup": "0 0 1"})
	says(t, result, "brock wins")

	late := w.misty.press(challenge, "Accept")
	whispers(t, late, "**brock** has already accepted")
	equal(t, "the result", w.misty.press(late, "See the result").Text(), result.Text())
}

func TestFiftySimultaneousAcceptsSettleOnce(t *testing.T) {
	w := newWorld(t)
	crowd := make([]member, 25)
	for i := range crowd {
		crowd[i] = w.member(fmt.Sprint("trainer", i))
		crowd[i].team("0 1 0")
	}
	challenge := w.ash.run("battle", options{"lineup": "1 0 0"})

	answers := make(chan *message, 2*len(crowd))
	var pressing sync.WaitGroup
	for i := range cap(answers) { // Everyone double-clicks.
		pressing.Go(func() {
			exchange, err := crowd[i/2].Press(challenge, "Accept")
			if err != nil {
				t.Error(err)
				return
			}
			answers <- exchange.Message
		})
	}
	pressing.Wait()
	close(answers)

	results, losers := 0, 0
	for answer := range answers {
		if answer.Private {
			says(t, answer, "already accepted")
		} else {
			results++
		}
	}
	for _, m := range crowd {
		if strings.Contains(m.run("profile", nil).Text(), "0W 1L 0D") {
			losers++
		}
	}
	equal(t, "results and losers", [2]int{results, losers}, [2]int{1, 1})
	says(t, w.ash.run("profile", nil), "**1W 0L 0D**")
}

func TestOpenChallengesAreBounded(t *testing.T) {
	w := newWorld(t)
	w.ash.team("1 0 0")
	var last *message
	for range 25 {
		last = w.ash.run("battle", nil)
		announces(t, last, "challenges")
	}
	whispers(t, w.ash.run("battle", nil), "25 challenges waiting")
	announces(t, w.misty.run("battle", options{"lineup": "1 0 0"}), "challenges")
	w.ash.press(last, "Withdraw")
	announces(t, w.ash.run("battle", nil), "challenges")
	w.wait(time.Hour)
	announces(t, w.ash.run("battle", nil), "challenges")
}
