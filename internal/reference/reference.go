// Package reference finds the outside data that conformance tests compare against.
package reference

import (
	"compress/gzip"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"testing"
)

const variable = "POKEBOT_REFERENCE_DATA"

// Available reports whether a reference folder is named, and is to be used.
func Available() bool { return os.Getenv(variable) != "" && !testing.Short() }

// Path locates a file in the reference folder, and skips the test when no folder is named, or with -short.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv(variable)
	if folder == "" {
		tb.Skipf("%s is unset, so there is no %s to compare against", variable, name)
	}
	if testing.Short() {
		tb.Skipf("-short leaves out the comparison with %s", name)
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

// CSV reads every row of a .csv or .csv.gz reference file, the header included.
func CSV(tb testing.TB, name string) [][]string {
	tb.Helper()
	file, err := os.Open(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()

	var text io.Reader = file
	if filepath.Ext(name) == ".gz" {
		if text, err = gzip.NewReader(file); err != nil {
			tb.Fatal(err)
		}
	}
	rows, err := csv.NewReader(text).ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	return rows
}
