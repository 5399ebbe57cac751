package boltfile

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
)

// headerPages returns where the older and the newer header of a file start.
func headerPages(data []byte) (older, newer int) {
	size := os.Getpagesize()
	if header(data).commit() < header(data[size:]).commit() {
		return 0, size
	}
	return size, 0
}

// eachOrder runs a test on a file whose first header is the older, and on one whose second is.
func eachOrder(t *testing.T, test func(path string, data []byte)) {
	path := closedFile(t, "value")
	for range 2 {
		data := readFile(t, path)
		test(path, data)
		check(t, os.WriteFile(path, data, 0o600))
		check(t, openAt(t, path).Close()) // Opening commits once.
	}
}

func TestEveryFlippedBitInAHeader(t *testing.T) {
	eachOrder(t, func(path string, data []byte) {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		check(t, err)
		defer file.Close()
		checkFlipped := func(at, bit int) (string, error) {
			_, err := file.WriteAt([]byte{data[at] ^ 1<<bit}, int64(at))
			check(t, err)
			warning, verdict := testSchema.Check(path)
			_, err = file.WriteAt(data[at:at+1], int64(at))
			check(t, err)
			return warning, verdict
		}

		older, newer := headerPages(data)
		for n := range 8 * (checksumOffset + 8) {
			at, bit := n/8, n%8
			warning, err := checkFlipped(older+at, bit)
			check(t, err)
			if at < headerSize {
				continue // No checksum covers this part, and nothing depends on it.
			}
			where := fmt.Sprintf("bit %d of byte %d", bit, at)
			equal(t, "warning for the older header's "+where, warning, spareHeaderWarning)
			_, err = checkFlipped(newer+at, bit)
			equal(t, "refusal for the newer header's "+where, errors.Is(err, ErrDamaged), true)
		}
	})
}

func TestOpeningMendsTheOlderHeader(t *testing.T) {
	for want, spoil := range map[string]func(page []byte){
		spareHeaderWarning: func(page []byte) { page[rootOffset] ^= 1 },
		lostHeaderWarning:  func(page []byte) { clear(page[:512]) },
	} {
		eachOrder(t, func(path string, data []byte) {
			data = slices.Clone(data)
			older, _ := headerPages(data)
			spoil(data[older:])
			check(t, os.WriteFile(path, data, 0o600))

			f := openAt(t, path)
			equal(t, "warning", f.Warning(), want)
			view(t, f, func(tx *Tx) { equal(t, "value", get(tx, "key"), "value") })
			check(t, f.Close())
			warning, err := testSchema.Check(path)
			check(t, err)
			equal(t, "warning afterwards", warning, "")
		})
	}
}
