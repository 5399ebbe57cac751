//go:build unix

package boltfile

import (
	"os"
	"syscall"
)

const shrinkStep = 8 << 20

// shrink gives back the space of a replaced file in steps. Freeing it all at once would keep the
// file system busy, and hold up the live file's syncs. On any failure, closing it frees the rest.
func shrink(file *os.File) {
	info, err := file.Stat()
	if err != nil {
		return
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); !ok || stat.Nlink > 0 {
		return // It has another name, under which somebody may want it whole.
	}
	for size := info.Size() - shrinkStep; size > shrinkStep; size -= shrinkStep {
		if file.Truncate(size) != nil || file.Sync() != nil {
			return
		}
	}
}
