package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// A limit on the size of its files fails a process's writes as a full disk does, and needs no privilege.
func TestAFullDisk(t *testing.T) {
	h := newHost(t)
	ash, bot := h.discord.Member("ash"), h.start("POKEBOT_BACKUPS=0")
	leaveRoom := func(bytes uint64) {
		if err := unix.Prlimit(bot.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Skip("cannot limit the bot's files: ", err)
		}
	}
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "2 2 1"}))
	leaveRoom(0)
	h.says("My disk may be full")(ash.Command("team", fakediscord.Options{"lineup": "6 0 0"}))
	h.says("2 2 1")(ash.Command("profile", nil))
	leaveRoom(unix.RLIM_INFINITY)
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "0 0 6"}))
	h.stop(bot)
	h.run(true, "is sound", "check")
}

// withLittleRoom has the host's commands run with no room for a copy, which grows by a megabyte at a time.
func (h *host) withLittleRoom() {
	h.t.Helper()
	script := "#!/bin/sh\nulimit -f 1000\nexec " + h.command().Path + ` "$@"` + "\n"
	h.binary = filepath.Join(h.t.TempDir(), "cramped")
	// A file that another test's fork still has open for writing cannot be run.
	syscall.ForkLock.Lock()
	defer syscall.ForkLock.Unlock()
	must(h.t, os.WriteFile(h.binary, []byte(script), 0o700))
}

func TestCheckSeesThatBackupsHaveNoRoom(t *testing.T) {
	h := newHost(t)
	h.run(true, "Created", "init")
	h.run(true, "Backed up", "backup", "backups/pokebot-2020-01-01.db")
	h.run(true, "Backed up", "backup", "backups/pokebot-2020-01-02.db")

	h.withLittleRoom()
	bot := h.start()
	h.await("pokebot.db.trouble")
	h.run(false, "the daily backup failed", "check")
	h.stop(bot)
	expectFiles(t, filepath.Join(h.folder, "backups"), "pokebot-2020-01-02.db")
	h.run(false, "can each take one more copy", "check")

	h.binary = ""
	h.run(true, "a copy can be made now", "check")
	h.stop(h.start())
	h.run(true, "no failure", "check")
	expectFiles(t, filepath.Join(h.folder, "backups"), "pokebot-2020-01-02.db", filepath.Base(todaysBackup()))
}
