package store

import (
	"maps"

	"github.com/pokebot/pokebot/engine/battle"
)

// Export is all that is stored about one user. It leaves out others' secrets.
type Export struct {
	UserID  string           `json:"user_id"`
	Saved   User             `json:"saved"`
	Records []ExportedRecord `json:"records"`
	Battles []Match          `json:"battles"`
	// Challenges are those that the user made or was named in.
	Challenges  []Challenge  `json:"challenges"`
	PokerGames  []PokerGame  `json:"poker_games"`
	Standings   []Standing   `json:"standings"`
	Tournaments []Tournament `json:"tournaments"`
	Memos       []Memo       `json:"memos,omitempty"`
}

// ExportedRecord is a record with what it is of.
type ExportedRecord struct {
	Server string `json:"server"`
	Game   Game   `json:"game"`
	Record
	// Against is by opponent's id.
	Against map[string]Tally `json:"against"`
}

// exportList is one of the lists in an [Export].
type exportList struct {
	// field and omitEmpty are as in the list's JSON tag.
	field     string
	omitEmpty bool
	// index is a bucket whose keys start with a user.
	index bucket
	// read returns the entry that one of those keys leads to, if there is one.
	read func(tx *Tx, user string, k key) (any, bool)
}

// exportLists has every list in an [Export]. Battles are last, so that the first part of a long export has all the rest.
var exportLists = []exportList{
	{field: "records", index: bucket(records), read: untyped(exportRecord)},
	{field: "challenges", index: bucket(involvements), read: untyped(exportChallenge)},
	{field: "poker_games", index: bucket(involvements), read: untyped(exportPokerGame)},
	{field: "standings", index: bucket(standings), read: untyped(exportStanding)},
	{field: "tournaments", index: bucket(involvements), read: untyped(exportTournament)},
	{field: "memos", index: bucket(memos), read: untyped(exportMemo), omitEmpty: true},
	{field: "battles", index: history, read: untyped(exportBattle)},
}

// Export gathers a user's data from every server. [Store.WriteExport] suits a long history better.
func (tx *Tx) Export(user string) Export {
	return Export{
		UserID:      user,
		Saved:       tx.User(user),
		Records:     collect(tx, user, bucket(records), exportRecord),
		Battles:     collect(tx, user, history, exportBattle),
		Challenges:  collect(tx, user, bucket(involvements), exportChallenge),
		PokerGames:  collect(tx, user, bucket(involvements), exportPokerGame),
		Standings:   collect(tx, user, bucket(standings), exportStanding),
		Tournaments: collect(tx, user, bucket(involvements), exportTournament),
		Memos:       collect(tx, user, bucket(memos), exportMemo),
	}
}

// exportReader returns what a user may see of the thing that one of their keys leads to.
type exportReader[T any] func(tx *Tx, user string, k key) (T, bool)

func untyped[T any](read exportReader[T]) exportReader[any] {
	return func(tx *Tx, user string, k key) (any, bool) { return read(tx, user, k) }
}

func collect[T any](tx *Tx, user string, index bucket, read exportReader[T]) []T {
	var list []T
	for k := range tx.ascend(index, keyOf(user), keyOf(user)) {
		if value, ok := read(tx, user, k); ok {
			list = append(list, value)
		}
	}
	return list
}

func exportRecord(tx *Tx, user string, k key) (ExportedRecord, bool) {
	record, found := records.get(tx, k)
	parts := k.parts(3)
	exported := ExportedRecord{Server: parts[1], Game: Game(parts[2]), Record: record, Against: map[string]Tally{}}
	for pair := range tx.ascend(bucket(rivalries), k, k) {
		opponent := pair.parts(4)[3]
		if r, found := tx.rivalry(user, exported.Server, exported.Game, opponent); found {
			exported.Against[opponent] = r.Tally
		}
	}
	return exported, found
}

func exportBattle(tx *Tx, user string, k key) (Match, bool) {
	if tx.erased(user, k.id()) {
		return Match{}, false
	}
	return tx.Match(k.id())
}

func exportChallenge(tx *Tx, user string, k key) (Challenge, bool) {
	c, found := tx.Challenge(k.id())
	if c.Challenger.ID != user && c.Battle != nil {
		c.Battle.Pick = battle.Entry{}
	}
	return c, found && c.involves(user)
}

func exportPokerGame(tx *Tx, user string, k key) (PokerGame, bool) {
	g, found := tx.PokerGame(k.id())
	for seat := range g.Seats {
		g.Seats[seat].Reserve = nil
		if !g.Seats.Done() && g.Players[seat].ID != user {
			g.Seats[seat].Hand = nil
		}
	}
	return g, found && g.involves(user)
}

func exportStanding(tx *Tx, _ string, k key) (Standing, bool) { return standings.get(tx, k) }

func exportTournament(tx *Tx, user string, k key) (Tournament, bool) {
	t, found := tx.Tournament(k.id())
	maps.DeleteFunc(t.Picks, func(entrant string, _ battle.Entry) bool { return entrant != user })
	return t, found && t.involves(user)
}

func exportMemo(tx *Tx, _ string, k key) (Memo, bool) { return memos.get(tx, k) }
