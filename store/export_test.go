package store

import (
	"bytes"
	"encoding/json"
	"io"
	"reflect"
	"testing"
)

func decoded[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	check(t, json.Unmarshal(text, &value))
	return value
}

func never() bool { return false }

func TestAWrittenExportHasTheFieldsOfAGatheredOne(t *testing.T) {
	equal(t, "lists, with the id and what is saved", len(exportLists)+2, reflect.TypeFor[Export]().NumField())
	s := openAt(t, copyOfFormat1(t))
	users := []string{"stranger", "100000000000002080", "100000000024846746", "100000000004680733"}
	update(t, s, func(tx *Tx) {
		tx.PutMemo(users[1], Memo{Topic: "form", Expires: noon})
		putTeam(t, tx, users[1], BuiltTeam{Name: "Rain"})
	})
	for _, user := range users {
		var written bytes.Buffer
		next, err := s.WriteExport(&written, ExportQuery{User: user, Full: never})
		check(t, err)
		equal(t, "cursor", next, "")
		view(t, s, func(tx *Tx) {
			gathered, err := json.MarshalIndent(tx.Export(user), "", " ")
			check(t, err)
			equal(t, "fields", decoded[any](t, written.Bytes()), decoded[any](t, gathered))
			equal(t, "length", written.Len(), len(gathered))
		})
	}
}

func TestThePartsOfAnExportAddUp(t *testing.T) {
	s := openAt(t, tempPath(t))
	playMany(t, s, 3*exportBatch, 7)
	var want Export
	view(t, s, func(tx *Tx) { want = tx.Export(leaver.ID) })

	got := Export{UserID: leaver.ID}
	for cursor, more := "", true; more; more = cursor != "" {
		var text bytes.Buffer
		var err error
		cursor, err = s.WriteExport(&text, ExportQuery{User: leaver.ID, Cursor: cursor, Full: func() bool { return true }})
		check(t, err)
		part := decoded[Export](t, text.Bytes())
		entries := len(part.Records) + len(part.Standings) + len(part.Battles)
		equal(t, "a part has one batch", 0 < entries && entries <= exportBatch, true)
		got.Records = append(got.Records, part.Records...)
		got.Standings = append(got.Standings, part.Standings...)
		got.Battles = append(got.Battles, part.Battles...)
	}
	equal(t, "the parts are the whole", reflect.DeepEqual(got, want), true)

	for _, cursor := range []string{"battles.!", "secrets.AA"} {
		_, err := s.WriteExport(io.Discard, ExportQuery{User: leaver.ID, Cursor: cursor, Full: never})
		equal(t, "error for "+cursor, err, ErrBadCursor)
	}
}

// Export gathers a user's data from every server. It is the plain model of [Store.WriteExport].
func (tx *Tx) Export(user string) Export {
	return Export{
		UserID:     user,
		Saved:      tx.User(user),
		Records:    collect(tx, user, bucket(records), exportRecord),
		Battles:    collect(tx, user, history, exportBattle),
		Standings:  collect(tx, user, bucket(standings), exportStanding),
		Games:      collect(tx, user, roomMembers, exportRoom),
		Memos:      collect(tx, user, bucket(memos), exportMemo),
		Trophies:   collect(tx, user, bucket(trophies), exportTrophy),
		Placings:   collect(tx, user, bucket(eventPlacings), exportPlacing),
		ChampionIn: collect(tx, user, championMembers, exportTitle),
		BuiltTeams: collect(tx, user, bucket(builtTeams), exportBuiltTeam),
		BannedIn:   collect(tx, user, bans, exportBan),
	}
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
