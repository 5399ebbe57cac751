package store

import (
	"iter"
	"slices"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// Tx is one transaction. It is valid only inside the function that was given it.
type Tx struct {
	file *boltfile.Tx
	// leftErasure says that this transaction began an erasure that is too long for it.
	leftErasure bool
	// marks are those of the erasures that it made.
	marks []erasureMark
	// exportState is [ExportQuery.State] while an export reads.
	exportState func(Room) (any, error)
}

// onFile lets a function of records run in a transaction of the file.
func onFile(run func(*Tx) error) func(*boltfile.Tx) error {
	return func(file *boltfile.Tx) error { return run(&Tx{file: file}) }
}

func (tx *Tx) fail(err error) { tx.file.Fail(err) }

// read returns what is under a key, valid until the transaction ends.
func (tx *Tx) read(b bucket, k key) ([]byte, bool) { return tx.file.Read(string(b), k) }

func (tx *Tx) write(b bucket, k key, value []byte) { tx.file.Write(string(b), k, value) }

func (tx *Tx) remove(b bucket, k key) { tx.file.Remove(string(b), k) }

// ascend yields the entries whose keys start with prefix, from the first key not below from.
// The bucket must not be changed meanwhile.
func (tx *Tx) ascend(b bucket, prefix, from key) iter.Seq2[key, []byte] {
	return withKeys(tx.file.Ascend(string(b), prefix, from))
}

// descend is ascend backwards, from the last key not above from.
func (tx *Tx) descend(b bucket, prefix, from key) iter.Seq2[key, []byte] {
	return withKeys(tx.file.Descend(string(b), prefix, from))
}

// keys lists those with a prefix, as copies that outlast changes to the bucket.
func (tx *Tx) keys(b bucket, prefix key) (keys []key) {
	for k := range tx.ascend(b, prefix, prefix) {
		keys = append(keys, slices.Clone(k))
	}
	return keys
}

// hasPrefix reports whether any key starts with prefix.
func (tx *Tx) hasPrefix(b bucket, prefix key) bool {
	for range tx.ascend(b, prefix, prefix) {
		return true
	}
	return false
}

func withKeys(entries iter.Seq2[[]byte, []byte]) iter.Seq2[key, []byte] {
	return func(yield func(key, []byte) bool) {
		entries(func(k, value []byte) bool { return yield(k, value) })
	}
}
