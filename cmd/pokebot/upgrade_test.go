//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestServeUpgradesAFileThatAPowerCutLeft(t *testing.T) {
	h := newHost(t)
	old, err := os.ReadFile("../../store/testdata/format1.bolt")
	if err != nil {
		t.Fatal(err)
	}
	const pageSize, root, commit = 4096, 32, 64 // in the fixture's two header pages
	olderHeader := 0
	if old[commit] > old[pageSize+commit] {
		olderHeader = pageSize
	}
	old[olderHeader+root] ^= 1
	h.write("pokebot.db", old)
	h.run(true, "a header page is damaged", "check")

	bot := h.start("POKEBOT_BACKUP_DIR=elsewhere")
	h.stop(bot)
	for _, want := range []string{"a header page is damaged", "upgrading the database"} {
		if !strings.Contains(bot.log.String(), want) {
			t.Errorf("missing %q in:\n%s", want, &bot.log)
		}
	}
	copies, _ := filepath.Glob(filepath.Join(h.folder, "elsewhere", "pokebot-*.format1.db"))
	if len(copies) != 1 {
		t.Fatalf("copies of the old file: %q", copies)
	}
	h.run(true, "Restored", "restore", copies[0])
}

// upgrade is a host that begins on the last release.
type upgrade struct {
	*host
	bot *process
}

func startLastRelease(t *testing.T) *upgrade {
	const variable = "POKEBOT_LAST_RELEASE"
	if os.Getenv(variable) == "" {
		t.Skipf("%s is unset, so there is no binary of the last release to upgrade from", variable)
	}
	h := newHostWith(t, fakediscord.Config{Deadline: time.Minute, NullLists: true, FormRows: true})
	h.binary = os.Getenv(variable)
	return &upgrade{host: h, bot: h.start()}
}

func (u *upgrade) restart() {
	u.stop(u.bot)
	u.startAgain(nil)
}

// startAgain takes the mishaps of the new run, if any, since the bot edits its games' messages as soon as it starts.
func (u *upgrade) startAgain(mishaps func(fakediscord.Call) fakediscord.Mishap) {
	u.discord.Disconnect()
	u.discord.Intercept(mishaps)
	u.bot = u.start()
}

func (u *upgrade) stopCleanly() {
	u.stop(u.bot)
	if log := u.bot.log.String(); strings.Contains(log, "ERROR") || !strings.Contains(log, "upgrading the database") {
		u.t.Errorf("want an upgrade and no error in the log:\n%s", log)
	}
	for _, leak := range u.discord.TakeLeaks() {
		u.t.Error(leak)
	}
}

// pair gives two members who are in no other game, so that neither is told to slow down.
func (u *upgrade) pair(game string) (red, blue fakediscord.Member) {
	return u.discord.Member("red " + game), u.discord.Member("blue " + game)
}

// comesToSay waits for an edit of the message.
func (u *upgrade) comesToSay(want string, message *fakediscord.Message) {
	u.t.Helper()
	// A tournament's rounds take longer than one wait lasts.
	for deadline := time.Now().Add(time.Minute); ; {
		_, err := message.Await(func(m *fakediscord.Message) bool { return strings.Contains(m.Text(), want) })
		if err == nil {
			return
		}
		if message.Latest() == nil || time.Now().After(deadline) {
			u.t.Fatalf("%q never came: %v", want, err)
		}
	}
}

// confirm presses a button, and then the one with the same label that asks whether to go on.
func (u *upgrade) confirm(member fakediscord.Member, panel *fakediscord.Message, label string) {
	u.t.Helper()
	u.says("")(member.Press(u.says("?")(member.Press(panel, label)), label))
}

// playMove presses the first move on a live battle's panel.
func (u *upgrade) playMove(want string, member fakediscord.Member, panel *fakediscord.Message) {
	u.t.Helper()
	u.says(want)(member.Press(panel, panel.Buttons()[0]))
}

func (u *upgrade) liveCard(red, blue fakediscord.Member) *fakediscord.Message {
	return u.says("Turn 1")(blue.Press(u.says("")(red.Command("battle", fakediscord.Options{"format": "live"})), "Accept"))
}

func (u *upgrade) holdemCard(red, blue fakediscord.Member) *fakediscord.Message {
	lobby := u.says("")(blue.Press(u.says("")(red.Command("poker table", nil)), "Join"))
	return u.says("")(red.Press(lobby, "Start"))
}

func (u *upgrade) drawPokerCard(red, blue fakediscord.Member) *fakediscord.Message {
	challenge := u.says("challenges")(red.Command("poker play", fakediscord.Options{"opponent": blue}))
	return u.says("is thinking")(blue.Press(challenge, "Accept"))
}

func (u *upgrade) saveTeams(members ...fakediscord.Member) {
	for i, member := range members {
		u.says("saved")(member.Command("team", fakediscord.Options{"lineup": []string{"1 0 0", "0 1 0", "0 0 1"}[i]}))
	}
}

// Each of these leaves something half done, and gives the function that finishes it with the buttons drawn by then.

func (u *upgrade) leaveChallenge() (finish func()) {
	red, blue := u.pair("challenge")
	u.saveTeams(red, blue)
	challenge := u.says("challenges")(red.Command("battle", fakediscord.Options{"opponent": blue}))
	return func() { u.says("red challenge wins")(blue.Press(challenge, "Accept")) }
}

func (u *upgrade) leaveDrawPoker() (finish func()) {
	red, blue := u.pair("draw")
	card := u.drawPokerCard(red, blue)
	u.says("stood")(red.Press(u.says("Your hand")(red.Press(card, "My hand")), "Stand"))
	hand := u.says("Your hand")(blue.Press(card, "My hand"))
	hand = u.says("Your hand")(blue.Press(hand, hand.Buttons()[0]))
	return func() {
		u.says("drew 1 card")(blue.Press(hand, "Swap 1 card"))
		u.comesToSay("drew 1 card", card)
		u.says("5 cards")(red.Command("profile", nil))
	}
}

// stoppedUnrated is what becomes of a live battle, whose rules have changed since the last release.
const stoppedUnrated = "counts for nobody"

func (u *upgrade) leaveLiveBattle() (finish func()) {
	red, blue := u.pair("live")
	card := u.liveCard(red, blue)
	redPanel := u.says("Turn 1. Choose")(red.Press(card, "Fight"))
	bluePanel := u.says("Turn 1. Choose")(blue.Press(card, "Fight"))
	u.playMove("You chose", red, redPanel)
	return func() {
		u.comesToSay(stoppedUnrated, card)
		u.playMove(stoppedUnrated, blue, bluePanel)
		u.liveCard(red, blue)
	}
}

func (u *upgrade) leaveFinishedLiveBattle() (finish func()) {
	red, blue := u.pair("over")
	card := u.liveCard(red, blue)
	u.confirm(blue, u.says("Turn 1. Choose")(blue.Press(card, "Fight")), "Forfeit")
	u.comesToSay("red over wins", card)
	result := card.Latest()
	return func() {
		u.says("starts the battle")(red.Press(result, "Log"))
	}
}

func (u *upgrade) leaveBattleAgainstTheBot() (finish func()) {
	red, _ := u.pair("practice")
	panel := u.says("Turn 1. Choose")(red.Command("battle", fakediscord.Options{"format": "live", "opponent": u.discord.Bot()}))
	// Its moves' buttons were of a route that has gone.
	return func() { u.says(stoppedUnrated)(red.Press(panel, "Forfeit")) }
}

func (u *upgrade) leaveHoldemTable() (finish func()) {
	red, blue := u.pair("holdem")
	card := u.holdemCard(red, blue)
	toAct, panel := red, u.says("")(red.Press(card, "My cards"))
	bluePanel := u.says("")(blue.Press(card, "My cards"))
	if !slices.Contains(panel.Buttons(), "Fold") {
		toAct, panel = blue, bluePanel
	}
	return func() {
		u.says("fold")(toAct.Press(panel, "Fold"))
		u.confirm(blue, bluePanel, "Leave the table")
		u.comesToSay("🏆 red holdem wins", card)
	}
}

func (u *upgrade) leaveSignUps() (finish func()) {
	red, blue := u.pair("tournament")
	green := u.discord.Member("green")
	u.saveTeams(red, blue, green)
	signUps := u.says("sign-ups")(red.Command("tournament", nil))
	u.says("1 of 32")(red.Press(signUps, "Join"))
	u.says("2 of 32")(blue.Press(signUps, "Join"))
	return func() {
		u.says("3 of 128")(green.Press(signUps, "Join"))
		u.says("Semi-final")(red.Press(signUps, "Start"))
		u.comesToSay("wins the tournament", signUps)
	}
}

// signUp has so many members join a tournament, whose host is the first.
func (u *upgrade) signUp(name string, count int, given fakediscord.Options) (card *fakediscord.Message, entrants []fakediscord.Member) {
	for n := range count {
		entrants = append(entrants, u.discord.Member(fmt.Sprint(name, n)))
	}
	if given["format"] != "live" {
		u.saveTeams(entrants...)
	}
	card = u.says("sign-ups")(entrants[0].Command("tournament", given))
	for _, entrant := range entrants {
		card = u.says("places taken")(entrant.Press(card, "Join"))
	}
	return card, entrants
}

func (u *upgrade) leaveLiveSignUps() (finish func()) {
	card, entrants := u.signUp("early", 3, fakediscord.Options{"format": "live", "size": 2, "start": "3d"})
	return func() {
		u.says("2 of 128")(entrants[1].Press(card, "Leave"))
		u.says("It starts")(entrants[1].Press(card, "Join"))
		u.says("2 against 2")(entrants[0].Press(card, "Start"))
	}
}

func (u *upgrade) leaveClassicTournament() (finish func()) {
	card, entrants := u.signUp("quick", 3, fakediscord.Options{"format": "classic"})
	u.says("Semi-final")(entrants[0].Press(card, "Start"))
	return func() { u.comesToSay("wins the tournament", card) }
}

// meet has each press Play my match, and gives the card of the battle that the last of them begins.
func (u *upgrade) meet(bracket *fakediscord.Message, players ...fakediscord.Member) (battle *fakediscord.Message) {
	u.t.Helper()
	for _, player := range players {
		exchange, err := player.Press(bracket, "Play my match")
		u.says("")(exchange, err)
		followUps, err := exchange.FollowUps(1)
		if err != nil {
			u.t.Fatal(err)
		}
		battle = followUps[0]
	}
	return battle
}

// leaveLiveTournament has one semi-final decided, and the other being fought. That battle's rules have changed, so it is played again.
func (u *upgrade) leaveLiveTournament() (finish func()) {
	card, entrants := u.signUp("cup", 4, fakediscord.Options{"format": "live", "size": 1})
	card = u.says("Semi-final")(entrants[0].Press(card, "Start"))
	slices.SortFunc(entrants, func(a, b fakediscord.Member) int {
		return strings.Index(card.Text(), a.Name) - strings.Index(card.Text(), b.Name)
	})
	forfeit := func(loser fakediscord.Member, battle *fakediscord.Message) {
		u.confirm(loser, u.says("Turn 1")(loser.Press(battle, "Fight")), "Forfeit")
	}
	forfeit(entrants[1], u.meet(card, entrants[0], entrants[1]))
	u.comesToSay("is through", card)
	stopped := u.meet(card, entrants[2], entrants[3])
	u.comesToSay("⚔️", card)
	old := card.Latest()
	return func() {
		u.comesToSay(stoppedUnrated, stopped)
		u.comesToSay("⏳", card)
		u.says(entrants[0].Name + " wins")(entrants[1].Choose(old, old.Rows[1].Components[0].Options[1].Value))
		forfeit(entrants[2], u.meet(old, entrants[2], entrants[3]))
		u.comesToSay("Final", card)
		forfeit(entrants[0], u.meet(old, entrants[0], entrants[3]))
		u.comesToSay(entrants[3].Name+" wins the tournament", card)
		u.says(entrants[1].Name)(entrants[1].Command("leaderboard", fakediscord.Options{"game": "events"}))
	}
}

func (u *upgrade) leaveOpenForm() (finish func()) {
	red, _ := u.pair("form")
	refusal := u.says("")(red.Command("team", fakediscord.Options{"lineup": "9 9 9"}))
	opened, err := red.Press(refusal, refusal.Buttons()[0])
	if err != nil || opened.Form == nil {
		u.t.Fatalf("no form opened: %v", err)
	}
	return func() {
		u.says("saved")(red.Submit(opened.Form, fakediscord.Fields{opened.Form.Inputs[0].Label: "2 3 1"}))
	}
}

func TestGamesBegunInTheLastReleaseFinishWithTheirOldButtons(t *testing.T) {
	u := startLastRelease(t)
	finishes := []func(){
		u.leaveChallenge(), u.leaveDrawPoker(), u.leaveLiveBattle(), u.leaveFinishedLiveBattle(), u.leaveBattleAgainstTheBot(),
		u.leaveHoldemTable(), u.leaveOpenForm(), u.leaveSignUps(), u.leaveLiveSignUps(), u.leaveLiveTournament(), u.leaveClassicTournament(),
	}
	u.binary = ""
	u.restart()
	for _, finish := range finishes {
		finish()
	}
	u.stopCleanly()
}

// The last release stored a deferred press's token as the panel's address. If the follow-up was lost, that leads to the card.
func TestAPanelThatTheLastReleaseLost(t *testing.T) {
	games := map[string]struct {
		start func(u *upgrade, red, blue fakediscord.Member) *fakediscord.Message
		// play has blue change what red's panel would show.
		play func(u *upgrade, blue fakediscord.Member, panel *fakediscord.Message)
	}{
		"My cards": {(*upgrade).holdemCard, func(u *upgrade, blue fakediscord.Member, panel *fakediscord.Message) {
			if slices.Contains(panel.Buttons(), "Fold") {
				u.says("fold")(blue.Press(panel, "Fold"))
			}
		}},
		"My hand": {(*upgrade).drawPokerCard, func(u *upgrade, blue fakediscord.Member, panel *fakediscord.Message) {
			u.says("stood")(blue.Press(panel, "Stand"))
		}},
	}
	for label, game := range games {
		t.Run(label+" is kept off the card", func(t *testing.T) {
			u := startLastRelease(t)
			red, blue := u.pair("leak")
			card := game.start(u, red, blue)
			u.losePanel(red, card, label)
			u.binary = ""
			u.restart()

			game.play(u, blue, u.says("")(blue.Press(card, label)))
			if panel := u.says("")(red.Press(card, label)); !panel.Private || !panel.HoldsSecret() {
				t.Errorf("the next panel is not the player's own:\n%s", panel.Text())
			}
			u.stopCleanly()
		})
		t.Run(label+" is taken off the card", func(t *testing.T) {
			u := startLastRelease(t)
			red, blue := u.pair("leak")
			card := game.start(u, red, blue)
			token := u.losePanel(red, card, label)
			u.stop(u.bot)
			// The last release sends the card and the panel to one message at once, and whichever comes last stays.
			u.startAgain(refuseEditsExceptBy(token))
			game.play(u, blue, u.says("")(blue.Press(card, label)))
			if _, err := card.Await((*fakediscord.Message).HoldsSecret); err != nil {
				t.Fatalf("nothing leaked, so the file does not hold the address that this test is about: %v", err)
			}
			u.stop(u.bot)
			u.discord.TakeLeaks()
			if !card.Latest().HoldsSecret() {
				t.Fatalf("the secret left the card before the upgrade:\n%s", card.Latest().Text())
			}

			u.binary = ""
			u.startAgain(nil)
			isCard := func(m *fakediscord.Message) bool { return !m.HoldsSecret() && slices.Contains(m.Buttons(), label) }
			if _, err := card.Await(isCard); err != nil {
				t.Errorf("the card was not redrawn: %v", err)
			}
			u.stopCleanly()
		})
	}
}

func refuseEditsExceptBy(token string) func(fakediscord.Call) fakediscord.Mishap {
	return func(call fakediscord.Call) fakediscord.Mishap {
		if call.Method == http.MethodPatch && call.Token != token {
			return fakediscord.Mishap{Status: http.StatusInternalServerError}
		}
		return fakediscord.Mishap{}
	}
}

// losePanel has a press come so late that the bot defers it, and refuses the follow-up that holds the panel.
// It refuses edits too, or the last release would leak before it was stopped. It returns the press's token.
func (u *upgrade) losePanel(member fakediscord.Member, card *fakediscord.Message, label string) (token string) {
	lost := make(chan string, 8)
	u.discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if call.IsResponse() || !call.IsMessage() {
			return fakediscord.Mishap{}
		}
		if call.IsFollowUp() {
			lost <- call.Token
		}
		return fakediscord.Mishap{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}
	})
	press, err := member.Delayed(4*time.Second).Impatient().Press(card, label)
	if err != nil {
		u.t.Fatal(err)
	}
	// The ping that announces the game is a follow-up too, and may still be on its way.
	for timeout := time.After(time.Minute); token != press.Token; {
		select {
		case token = <-lost:
		case <-timeout:
			u.t.Fatal("the press was not deferred")
		}
	}
	return token
}
