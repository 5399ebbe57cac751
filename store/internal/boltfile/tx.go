package boltfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"

	"go.etcd.io/bbolt"
)

// Tx is one transaction. It is valid only inside the function that was given it.
type Tx struct {
	bolt   *bbolt.Tx
	schema *Schema
	err    error
	// undo lets this transaction fail without failing the others in its commit.
	undo []overwritten
}

// overwritten is what a key held before a write: nil if nothing.
type overwritten struct {
	bucket     string
	key, value []byte
}

func (tx *Tx) run(f func(*Tx) error) error {
	err := guard(func() error { return f(tx) })
	// What f concluded from the zero values that follow a failure means nothing.
	return cmp.Or(tx.err, err)
}

// Fail notes a failure, unless there has been one. After it the transaction reads and writes nothing.
func (tx *Tx) Fail(err error) { tx.err = cmp.Or(tx.err, err) }

func (tx *Tx) revert() error {
	for _, old := range slices.Backward(tx.undo) {
		if err := set(tx.open(old.bucket), old.key, old.value); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) open(b string) *bbolt.Bucket { return tx.bolt.Bucket([]byte(b)) }

// HasBucket reports whether the file has a bucket.
func (tx *Tx) HasBucket(b string) bool { return tx.open(b) != nil }

// Read returns what is under a key, valid until the transaction ends.
func (tx *Tx) Read(b string, k []byte) ([]byte, bool) {
	if tx.err != nil {
		return nil, false
	}
	sealed := tx.open(b).Get(k)
	if sealed == nil {
		return nil, false
	}
	return tx.unseal(b, k, sealed)
}

// Write stores a value under a key. The caller must not change either afterwards.
func (tx *Tx) Write(b string, k []byte, value []byte) {
	tx.replace(b, k, binary.BigEndian.AppendUint32(value, checksum(k, value)))
}

// Remove deletes a key, if it is there.
func (tx *Tx) Remove(b string, k []byte) { tx.replace(b, k, nil) }

func (tx *Tx) replace(b string, k []byte, sealed []byte) {
	if tx.err != nil {
		return
	}
	opened := tx.open(b)
	if slices.Contains(tx.schema.AppendOnly, b) {
		opened.FillPercent = 1
	}
	old := opened.Get(k)
	if old == nil && sealed == nil {
		return
	}
	if err := set(opened, k, sealed); err != nil {
		tx.Fail(fmt.Errorf("writing to %s: %w", b, err))
		return
	}
	tx.undo = append(tx.undo, overwritten{b, k, bytes.Clone(old)})
}

func set(b *bbolt.Bucket, key, value []byte) error {
	if value == nil {
		return b.Delete(key)
	}
	return b.Put(key, value)
}

// Ascend yields the entries whose keys start with prefix, from the first key not below from.
// The bucket must not be changed meanwhile.
func (tx *Tx) Ascend(b string, prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func([]byte, []byte) bool) {
		cursor := tx.open(b).Cursor()
		k, sealed := cursor.Seek(from)
		for tx.visit(b, prefix, k, sealed, yield) {
			k, sealed = cursor.Next()
		}
	}
}

// Descend is Ascend backwards, from the last key not above from.
func (tx *Tx) Descend(b string, prefix, from []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func([]byte, []byte) bool) {
		cursor := tx.open(b).Cursor()
		k, sealed := cursor.Seek(from)
		if k == nil {
			k, sealed = cursor.Last()
		} else if !bytes.Equal(k, from) {
			k, sealed = cursor.Prev()
		}
		for tx.visit(b, prefix, k, sealed, yield) {
			k, sealed = cursor.Prev()
		}
	}
}

func (tx *Tx) visit(b string, prefix, k []byte, sealed []byte, yield func([]byte, []byte) bool) bool {
	if k == nil || tx.err != nil || !bytes.HasPrefix(k, prefix) {
		return false
	}
	value, ok := tx.unseal(b, k, sealed)
	return ok && yield(k, value)
}

func (tx *Tx) unseal(b string, k []byte, sealed []byte) ([]byte, bool) {
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != checksum(k, sealed[:end]) {
		tx.Fail(fmt.Errorf("%w: an entry in %s fails its checksum", ErrDamaged, b))
		return nil, false
	}
	return sealed[:end], true
}

func checksum(k []byte, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(k), crc32.IEEETable, value)
}
