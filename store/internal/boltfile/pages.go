package boltfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// bbolt trusts the layout of its file. One flipped bit there can make it recurse or allocate until
// the process dies, or quietly lose a commit or the end of a page. So the layout is checked here,
// with ordinary reads, and not by bbolt, whose check also refuses a damaged spare header.
// The offsets are those of bbolt's file format, version 2.
const (
	headerSize  = 16 // a page: id (8), kind (2), count (2), further pages (4)
	elementSize = 16 // a branch: offset, key size (4 each), child (8); a leaf: flags, offset, key size, value size (4 each)
	bucketSize  = 16 // a bucket: root page (8), sequence (8), and then its only page if the root is 0

	branchPage, leafPage, metaPage, freelistPage = 0x01, 0x02, 0x04, 0x10
	holdsBucket                                  = 0x01
	longFreelist                                 = 0xffff
)

func u16(data []byte) uint64 { return uint64(binary.NativeEndian.Uint16(data)) }
func u32(data []byte) uint64 { return uint64(binary.NativeEndian.Uint32(data)) }
func u64(data []byte) uint64 { return binary.NativeEndian.Uint64(data) }

// pageWalk visits every page once. It panics at the first flaw, as does a slice of a page that
// passes the page's end, so it runs under guard.
type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	claimed  []bool
}

// verifyPages checks the layout of a file whose pages take up size bytes. It returns a warning if
// a header that is not needed is damaged.
func verifyPages(file io.ReaderAt, pageSize int, size int64) (warning string) {
	w := pageWalk{file, uint64(pageSize), make([]bool, size/int64(pageSize))}
	w.claim(0)
	w.claim(1)
	current, warning := currentHeader(w.read(0, 1), w.read(1, 1))
	w.freelist(w.page(u64(current[freelistOffset:])))
	w.tree(w.page(u64(current[rootOffset:])), false)
	expect(!slices.Contains(w.claimed, false), "a page is neither used nor free")
	return warning
}

func expect(sound bool, flaw string) {
	if !sound {
		panic(flaw)
	}
}

func (w pageWalk) claim(id uint64) {
	expect(id < uint64(len(w.claimed)) && !w.claimed[id], "a page is missing or used twice")
	w.claimed[id] = true
}

func (w pageWalk) page(id uint64) []byte {
	w.claim(id)
	page := w.read(id, 1)
	expect(u64(page) == id, "a page is out of place")
	further := u32(page[12:])
	if further == 0 {
		return page
	}
	for i := range further {
		w.claim(id + 1 + i)
	}
	return w.read(id, 1+further)
}

func (w pageWalk) read(id, pages uint64) []byte {
	data := make([]byte, pages*w.pageSize)
	if _, err := w.file.ReadAt(data, int64(id*w.pageSize)); err != nil {
		panic(fmt.Sprintf("page %d cannot be read: %v", id, err))
	}
	return data
}

func (w pageWalk) freelist(page []byte) {
	expect(u16(page[8:]) == freelistPage, "the list of free pages is missing")
	count, ids := u16(page[10:]), page[headerSize:]
	if count == longFreelist {
		count, ids = u64(ids), ids[8:]
	}
	for i := range count {
		w.claim(u64(ids[8*i:]))
	}
}

// tree checks a page and all below it, and returns its first and last keys.
func (w pageWalk) tree(page []byte, inline bool) (first, last []byte) {
	kind, count := u16(page[8:]), u16(page[10:])
	expect(kind == leafPage || kind == branchPage && !inline, "a page is of the wrong kind")
	// Keys and values follow the elements without a gap, which gives away a wrong count or size.
	next := headerSize + count*elementSize
	take := func(size uint64) []byte {
		next += size
		return page[next-size : next : next]
	}
	for i := range count {
		at := headerSize + i*elementSize
		var k, highest []byte
		if element := page[at:]; kind == branchPage {
			expect(at+u32(element) == next, "a key is out of place")
			k = take(u32(element[4:]))
			var lowest []byte
			lowest, highest = w.tree(w.page(u64(element[8:])), false)
			expect(bytes.Equal(k, lowest), "an index does not match its page")
		} else {
			expect(at+u32(element[4:]) == next, "an entry is out of place")
			k = take(u32(element[8:]))
			highest = k
			if value := take(u32(element[12:])); u32(element)&holdsBucket != 0 {
				w.bucket(value)
			}
		}
		if i == 0 {
			first = k
		}
		expect(bytes.Compare(last, k) < 0, "keys are out of order")
		last = highest
	}
	if inline {
		expect(next == uint64(len(page)), "a bucket has lost entries")
	} else {
		expect(count > 0, "a page has lost its entries")
	}
	return first, last
}

func (w pageWalk) bucket(value []byte) {
	if root := u64(value); root != 0 {
		w.tree(w.page(root), false)
	} else {
		w.tree(value[bucketSize:], true)
	}
}
