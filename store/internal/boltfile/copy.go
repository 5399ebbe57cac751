package boltfile

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"go.etcd.io/bbolt"
)

// A copy does not read one snapshot, because a long read keeps the map from growing, which stalls
// everyone. It reads the file in chunks while the writer notes which keys change, and then copies
// those again. When few are left it copies them with the writer paused, and is the file as it is then.
const (
	// A chunk is what one transaction reads or writes. It ends at whichever limit comes first.
	maxChunkBytes   = 1 << 20
	maxChunkEntries = 10_000
	// maxPausedKeys is how many changed keys may be left for the pause.
	maxPausedKeys = 500
	// maxCatchUps ends the chase of writers that are faster than the copy, at the price of a longer pause.
	maxCatchUps = 50
)

// location says where an entry is.
type location struct{ bucket, key string }

// entry is a copy of a stored entry. Its value has its checksum, and is nil if the key is absent.
type entry struct {
	location
	value []byte
}

// copier copies a file, which may be in use, to a draft.
type copier struct {
	source *File
	target *bbolt.DB
	// changed has the keys that were written since they were last copied. source.writing guards it.
	changed map[location]struct{}
}

// copyTo makes a draft equal to the file, and checks it. It then calls finish, if there is one,
// before any more is written to the file.
func (f *File) copyTo(d *draft, finish func() error) error {
	c := &copier{source: f, target: d.db, changed: map[location]struct{}{}}
	f.writing.Lock()
	f.copiers[c] = struct{}{}
	f.writing.Unlock()
	defer func() {
		f.writing.Lock()
		defer f.writing.Unlock()
		delete(f.copiers, c)
	}()

	for _, bucket := range f.schema.Buckets {
		if err := c.copyBucket(bucket); err != nil {
			return err
		}
	}
	if _, err := f.schema.verifyOpen(d.db); err != nil {
		return err
	}
	if err := c.catchUp(); err != nil {
		return err
	}

	f.writing.Lock()
	defer f.writing.Unlock()
	if err := c.copyKeys(c.changed); err != nil || finish == nil {
		return err
	}
	return finish()
}

func (c *copier) copyBucket(bucket string) error {
	exists := false // A file of an older format lacks some, and so must its copy.
	err := c.source.View(func(tx *Tx) error {
		exists = tx.HasBucket(bucket)
		return nil
	})
	if err != nil || !exists {
		return err
	}
	err = c.target.Update(func(bolt *bbolt.Tx) error {
		_, err := bolt.CreateBucket([]byte(bucket))
		return err
	})

	from := []byte{}
	for err == nil && from != nil {
		from, err = c.copyChunk(bucket, from)
		c.source.schema.reached(chunkCopied)
	}
	return err
}

// copyChunk copies some entries from a key onwards. It returns the next key, or nil at the bucket's end.
func (c *copier) copyChunk(bucket string, from []byte) (next []byte, err error) {
	var chunk []entry
	err = c.source.View(func(tx *Tx) error {
		size := 0
		cursor := tx.open(bucket).Cursor()
		for k, sealed := cursor.Seek(from); k != nil; k, sealed = cursor.Next() {
			if size >= maxChunkBytes || len(chunk) == maxChunkEntries {
				next = bytes.Clone(k)
				break
			}
			chunk = append(chunk, entry{location{bucket, string(k)}, bytes.Clone(sealed)})
			size += len(k) + len(sealed)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return next, c.write(chunk, 1) // Keys come in order, so pages can be filled.
}

// catchUp copies what has changed, again and again, until little has.
func (c *copier) catchUp() error {
	for range maxCatchUps {
		c.source.writing.Lock()
		changed := c.changed
		c.changed = map[location]struct{}{}
		c.source.writing.Unlock()

		if err := c.copyKeys(changed); err != nil {
			return err
		}
		c.source.schema.reached(changesCopied)
		if c.countChanged() <= maxPausedKeys {
			break
		}
	}
	return nil
}

func (c *copier) countChanged() int {
	c.source.writing.Lock()
	defer c.source.writing.Unlock()
	return len(c.changed)
}

// copyKeys gives keys in the draft the values that they have in the file now.
func (c *copier) copyKeys(keys map[location]struct{}) error {
	// Keys in order share pages, so fewer are written.
	sorted := slices.SortedFunc(maps.Keys(keys), func(a, b location) int {
		return cmp.Or(cmp.Compare(a.bucket, b.bucket), cmp.Compare(a.key, b.key))
	})
	for some := range slices.Chunk(sorted, 2*maxPausedKeys) {
		chunk := make([]entry, len(some))
		err := c.source.View(func(tx *Tx) error {
			for i, at := range some {
				tx.Read(at.bucket, []byte(at.key)) // This checks it, as the draft's own check is past.
				chunk[i] = entry{at, bytes.Clone(tx.open(at.bucket).Get([]byte(at.key)))}
			}
			return nil
		})
		if err != nil {
			return err
		}
		if err := c.write(chunk, bbolt.DefaultFillPercent); err != nil {
			return err
		}
	}
	return nil
}

// write commits a chunk to the draft. Each is synced, since a mass of unsynced pages would hold up the live file's next sync.
func (c *copier) write(chunk []entry, fill float64) error {
	if len(chunk) == 0 {
		return nil
	}
	return c.target.Update(func(bolt *bbolt.Tx) error {
		for _, e := range chunk {
			bucket := bolt.Bucket([]byte(e.bucket))
			bucket.FillPercent = fill
			if err := set(bucket, []byte(e.key), e.value); err != nil {
				return err
			}
		}
		return nil
	})
}

// noteChanges tells the copies under way which keys a transaction wrote. The caller holds writing.
func (f *File) noteChanges(tx *Tx) {
	for c := range f.copiers {
		for _, old := range tx.undo {
			c.changed[location{old.bucket, string(old.key)}] = struct{}{}
		}
	}
}
