package route

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// BenchmarkPolicy shows what the check for a ban adds, in a server with 10,000 of them. InServer is the baseline.
func BenchmarkPolicy(b *testing.B) {
	db, err := store.Open(filepath.Join(b.TempDir(), "pokebot.db"))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	err = db.Update(func(tx *store.Tx) error {
		for user := range 10_000 {
			tx.SetBanned(strconv.Itoa(user), "kanto", true)
		}
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	req := &Request{User: store.Person{ID: "ash"}, Server: "kanto", services: &Services{Store: db}}
	for name, policy := range map[string]Policy{"InServer": InServer, "StartsGame": StartsGame, "JoinsGame": JoinsGame} {
		handler := chain(func(*Request) (ui.Reply, error) { return ui.Reply{}, nil }, policy.middleware())
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := handler(req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
