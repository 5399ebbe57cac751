package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// backupKey is in meta in a backup, and in no live file. It gives away one that was copied into place by hand.
var backupKey = keyOf("backup")

// labelBackup leaves a file of an older format as it is, since an older pokebot would never take the label off.
func labelBackup(tx *Tx) error {
	if tx.format() == formatVersion {
		meta.put(tx, backupKey, 1)
	}
	return nil
}

// Recovery says what was done to a backup before it went live.
type Recovery struct {
	// Stopped counts the games that were running in it. They may have ended since, so they end unrated.
	Stopped int
	// Erased counts the members in it who have erased their data since.
	Erased int
}

// Restore puts a checked copy of a backup in the database's place, which no bot may be using. The
// copy keeps its format. Restore returns the new name of the file that was there, if there was one.
func (b Backups) Restore(backup string, now time.Time) (kept string, done Recovery, err error) {
	kept, err = schema.Restore(b.Database, backup, now, onFile(func(tx *Tx) (err error) {
		migrateMessages(tx) // A room cannot be stored again with its messages in format 2's shape.
		done, err = b.recoverBackup(tx, now)
		if tx.format() == 2 {
			keepOnlyCardIDs(tx, now)
		}
		return err
	}))
	return kept, done, err
}

// recoverBackup makes a backup fit to go live.
func (b Backups) recoverBackup(tx *Tx, now time.Time) (Recovery, error) {
	copies, listErr := b.List()
	marks, marksErr := b.latestMarks()
	if err := errors.Join(listErr, marksErr); err != nil {
		return Recovery{}, fmt.Errorf("cannot tell who has erased their data since that backup: %w", err)
	}
	meta.remove(tx, backupKey)
	for _, c := range copies {
		tx.passID(c.position().lastID) // From now on this file is the newest.
	}
	stopped := tx.stopRunningGames(now)
	return Recovery{Stopped: stopped, Erased: tx.repeatErasures(marks, now)}, nil
}

// prepare migrates a file that is being opened. If it is a backup, that is recovered in the same commit.
func (b Backups) prepare(tx *Tx, now time.Time) (Recovery, error) {
	isBackup := b.isBackup(tx)
	stopped := tx.rateFormat1Games()
	if err := schema.Prepare(tx.file); err != nil {
		return Recovery{}, err
	}
	for _, id := range stopped {
		tx.stopIfRunning(id, now)
	}
	tx.keepStoppedCards(now)
	if isBackup {
		return b.recoverBackup(tx, now)
	}
	// A kill can come between a mark and its commit. A folder that cannot be read is for the backups to report.
	marks, _ := b.latestMarks()
	return Recovery{Erased: tx.repeatErasures(marks, now)}, nil
}

// isBackup reports whether the database is a copy that was put in place by hand. One with no label,
// made by an older pokebot or by cp, is known by being behind a backup, or the very same as one.
func (b Backups) isBackup(tx *Tx) bool {
	if _, labelled := meta.get(tx, backupKey); labelled {
		return true
	}
	own := tx.position()
	copies, _ := b.List() // What cannot be listed is no evidence.
	for _, c := range copies {
		switch other := c.position(); {
		case other.lastID > own.lastID:
			return true
		case other.lastID == own.lastID && other.format > own.format:
			return true
		// A killed restore leaves the live file under both names.
		case other == own && c.Kind != ReplacedCopy && sameBytes(c.Path, b.Database):
			return true
		}
	}
	return false
}

func sameBytes(path, other string) bool {
	info, err := os.Stat(path)
	otherInfo, otherErr := os.Stat(other)
	if err != nil || otherErr != nil || info.Size() != otherInfo.Size() {
		return false
	}
	first, firstErr := digest(path)
	second, secondErr := digest(other)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}

func digest(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hash.Sum(nil), err
}

// passID makes the file's last ID higher than another.
func (tx *Tx) passID(other ID) {
	meta.put(tx, lastIDKey, uint64(max(tx.position().lastID, other+1)))
}

// activeRooms lists the rooms that are open, or that still know their messages.
func (tx *Tx) activeRooms() []ID {
	var ids []ID
	for _, k := range tx.keys(deadlines, nil) {
		ids = append(ids, k.id())
	}
	return ids
}

func (tx *Tx) stopRunningGames(now time.Time) (stopped int) {
	for _, id := range tx.activeRooms() {
		if tx.stopIfRunning(id, now) {
			stopped++
		}
	}
	return stopped + tx.unrateFormat1Games()
}

func (tx *Tx) stopIfRunning(id ID, now time.Time) bool {
	room, _ := tx.Room(id)
	if room.Phase != PhaseRunning {
		return false
	}
	room.Stop(StoppedByRestore, now)
	tx.PutRoom(room, now)
	return true
}

// keepStoppedCards counts the end of a game that a restore stopped from now, since a room soon
// forgets its card, and the bot may be started long after the restore.
func (tx *Tx) keepStoppedCards(now time.Time) {
	for _, id := range tx.activeRooms() {
		if room, _ := tx.Room(id); room.Cause == StoppedByRestore && !room.Messages.RedrawUntil.IsZero() {
			room.Stop(StoppedByRestore, now)
			tx.PutRoom(room, now)
		}
	}
}
