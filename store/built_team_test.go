package store

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
)

func putTeam(t *testing.T, tx *Tx, user string, team BuiltTeam) BuiltTeam {
	t.Helper()
	saved, err := tx.PutBuiltTeam(user, team, noon)
	check(t, err)
	return saved
}

func teamNames(teams BuiltTeams) (names []string) {
	for _, team := range teams {
		names = append(names, team.Name)
	}
	return names
}

func TestBuiltTeamsAreFoundByNameAndByRules(t *testing.T) {
	update(t, openAt(t, tempPath(t)), func(tx *Tx) {
		sun := putTeam(t, tx, "ash", BuiltTeam{Name: "Big Sun", Sets: ruleset.OU.Lend(1)})
		putTeam(t, tx, "ash", BuiltTeam{Name: "Rain", Sets: ruleset.OU.Lend(2)})
		putTeam(t, tx, "ash", BuiltTeam{Name: "Megas", Sets: ruleset.Champions.Lend(3)})
		newest := func(rules *ruleset.Ruleset) string {
			team, _ := tx.BuiltTeams("ash").NewestLegal(rules)
			return team.Name
		}
		equal(t, "the newest of each", []string{newest(ruleset.OU), newest(ruleset.Champions), newest(ruleset.Random)}, []string{"Rain", "Megas", ""})

		putTeam(t, tx, "ash", sun)
		equal(t, "the order after a change", teamNames(tx.BuiltTeams("ash")), []string{"Big Sun", "Megas", "Rain"})
		named, _ := tx.BuiltTeams("ash").Named(" big  SUN")
		equal(t, "the team by its name", named.ID, sun.ID)

		_, found := tx.BuiltTeam("misty", sun.ID)
		equal(t, "another user finds it", found, false)
		tx.DeleteBuiltTeam("misty", sun.ID)
		equal(t, "teams after another's deletion", len(tx.BuiltTeams("ash")), 3)
		tx.DeleteBuiltTeam("ash", sun.ID)
		equal(t, "teams left", teamNames(tx.BuiltTeams("ash")), []string{"Megas", "Rain"})
	})
}

func TestBuiltTeamsAreLimitedAndTheirNamesDiffer(t *testing.T) {
	update(t, openAt(t, tempPath(t)), func(tx *Tx) {
		var last BuiltTeam
		for n := range MaxBuiltTeams {
			last = putTeam(t, tx, "ash", BuiltTeam{Name: fmt.Sprint("Team ", n)})
		}
		_, err := tx.PutBuiltTeam("ash", BuiltTeam{Name: "One more"}, noon)
		equal(t, "one too many", err, ErrTooManyTeams)
		putTeam(t, tx, "ash", last)
		putTeam(t, tx, "misty", BuiltTeam{Name: last.Name})
		last.Name = "TEAM\u200b 0"
		_, err = tx.PutBuiltTeam("ash", last, noon)
		equal(t, "a name twice", err, ErrTeamNameTaken)
	})
}

func TestARestoreBringsBackTeamsUnlessTheyWereErased(t *testing.T) {
	b := Backups{Database: tempPath(t)}
	backup := b.Database + ".old"
	team := BuiltTeam{Name: "Sand", Sets: ruleset.OU.Lend(1), Nicknames: [live.MaxTeam]string{"Chompy"}}
	s := openAt(t, b.Database)
	update(t, s, func(tx *Tx) {
		putTeam(t, tx, "ash", team)
		team = putTeam(t, tx, "misty", team)
	})
	check(t, s.Close())
	check(t, Backup(t.Context(), b.Database, backup))

	s = openAt(t, b.Database)
	update(t, s, func(tx *Tx) {
		equal(t, "exported", tx.Export("misty").BuiltTeams, []BuiltTeam{team})
		tx.Erase("ash", noon.Add(time.Hour))
		tx.DeleteBuiltTeam("misty", team.ID)
	})
	equal(t, "teams left", countKeys(t, s, nil, bucket(builtTeams)), 0)
	check(t, s.Close())

	_, _, err := b.Restore(backup, noon.Add(2*time.Hour))
	check(t, err)
	view(t, openAt(t, b.Database), func(tx *Tx) {
		equal(t, "the erased user's", len(tx.BuiltTeams("ash")), 0)
		equal(t, "the other's", tx.BuiltTeams("misty"), BuiltTeams{team})
	})
}

// Format 1 had no live battles.
func TestFormat2KeepsItsSavedLiveTeam(t *testing.T) {
	path := tempPath(t)
	check(t, os.WriteFile(path, readFile(t, "testdata/format2.bolt"), 0o600))
	update(t, openAt(t, path), func(tx *Tx) {
		var saved []LiveTrainer
		for _, k := range tx.keys(bucket(users), nil) {
			user := k.parts(1)[0]
			putTeam(t, tx, user, BuiltTeam{Name: "New"})
			if trainer := tx.User(user).Live; len(trainer.Team) > 0 {
				saved = append(saved, trainer)
			}
		}
		equal(t, "live teams", saved, []LiveTrainer{{Team: []string{"Blastoise", "Kyogre", "Snorlax"}, Badges: 1}})
	})
}
