package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// Backups says where the copies that the bot makes of a database by itself are kept.
type Backups struct {
	// Database is the path of the live file.
	Database string
	// Folder is the database's own if it is empty.
	Folder string
}

// Copy is one of the [Backups].
type Copy struct {
	Path string
	Kind CopyKind
	// Date is the day in its name.
	Date time.Time
}

// CopyKind says why a copy was made.
type CopyKind int

// The kinds, in the order in which the copies of one day expire.
const (
	// DailyCopy is named like "pokebot-2026-01-31.db".
	DailyCopy CopyKind = iota
	// UpgradeCopy is the file before an upgrade, named like "pokebot-2026-01-31.format1.db".
	UpgradeCopy
	// ReplacedCopy is the file that [Backups.Restore] set aside, named like "pokebot.db.replaced-20260131-120000.000".
	ReplacedCopy
)

// datedName matches what follows the database's stem in the name of a daily backup or an upgrade copy.
var datedName = regexp.MustCompile(`^-(\d{4}-\d\d-\d\d)(\.format\d+)?\.db$`)

func (b Backups) folder() string { return cmp.Or(b.Folder, filepath.Dir(b.Database)) }

func (b Backups) stem() string {
	return strings.TrimSuffix(filepath.Base(b.Database), filepath.Ext(b.Database))
}

// DailyPath names the backup of a day, in UTC.
func (b Backups) DailyPath(day time.Time) string {
	return filepath.Join(b.folder(), b.stem()+"-"+day.UTC().Format(time.DateOnly)+".db")
}

func (b Backups) upgradeName(day time.Time, format uint64) string {
	return fmt.Sprintf("%s-%s.format%d.db", b.stem(), day.UTC().Format(time.DateOnly), format)
}

// folders lists the backups' folder and then, if it is another, the database's.
func (b Backups) folders() []string {
	own := filepath.Dir(b.Database)
	first, firstErr := os.Stat(b.folder())
	second, secondErr := os.Stat(own)
	if firstErr == nil && secondErr == nil && os.SameFile(first, second) {
		return []string{b.folder()}
	}
	return []string{b.folder(), own}
}

// List finds the copies, the oldest first. If a folder cannot be read, it gives the rest with the error.
func (b Backups) List() ([]Copy, error) {
	var copies []Copy
	var problems []error
	for i, folder := range b.folders() {
		found, err := b.datedIn(folder)
		if i > 0 { // Only an upgrade copy goes beside the database. A daily one there is the owner's.
			found = slices.DeleteFunc(found, func(c Copy) bool { return c.Kind == DailyCopy })
		}
		copies = append(copies, found...)
		problems = append(problems, err)
	}
	for path, replaced := range boltfile.Replaced(b.Database) {
		copies = append(copies, Copy{Path: path, Kind: ReplacedCopy, Date: replaced.Truncate(24 * time.Hour)})
	}
	slices.SortFunc(copies, func(x, y Copy) int {
		return cmp.Or(x.Date.Compare(y.Date), cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Path, y.Path))
	})
	return copies, errors.Join(problems...)
}

func (b Backups) datedIn(folder string) ([]Copy, error) {
	names, err := namesIn(folder)
	var copies []Copy
	for _, name := range names {
		rest, ours := strings.CutPrefix(name, b.stem())
		parts := datedName.FindStringSubmatch(rest)
		if !ours || parts == nil {
			continue
		}
		date, err := time.Parse(time.DateOnly, parts[1])
		if err != nil {
			continue
		}
		found := Copy{Path: filepath.Join(folder, name), Kind: DailyCopy, Date: date}
		if parts[2] != "" {
			found.Kind = UpgradeCopy
		}
		copies = append(copies, found)
	}
	return copies, err
}

// namesIn lists a folder. One that is not there is empty.
func namesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

// position says how far a file's history has got.
type position struct {
	format      uint64
	lastID      ID
	lastErasure ID
}

func (tx *Tx) position() position {
	lastID, _ := meta.get(tx, lastIDKey)
	lastErasure, _ := meta.get(tx, lastErasureKey)
	return position{format: tx.format(), lastID: ID(lastID), lastErasure: ID(lastErasure)}
}

// position is zero for a copy that cannot be read, which so counts as older than everything.
func (c Copy) position() position {
	var at position
	err := schema.Peek(c.Path, onFile(func(tx *Tx) error {
		at = tx.position()
		return nil
	}))
	if err != nil {
		return position{}
	}
	return at
}
