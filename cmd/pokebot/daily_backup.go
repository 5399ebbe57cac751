package main

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/pokebot/pokebot/store"
)

const (
	day = 24 * time.Hour
	// otherCopyRetention is how long a copy from before an upgrade or a restore stays when there are no daily backups to push it out.
	otherCopyRetention = 7 * day
)

// backupPlan says where the daily backups go, and how many stay. None are made if keep is zero.
type backupPlan struct {
	store.Backups
	keep int
}

// rotate deletes the copies that newer ones have pushed out, and the marks of erasures that only those needed.
func (p backupPlan) rotate(now time.Time) error {
	copies, err := p.List()
	return errors.Join(err, p.remove(p.pushedOut(copies, now)))
}

// expireOverdue is for when no backup can be made. It deletes the copies that would have been
// pushed out by now, except the newest that is sound.
func (p backupPlan) expireOverdue(now time.Time) error {
	copies, err := p.List()
	recent := func(c store.Copy) bool { return int(now.Sub(c.Date)/day) < p.keep }
	overdue := slices.DeleteFunc(slices.Clone(copies), recent)
	if len(overdue) == 0 || len(copies) == 1 {
		return err
	}
	last, found := newestSound(copies, now)
	if !found {
		return err // They may only be unreadable for now.
	}
	return errors.Join(err, p.remove(slices.DeleteFunc(overdue, func(c store.Copy) bool { return c == last })))
}

func (p backupPlan) remove(copies []store.Copy) error {
	var problems []error
	for _, c := range copies {
		problems = append(problems, os.Remove(c.Path))
	}
	return errors.Join(append(problems, p.ExpireErasureMarks())...)
}

// pushedOut lists the copies that are older than the daily backups that stay.
func (p backupPlan) pushedOut(copies []store.Copy, now time.Time) []store.Copy {
	if p.keep == 0 {
		return slices.DeleteFunc(copies, func(c store.Copy) bool {
			return c.Kind == store.DailyCopy || now.Sub(c.Date).Abs() < otherCopyRetention
		})
	}
	copies = newestFirst(copies, now)
	dailies := 0
	for i, c := range copies {
		if dailies == p.keep {
			return copies[i:]
		}
		if c.Kind == store.DailyCopy {
			dailies++
		}
	}
	return nil
}

// newestSound prefers a backup to a file that a restore replaced, which its owner did not want.
func newestSound(copies []store.Copy, now time.Time) (store.Copy, bool) {
	for _, replaced := range []bool{false, true} {
		for _, c := range newestFirst(copies, now) {
			if (c.Kind == store.ReplacedCopy) == replaced && store.Check(c.Path) == nil {
				return c, true
			}
		}
	}
	return store.Copy{}, false
}

// newestFirst turns a list round. A copy dated in the future was made under a wrong clock, at a
// time unknown, so it counts as the oldest: it must neither push out new ones nor stay for ever.
func newestFirst(oldestFirst []store.Copy, now time.Time) []store.Copy {
	var past, future []store.Copy
	for _, c := range slices.Backward(oldestFirst) {
		if c.Date.After(now) {
			future = append(future, c)
		} else {
			past = append(past, c)
		}
	}
	return append(past, future...)
}
