package league

import (
	"crypto/sha256"
	"fmt"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

// Erasure must not give back the day's tries, nor keep who used them. So until midnight it leaves a
// mark that belongs to nobody: two bytes of a hash, which thousands of Discord's users share.

const nobody = ""

func markOf(user string, day league.Day) string {
	hash := sha256.Sum256(fmt.Appendf(nil, "%d/%s", day, user))
	return fmt.Sprintf("puzzle tried %d %x", day, hash[:2])
}

func markPuzzleTried(tx *store.Tx, req *route.Request) {
	today := league.DayOf(req.Now)
	if attempts := tx.User(req.User.ID).Daily.On(today); len(attempts.Answers) > 0 {
		tx.PutMemo(nobody, store.Memo{Topic: markOf(req.User.ID, today), Expires: (today + 1).Start()})
	}
}

// checkNotMarked passes anyone who has a try on record, since a mark that fits them must be another's.
func checkNotMarked(tx *store.Tx, req *route.Request) error {
	if tx.User(req.User.ID).Daily.Day != 0 {
		return nil
	}
	if mark, marked := tx.Memo(nobody, markOf(req.User.ID, league.DayOf(req.Now)), req.Now); marked {
		return route.Refuse("It seems that you tried today's puzzle, and then erased your data. Type `/daily` again for the next, %s.", ui.Relative(mark.Expires))
	}
	return nil
}
