package boltfile

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
)

// A file starts with two header pages, which commits overwrite in turn. So a power cut can spoil
// only the older one, and bbolt reads from the newest that is sound.
const (
	rootOffset     = headerSize + 16
	freelistOffset = headerSize + 32
	commitOffset   = headerSize + 48
	checksumOffset = headerSize + 56
)

const (
	spareHeaderWarning = "a header page is damaged, as a power cut can leave it, but no data is lost"
	lostHeaderWarning  = "a header page is unreadable, as a power cut can leave it; all is sound without it, but the very last change may be missing"
)

// header is one of the two header pages.
type header []byte

func (h header) commit() uint64 { return u64(h[commitOffset:]) }

func (h header) sound() bool {
	hash := fnv.New64a()
	hash.Write(h[headerSize:checksumOffset])
	return hash.Sum64() == u64(h[checksumOffset:])
}

// labelled reports whether the start of the page, which no checksum covers and bbolt does not need, is as it was written.
func (h header) labelled(id uint64) bool {
	return u64(h) == id && u16(h[8:]) == metaPage
}

// soundAs reports whether the header would be sound with another commit number.
func (h header) soundAs(commit uint64) bool {
	mended := slices.Clone(h)
	binary.NativeEndian.PutUint64(mended[commitOffset:], commit)
	return mended.sound()
}

// currentHeader chooses the header that bbolt reads from. It panics if the other is known to be
// newer, since going on would silently lose a commit that was confirmed.
func currentHeader(first, second header) (current header, warning string) {
	current, other := first, second
	if !first.sound() || second.sound() && second.commit() > first.commit() {
		current, other = second, first
	}
	expect(current.sound(), "both headers fail their checksums")
	if other.sound() {
		if !first.labelled(0) || !second.labelled(1) {
			return current, spareHeaderWarning
		}
		return current, ""
	}

	// The damage may be in the commit number itself, so the checksum is asked first.
	older, newer := current.commit()-1, current.commit()+1
	if other.soundAs(older) {
		return current, spareHeaderWarning
	}
	expect(!other.soundAs(newer) && other.commit() != newer, "its newest header fails its checksum")
	if other.commit() == older {
		return current, spareHeaderWarning
	}
	return current, lostHeaderWarning
}
