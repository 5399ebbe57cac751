package store

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// A history has two shelves, so that showing it to others never means skipping private results.
const (
	publicShelf  = "public"
	privateShelf = "private"
)

// HistoryQuery asks for one page of a user's results in a server.
type HistoryQuery struct {
	User, Server string
	// WithPrivate adds the results that only the user may see.
	WithPrivate bool
	// From is the newest result to list. Zero starts from the newest of all.
	From ID
	// Size is the most results on a page.
	Size int
}

// HistoryPage lists results, the newest first.
type HistoryPage struct {
	Results []Result
	// Newer and Older are the From of the neighbouring pages, or zero where there is none.
	Newer, Older ID
}

// History returns a page of results. It reads an index, and no result that is not on the page.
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
		if r, found := tx.Result(id); found {
			page.Results = append(page.Results, r)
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
