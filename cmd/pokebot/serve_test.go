//go:build unix

package main

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/logtest"
)

// host is a folder in which the real binary runs against a fake Discord.
type host struct {
	t       *testing.T
	folder  string
	discord *fakediscord.Server
	// binary is the pokebot on the PATH, unless it is set.
	binary string
}

func newHost(t *testing.T) *host { return newHostWith(t, fakediscord.Config{Deadline: time.Minute}) }

func newHostWith(t *testing.T, cfg fakediscord.Config) *host {
	t.Parallel()
	h := &host{t: t, folder: t.TempDir(), discord: fakediscord.New(cfg)}
	t.Cleanup(h.discord.Close)
	settings := "DISCORD_TOKEN=Bot " + fakediscord.Token + "\nDISCORD_API_URL=" + h.discord.URL + "\nPOKEBOT_HTTP_ADDR=off\n"
	if err := os.WriteFile(filepath.Join(h.folder, ".env"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return h
}

func (h *host) command(arguments ...string) *exec.Cmd {
	cmd := exec.CommandContext(h.t.Context(), cmp.Or(h.binary, "pokebot"), arguments...)
	cmd.Dir, cmd.Env = h.folder, []string{"GORACE=atexit_sleep_ms=0", "POKEBOT_SPRITES=off"}
	return cmd
}

// process is a bot that is online.
type process struct {
	*exec.Cmd
	invite string
	log    logtest.Book
}

func (h *host) start(settings ...string) *process {
	h.t.Helper()
	p := &process{Cmd: h.command()}
	p.Env, p.Stderr = append(p.Env, settings...), &p.log
	out, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		h.t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if p.invite = lines.Text(); strings.HasPrefix(p.invite, "https://") {
			return p
		}
	}
	h.t.Fatalf("the bot ended with %v:\n%s", p.Wait(), &p.log)
	return nil
}

func (h *host) stop(p *process) {
	h.t.Helper()
	if err := p.Process.Signal(syscall.SIGTERM); err != nil {
		h.t.Fatal(err)
	}
	if err := p.Wait(); err != nil {
		h.t.Fatalf("after SIGTERM: %v\n%s", err, &p.log)
	}
}

// answerTo waits out a deferral, which the real binary makes whenever the machine is slow.
func answerTo(ctx context.Context, exchange *fakediscord.Exchange, err error) (*fakediscord.Message, error) {
	switch {
	case err != nil:
		return nil, err
	case exchange.Deferred(): // A public reply then comes after a private "Done."
		return exchange.AwaitLate(ctx, func(m *fakediscord.Message) bool { return m.Content != "Done." })
	default:
		return exchange.Message, nil
	}
}

// says unwraps a member's action, whose answer must contain want.
func (h *host) says(want string) func(*fakediscord.Exchange, error) *fakediscord.Message {
	return func(exchange *fakediscord.Exchange, err error) *fakediscord.Message {
		h.t.Helper()
		answer, err := answerTo(h.t.Context(), exchange, err)
		if err != nil {
			h.t.Fatal(err)
		}
		if !strings.Contains(answer.Text(), want) {
			h.t.Fatalf("missing %q in:\n%s", want, answer.Text())
		}
		return answer
	}
}

func TestServeAcrossARestart(t *testing.T) {
	h := newHost(t)
	ash, misty := h.discord.Member("ash"), h.discord.Member("misty")

	first := h.start()
	if !strings.Contains(first.invite, "client_id="+fakediscord.AppID) || !strings.Contains(first.invite, "permissions=274877959168") {
		t.Errorf("invite link: %s", first.invite)
	}
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "2 2 1"}))
	h.says("saved")(misty.Command("team", fakediscord.Options{"lineup": "0 2 1"}))
	challenge := h.says("challenges")(ash.Command("battle", fakediscord.Options{"opponent": misty}))

	if out, err := h.command("serve").CombinedOutput(); err == nil || !strings.Contains(string(out), "another pokebot is using it") {
		t.Errorf("a second bot on the same file: %v\n%s", err, out)
	}
	h.stop(first)

	second := h.start()
	h.says("ash wins")(misty.Press(challenge, "Accept"))
	h.says("0W 1L 0D")(misty.Command("profile", nil))
	h.stop(second)

	if intents := h.discord.Intents(); len(intents) != 2 || intents[0] != discordgo.IntentsNone {
		t.Errorf("identified with intents %v, want none, twice", intents)
	}
}
