//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeUpgradesAFileThatAPowerCutLeft(t *testing.T) {
	h := newHost(t)
	old, err := os.ReadFile("../../store/testdata/format1.bolt")
	if err != nil {
		t.Fatal(err)
	}
	const pageSize, root, commit = 4096, 32, 64 // in the fixture's two header pages
	olderHeader := 0
	if old[commit] > old[pageSize+commit] {
		olderHeader = pageSize
	}
	old[olderHeader+root] ^= 1
	h.write("pokebot.db", old)
	h.run(true, "a header page is damaged", "check")

	bot := h.start("POKEBOT_BACKUP_DIR=elsewhere")
	h.stop(bot)
	for _, want := range []string{"a header page is damaged", "upgrading the database"} {
		if !strings.Contains(bot.log.String(), want) {
			t.Errorf("missing %q in:\n%s", want, &bot.log)
		}
	}
	copies, _ := filepath.Glob(filepath.Join(h.folder, "elsewhere", "pokebot-*.format1.db"))
	if len(copies) != 1 {
		t.Fatalf("copies of the old file: %q", copies)
	}
	h.run(true, "Restored", "restore", copies[0])
}
