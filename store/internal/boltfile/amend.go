package boltfile

import (
	"time"

	"go.etcd.io/bbolt"
)

// amend changes a finished copy in one commit. A copy of an older format lacks some buckets. They
// are lent for the change and then dropped, so that the pokebot that wrote it can still open it.
func (s *Schema) amend(d *draft, change func(*Tx) error) error {
	if change == nil {
		return nil
	}
	return d.db.Update(func(bolt *bbolt.Tx) error {
		var lent [][]byte
		for _, name := range s.Buckets {
			if bolt.Bucket([]byte(name)) != nil {
				continue
			}
			if _, err := bolt.CreateBucket([]byte(name)); err != nil {
				return err
			}
			lent = append(lent, []byte(name))
		}
		tx := &Tx{bolt: bolt, schema: s}
		if err := tx.run(change); err != nil {
			return err
		}
		for _, name := range lent {
			if err := bolt.DeleteBucket(name); err != nil {
				return err
			}
		}
		return nil
	})
}

// Peek reads a few entries of a file that is not in use, without checking the rest of it.
func (s *Schema) Peek(path string, read func(*Tx) error) error {
	return guard(func() error {
		db, err := openWithoutWaiting(path)
		if err != nil {
			return err
		}
		defer db.Close()
		return newFile(s, path, db).View(read)
	})
}

// openWithoutWaiting opens a file for reading. It times out at once if a process has it open for writing.
func openWithoutWaiting(path string) (*bbolt.DB, error) {
	return bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true, Timeout: time.Nanosecond})
}
