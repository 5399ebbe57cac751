package account

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

const (
	// maxPlainExport is safely under Discord's 10 MiB for a file. More JSON than this is packed.
	maxPlainExport = 8 << 20
	// A packed file ends with the batch that takes it past exportFileSize, so a message stays within
	// Discord's 24 MiB. That is also all that an export holds in memory.
	exportFileSize        = 7 << 20
	exportFilesPerMessage = 3
	// maxRunningExports is how many are made at once. The others wait their turn.
	maxRunningExports = 2
)

// exporter sends members their data. It has turns of its own, so that a long export delays no other command.
type exporter struct {
	store    *store.Store
	games    *game.Host
	fileSize int
	running  *semaphore.Weighted
	// members holds the ids of those whose export is waiting or running.
	members sync.Map
}

func newExporter(db *store.Store, games *game.Host) *exporter {
	return &exporter{store: db, games: games, fileSize: exportFileSize, running: semaphore.NewWeighted(maxRunningExports)}
}

// start answers /privacy export.
func (e *exporter) start(req *route.Request) (ui.Reply, error) { return e.send(req, 1, "") }

// resume answers the button under an export that did not fit in one message.
func (e *exporter) resume(req *route.Request, next exportPart) (ui.Reply, error) {
	if next.Part < 2 || next.Cursor == "" {
		return ui.Reply{}, errExportLapsed
	}
	return e.send(req, next.Part, next.Cursor)
}

// exportPart is where an export goes on.
type exportPart struct {
	Part   int
	Cursor string
}

var (
	exportRoute = route.New[route.None]("privacy/export")
	moreRoute   = route.New[exportPart]("privacy/more/{part}/{cursor}")
)

var errExportLapsed = route.Refuse("I cannot go on with that export. Type `/privacy export` to start again.").
	With(ui.Button("Start again", exportRoute.ID(route.None{})))

// send makes one message of an export, from the given part and cursor.
func (e *exporter) send(req *route.Request, firstPart int, cursor string) (ui.Reply, error) {
	if _, busy := e.members.LoadOrStore(req.User.ID, true); busy {
		return ui.Reply{}, route.Refuse("I am still gathering your data. It will come as the answer to your earlier request.")
	}
	defer e.members.Delete(req.User.ID)
	if err := e.running.Acquire(req.Context, 1); err != nil {
		return ui.Reply{}, err
	}
	defer e.running.Release(1)

	var files []ui.File
	for len(files) < exportFilesPerMessage {
		file, next, err := e.makeFile(req.Context, req.User.ID, firstPart+len(files), cursor)
		if errors.Is(err, store.ErrBadCursor) {
			return ui.Reply{}, errExportLapsed
		}
		if err != nil {
			return ui.Reply{}, err
		}
		files = append(files, file)
		cursor = next
		if cursor == "" {
			break
		}
	}
	return exportReply(files, firstPart, cursor), nil
}

// makeFile writes one part, and returns the cursor of the next if there is one.
func (e *exporter) makeFile(ctx context.Context, user string, part int, cursor string) (file ui.File, next string, err error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	plain := countingWriter{to: packer}
	next, err = e.store.WriteExport(&plain, store.ExportQuery{
		User:   user,
		Cursor: cursor,
		Full:   func() bool { return packed.Len() >= e.fileSize || ctx.Err() != nil },
		State:  func(room store.Room) (any, error) { return e.games.Export(room, user) },
	})
	if err := errors.Join(err, packer.Close(), ctx.Err()); err != nil {
		return ui.File{}, "", err
	}

	file = ui.File{Name: "pokebot-data.json.gz", ContentType: "application/gzip", Data: packed.Bytes()}
	switch {
	case part > 1 || next != "":
		file.Name = fmt.Sprintf("pokebot-data-%d.json.gz", part)
	case plain.count <= maxPlainExport:
		file = ui.File{Name: "pokebot-data.json", ContentType: "application/json"}
		file.Data, err = unpack(&packed)
	}
	return file, next, err
}

func unpack(packed io.Reader) ([]byte, error) {
	unpacker, err := gzip.NewReader(packed)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacker)
}

// countingWriter counts the bytes that pass through it.
type countingWriter struct {
	to    io.Writer
	count int
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.count += len(data)
	return w.to.Write(data)
}

// exportReply says what a message's files hold. If there is more, next is its cursor.
func exportReply(files []ui.File, firstPart int, next string) ui.Reply {
	reply := ui.Reply{Private: true, Files: files}
	lastPart := firstPart + len(files) - 1
	switch {
	case next != "":
		reply.Content = fmt.Sprintf("These are parts %d to %d of your data. **There is more** than one message can carry.", firstPart, lastPart)
		reply.Rows = ui.Rows(ui.Row(ui.Button("Send the next parts", moreRoute.ID(exportPart{lastPart + 1, next}))))
	case lastPart == 1:
		reply.Content = "This is all that I keep about you, from every server."
	case firstPart == 1:
		reply.Content = fmt.Sprintf("These %d files together are all that I keep about you, from every server.", lastPart)
	default:
		reply.Content = fmt.Sprintf("This is the rest. Parts 1 to %d together are all that I keep about you, from every server.", lastPart)
	}
	return reply
}
