package champion_test

import (
	"bytes"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

var (
	outage    = fakediscord.Mishap{Status: http.StatusServiceUnavailable}
	forbidden = fakediscord.Mishap{Status: http.StatusForbidden, Code: discordgo.ErrCodeMissingPermissions}
)

func TestTheRoleGoesFromChampionToChampion(t *testing.T) {
	s := newServer(t)
	s.Discord.GiveRole(s.Brock.Member, s.role) // The bot takes back only what it gave.
	s.crown(s.Ash)
	s.expectHolders(s.role, s.Ash, s.Brock)
	s.crown(s.Misty)
	s.expectHolders(s.role, s.Misty, s.Brock)

	s.Discord.SetLeft(s.Misty.Member, true)
	s.Discord.SetLeft(s.Misty.Member, false)
	s.crown(s.Misty)
	s.expectHolders(s.role, s.Misty, s.Brock)
	expect.Says(t, s.settings(), "held by <@"+s.Misty.ID+">")
	_, export := s.Misty.Export()
	expect.Equal(t, "the export names the role", strings.Contains(export, s.role.ID), true)
}

func TestChangingTheSettingMovesTheRole(t *testing.T) {
	s := newServer(t)
	s.crown(s.Ash)
	other := s.Role("Other")
	expect.Says(t, s.Owner().Run("settings", options{"champion_role": other}), "owed to <@"+s.Ash.ID+">")
	s.expectHolders(s.role)
	s.expectHolders(other, s.Ash)
	expect.Says(t, s.Brock.AsManager().Run("settings", options{"champion_role": fakediscord.Everyone}), "Champion's role: none")
	s.expectHolders(other)
}

func TestABanAndAVoidTakeTheRole(t *testing.T) {
	s := newServer(t)
	s.Ash.Beat(s.Misty)
	export, _ := s.Ash.Export()
	event := export.Battles[0].ID // Any result that can be voided will do for the tournament's.
	s.AddEvent(event, s.Ash, s.Misty)
	s.expectHolders(s.role, s.Ash)
	expect.Says(t, s.Owner().Run("moderate ban", options{"member": s.Ash}), "lose the champion's role")
	s.expectHolders(s.role)
	s.Owner().Run("moderate unban", options{"member": s.Ash})
	s.expectHolders(s.role, s.Ash)

	question := s.Owner().Run("moderate void", options{"battle": event.String()})
	expect.Says(t, question, "lose the points that it gave them in season 1", "Nobody holds the champion's role")
	s.Owner().Press(question, "Void it")
	s.expectHolders(s.role)
	expect.Says(t, s.Ash.Run("leaderboard", options{"game": "events"}), "Nobody has points")
}

func TestTheRoleOutlastsAKillAfterTheCommit(t *testing.T) {
	var line commandtest.Line
	w := commandtest.Config{WrapMessenger: line.Wrap}.New(t)
	w.LetBotManageRoles()
	s := server{w, w.Role("Champion")}
	w.Owner().Run("settings", options{"champion_role": s.role})
	s.crown(s.Ash)

	line.Down.Store(true)
	s.crown(s.Brock)
	s.crown(s.Misty)
	s.Restart()
	s.expectHolders(s.role, s.Ash)
	line.Down.Store(false)
	s.endOutage()
	s.expectHolders(s.role, s.Misty)
}

func TestARoleWhoseAnswerWasLostIsStillTakenBack(t *testing.T) {
	s := newServer(t)
	s.failChanges(fakediscord.Mishap{Status: http.StatusServiceUnavailable, Lands: true})
	s.crown(s.Ash)
	s.expectHolders(s.role, s.Ash)
	s.failChanges(outage)
	s.crown(s.Misty)
	expect.Hides(t, s.settings(), "⚠️")
	s.endOutage()
	s.expectHolders(s.role, s.Misty)
}

// Nothing here calls Settle, so it is the keeper's own loop that acts.
func TestATournamentThatEndsWhileTheRoleIsOnItsWayHasTheLastWord(t *testing.T) {
	s := newServer(t)
	asked, answer := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() {
		close(asked)
		<-answer
	})
	s.Discord.Intercept(func(call fakediscord.Call) fakediscord.Mishap {
		if call.IsRoleChange() {
			hold()
		}
		return fakediscord.Mishap{}
	})
	s.AddEvent(1, s.Ash, s.Brock)
	select {
	case <-asked:
	case <-time.After(time.Minute):
		t.Fatal("the role was never asked for")
	}
	s.AddEvent(2, s.Misty, s.Brock)
	close(answer)
	s.expectHolders(s.role, s.Misty)
}

func TestARefusalWaitsForAManager(t *testing.T) {
	s := newServer(t)
	calls := s.failChanges(forbidden)
	s.crown(s.Ash)
	s.RestartAfter(time.Hour)
	s.Wait(time.Hour)
	expect.Equal(t, "attempts", calls.Load(), 1)

	s.Discord.Intercept(nil)
	expect.Says(t, s.settings(), "could not give "+mention(s.role)+" to <@"+s.Ash.ID+">, and am trying again", "Discord refused", "**Manage Roles**")
	s.expectHolders(s.role, s.Ash)
	expect.Hides(t, s.settings(), "⚠️")
}

func TestAManagerIsToldWhatKeepsTheRoleFromTheChampion(t *testing.T) {
	for advice, spoil := range map[string]func(server){
		"allow it for my role": func(s server) { s.Discord.PutRole(fakediscord.BotRole) },
		"drag mine above it":   func(s server) { s.Discord.PutRole(fakediscord.Role{ID: s.role.ID, Position: 11}) },
		"has been deleted":     func(s server) { s.Discord.DeleteRole(s.role) },
		"moderator's permissions": func(s server) {
			s.Discord.PutRole(fakediscord.Role{ID: s.role.ID, Position: 1, Permissions: discordgo.PermissionBanMembers})
		},
	} {
		t.Run(advice, func(t *testing.T) {
			s := newServer(t)
			spoil(s)
			expect.Says(t, s.settings(), advice)
			s.crown(s.Ash)
			expect.Says(t, s.settings(), "could not give", advice)
			s.expectHolders(s.role)

			s.LetBotManageRoles()
			s.Discord.PutRole(s.role)
			s.expectHolders(s.role)
			mended := s.settings()
			expect.Says(t, mended, "trying again now")
			expect.Hides(t, mended, advice)
			s.expectHolders(s.role, s.Ash)
		})
	}
}

func TestChampionsWhoHaveLeftTheServer(t *testing.T) {
	s := newServer(t)
	s.crown(s.Ash)
	s.Discord.SetLeft(s.Ash.Member, true)
	s.Discord.SetLeft(s.Misty.Member, true)
	s.crown(s.Misty)
	s.ExpectedRejections = 2

	s.Discord.SetLeft(s.Misty.Member, false)
	card := s.settings()
	expect.Says(t, card, "They were not in this server")
	expect.Hides(t, card, s.Ash.ID)
	s.expectHolders(s.role, s.Misty)
}

func (s server) erase(m commandtest.Member) {
	expect.Says(s.T, m.Press(m.Run("privacy delete", nil), "Erase my data"), "erased")
}

// isInFile reports whether a member's id is in the file once it has been scrubbed.
func (s server) isInFile(m commandtest.Member) bool {
	s.T.Helper()
	if _, err := s.Store.Scrub(); err != nil {
		s.T.Fatal(err)
	}
	file, err := os.ReadFile(s.Path)
	if err != nil {
		s.T.Fatal(err)
	}
	return bytes.Contains(file, []byte(m.ID))
}

func TestAnErasureTakesTheRoleBackAndThenForgetsTheID(t *testing.T) {
	s := newServer(t)
	s.failChanges(fakediscord.Mishap{Status: http.StatusServiceUnavailable, Lands: true})
	s.crown(s.Ash)
	s.failChanges(outage)
	s.erase(s.Ash)
	s.Restart()
	s.expectHolders(s.role, s.Ash)
	expect.Equal(t, "the id is kept while Discord is down", s.isInFile(s.Ash), true)
	expect.Hides(t, s.settings(), s.Ash.ID)

	s.endOutage()
	s.expectHolders(s.role)
	expect.Equal(t, "the id is kept afterwards", s.isInFile(s.Ash), false)
}

func TestAnErasureForgetsTheIDEvenIfTheRoleCannotBeTaken(t *testing.T) {
	s := newServer(t)
	s.crown(s.Ash)
	s.failChanges(forbidden)
	s.crown(s.Misty)
	s.erase(s.Ash)
	s.Settle()
	expect.Equal(t, "the id is kept", s.isInFile(s.Ash), false)

	s.Discord.Intercept(nil)
	s.crown(s.Brock)
	expect.Says(t, s.settings(), "a champion who has erased their data. Please remove it by hand")
	s.expectHolders(s.role, s.Ash, s.Brock)
	expect.Hides(t, s.settings(), "⚠️")
}
