package account_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// fill adds rated battles between random members of one server.
func fill(b *testing.B, db *store.Store, battles int, players func() [2]int) {
	teams, dice := battle.ClassicTeams(), rand.New(rand.NewPCG(1, 2))
	for range battles / 5000 {
		err := db.Update(func(tx *store.Tx) error {
			for range 5000 {
				m := store.Battle{Server: "100000000000000002", Played: time.Now(), Occasion: store.Rated, Rules: battle.RulesVersion}
				for side, n := range players() {
					m.Players[side] = store.Person{ID: memberID(n), Name: fmt.Sprint("trainer", n)}
					m.Setup.Entries[side].Team = teams[dice.IntN(len(teams))]
				}
				result, log, err := battle.Record(m.Setup)
				if err != nil {
					return err
				}
				m.Verdict, m.Rounds = result.Verdict, result.Rounds
				tx.AddBattle(m, log)
			}
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

func memberID(n int) string { return strconv.Itoa(300000000000000000 + n) }

func benchmarkCommand(b *testing.B, db *store.Store, name string, members int) {
	router := commands.New(commands.Config{Store: db})
	for n := 0; b.Loop(); n++ {
		reply := router.Handle(b.Context(), commands.Interaction{Interaction: &discordgo.Interaction{
			Type: discordgo.InteractionApplicationCommand, GuildID: "100000000000000002",
			Member: &discordgo.Member{User: &discordgo.User{ID: memberID(n % members)}}, Data: discordgo.ApplicationCommandInteractionData{Name: name},
		}})
		if len(reply.Embeds) == 0 {
			b.Fatal(reply.Content)
		}
	}
}

func openForBenchmark(b *testing.B) (*store.Store, string) {
	path := filepath.Join(b.TempDir(), "pokebot.db")
	db, err := store.Open(path)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { db.Close() })
	return db, path
}

func BenchmarkStoredBattles(b *testing.B) {
	const members = 1000
	db, path := openForBenchmark(b)
	dice, stored := rand.New(rand.NewPCG(3, 4)), 0
	for _, battles := range []int{100_000, 1_000_000} {
		fill(b, db, battles-stored, func() [2]int {
			first := dice.IntN(members)
			return [2]int{first, (first + 1 + dice.IntN(50)) % members}
		})
		stored = battles
		for _, name := range []string{"profile", "history"} {
			b.Run(fmt.Sprint(name, "/", battles), func(b *testing.B) {
				benchmarkCommand(b, db, name, members)
				if file, err := os.Stat(path); err == nil {
					b.ReportMetric(float64(file.Size())/float64(battles), "B/battle")
				}
			})
		}
	}
}

func BenchmarkLeaderboard(b *testing.B) {
	for _, members := range []int{10_000, 100_000} {
		db, _ := openForBenchmark(b)
		dice, n := rand.New(rand.NewPCG(5, 6)), 0
		fill(b, db, 3*members, func() [2]int {
			n++
			return [2]int{n % members, (n + 1 + dice.IntN(members-1)) % members}
		})
		b.Run(fmt.Sprint(members), func(b *testing.B) { benchmarkCommand(b, db, "leaderboard", members) })
	}
}
