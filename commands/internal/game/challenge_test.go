package game_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestWhomOneMayChallenge(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("2 3 1")
	expect.Whispers(t, w.Ash.Run("battle", options{"opponent": w.Ash}), "yourself")
	w.Brock.Bot = true
	expect.Whispers(t, w.Ash.Run("battle", options{"opponent": w.Brock}), "**brock** is a bot")
}

func TestWhoMayPressWhat(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	for _, label := range []string{"Accept", "Pick a team", "Decline", "Withdraw"} {
		expect.Whispers(t, w.Brock.Press(challenge, label), "between **ash** and **misty**")
	}
	expect.Whispers(t, w.Ash.Press(challenge, "Accept"), "your own challenge")
	expect.Whispers(t, w.Ash.Press(challenge, "Pick a team"), "your own challenge")
	expect.Whispers(t, w.Misty.Press(challenge, "Withdraw"), "Press **Decline**")
	expect.Equal(t, "the card", challenge.Latest().Text(), challenge.Text())
}

func TestDeclineAndWithdraw(t *testing.T) {
	w := commandtest.New(t)
	w.Misty.Team("1 0 0")
	for _, test := range []struct {
		who          commandtest.Member
		press, state string
	}{{w.Misty, "Decline", "declined"}, {w.Ash, "Withdraw", "withdrawn"}, {w.Ash, "Decline", "withdrawn"}} {
		challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
		form := w.Misty.Form(challenge, "Pick a team")
		closed := test.who.Press(challenge, test.press)
		expect.Announces(t, closed, "Challenge "+test.state)
		expect.Hides(t, closed, "Charmander")
		expect.Equal(t, "buttons", len(closed.Buttons()), 0)
		expect.Whispers(t, w.Misty.Press(challenge, "Accept"), "already been "+test.state)
		expect.Whispers(t, w.Misty.Posted(w.Misty.Submit(form, fields{"lineup": "0 0 1"})), "already been "+test.state)
	}
	expect.Says(t, w.Misty.Run("profile", nil), "0W 0L 0D")
}

func TestChallengeExpires(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"opponent": w.Misty, "lineup": "1 0 0"})
	expect.Says(t, challenge, fmt.Sprintf("<t:%d:R>", w.Now().Add(time.Hour).Unix()))
	w.Wait(time.Hour - time.Second)
	form := w.Misty.Form(challenge, "Pick a team")
	w.Wait(time.Second)
	expect.Whispers(t, w.Misty.Posted(w.Misty.Submit(form, fields{"lineup": "0 0 1"})), "expired")
	expect.Whispers(t, w.Misty.Press(challenge, "Accept"), "expired", "/battle")
}

func TestOpenChallenge(t *testing.T) {
	w := commandtest.New(t)
	challenge := w.Ash.Run("battle", options{"lineup": "1 0 0"})
	expect.Announces(t, challenge, "anyone")
	expect.Equal(t, "pinged", len(challenge.Pinged), 0)
	expect.Whispers(t, w.Brock.Press(challenge, "Withdraw"), "Only **ash**")

	w.Misty.Form(challenge, "Accept") // Opening the form reserves nothing.
	result := w.Brock.Fill(challenge, "Accept", fields{"lineup": "0 0 1"})
	expect.Says(t, result, "brock wins")

	late := w.Misty.Press(challenge, "Accept")
	expect.Whispers(t, late, "**brock** has already accepted")
	expect.Equal(t, "the result", w.Misty.Press(late, "See the result").Text(), result.Text())
}

func TestFiftySimultaneousAcceptsSettleOnce(t *testing.T) {
	w := commandtest.New(t)
	crowd := make([]commandtest.Member, 25)
	for i := range crowd {
		crowd[i] = w.Member(fmt.Sprint("trainer", i))
		crowd[i].Team("0 1 0")
	}
	challenge := w.Ash.Run("battle", options{"lineup": "1 0 0"})

	answers := make(chan *fakediscord.Message, 2*len(crowd))
	var pressing sync.WaitGroup
	for i := range cap(answers) { // Everyone double-clicks.
		pressing.Go(func() {
			exchange, err := crowd[i/2].Member.Press(challenge, "Accept")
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
			expect.Says(t, answer, "already accepted")
		} else {
			results++
		}
	}
	for _, m := range crowd {
		if strings.Contains(m.Run("profile", nil).Text(), "0W 1L 0D") {
			losers++
		}
	}
	expect.Equal(t, "results and losers", [2]int{results, losers}, [2]int{1, 1})
	expect.Says(t, w.Ash.Run("profile", nil), "**1W 0L 0D**")
}

func TestOpenChallengesAreBounded(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("1 0 0")
	var last *fakediscord.Message
	for range 25 {
		last = w.Ash.Run("battle", nil)
		expect.Announces(t, last, "challenges")
	}
	expect.Whispers(t, w.Ash.Run("battle", nil), "25 challenges waiting")
	expect.Announces(t, w.Misty.Run("battle", options{"lineup": "1 0 0"}), "challenges")
	w.Ash.Press(last, "Withdraw")
	expect.Announces(t, w.Ash.Run("battle", nil), "challenges")
	w.Wait(time.Hour)
	expect.Announces(t, w.Ash.Run("battle", nil), "challenges")
}

func TestAMemberIsPingedOnceInTenMinutes(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Team("1 0 0")
	var last *fakediscord.Message
	pings := func(from commandtest.Member, command string) int {
		last = from.Run(command, options{"opponent": w.Misty})
		return len(last.Pinged)
	}
	expect.Equal(t, "the first challenge", pings(w.Ash, "battle"), 1)
	for range 5 {
		w.Ash.Press(last, "Withdraw")
		expect.Equal(t, "another", pings(w.Ash, "battle"), 0)
	}
	w.Erase(w.Ash)
	w.Restart()
	expect.Equal(t, "after an erasure and a restart", pings(w.Ash, "poker play"), 0)
	expect.Equal(t, "from someone else", pings(w.Brock, "poker play"), 0)
	w.Misty.Press(last, "Decline")
	expect.Equal(t, "once they have answered", pings(w.Ash, "poker play"), 1)
	w.Wait(10*time.Minute - time.Second)
	expect.Equal(t, "just too soon", pings(w.Ash, "poker play"), 0)
	w.Wait(time.Second)
	expect.Equal(t, "after ten minutes", pings(w.Ash, "poker play"), 1)
}
