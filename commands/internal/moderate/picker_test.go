package moderate_test

import (
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/store"
)

func TestFindingAResult(t *testing.T) {
	w := commandtest.New(t)
	oak := manager(w)
	expect.Whispers(t, oak.Run("moderate void", nil), "no results to void")
	w.Ash.Beat(w.Misty)
	w.Wait(3 * time.Hour)
	w.Misty.Beat(w.Brock)
	w.Wait(5 * time.Minute)
	ids := suggested(oak, "void", nil)
	name := "ash beat misty · classic battle · 3 hours ago · " + ids[1]
	expect.Equal(t, "suggestions", oak.Suggestions("moderate void", "battle", ""), []string{
		"misty beat brock · classic battle · 5 min ago · " + ids[0] + " = " + ids[0], name + " = " + ids[1],
	})
	expect.Equal(t, "Ash's", suggested(oak, "void", options{"member": w.Ash.Member}), ids[1:])

	for _, typed := range []string{ids[1], " `" + strings.ToUpper(ids[1]) + "` ", name, "ASH", "ａｓｈ", "ash vs. misty", "misty, @ash", "<@" + w.Ash.ID + ">"} {
		expect.Whispers(t, oak.Run("moderate void", options{"battle": typed}), "**ash** beat **misty**")
	}
	for _, given := range []options{nil, {"battle": "misty"}, {"member": w.Misty}} {
		expect.Whispers(t, oak.Choose(oak.Run("moderate void", given), "ash beat misty"), "**ash** beat **misty**")
	}
	for _, typed := range []string{"zzzzzzzzzz", "0", "ash poker", "**@everyone**", "???"} {
		expect.Whispers(t, oak.Run("moderate void", options{"battle": typed}), "None of this server's latest results matches", "Leave `battle` out")
	}
	expect.Whispers(t, oak.Run("moderate end", options{"member": w.Brock}), "**brock** has no open games")
}

func TestAnIDGivenToTheOtherSubcommandLeadsThere(t *testing.T) {
	w := commandtest.New(t)
	oak := manager(w)
	w.Ash.Beat(w.Misty)
	w.PokerTable()
	expect.Says(t, oak.Press(oak.Run("moderate end", options{"game": suggested(oak, "void", nil)[0]}), "Void it…"), "Void this classic battle?")
	expect.Says(t, oak.Press(oak.Run("moderate void", options{"battle": suggested(oak, "end", nil)[0]}), "End it…"), "End this poker game?")
}

func TestLongNamesLeaveRoomForTheID(t *testing.T) {
	w := commandtest.New(t)
	w.Ash.Nicknamed(strings.Repeat("é", 32)).Beat(w.Misty.Nicknamed(strings.Repeat("ש", 32)))
	name, _, _ := strings.Cut(manager(w).Suggestions("moderate void", "battle", "")[0], " = ")
	expect.Whispers(t, manager(w).Run("moderate void", options{"battle": name}), "Void this classic battle?")
}

func TestAnOldResultIsFoundByNameOrMember(t *testing.T) {
	w := commandtest.New(t)
	w.Brock.Beat(w.Misty)
	addResults := func(count int) {
		expect.Equal(t, "error", w.Store.Update(func(tx *store.Tx) error {
			for range count {
				seats := []store.Seat{{Person: store.Person{ID: "1", Name: "Jessie"}, Place: 1}, {Person: store.Person{ID: "2", Name: "James"}, Place: 2}}
				tx.PutRoom(store.Room{Kind: "live", Server: w.Ash.GuildID, Phase: store.PhaseFinished, Ended: w.Now(), Seats: seats}, w.Now())
			}
			return nil
		}), nil)
	}
	addResults(30)
	expect.Says(t, manager(w).Run("moderate void", nil), "These are the latest")
	expect.Equal(t, "by name", len(suggested(manager(w), "void", options{"battle": "brock"})), 1)
	addResults(500)
	expect.Equal(t, "by name", len(suggested(manager(w), "void", options{"battle": "brock"})), 0)
	expect.Equal(t, "by member", len(suggested(manager(w), "void", options{"member": w.Brock.Member})), 1)
}

func TestPrivateGamesAndOtherServersAreOutOfReach(t *testing.T) {
	w := commandtest.New(t)
	oak := manager(w)
	w.Ash.Run("battle", options{"opponent": w.Discord.Bot(), "lineup": "1 0 0"})
	forfeit := w.Ash.Press(w.Ash.Run("battle", options{"format": "live", "difficulty": "easy"}), "Forfeit")
	w.Ash.Press(forfeit, "Forfeit")
	w.Ash.Run("battle", options{"format": "live", "difficulty": "easy"})
	w.Ash.In("77").Beat(w.Misty.In("77"))
	w.Ash.In("77").Run("battle", options{"format": "live"})

	export, _ := w.Ash.Export()
	var ids []string
	for _, m := range export.Battles {
		ids = append(ids, m.ID.String())
	}
	for _, room := range export.Games {
		ids = append(ids, room.ID.String())
	}
	expect.Equal(t, "games", len(ids), 6)
	anchor := oak.Run("moderate bans", nil)
	for _, id := range ids {
		expect.Whispers(t, oak.Run("moderate void", options{"battle": id}), "None of")
		expect.Whispers(t, oak.Run("moderate end", options{"game": id}), "None of")
		for _, button := range []string{"void/" + id, "result/" + id, "open/" + id, "end/" + id + "/running", "end/" + id + "/lobby"} {
			expect.Whispers(t, oak.Posted(oak.PressID(anchor, "1/moderate/"+button)), "no longer have")
		}
	}
	for _, subcommand := range []string{"end", "void"} {
		expect.Equal(t, "suggestions", len(suggested(oak, subcommand, nil))+len(suggested(oak, subcommand, options{"member": w.Ash.Member})), 0)
	}
	expect.Hides(t, ban(w, w.Ash), "may finish")
}
