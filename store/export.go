package store

import (
	"encoding/json"
	"slices"
)

// Export is all that is stored about one user. It leaves out others' secrets.
type Export struct {
	UserID    string           `json:"user_id"`
	Saved     User             `json:"saved"`
	Records   []exportedRecord `json:"records"`
	Battles   []Battle         `json:"battles"`
	Standings []Standing       `json:"standings"`
	// Games are the rooms that name the user: challenges, sign-ups and games. No other player's pick is in them.
	Games    []Room   `json:"games,omitempty"`
	Memos    []Memo   `json:"memos,omitempty"`
	Trophies []Trophy `json:"trophies,omitempty"`
	// Placings are those in tournaments. ChampionIn has the servers where the user is the latest champion, or has the role of one.
	Placings   []EventPlacing  `json:"placings,omitempty"`
	ChampionIn []exportedTitle `json:"champion_in,omitempty"`
	// BuiltTeams have their names and nicknames.
	BuiltTeams []BuiltTeam `json:"built_teams,omitempty"`
	// BannedIn has the ids of the servers that have banned the user from their games.
	BannedIn []string `json:"banned_in,omitempty"`
}

// exportedRecord is a record with what it is of.
type exportedRecord struct {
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
	{field: "standings", index: bucket(standings), read: untyped(exportStanding)},
	{field: "built_teams", index: bucket(builtTeams), read: untyped(exportBuiltTeam), omitEmpty: true},
	{field: "memos", index: bucket(memos), read: untyped(exportMemo), omitEmpty: true},
	{field: "trophies", index: bucket(trophies), read: untyped(exportTrophy), omitEmpty: true},
	{field: "placings", index: bucket(eventPlacings), read: untyped(exportPlacing), omitEmpty: true},
	{field: "champion_in", index: championMembers, read: untyped(exportTitle), omitEmpty: true},
	{field: "banned_in", index: bans, read: untyped(exportBan), omitEmpty: true},
	{field: "games", index: roomMembers, read: untyped(exportRoom), omitEmpty: true},
	{field: "battles", index: history, read: untyped(exportBattle)},
}

// exportReader returns what a user may see of the thing that one of their keys leads to.
type exportReader[T any] func(tx *Tx, user string, k key) (T, bool)

func untyped[T any](read exportReader[T]) exportReader[any] {
	return func(tx *Tx, user string, k key) (any, bool) { return read(tx, user, k) }
}

func exportRecord(tx *Tx, user string, k key) (exportedRecord, bool) {
	record, found := records.get(tx, k)
	parts := k.parts(3)
	exported := exportedRecord{Server: parts[1], Game: Game(parts[2]), Record: record, Against: map[string]Tally{}}
	for pair := range tx.ascend(bucket(rivalries), k, k) {
		opponent := pair.parts(4)[3]
		if r, found := tx.rivalry(user, exported.Server, exported.Game, opponent); found {
			exported.Against[opponent] = r.Tally
		}
	}
	return exported, found
}

func exportBattle(tx *Tx, user string, k key) (Battle, bool) {
	if tx.erased(user, k.id()) {
		return Battle{}, false
	}
	return tx.Battle(k.id())
}

func exportStanding(tx *Tx, _ string, k key) (Standing, bool) { return standings.get(tx, k) }

// exportRoom leaves out the state unless the transaction has a way to take the secrets out of it.
func exportRoom(tx *Tx, user string, k key) (Room, bool) {
	room, _ := tx.Room(k.id())
	if !slices.Contains(room.Members(), user) {
		return Room{}, false
	}
	var state json.RawMessage
	if tx.exportState != nil {
		visible, err := tx.exportState(room)
		if err != nil {
			tx.fail(err)
		}
		if visible != nil {
			state = tx.encode(visible)
		}
	}
	room.State = state
	room.Messages = Messages{}
	for i := range room.Seats {
		if room.Seats[i].ID != user {
			room.Seats[i].Pick = nil
		}
	}
	return room, true
}

func exportBuiltTeam(tx *Tx, _ string, k key) (BuiltTeam, bool) { return builtTeams.get(tx, k) }

func exportMemo(tx *Tx, _ string, k key) (Memo, bool) { return memos.get(tx, k) }

func exportTrophy(tx *Tx, _ string, k key) (Trophy, bool) { return trophies.get(tx, k) }
