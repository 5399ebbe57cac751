package store

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// exportBatch is how many entries of an index one transaction reads for an export.
const exportBatch = 500

// ErrBadCursor is returned by [Store.WriteExport] for a cursor that it did not make.
var ErrBadCursor = errors.New("the export cannot go on from there")

// ExportQuery asks for one document of a user's export.
type ExportQuery struct {
	User string
	// Cursor is where an earlier document ended, or empty for the start.
	Cursor string
	// Full is asked after every batch of entries whether the document should end there.
	Full func() bool
	// State gives what the user may see of a room's state. With nil they see none.
	State func(Room) (any, error)
}

// WriteExport writes a user's [Export] as JSON, reading it in short transactions.
//
// If the document fills up, it returns a cursor, which is a short text that is safe in a button's id.
// Called with that cursor, it writes a document of the same shape with what comes next. At the end
// it returns none.
func (s *Store) WriteExport(w io.Writer, query ExportQuery) (next string, err error) {
	first, from, err := parseCursor(query.Cursor)
	if err != nil {
		return "", err
	}
	e := exportWriter{store: s, user: query.User, w: w, full: query.Full, state: query.State}
	if err := e.writeHead(); err != nil {
		return "", err
	}
	for i, list := range exportLists {
		e.written = 0
		if i >= first && next == "" {
			next, err = e.writeEntries(list, from)
			if err != nil {
				return "", err
			}
			from = nil
		}
		e.endList(list)
	}
	e.pending.WriteString("\n}")
	return next, e.flush()
}

// A cursor is a list's field, a dot, and the key to go on from without the user that it starts with.
func cursorAt(list exportList, from key) string {
	return list.field + "." + base64.RawURLEncoding.EncodeToString(from)
}

func parseCursor(cursor string) (list int, from key, err error) {
	if cursor == "" {
		return 0, nil, nil
	}
	field, encoded, _ := strings.Cut(cursor, ".")
	list = slices.IndexFunc(exportLists, func(l exportList) bool { return l.field == field })
	from, err = base64.RawURLEncoding.DecodeString(encoded)
	if list < 0 || err != nil {
		return 0, nil, ErrBadCursor
	}
	return list, from, nil
}

// exportWriter writes one document, indented as [json.MarshalIndent] would.
type exportWriter struct {
	store *Store
	user  string
	w     io.Writer
	full  func() bool
	state func(Room) (any, error)
	// pending is what has been encoded, and not yet passed to w.
	pending bytes.Buffer
	// written counts the entries of the current list.
	written int
	// started says that the document has an entry.
	started bool
}

func (e *exportWriter) flush() error {
	_, err := e.pending.WriteTo(e.w)
	return err
}

// encode adds a value that starts on a line with the given indentation, after the text before.
func (e *exportWriter) encode(before string, value any, indentation string) error {
	data, err := json.MarshalIndent(value, indentation, " ")
	e.pending.WriteString(before)
	e.pending.Write(data)
	return err
}

func (e *exportWriter) writeHead() error {
	return e.store.View(func(tx *Tx) error {
		return errors.Join(
			e.encode("{\n \"user_id\": ", e.user, " "),
			e.encode(",\n \"saved\": ", tx.User(e.user), " "),
		)
	})
}

// writeEntries writes a list from a key onwards. If the document fills up first, it returns a cursor.
func (e *exportWriter) writeEntries(list exportList, from key) (cursor string, err error) {
	for {
		values, next, err := e.readBatch(list, from)
		if err != nil {
			return "", err
		}
		// Asking only between entries means that no document comes out empty.
		if e.started && len(values) > 0 && e.full() {
			return cursorAt(list, from), nil
		}
		for _, value := range values {
			before := ",\n  "
			if e.written == 0 {
				before = fmt.Sprintf(",\n %q: [\n  ", list.field)
			}
			if err := e.encode(before, value, "  "); err != nil {
				return "", err
			}
			e.written++
			e.started = true
		}
		if err := e.flush(); err != nil || next == nil {
			return "", err
		}
		from = next
	}
}

// readBatch reads some of a list in one transaction. The next key is nil at the list's end.
func (e *exportWriter) readBatch(list exportList, from key) (values []any, next key, err error) {
	prefix := keyOf(e.user)
	err = e.store.View(func(tx *Tx) error {
		tx.exportState = e.state
		read := 0
		for k := range tx.ascend(list.index, prefix, slices.Concat(prefix, from)) {
			if read == exportBatch {
				next = slices.Clone(k[len(prefix):])
				break
			}
			read++
			if value, ok := list.read(tx, e.user, k); ok {
				values = append(values, value)
			}
		}
		return nil
	})
	return values, next, err
}

func (e *exportWriter) endList(list exportList) {
	switch {
	case e.written > 0:
		e.pending.WriteString("\n ]")
	case !list.omitEmpty:
		fmt.Fprintf(&e.pending, ",\n %q: null", list.field)
	}
}
