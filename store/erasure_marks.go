package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// An erasure must outlast a restore, even if the database is lost. So each leaves a mark beside the
// backups: an empty file, which needs next to no room and cannot be half written.

// lastErasureKey is in meta. It has the ID of the latest erasure that the file has had. Only the
// marks above it are applied, so what a member played after their erasure is not erased again.
var lastErasureKey = keyOf("last erasure")

// erasureMark says that a user was erased. It names them only to someone who has their id already.
type erasureMark struct {
	id       ID
	userHash string
}

func hashUser(user string) string {
	sum := sha256.Sum256([]byte("pokebot erasure " + user))
	return hex.EncodeToString(sum[:16])
}

// markErasure has [Store.Update] leave a mark before it commits.
func (tx *Tx) markErasure(user string, now time.Time) {
	id := tx.newID(now)
	meta.put(tx, lastErasureKey, uint64(id))
	tx.marks = append(tx.marks, erasureMark{id: id, userHash: hashUser(user)})
}

func (b Backups) marksFolder(folder string) string {
	return filepath.Join(folder, filepath.Base(b.Database)+".erasures")
}

func (b Backups) markPath(folder string, mark erasureMark) string {
	return filepath.Join(b.marksFolder(folder), mark.id.String()+"-"+mark.userHash)
}

// addMark falls back on the database's folder only if the backups' folder has nothing to restore.
func (b Backups) addMark(mark erasureMark) error {
	err := boltfile.Touch(b.markPath(b.folder(), mark))
	if err == nil {
		return nil
	}
	if copies, listErr := b.datedIn(b.folder()); listErr == nil && len(copies) == 0 {
		err = boltfile.Touch(b.markPath(filepath.Dir(b.Database), mark))
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // The log, which outlasts the mark, must not have its name.
	}
	if err != nil {
		return fmt.Errorf("%w: cannot note an erasure in %s: %w", ErrNotSaved, b.marksFolder(b.folder()), err)
	}
	return nil
}

// settleMark deletes a mark whose erasure was not committed, or else the user's earlier marks, which
// it covers. What cannot be deleted now is left to [Backups.ExpireErasureMarks].
func (b Backups) settleMark(mark erasureMark, committed bool) {
	for _, folder := range b.folders() {
		if !committed {
			os.Remove(b.markPath(folder, mark))
			continue
		}
		marks, _ := b.marksIn(folder)
		for _, other := range marks {
			if other.userHash == mark.userHash && other.id < mark.id {
				os.Remove(b.markPath(folder, other))
			}
		}
	}
}

func (b Backups) marksIn(folder string) ([]erasureMark, error) {
	names, err := namesIn(b.marksFolder(folder))
	var marks []erasureMark
	for _, name := range names {
		if id, userHash, ok := strings.Cut(name, "-"); ok && ParseID(id) != 0 && len(userHash) == len(hashUser("")) {
			marks = append(marks, erasureMark{id: ParseID(id), userHash: userHash})
		}
	}
	return marks, err
}

// latestMarks gives the ID of each user's latest erasure, by their hash.
func (b Backups) latestMarks() (map[string]ID, error) {
	latest := map[string]ID{}
	var problems []error
	for _, folder := range b.folders() {
		marks, err := b.marksIn(folder)
		problems = append(problems, err)
		for _, mark := range marks {
			latest[mark.userHash] = max(latest[mark.userHash], mark.id)
		}
	}
	return latest, errors.Join(problems...)
}

// ExpireErasureMarks deletes the marks of erasures that every copy has had. It asks the copies
// themselves, so a wrong clock cannot end a mark early. No backup may be under way meanwhile.
func (b Backups) ExpireErasureMarks() error {
	latest, err := b.latestMarks()
	if err != nil || len(latest) == 0 {
		return err
	}
	copies, err := b.List()
	if err != nil {
		return err
	}
	hadByAll := ID(math.MaxUint64)
	for _, c := range copies {
		hadByAll = min(hadByAll, c.position().lastErasure)
	}

	var problems []error
	for _, folder := range b.folders() {
		marks, err := b.marksIn(folder)
		problems = append(problems, err)
		for _, mark := range marks {
			// One that was left beside the database joins the backups as soon as it can.
			if mark.id <= hadByAll || folder != b.folder() && boltfile.Touch(b.markPath(b.folder(), mark)) == nil {
				problems = append(problems, os.Remove(b.markPath(folder, mark)))
			}
		}
	}
	return errors.Join(problems...)
}

// repeatErasures erases the users whose marks are later than the file.
func (tx *Tx) repeatErasures(latest map[string]ID, now time.Time) (erased int) {
	had := tx.position().lastErasure
	newest := had
	for _, id := range latest {
		newest = max(newest, id)
	}
	if newest == had {
		return 0
	}
	tx.passID(newest)
	meta.put(tx, lastErasureKey, uint64(newest))

	for user := range tx.knownUsers() {
		if latest[hashUser(user)] <= had {
			continue
		}
		tx.eraseFromFormat1(user)
		tx.erase(user, now)
		erased++
	}
	// An older pokebot may not know of a job that is left for later.
	for _, k := range tx.keys(bucket(erasures), nil) {
		job, _ := erasures.get(tx, k)
		for done := false; !done; {
			done = tx.continueErasure(job)
		}
	}
	return erased
}

// knownUsers has everyone of whom there is something to erase.
func (tx *Tx) knownUsers() map[string]bool {
	known := map[string]bool{}
	indexes := []bucket{format1Involvements}
	for _, step := range erasureSteps {
		indexes = append(indexes, step.index)
	}
	for _, index := range indexes {
		for k := range tx.ascend(index, nil, nil) {
			known[k.parts(1)[0]] = true
		}
	}
	delete(known, "") // Nobody.
	return known
}
