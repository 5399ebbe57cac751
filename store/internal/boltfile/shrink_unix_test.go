//go:build unix

package boltfile

import (
	"os"
	"testing"
)

func TestOnlyAFileWithNoNameIsShrunk(t *testing.T) {
	file, err := os.Create(tempPath(t))
	check(t, err)
	defer file.Close()
	check(t, file.Truncate(5*shrinkStep))
	sizeAfterShrinking := func() int64 {
		shrink(file)
		info, err := file.Stat()
		check(t, err)
		return info.Size()
	}
	equal(t, "size with a name", sizeAfterShrinking(), 5*shrinkStep)
	check(t, os.Remove(file.Name()))
	equal(t, "size without", sizeAfterShrinking(), 2*shrinkStep)
}
