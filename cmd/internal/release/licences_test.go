package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLicencesAreCopiedHoweverTheyAreKept(t *testing.T) {
	t.Chdir("../../..")
	to := t.TempDir()
	if err := copyLicences(to, os.Environ()); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"golang.org/x/sys/LICENSE", "github.com/joho/godotenv/LICENCE",
		"github.com/prometheus/common/NOTICE", "github.com/golang/freetype/licenses/ftl.txt",
	} {
		if _, err := os.Stat(filepath.Join(to, name)); err != nil {
			t.Error(err)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	if err := copyLicencesOf(t.TempDir(), t.TempDir()); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("the error is %v, want one about the licence", err)
	}
}
