package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pokebot/pokebot/engine/battle"
)

func TestRecords(t *testing.T) {
	update(t, openAt(t, tempPath(t)), func(tx *Tx) {
		const win, loss, draw = battle.FirstWins, battle.SecondWins, battle.Draw
		streaks := []int{1, 2, 3, -1, -2, 0, 1, 0}
		for i, verdict := range []battle.Verdict{win, win, win, loss, loss, draw, win, draw} {
			tx.AddBattle(battleOf("kanto", Rated, ash, misty, verdict), battle.Log{})
			equal(t, "streak", tx.Record(ash.ID, "kanto", Classic).Streak, streaks[i])
			equal(t, "opponent's streak", tx.Record(misty.ID, "kanto", Classic).Streak, -streaks[i])
		}
		rotating := battleOf("kanto", Rated, brock, ash, win)
		rotating.Setup.Mode = battle.Rotating
		for _, m := range []Battle{
			rotating, battleOf("johto", Rated, misty, ash, win),
			battleOf("kanto", Friendly, ash, misty, win), battleOf("kanto", Practice, ash, Person{}, win),
		} {
			tx.AddBattle(m, battle.Log{})
		}
		equal(t, "record", tx.Record(ash.ID, "kanto", Classic), Record{
			Total: Tally{4, 3, 2}, ByMode: map[string]Tally{"set": {4, 2, 2}, "rotating": {0, 1, 0}}, Streak: -1, BestStreak: 3,
		})
		equal(t, "head to head", tx.HeadToHead(ash.ID, "kanto", Classic, misty.ID).String(), "4W 2L 2D")
		equal(t, "from the other side", tx.HeadToHead(misty.ID, "kanto", Classic, ash.ID), Tally{2, 4, 2})
		equal(t, "in another server", tx.HeadToHead(ash.ID, "johto", Classic, misty.ID), Tally{Losses: 1})
		equal(t, "a newcomer", tx.Record(brock.ID, "johto", Classic), Record{})
	})
}

func TestHistoryAgreesWithAList(t *testing.T) {
	s, random := openAt(t, tempPath(t)), rand.New(rand.NewPCG(5, 6))
	people, servers := []Person{ash, misty, brock}, []string{"2", "22"}
	var all []Battle // newest first
	for _, more := range []int{0, 1, 5, 30, 150} {
		update(t, s, func(tx *Tx) {
			for range more {
				seats, occasion := random.Perm(3), []Occasion{Rated, Friendly, Practice}[random.IntN(3)]
				m := battleOf(servers[random.IntN(2)], occasion, people[seats[0]], people[seats[1]], battle.Draw)
				all = slices.Insert(all, 0, tx.AddBattle(m, battle.Log{}))
			}
		})
		for range 80 {
			q := HistoryQuery{User: people[random.IntN(3)].ID, Server: servers[random.IntN(2)], WithPrivate: random.IntN(2) == 0, Size: 1 + random.IntN(6)}
			if len(all) > 0 && random.IntN(4) > 0 {
				q.From = all[random.IntN(len(all))].ID + ID(random.IntN(3)) - 1
			}
			view(t, s, func(tx *Tx) { equal(t, fmt.Sprintf("%+v", q), tx.History(q), modelPage(all, q)) })
		}
	}
}

func modelPage(all []Battle, q HistoryQuery) (page HistoryPage) {
	var newer []ID
	for _, m := range all {
		side, played := m.Side(q.User)
		switch {
		case !played || m.Server != q.Server || m.Occasion == Practice && (!q.WithPrivate || side != battle.First):
		case q.From != 0 && m.ID > q.From:
			newer = append(newer, m.ID)
			page.Newer = newer[max(len(newer)-q.Size, 0)]
		case len(page.Results) < q.Size:
			page.Results = append(page.Results, m.result())
		case page.Older == 0:
			page.Older = m.ID
		}
	}
	return page
}

func TestLogsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	glitched, err := battle.ClassicTeam(2, 2, 1, 1)
	check(t, err)
	for i := range 600 {
		setup := battle.Setup{Mode: battle.Mode(i % 3), NoFatigue: i%5 == 0, Seed: random.Uint64()}
		setup.Entries = [2]battle.Entry{{Team: teams[random.IntN(len(teams))]}, {Team: teams[random.IntN(len(teams))]}}
		if i%2 == 0 {
			setup.Entries[random.IntN(2)].Team = glitched
		}
		_, log, err := battle.Record(setup)
		check(t, err)
		data := encodeLog(log)
		got, ok := decodeLog(data)
		equal(t, "decoded", ok, true)
		equal(t, "log", got, log)

		for _, damaged := range [][]byte{data[:random.IntN(len(data))], append(slices.Clone(data), 0)} {
			_, ok = decodeLog(damaged)
			equal(t, "decoded at the wrong length", ok, false)
		}
		for range 5 { // The checksum is what notices these; the decoder must only not panic.
			data[random.IntN(len(data))] = byte(random.Uint32())
			decodeLog(data)
		}
	}
}

func BenchmarkHistoryFirstPage(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := openAt(b, tempPath(b))
			for range count / 1000 {
				update(b, s, func(tx *Tx) {
					for i := range 1000 {
						tx.AddBattle(battleOf("kanto", []Occasion{Friendly, Practice}[i%2], ash, misty, battle.Draw), battle.Log{})
					}
				})
			}
			for b.Loop() {
				view(b, s, func(tx *Tx) {
					equal(b, "battles", len(tx.History(HistoryQuery{User: ash.ID, Server: "kanto", WithPrivate: true, Size: 10}).Results), 10)
				})
			}
		})
	}
}

func TestABattleAndARoomAreSettledAlike(t *testing.T) {
	for _, places := range [][]int{{1, 2}, {2, 1}, {1, 1}} {
		verdict := map[int]battle.Verdict{-1: battle.FirstWins, 1: battle.SecondWins, 0: battle.Draw}[places[0]-places[1]]
		var seen [][]any
		for _, play := range []func(*Tx) ID{
			func(tx *Tx) ID { return tx.AddBattle(battleOf("kanto", Rated, ash, misty, verdict), battle.Log{}).ID },
			func(tx *Tx) ID { return finish(tx, Classic, "set", []Person{ash, misty}, places, noon).ID },
		} {
			update(t, openAt(t, tempPath(t)), func(tx *Tx) {
				id := play(tx)
				r, _ := tx.Result(id)
				equal(t, "history", tx.History(HistoryQuery{User: misty.ID, Server: "kanto", Size: 5}).Results, []Result{r})
				equal(t, "the server's results", slices.Collect(tx.ServerResults("kanto")), []ID{id})
				equal(t, "games", tx.Record(ash.ID, "kanto", Classic).Total.Games(), 1)
				r.Kind, r.holder = "", nil
				seen = append(seen, []any{r, tx.Record(ash.ID, "kanto", Classic), tx.Standings(Ladder{"kanto", Classic, 1}, 0, 5)})
			})
		}
		equal(t, fmt.Sprint("a room with places ", places), seen[1], seen[0])
	}
}
