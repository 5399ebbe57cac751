package main

import (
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
