package bot

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/plaintext"
)

// Discord's limits. Lengths are in characters.
const (
	maxContent = 2000
	maxPings   = 100
	maxNonce   = 25

	maxFiles           = 10
	maxFileBytes       = 10 << 20
	maxUploadBytes     = 24 << 20 // across all files; the whole request may have 25 MiB
	maxFileDescription = 1024

	maxEmbeds      = 10
	maxEmbedText   = 6000 // across all the embeds of a message
	maxTitle       = 256  // also an author's name and a field's
	maxDescription = 4096
	maxFields      = 25
	maxFieldValue  = 1024
	maxFooter      = 2048
	maxAddress     = 2048

	maxRows             = 5
	maxButtons          = 5 // in a row
	maxID               = 100
	maxButtonLabel      = 80
	maxLink             = 512
	maxEntries          = 25 // in a menu or among suggestions
	maxEntryText        = 100
	maxMenuPlaceholder  = 150
	maxFormLabel        = 45 // also a form's title
	maxInputPlaceholder = 100
	maxInput            = 4000
)

// filler stands where Discord insists on text and there is none.
const filler = "\u200b"

// enforceLimits returns a copy of reply that is within Discord's limits, and names the parts it had to change.
// Words are clipped. Ids and values never are, since a clipped one would mean something else: what
// carries them is left out. Follow-ups are fitted when their turn comes.
func enforceLimits(reply commands.Reply) (fitted commands.Reply, changed []string) {
	e := enforcer{embedRoom: maxEmbedText, uploadRoom: maxUploadBytes, ids: make([]string, 0, maxButtons*len(reply.Rows))}
	fitted = commands.Reply{Kind: reply.Kind, Private: reply.Private}
	switch reply.Kind {
	case commands.ReplyChoices:
		fitted.Choices = keep(&e, "choices", reply.Choices, maxEntries, e.choice)
	case commands.ReplyForm:
		fitted.FormID = reply.FormID
		fitted.FormTitle = e.required("form title", reply.FormTitle, maxFormLabel)
		fitted.Rows = e.formRows(reply.Rows)
	case commands.ReplyAck: // It shows nothing.
	case commands.ReplyMessage, commands.ReplyUpdate:
		fitted.Content = e.text("content", reply.Content, maxContent)
		fitted.Ping = e.pings(reply.Ping)
		fitted.Files = keep(&e, "files", reply.Files, maxFiles, e.file)
		fitted.Embeds = keep(&e, "embeds", reply.Embeds, maxEmbeds, e.embed)
		fitted.Rows = keep(&e, "rows", reply.Rows, maxRows, e.row)
	}
	return fitted, e.changed
}

// enforcer holds what one reply has used so far.
type enforcer struct {
	changed    []string
	embedRoom  int
	uploadRoom int
	fileNames  []string
	ids        []string
}

func (e *enforcer) note(part string) {
	if !slices.Contains(e.changed, part) {
		e.changed = append(e.changed, part)
	}
}

// keep returns the first items, up to limit, that enforce can make acceptable.
func keep[T any](e *enforcer, part string, items []T, limit int, enforce func(T) (T, bool)) []T {
	kept := slices.Grow([]T(nil), min(len(items), limit))
	for _, item := range items {
		if len(kept) == limit {
			break
		}
		if fitted, ok := enforce(item); ok {
			kept = append(kept, fitted)
		}
	}
	if len(kept) < len(items) {
		e.note(part)
	}
	return kept
}

func (e *enforcer) text(part, text string, limit int) string {
	if len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text
	}
	e.note(part)
	return plaintext.Clip(text, limit)
}

func (e *enforcer) required(part, text string, limit int) string {
	if blank(text) {
		e.note(part)
		return filler
	}
	return e.text(part, text, limit)
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func (e *enforcer) pings(userIDs []string) []string {
	distinct := slices.Compact(slices.Sorted(slices.Values(userIDs)))
	return keep(e, "pings", distinct, maxPings, func(id string) (string, bool) {
		_, err := strconv.ParseUint(id, 10, 64)
		return id, err == nil
	})
}

func (e *enforcer) file(file commands.File) (commands.File, bool) {
	if file.Name == "" || len(file.Data) > min(maxFileBytes, e.uploadRoom) {
		return file, false
	}
	e.uploadRoom -= len(file.Data)
	e.fileNames = append(e.fileNames, file.Name)
	file.Description = e.text("file description", file.Description, maxFileDescription)
	return file, true
}
