package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pokebot/pokebot/store"
)

// upgradeCopyRetention is how long the copy from before an upgrade stays when there are no daily backups to push it out.
const upgradeCopyRetention = 7 * 24 * time.Hour

// backupName matches what follows the prefix in the name of a daily backup, or of the copy from before an upgrade.
var backupName = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)(\.format\d+)?\.db$`)

// backupPlan says where the daily backups go, and how many stay. None are made if keep is zero.
type backupPlan struct {
	folder, prefix string
	keep           int
	// databaseFolder has the copy from before an upgrade, if that could not be put in folder.
	databaseFolder string
}

// backupFile is a copy that the bot made by itself.
type backupFile struct {
	path  string
	date  time.Time
	daily bool
}

// backUp makes the day's backup if there is none, and only then deletes the oldest.
func (m maintenance) backUp(now time.Time) error {
	plan := m.backups
	draftsErr := store.RemoveDrafts(plan.folder)
	today := filepath.Join(plan.folder, plan.prefix+now.UTC().Format(time.DateOnly)+".db")
	if _, err := os.Stat(today); err != nil && plan.keep > 0 {
		if err := m.db.Backup(today); err != nil {
			return err
		}
		m.logger.Info("made the daily backup", "file", today)
	}

	problems := []error{draftsErr}
	for _, file := range plan.expired(now) {
		problems = append(problems, os.Remove(file.path))
	}
	return errors.Join(problems...)
}

// expired lists the copies that are older than the daily backups that stay.
func (p backupPlan) expired(now time.Time) []backupFile {
	files := p.list()
	if p.keep == 0 {
		return slices.DeleteFunc(files, func(file backupFile) bool {
			return file.daily || now.Sub(file.date) < upgradeCopyRetention
		})
	}
	slices.SortFunc(files, func(a, b backupFile) int { return newestFirst(a, b, now) })
	dailies := 0
	for i, file := range files {
		if dailies == p.keep {
			return files[i:]
		}
		if file.daily {
			dailies++
		}
	}
	return nil
}

// newestFirst orders copies by date. One dated in the future was made under a wrong clock, at a
// time unknown, so it counts as the oldest: it must neither push out new ones nor stay for ever.
func newestFirst(a, b backupFile, now time.Time) int {
	switch aFuture, bFuture := a.date.After(now), b.date.After(now); {
	case aFuture && !bFuture:
		return 1
	case bFuture && !aFuture:
		return -1
	}
	// By name, the copy from before an upgrade comes ahead of that day's backup, and so stays as long.
	return cmp.Or(b.date.Compare(a.date), strings.Compare(filepath.Base(b.path), filepath.Base(a.path)))
}

func (p backupPlan) list() []backupFile {
	files := p.listFolder(p.folder)
	if sameFolder(p.folder, p.databaseFolder) {
		return files
	}
	for _, file := range p.listFolder(p.databaseFolder) {
		if !file.daily {
			files = append(files, file)
		}
	}
	return files
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (p backupPlan) listFolder(folder string) []backupFile {
	entries, _ := os.ReadDir(folder) // Removing its drafts has reported any failure.
	var files []backupFile
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), p.prefix)
		parts := backupName.FindStringSubmatch(rest)
		if !ours || parts == nil {
			continue
		}
		if date, err := time.Parse(time.DateOnly, parts[1]); err == nil {
			files = append(files, backupFile{path: filepath.Join(folder, entry.Name()), date: date, daily: parts[2] == ""})
		}
	}
	return files
}
