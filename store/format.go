package store

import (
	"fmt"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// schema describes the store to the package that keeps its file.
var schema = &boltfile.Schema{
	Buckets:     bucketNames(buckets...),
	AppendOnly:  bucketNames(logs, bucket(battles)),
	Accept:      onFile(acceptFormat),
	Prepare:     onFile(migrate),
	LabelBackup: onFile(labelBackup),
}

func bucketNames(list ...bucket) []string {
	names := make([]string, len(list))
	for i, b := range list {
		names[i] = string(b)
	}
	return names
}

func acceptFormat(tx *Tx) error {
	if !tx.file.HasBucket(string(meta)) {
		return fmt.Errorf("%w, or is not pokebot's", boltfile.ErrDamaged)
	}
	if format := tx.format(); format > formatVersion {
		return fmt.Errorf("%w (format %d; this one reads up to %d)", boltfile.ErrNewer, format, formatVersion)
	}
	return nil
}

// format is that of the file, or zero while it is being created.
func (tx *Tx) format() uint64 {
	format, _ := meta.get(tx, formatKey)
	return format
}
