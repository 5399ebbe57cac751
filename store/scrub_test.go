package store

import (
	"errors"
	"strconv"
	"sync"
	"testing"
)

func TestScrubbingLosesNoWriteAndNeverFreesTheFile(t *testing.T) {
	path := tempPath(t)
	s := openAt(t, path)
	check(t, s.Backup(path+".saved"))

	var others sync.WaitGroup
	restored, written := make(chan error, 1), 0
	others.Go(func() {
		_, _, err := Backups{Database: path}.Restore(path+".saved", noon)
		restored <- err
	})
	others.Go(func() {
		for ; len(restored) == 0; written++ {
			if err := s.Update(func(tx *Tx) error { tx.PutUser(strconv.Itoa(written), userWith(1)); return nil }); err != nil {
				t.Error(err)
			}
		}
	})
	for len(restored) == 0 {
		update(t, s, func(tx *Tx) {
			tx.PutUser("leaver", userWith(1))
			tx.Erase("leaver", noon)
		})
		_, err := s.Scrub()
		check(t, err)
	}
	others.Wait()
	if err := <-restored; !errors.Is(err, ErrLocked) {
		t.Errorf("Restore under a running bot: %v", err)
	}
	check(t, s.Close())
	view(t, openAt(t, path), func(tx *Tx) { equal(t, "users", len(tx.keys(bucket(users), nil)), written) })
}
