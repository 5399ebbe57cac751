package store

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// A history has two shelves, so that showing it to others never means skipping private matches.
const (
	publicShelf  = "public"
	privateShelf = "private"
)

// HistoryQuery asks for one page of a user's matches in a server.
type HistoryQuery struct {
	User, Server string
	// WithPrivate adds the matches that only the user may see.
	WithPrivate bool
	// From is the newest match to list. Zero starts from the newest of all.
	From ID
	// Size is the most matches on a page.
	Size int
}

// HistoryPage lists matches, and the rooms that are kept for good. Both are newest first.
type HistoryPage struct {
	Matches []Match
	Rooms   []Room
	// Newer and Older are the From of the neighbouring pages, or zero where there is none.
	Newer, Older ID
}

// History returns a page of matches. It reads an index, and no match that is not on the page.
func (tx *Tx) History(q HistoryQuery) HistoryPage {
	from := cmp.Or(q.From, math.MaxUint64)
	shelves := []string{publicShelf}
	if q.WithPrivate {
		shelves = append(shelves, privateShelf)
	}
	oldest := tx.erasedBefore(q.User)
	var older, newer []ID
	for _, shelf := range shelves {
		prefix := keyOf(q.User, q.Server, shelf)
		older = appendIDs(older, tx.descend(history, prefix, prefix.with(from)), q.Size+1)
		if from < math.MaxUint64 {
			newer = appendIDs(newer, tx.ascend(history, prefix, prefix.with(max(from+1, oldest))), q.Size)
		}
	}
	older = slices.DeleteFunc(older, func(id ID) bool { return id < oldest })
	slices.Sort(newer)
	slices.Sort(older)
	slices.Reverse(older)

	var page HistoryPage
	if len(newer) > 0 {
		page.Newer = newer[min(q.Size, len(newer))-1]
	}
	if len(older) > q.Size {
		older, page.Older = older[:q.Size], older[q.Size]
	}
	for _, id := range older {
		if m, ok := tx.Match(id); ok {
			page.Matches = append(page.Matches, m)
		} else if room, ok := tx.Room(id); ok {
			page.Rooms = append(page.Rooms, room)
		}
	}
	return page
}

// appendIDs adds the IDs that end the first keys, up to most of them.
func appendIDs(ids []ID, entries iter.Seq2[key, []byte], most int) []ID {
	for k := range entries {
		if most--; most < 0 {
			break
		}
		ids = append(ids, k.id())
	}
	return ids
}
