package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/sprites/spritetest"
)

// population is so many members that none of them is told to slow down.
const population = 5000

// target is a bot's process, with a fake Discord and a folder of its own.
type target struct {
	discord *fakediscord.Server
	// sprites is an origin of made-up ones.
	sprites *httptest.Server
	process *exec.Cmd
	members []fakediscord.Member
	turn    atomic.Int64
	log     lineCounter
}

// lineCounter passes the bot's log on, and counts its lines.
type lineCounter struct{ lines atomic.Int64 }

func (c *lineCounter) Write(text []byte) (int, error) {
	c.lines.Add(int64(bytes.Count(text, []byte("\n"))))
	return os.Stderr.Write(text)
}

func launchPokebot(program string) (*target, error) {
	return launch(program, func(string) []string { return []string{"serve"} })
}

func launch(program string, arguments func(address string) []string) (*target, error) {
	folder, err := os.MkdirTemp("", "pokebot-load")
	if err != nil {
		return nil, err
	}
	t := &target{discord: fakediscord.New(fakediscord.Config{NullLists: true})} // The baseline is plain discordgo.
	for n := range population {
		t.members = append(t.members, t.discord.Member("trainer"+strconv.Itoa(n)))
	}
	if program, err = filepath.Abs(program); err != nil {
		return nil, err
	}
	t.sprites = httptest.NewServer(spritetest.Origin)
	t.process = exec.Command(program, arguments(t.discord.URL)...)
	t.process.Dir, t.process.Stderr = folder, &t.log
	t.process.Env = []string{
		"DISCORD_TOKEN=" + fakediscord.Token, "DISCORD_API_URL=" + t.discord.URL,
		"POKEBOT_HTTP_ADDR=127.0.0.1:0", "POKEBOT_SPRITES=" + t.sprites.URL,
	}
	out, err := t.process.StdoutPipe()
	if err == nil {
		err = t.process.Start()
	}
	if err == nil { // Its first line says that it is online.
		_, err = bufio.NewReader(out).ReadString('\n')
	}
	if err != nil {
		os.RemoveAll(folder)
		return nil, fmt.Errorf("starting %s: %w", program, err)
	}
	return t, nil
}

// interrupt lets the bot finish what it is doing.
func (t *target) interrupt() {
	_ = t.process.Process.Signal(os.Interrupt) // It fails only if the process has ended.
	_ = t.process.Wait()
}

func (t *target) stop() {
	_ = t.process.Process.Kill() // It fails only if the process has ended.
	_ = t.process.Wait()
	t.discord.Close()
	t.sprites.Close()
	os.RemoveAll(t.process.Dir)
}

// next gives the members in turn, each with a number that no other turn has.
func (t *target) next() (fakediscord.Member, int) {
	n := int(t.turn.Add(1))
	return t.members[n%population], n
}
