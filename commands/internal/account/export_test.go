package account

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/waits"
	"github.com/pokebot/pokebot/store"
)

var veteran = store.Person{ID: "30000000000000000001", Name: "veteran"}

// storeWithBattles returns a store in which the veteran has fought so many battles, and their ids.
func storeWithBattles(tb testing.TB, battles int) (*store.Store, []store.ID) {
	tb.Helper()
	db, err := store.Open(filepath.Join(tb.TempDir(), "pokebot.db"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	teams := battle.ClassicTeams()
	var ids []store.ID
	for len(ids) < battles && err == nil {
		err = db.Update(func(tx *store.Tx) error {
			for range min(battles-len(ids), 5000) {
				n := len(ids)
				opponent := store.Person{ID: strconv.Itoa(4e17 + n*7919%1000), Name: "trainer" + strconv.Itoa(n*7919%1000)}
				m := store.Battle{Server: "10000000000000000002", Played: time.Now(), Occasion: store.Rated, Players: [2]store.Person{veteran, opponent}}
				m.Setup = battle.Setup{Seed: uint64(n) * 0x9e3779b97f4a7c15, Entries: [2]battle.Entry{{Team: teams[n%len(teams)]}, {Team: teams[n/7%len(teams)]}}}
				ids = append(ids, tx.AddBattle(m, battle.Log{}).ID)
			}
			return nil
		})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return db, ids
}

func exportedBattles(tb testing.TB, file ui.File) (ids []store.ID) {
	tb.Helper()
	text, err := unpack(bytes.NewReader(file.Data))
	if err != nil {
		tb.Fatal(err)
	}
	var part store.Export
	if err := json.Unmarshal(text, &part); err != nil {
		tb.Fatal(err)
	}
	for _, m := range part.Battles {
		ids = append(ids, m.ID)
	}
	return ids
}

func exportRequest(ctx context.Context, user store.Person) *route.Request {
	return &route.Request{Context: ctx, User: user}
}

func TestALongExportComesInPartsAndSaysSo(t *testing.T) {
	db, want := storeWithBattles(t, 3500)
	exports := newExporter(db, game.NewHost(nil, nil))
	exports.fileSize = 1 // Every batch fills a file.

	var got []store.ID
	files := 0
	reply, err := exports.start(exportRequest(t.Context(), veteran))
	for ; err == nil; reply, err = exports.resume(exportRequest(t.Context(), veteran), nextPart(t, reply)) {
		for _, file := range reply.Files {
			files++
			if want := "pokebot-data-" + strconv.Itoa(files) + ".json.gz"; file.Name != want {
				t.Errorf("a file is named %s, want %s", file.Name, want)
			}
			got = append(got, exportedBattles(t, file)...)
		}
		complete := len(got) == len(want)
		if !reply.Private || len(reply.Files) > exportFilesPerMessage || strings.Contains(reply.Content, "all that I keep") != complete {
			t.Fatalf("after %d battles, %d files came with %q", len(got), len(reply.Files), reply.Content)
		}
		if len(reply.Rows) == 0 {
			break
		}
	}
	if err != nil || !slices.Equal(got, want) || files <= 2*exportFilesPerMessage {
		t.Errorf("%d of %d battles came in %d files: %v", len(got), len(want), files, err)
	}

	for _, next := range []exportPart{{}, {Part: 4}, {0, "battles.AA"}, {4, "nonsense"}} {
		if _, err := exports.resume(exportRequest(t.Context(), veteran), next); !errors.Is(err, errExportLapsed) {
			t.Errorf("going on from %v: %v", next, err)
		}
	}
}

func nextPart(t *testing.T, reply ui.Reply) exportPart {
	t.Helper()
	id := reply.Rows[0].Components[0].(discordgo.Button).CustomID
	if len(id) > 100 {
		t.Errorf("the button's id is too long: %s", id)
	}
	var next exportPart
	if _, err := fmt.Sscanf(id, "1/privacy/more/%d/%s", &next.Part, &next.Cursor); err != nil {
		t.Fatal(err)
	}
	return next
}

func TestAMemberHasOneExportAtATime(t *testing.T) {
	db, _ := storeWithBattles(t, 1)
	synctest.Test(t, func(t *testing.T) {
		exports := newExporter(db, game.NewHost(nil, nil))
		exports.running.TryAcquire(maxRunningExports) // Others have every turn.
		results := make(chan error)
		for _, user := range []store.Person{veteran, {ID: "2"}} {
			go func() {
				_, err := exports.start(exportRequest(t.Context(), user))
				results <- err
			}()
		}
		synctest.Wait()
		if _, err := exports.start(exportRequest(t.Context(), veteran)); err == nil || !strings.Contains(err.Error(), "still gathering") {
			t.Errorf("a second export: %v", err)
		}

		exports.running.Release(maxRunningExports)
		err := errors.Join(<-results, <-results)
		_, laterErr := exports.start(exportRequest(t.Context(), veteran))
		if err != nil || laterErr != nil {
			t.Errorf("the waiting exports: %v; a later one: %v", err, laterErr)
		}
	})
}

func TestExportsTakeNoTurnFromOddsAndTheCoach(t *testing.T) {
	db, _ := storeWithBattles(t, 1)
	// A pool with no places refuses all work.
	services := &route.Services{Store: db, Pool: new(route.Pool), Now: time.Now}
	var req route.Request
	if err := req.Decode(t.Context(), services, route.Interaction{Interaction: &discordgo.Interaction{User: &discordgo.User{ID: veteran.ID}}}); err != nil {
		t.Fatal(err)
	}
	reply, err := newExporter(db, game.NewHost(services, nil)).start(&req)
	if err != nil || len(reply.Files) != 1 || reply.Files[0].Name != "pokebot-data.json" {
		t.Errorf("with their pool full, an export got %q, %v", reply.Content, err)
	}
}

func BenchmarkExporting200000Battles(b *testing.B) {
	db, want := storeWithBattles(b, 200_000)
	runtime.GC()
	var reply ui.Reply
	var peakHeap atomic.Uint64
	write := func(n int) {
		if err := db.Update(func(tx *store.Tx) error { tx.PutUser(strconv.Itoa(n), store.User{}); return nil }); err != nil {
			b.Error(err)
		}
		if n%25 == 0 {
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			peakHeap.Store(max(peakHeap.Load(), memory.HeapAlloc))
		}
	}
	waits.Report(b, 500, write, func() {
		var err error
		if reply, err = newExporter(db, game.NewHost(nil, nil)).start(exportRequest(b.Context(), veteran)); err != nil {
			b.Error(err)
		}
	})

	battles, size := 0, 0
	for _, file := range reply.Files {
		battles += len(exportedBattles(b, file))
		size += len(file.Data)
		if len(file.Data) > 10<<20 {
			b.Errorf("%s has %d bytes", file.Name, len(file.Data))
		}
	}
	if battles != len(want) {
		b.Errorf("%d battles came with %q", battles, reply.Content)
	}
	b.ReportMetric(float64(len(reply.Files)), "files")
	b.ReportMetric(float64(size)/(1<<20), "sent-MiB")
	b.ReportMetric(float64(peakHeap.Load())/(1<<20), "peak-heap-MiB")
}
