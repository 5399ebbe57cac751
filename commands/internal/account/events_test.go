package account_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

func TestTournamentsAddUpOnABoardOfTheirOwn(t *testing.T) {
	w := commandtest.New(t)
	expect.Announces(t, w.Ash.Run("leaderboard", options{"game": "events"}), "Nobody has points", "`/tournament`")
	w.AddEvent(1, w.Ash, w.Misty, w.Brock)
	w.AddEvent(2, w.Misty, w.Ash, w.Brock)
	w.Restart()

	board := w.Brock.Run("leaderboard", nil)
	expect.Announces(t, board, "Tournament points · season 1",
		"` 1` **10** ash · 2 played · 🏆 1", "` 1` **10** misty", "` 3` **4** brock · 2 played\n", "**brock** is number 3, with 4 points.")
	expect.Says(t, board, "3 tournaments or a title", "they need 1 more tournament or a title")
	profile := w.Misty.Run("profile", options{"member": w.Brock})
	expect.Says(t, profile, "**4 points** · number 3 this season\n2 played · best place: 3")
	expect.Hides(t, profile, "0W 0L")
	expect.Says(t, w.Member("gary").Press(w.Member("gary").Press(board, "Classic"), "Events"), "**gary** has played no tournament")

	var crowd []commandtest.Member
	for n := range 10 {
		crowd = append(crowd, w.Member(fmt.Sprint("trainer", n)))
	}
	w.AddEvent(3, crowd...)
	expect.Whispers(t, w.Brock.Press(w.Brock.Run("leaderboard", nil), "Next ▶"), "`11` **4** brock", "`13` **2** trainer9", "Page 2 of 2")

	export, _ := w.Ash.Export()
	expect.Equal(t, "placings", len(export.Placings), 2)
	expect.Equal(t, "tally", export.Standings[0].Events, store.EventTally{Played: 2, Titles: 1, BestPlace: 1})
}

func TestANewSeasonHonoursTheBestOfTheTournaments(t *testing.T) {
	w := commandtest.New(t)
	gary, may := w.Member("gary"), w.Member("may")
	for id := range store.ID(3) {
		w.AddEvent(id+1, gary, w.Ash, w.Misty, w.Brock, may)
	}
	w.Brock.AsManager().Run("moderate ban", options{"member": gary})
	expect.Says(t, may.Run("leaderboard", nil), "` 1` **30** gary")

	begun := startSeason(w)
	expect.Announces(t, begun, "Tournament points", "🥇 **24** ash", "🥈 **18** misty", "🥉 **12** brock")
	expect.Hides(t, begun, "gary", "may")
	expect.Says(t, may.Run("leaderboard", options{"game": "events"}), "season 2", "Nobody has points")
	profile := w.Ash.Run("profile", nil)
	expect.Says(t, profile, "🥇 Events season 1, among 5")
	expect.Hides(t, profile, "points")

	w.Erase(w.Ash)
	expect.Says(t, may.Run("leaderboard", options{"season": 1}), "` 2` **18** misty · 3 played · 🥈")
}

func TestTheTimeZoneShowsWhatItUnderstood(t *testing.T) {
	w := commandtest.New(t)
	manager := w.Brock.AsManager()
	expect.Whispers(t, manager.Run("settings", options{"time_zone": "new york"}), `**America/New\_York**, where it is now Sun 07:00`, "`none`")
	expect.Whispers(t, manager.Run("settings", options{"time_zone": "Londn", "poker": false}), "`Europe/London`", "Nothing has changed")
	expect.Hides(t, manager.Run("settings", options{"time_zone": "@everyone **x**"}), "@everyone", "**x**")
	w.RestartAfter(14 * 24 * time.Hour) // The clocks go forward meanwhile.
	expect.Says(t, manager.Run("settings", nil), "Sun 08:00", "**On**")
	expect.Says(t, manager.Run("settings", options{"time_zone": "utc+5:30"}), "**UTC+5:30**, where it is now Sun 17:30")
	expect.Says(t, manager.Run("settings", options{"time_zone": "None"}), "Time zone: none")

	expect.Equal(t, "first suggestion", manager.Suggestions("settings", "time_zone", "toky")[0], "Asia/Tokyo · Sun 21:00 = Asia/Tokyo")
	all := manager.Suggestions("settings", "time_zone", "")
	expect.Equal(t, "last suggestion", all[len(all)-1], "None: remove the time zone = none")
}

func TestHostsCanBeSetAndRemoved(t *testing.T) {
	w := commandtest.New(t)
	manager, hosts := w.Brock.AsManager(), w.Role("Hosts")
	set := manager.Run("settings", options{"hosts": hosts})
	expect.Whispers(t, set, "Hosts: <@&"+hosts.ID+"> and managers")
	expect.Equal(t, "pinged", len(set.Pinged), 0)
	expect.Says(t, manager.Run("settings", options{"hosts": fakediscord.Everyone}), "Hosts: anyone")
}
