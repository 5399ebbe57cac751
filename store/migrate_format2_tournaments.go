package store

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
)

// liveTournamentKind is the kind that format 2 gave live tournaments. Those of every format now have tournamentKind.
const liveTournamentKind = "cup"

// format2Tournament is the state of a knockout of either kind.
type format2Tournament struct {
	Format  Format         `json:"format"`
	Mode    battle.Mode    `json:"mode"`
	Size    int            `json:"size"`
	Bracket league.Bracket `json:"bracket"`
	// One of these lists the battles of the bouts in order, leaving out the byes. A bout that has had none has zero, or is past the end.
	Classic []ID `json:"matches"`
	Live    []ID `json:"battles"`
	// These go by seat, and only a live tournament has them.
	Present []bool `json:"present"`
	Gone    []bool `json:"gone"`
}

// format3Tournament has as much of a tournament's state as format 2 can fill.
type format3Tournament struct {
	System   league.System       `json:"system"`
	BestOf   int                 `json:"best_of"`
	Format   Format              `json:"format"`
	Mode     battle.Mode         `json:"mode"`
	Size     int                 `json:"size,omitempty"`
	Draw     league.Tournament   `json:"draw,omitzero"`
	Entrants []format3Attendance `json:"entrants,omitempty"`
	Meetings []format3Meeting    `json:"meetings,omitempty"`
	Battles  []format3Fight      `json:"battles,omitempty"`
	Called   []int               `json:"called,omitempty"`
}

type format3Attendance struct {
	Came bool `json:"came,omitempty"`
}

type format3Meeting struct {
	Due    time.Time    `json:"due,omitzero"`
	Came   [2]time.Time `json:"came,omitzero"`
	Battle ID           `json:"battle,omitempty"`
}

type format3Fight struct {
	ID     ID  `json:"id"`
	Round  int `json:"round"`
	Bout   int `json:"bout"`
	Winner int `json:"winner"`
}

// migrateTournaments gives every tournament the one kind and the one shape of state.
func migrateTournaments(tx *Tx) {
	// A tournament is open or will expire, so the games that are kept for good need not be read.
	var ids []ID
	for _, entry := range slices.Concat(tx.keys(deadlines, nil), tx.keys(expiries, nil)) {
		ids = append(ids, entry.id())
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		room, _ := rooms.get(tx, id.key())
		if room.Kind != tournamentKind && room.Kind != liveTournamentKind {
			continue
		}
		var old format2Tournament
		if room.Kind == liveTournamentKind {
			old.Format = FormatLive
		}
		room.Kind = tournamentKind
		// One that was stopped may have no state, and is never read.
		if json.Unmarshal(room.State, &old) == nil {
			room.State = tx.encode(old.convert(room))
		}
		rooms.put(tx, id.key(), room)
	}
}

func (old format2Tournament) convert(room Room) format3Tournament {
	t := format3Tournament{System: league.Knockout, BestOf: 1, Format: old.Format, Mode: old.Mode, Size: old.Size}
	if old.Bracket == nil {
		return t
	}
	t.Draw = league.Tournament{System: league.Knockout, BestOf: 1, Bracket: old.Bracket}
	t.Entrants = make([]format3Attendance, len(room.Seats))
	t.Meetings = make([]format3Meeting, len(old.Bracket.Round()))
	running, live := room.Phase == PhaseRunning, old.Format == FormatLive
	for entrant, seat := range room.Seats {
		gone := running && (live && old.Gone[entrant] || !live && seat.Pick == nil)
		t.Draw.Seeds = append(t.Draw.Seeds, entrant)
		t.Draw.Dropped = append(t.Draw.Dropped, gone)
		// Those that are over gave no points, so nobody counts as having come to them.
		t.Entrants[entrant].Came = running && !gone && (!live || old.Present[entrant] || old.hasWon(entrant))
	}
	t.addBattles(slices.Concat(old.Classic, old.Live), running)
	for i, bout := range old.Bracket.Round() {
		t.Meetings[i].Due = room.Due
		for side, entrant := range bout.Entrants {
			if !running || !live || bout.Winner != league.Undecided {
				break
			}
			t.Called = append(t.Called, entrant)
			if old.Present[entrant] {
				t.Meetings[i].Came[side] = room.Due.Add(-room.Clock)
			}
		}
	}
	return t
}

func (old format2Tournament) hasWon(entrant int) bool {
	return slices.ContainsFunc(slices.Concat(old.Bracket...), func(b league.Bout) bool { return b.Winner == entrant && !b.IsBye() })
}

// addBattles finds the bout of each of format 2's battles.
func (t *format3Tournament) addBattles(ids []ID, running bool) {
	for round, bouts := range t.Draw.Bracket {
		for i := range bouts {
			bout := &bouts[i]
			if bout.IsBye() || len(ids) == 0 {
				continue
			}
			id := ids[0]
			ids = ids[1:]
			switch {
			case id == 0:
				continue
			case bout.Winner == league.Undecided:
				t.Meetings[i].Battle = id
			default:
				bout.Wins[bout.Side(bout.Winner)] = 1
			}
			t.Battles = append(t.Battles, format3Fight{ID: id, Round: round, Bout: i, Winner: bout.Winner})
			for _, entrant := range bout.Entrants {
				t.Entrants[entrant].Came = running && !t.Draw.Dropped[entrant]
			}
		}
	}
}
