package store

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"time"

	"github.com/pokebot/pokebot/store/internal/boltfile"
)

// formatVersion rises with any release that adds or changes a bucket or a field, since an older
// pokebot would drop what it does not know. migrate.go brings older files up to it.
const formatVersion = 3

// bucket is the name of a bbolt bucket.
type bucket string

// The buckets and their keys. A key that names a user starts with them, so that one scan finds all that is theirs.
const (
	meta        table[uint64]   = "meta"         // "format", "last id" or "erased"
	users       table[User]     = "users"        // user
	battles     table[Battle]   = "matches"      // id
	logs        bucket          = "logs"         // battle id: see encodeLog
	history     bucket          = "history"      // user, server, shelf, id of a battle or a room: no value
	claims      table[int64]    = "claims"       // interaction: when, in Unix seconds
	servers     table[Server]   = "servers"      // server
	records     table[Record]   = "records"      // user, server, game
	rivalries   table[rivalry]  = "rivalries"    // user, server, game, opponent
	standings   table[Standing] = "standings"    // user, server, game, season
	ladders     bucket          = "ladders"      // server, game, season, rating from the highest, user: no value
	rungs       table[int]      = "rungs"        // server, game, season, rating from the highest: members who have it
	ladderSizes table[int]      = "ladder sizes" // server, game, season
	trophies    table[Trophy]   = "trophies"     // user, server, id
	memos       table[Memo]     = "memos"        // user, topic
	erasures    table[erasure]  = "erasures"     // user

	builtTeams table[BuiltTeam] = "built teams" // user, id

	eventPlacings   table[EventPlacing] = "placings"         // user, server, season, id of a tournament
	champions       table[Champion]     = "champions"        // server
	championMembers bucket              = "champion members" // user, server whose champion or grants name them: no value
	roleChanges     bucket              = "role changes"     // server that has one due: no value

	rooms       table[Room] = "rooms"        // id
	roomMembers bucket      = "room members" // user, room id: no value
	openRooms   bucket      = "open rooms"   // user, room id: no value
	lobbies     bucket      = "lobbies"      // host, deadline, room id: no value
	deadlines   bucket      = "deadlines"    // when it next needs attention, room id: no value
	expiries    bucket      = "expiries"     // when it is swept, room id: no value

	serverRooms   bucket = "server rooms"   // server, id of a public room that is open: no value
	serverResults bucket = "server results" // server, when it ended, id of a public battle or room: no value
	bans          bucket = "bans"           // user, server: no value
	serverBans    bucket = "server bans"    // server, user: no value
)

var buckets = []bucket{
	bucket(meta), bucket(users), bucket(servers), bucket(claims), bucket(memos), bucket(erasures), bucket(builtTeams),
	bucket(battles), logs, history,
	bucket(records), bucket(rivalries), bucket(standings), ladders, bucket(rungs), bucket(ladderSizes), bucket(trophies),
	bucket(eventPlacings), bucket(champions), championMembers, roleChanges,
	bucket(rooms), roomMembers, openRooms, lobbies, deadlines, expiries,
	serverRooms, serverResults, bans, serverBans,
	bucket(format1Challenges), bucket(format1PokerGames), bucket(format1Tournaments), format1OpenChallenges, format1Involvements,
}

var (
	formatKey = keyOf("format")
	lastIDKey = keyOf("last id")
)

// key is a list of texts, each after its length, and perhaps then an ID.
type key []byte

func keyOf(parts ...string) key {
	k := make(key, 0, 64)
	for _, part := range parts {
		k = append(binary.AppendUvarint(k, uint64(len(part))), part...)
	}
	return k
}

// parts returns the first so many texts.
func (k key) parts(count int) []string {
	parts := make([]string, count)
	for i := range parts {
		length, size := binary.Uvarint(k)
		parts[i], k = string(k[size:size+int(length)]), k[size+int(length):]
	}
	return parts
}

func (k key) with(id ID) key { return binary.BigEndian.AppendUint64(slices.Clip(k), uint64(id)) }

func (k key) id() ID { return ID(binary.BigEndian.Uint64(k[len(k)-idSize:])) }

// idSize is how many bytes an ID takes in a key.
const idSize = 8

// ID names a battle, a room or a built team. Later things have higher IDs, and zero names nothing.
type ID uint64

// ParseID reads what [ID.String] wrote. Any other text gives zero.
func ParseID(text string) ID {
	n, err := strconv.ParseUint(text, 36, 64)
	if err != nil {
		return 0
	}
	return ID(n)
}

// String returns a short form, for a button to carry.
func (id ID) String() string { return strconv.FormatUint(uint64(id), 36) }

func (id ID) key() key { return key(nil).with(id) }

// time is about when the ID was given out.
func (id ID) time() time.Time { return time.UnixMicro(int64(id)).UTC() }

// newID follows the clock, so that after a restore old buttons cannot come to mean new things.
func (tx *Tx) newID(now time.Time) ID {
	last, _ := meta.get(tx, lastIDKey)
	id := max(last+1, uint64(max(now.UnixMicro(), 0)))
	meta.put(tx, lastIDKey, id)
	return ID(id)
}

// table is a bucket that holds values of one type as JSON.
type table[T any] bucket

func (t table[T]) get(tx *Tx, k key) (value T, found bool) {
	data, found := tx.read(bucket(t), k)
	if !found {
		return value, false
	}
	return t.decode(tx, data)
}

func (t table[T]) put(tx *Tx, k key, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		tx.fail(fmt.Errorf("encoding for %s: %w", t, err))
		return
	}
	tx.write(bucket(t), k, data)
}

func (t table[T]) remove(tx *Tx, k key) { tx.remove(bucket(t), k) }

// scan yields the entries whose keys start with prefix. The table must not be changed meanwhile.
func (t table[T]) scan(tx *Tx, prefix key) iter.Seq2[key, T] {
	return func(yield func(key, T) bool) {
		for k, data := range tx.ascend(bucket(t), prefix, prefix) {
			if value, ok := t.decode(tx, data); !ok || !yield(k, value) {
				return
			}
		}
	}
}

func (t table[T]) decode(tx *Tx, data []byte) (value T, ok bool) {
	if err := json.Unmarshal(data, &value); err != nil {
		tx.fail(fmt.Errorf("%w: an entry in %s cannot be read: %w", boltfile.ErrDamaged, t, err))
		return value, false
	}
	return value, true
}
