package store

import (
	"encoding/json"
	"fmt"
	"time"
)

// Format 1 had a record of its own for challenges, games of draw poker and tournaments. Each is now
// a [Room]. The legacy files convert between the two, for the migration, for the lists in an export,
// and for the names that were promised. They are the only place where the store knows a kind of room.

const (
	battleKind     = "battle"
	pokerKind      = "poker"
	tournamentKind = "tournament"
)

// How long format 1 kept things after their deadlines.
const (
	lobbyRetention      = time.Hour
	pokerRetention      = 7 * 24 * time.Hour
	tournamentRetention = 90 * 24 * time.Hour
)

func (tx *Tx) encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		tx.fail(fmt.Errorf("encoding for %s: %w", rooms, err))
	}
	return data
}

// decodePart reads a room's state or a seat's pick. One that is missing gives the zero value.
func decodePart[T any](tx *Tx, data json.RawMessage) (value T) {
	if len(data) > 0 {
		value, _ = table[T](rooms).decode(tx, data)
	}
	return value
}

func isLegacyKind(room Room) bool {
	return room.Kind == battleKind || room.Kind == pokerKind || room.Kind == tournamentKind
}
