//go:build unix

package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

// run runs a subcommand, which must succeed or fail as said and print want.
func (h *host) run(succeeds bool, want string, arguments ...string) {
	h.t.Helper()
	out, err := h.command(arguments...).CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(out), want) || strings.Contains(string(out), fakediscord.Token) {
		h.t.Fatalf("pokebot %s: %v, want %q in:\n%s", arguments, err, want, out)
	}
}

func (h *host) read(name string) []byte {
	h.t.Helper()
	data, err := os.ReadFile(filepath.Join(h.folder, name))
	if err != nil {
		h.t.Fatal(err)
	}
	return data
}

func (h *host) write(name string, data []byte) {
	h.t.Helper()
	if err := os.WriteFile(filepath.Join(h.folder, name), data, 0o600); err != nil {
		h.t.Fatal(err)
	}
}

// pair is two members, of whom the first wins every battle.
type pair struct {
	winner, loser fakediscord.Member
	// open is a challenge whose Accept has had no answer.
	open      *fakediscord.Message
	confirmed int
}

// play makes or accepts one challenge, and reports whether the bot answered.
func (p *pair) play(untilKilled context.Context, t *testing.T) bool {
	if p.open == nil {
		exchange, err := p.winner.Command("battle", fakediscord.Options{"opponent": p.loser})
		challenge, err := answerTo(untilKilled, exchange, err)
		if err == nil && len(challenge.Buttons()) > 0 {
			p.open = challenge
		}
		return p.open != nil
	}
	exchange, err := p.loser.Press(p.open, "Accept")
	answer, err := answerTo(untilKilled, exchange, err)
	if err != nil {
		return false
	}
	text := answer.Text()
	if strings.Contains(text, "Slow down") || strings.Contains(text, "very busy") {
		return false
	}
	if !strings.Contains(text, " wins") && !strings.Contains(text, "already accepted") {
		t.Errorf("a confirmed challenge was answered with: %s", text)
	}
	p.open, p.confirmed = nil, p.confirmed+1
	return true
}

// playUntil goes on past a missed deadline, which a bot that has just started on a slow machine may have.
func (p *pair) playUntil(untilKilled context.Context, t *testing.T, progress chan<- struct{}) {
	for untilKilled.Err() == nil {
		if p.play(untilKilled, t) {
			progress <- struct{}{}
		}
	}
}

// saveTeam tries again after a missed deadline.
func (h *host) saveTeam(member fakediscord.Member, lineup string) {
	h.t.Helper()
	exchange, err := member.Command("team", fakediscord.Options{"lineup": lineup})
	for tries := 1; err != nil && tries < 60; tries++ {
		exchange, err = member.Command("team", fakediscord.Options{"lineup": lineup})
	}
	h.says("saved")(exchange, err)
}

func TestKilledUnderLoadAgainAndAgain(t *testing.T) {
	h := newHostWith(t, fakediscord.Config{Deadline: 3 * time.Second})
	pairs := make([]*pair, 16)
	bot := h.start()
	for i := range pairs {
		pairs[i] = &pair{winner: h.discord.Member(fmt.Sprint("red", i)), loser: h.discord.Member(fmt.Sprint("blue", i))}
		h.saveTeam(pairs[i].winner, "1 0 0")
		h.saveTeam(pairs[i].loser, "0 1 0")
	}
	for round := range 6 {
		var members sync.WaitGroup
		untilKilled, noteKill := context.WithCancel(t.Context())
		t.Cleanup(noteKill)
		progress := make(chan struct{}, 10_000)
		for _, p := range pairs {
			members.Go(func() { p.playUntil(untilKilled, t, progress) })
		}
		for range 40 + 13*round {
			select {
			case <-progress:
			case <-time.After(time.Minute):
				t.Fatal("the bot stopped answering")
			}
		}
		_ = bot.Process.Kill()
		noteKill()
		_ = bot.Wait()
		bot = h.start()
		members.Wait()
	}
	for _, p := range pairs {
		for p.open != nil {
			p.play(t.Context(), t)
		}
	}
	h.stop(bot)

	db, err := store.Open(filepath.Join(h.folder, "pokebot.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	err = db.View(func(tx *store.Tx) error {
		for _, p := range pairs {
			won, lost := tx.Record(p.winner.ID, fakediscord.GuildID, store.Classic).Total, tx.Record(p.loser.ID, fakediscord.GuildID, store.Classic).Total
			page := tx.History(store.HistoryQuery{User: p.winner.ID, Server: fakediscord.GuildID, WithPrivate: true, Size: p.confirmed + 100})
			if stored := len(page.Results); won != (store.Tally{Wins: p.confirmed}) || lost != (store.Tally{Losses: p.confirmed}) || stored != p.confirmed {
				t.Errorf("%d battles were confirmed and %d stored, with records of %s and %s", p.confirmed, stored, won, lost)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestBackupAndRestore(t *testing.T) {
	h := newHost(t)
	ash := h.discord.Member("ash")
	h.run(false, "there is no database", "backup", "none.db")
	h.run(true, "will be created", "check")

	bot := h.start()
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "2 2 1"}))
	h.run(true, "Backed up", "backup", "elsewhere/live.db")
	h.run(false, "exists already", "backup", "elsewhere/live.db")
	h.run(false, "stop that one first", "restore", "elsewhere/live.db")
	h.run(true, "in use by a running bot", "check")
	h.says("saved")(ash.Command("team", fakediscord.Options{"lineup": "6 0 0"}))
	h.stop(bot)
	h.run(true, "Backed up", "backup", "stopped.db")
	h.read(todaysBackup())

	truncated := h.read("pokebot.db")[:10_000]
	h.write("pokebot.db", truncated)
	h.run(false, "pokebot restore", "serve")
	h.run(false, "pokebot restore", "check")
	h.run(false, "nothing has changed", "restore", ".env")
	h.run(true, "The old file is now", "restore", "elsewhere/live.db")
	kept, _ := filepath.Glob(filepath.Join(h.folder, "pokebot.db.*"))
	if len(kept) != 1 || !bytes.Equal(h.read(filepath.Base(kept[0])), truncated) {
		t.Errorf("beside the database are %q, want only the file that was replaced", kept)
	}
	h.run(true, "is sound", "check")

	bot = h.start()
	h.says("2 2 1")(ash.Command("profile", nil))
	h.stop(bot)
	if signIns := h.discord.SignIns(); len(signIns) != 2 {
		t.Errorf("%d sign-ins, want none from check", len(signIns))
	}
}

func TestFatalStartsNameTheCure(t *testing.T) {
	h := newHost(t)
	h.discord.Misbehave(fakediscord.Fault{When: fakediscord.AtSignIn, Close: 4004})
	h.run(false, "Reset Token", "serve")
	h.write(".env", bytes.Replace(h.read(".env"), []byte(fakediscord.Token), []byte(fakediscord.Token+"x"), 1))
	h.run(false, "Reset Token", "serve")
	h.run(false, "Reset Token", "check")
}

var listening = regexp.MustCompile(`"address":"(.*?)"`)

// address waits for a bot with JSON logs to say where it listens.
func (p *process) address() string {
	for ; ; time.Sleep(time.Millisecond) {
		if match := listening.FindStringSubmatch(p.log.String()); match != nil {
			return match[1]
		}
	}
}

func TestSignedInteractionsReachTheRouter(t *testing.T) {
	h := newHost(t)
	public, private, _ := ed25519.GenerateKey(nil)
	bot := h.start("POKEBOT_HTTP_ADDR=127.0.0.1:0", "POKEBOT_LOG_FORMAT=json", "DISCORD_PUBLIC_KEY="+hex.EncodeToString(public))
	const body = `{"id": "1", "token": "t", "type": 2, "user": {"id": "2"}, "data": {"name": "team", "options": [{"name": "lineup", "type": 3, "value": "2 3 1"}]}}`
	timestamp := fmt.Sprint(time.Now().Unix())
	for signed, want := range map[string]string{body: "Team saved: 2 3 1", "something else": "the signature is wrong"} {
		request, _ := http.NewRequest(http.MethodPost, "http://"+bot.address()+"/interactions", strings.NewReader(body))
		request.Header.Set("X-Signature-Timestamp", timestamp)
		request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(private, []byte(timestamp+signed))))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		answer, _ := io.ReadAll(response.Body)
		if response.Body.Close(); !strings.Contains(string(answer), want) {
			t.Errorf("want %q in: %s", want, answer)
		}
	}
	h.stop(bot)
	if signIns := h.discord.SignIns(); len(signIns) > 0 {
		t.Errorf("it opened the gateway: %v", signIns)
	}
}

func TestListenerBesideTheBot(t *testing.T) {
	h := newHost(t)
	bot := h.start("POKEBOT_HTTP_ADDR=127.0.0.1:0", "POKEBOT_LOG_FORMAT=json")
	address := bot.address()
	// eventually waits for a page, as the bot takes a moment to notice a cut link.
	eventually := func(path, want string) {
		t.Helper()
		var body []byte
		for end := time.Now().Add(time.Minute); !bytes.Contains(body, []byte(want)); time.Sleep(time.Millisecond) {
			response, err := http.Get("http://" + address + path)
			if err != nil || time.Now().After(end) {
				t.Fatalf("%s: %v, want %q in:\n%s", path, err, want, body)
			}
			body, _ = io.ReadAll(response.Body)
			response.Body.Close()
		}
	}
	h.write(".env", append(h.read(".env"), "POKEBOT_HTTP_ADDR="+address...))
	h.says("Mew")(h.discord.Member("ash").Command("pokedex", fakediscord.Options{"query": "mew"}))
	eventually("/Pikachu", "BaseAttack: 112")
	eventually("/metrics", `pokebot_interaction_seconds_count{kind="command"} 1`)
	h.run(true, "ok", "health")
	h.run(true, "the running bot listens at "+address, "check")

	h.discord.Misbehave(fakediscord.Fault{When: fakediscord.BeforeHello})
	h.discord.Disconnect()
	eventually("/readyz", "not connected")
	eventually("/healthz", "ok")
	eventually("/metrics", `pokebot_events_total{event="disconnected"} 1`)
	h.run(false, "not connected", "health")
	h.stop(bot)
}

func TestCheckFindsWhatWouldFailLater(t *testing.T) {
	h := newHost(t)
	sound := h.read(".env")
	for setting, want := range map[string]string{
		"DISCORD_GUILD_ID=42": "not in the server 42", "POKEBOT_BACKUP_DIR=.env": "point POKEBOT_BACKUP_DIR",
		"POKEBOT_DEX=none.json": "POKEBOT_DEX", "POKEBOT_HTTP_ADDR=127.0.0.1": "POKEBOT_HTTP_ADDR",
	} {
		h.write(".env", append(slices.Clone(sound), setting...))
		h.run(false, want, "check")
	}
	h.write(".env", append(sound, "POKEBOT_BACKUP=3\nDISCORD_GUILD_ID="+fakediscord.GuildID...))
	h.run(true, "ignoring POKEBOT_BACKUP in", "check")
}

func TestServeAndCheckSayWhenInteractionsWouldNotArrive(t *testing.T) {
	h := newHostWith(t, fakediscord.Config{PublicKey: strings.Repeat("ab", 32), InteractionsURL: "https://elsewhere.example/in"})
	h.run(false, "interactions go to https://elsewhere.example/in", "check")
	h.run(false, "interactions go to https://elsewhere.example/in", "serve")

	h.write(".env", append(h.read(".env"), "POKEBOT_HTTP_ADDR=127.0.0.1:0\nDISCORD_PUBLIC_KEY="+strings.Repeat("cd", 32)...))
	h.run(false, "DISCORD_PUBLIC_KEY is not the key", "check")
	h.run(false, "DISCORD_PUBLIC_KEY is not the key", "serve")
}

func TestServeAndCheckPrintThePathsInUse(t *testing.T) {
	h := newHost(t)
	folder, err := filepath.EvalSymlinks(h.folder)
	if err != nil {
		t.Fatal(err)
	}
	sound := h.read(".env")
	for typed, used := range map[string]string{
		`save$2024.db`:   `save.db`,
		`'save$2024.db'`: `save$2024.db`,
		`"data\v2.db"`:   `datav2.db`,
		`'data\v2.db'`:   `data\v2.db`,
	} {
		h.write(".env", append(slices.Clone(sound), "POKEBOT_DB="+typed...))
		database, backups := filepath.Join(folder, used), filepath.Join(folder, "backups")
		h.run(true, database+" will be created", "check")
		h.run(true, "backups go to "+backups, "check")

		bot := h.start()
		h.stop(bot)
		if want := "database=" + database + " backups=" + backups; !strings.Contains(bot.log.String(), want) {
			t.Errorf("for %s, want %q in:\n%s", typed, want, &bot.log)
		}
		h.read(used)
	}
}
