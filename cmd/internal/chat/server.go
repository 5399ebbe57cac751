package chat

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/permission"
)

// The chat is one channel of one server.
const (
	serverID    = "100000000000000000"
	channelName = "general"
	botName     = "pokebot"
	firstMember = "ash"
)

// A short plain name is spelt out in its id, as a number in bijective base 37, so that a mention
// stored by an earlier run can be read back. Any other name is hashed into a range above those.
// Records are kept under these ids: changing them loses every member's history.
const (
	idAlphabet   = "abcdefghijklmnopqrstuvwxyz0123456789_"
	idBase       = uint64(len(idAlphabet))
	maxSpeltName = 12
	firstSpeltID = 100_000_000_000_000_000
	firstHashID  = 7_000_000_000_000_000_000
	hashIDs      = 2_000_000_000_000_000_000
)

func idOf(name string) string {
	if len(name) > maxSpeltName || strings.Trim(name, idAlphabet) != "" {
		hash := fnv.New64a()
		hash.Write([]byte(name))
		return strconv.FormatUint(firstHashID+hash.Sum64()%hashIDs, 10)
	}
	var n uint64
	for _, letter := range name {
		n = n*idBase + uint64(strings.IndexRune(idAlphabet, letter)) + 1
	}
	return strconv.FormatUint(firstSpeltID+n, 10)
}

// directory holds the members, channels and roles named so far, by id.
type directory struct {
	members, channels, roles map[string]string
}

func newDirectory() *directory {
	d := &directory{members: map[string]string{}, channels: map[string]string{}, roles: map[string]string{}}
	for _, name := range []string{firstMember, "misty", botName} {
		d.members[idOf(name)] = name
	}
	d.channels[idOf(channelName)] = channelName
	for _, name := range []string{everyoneRole, managersRole} {
		d.roles[idOf(name)] = name
	}
	return d
}

// nameOf is the name of the member, channel or role with an id.
func (d *directory) nameOf(id string) string {
	if name := cmp.Or(d.members[id], d.channels[id], d.roles[id]); name != "" {
		return name
	}
	n, err := strconv.ParseUint(id, 10, 64)
	if err != nil || n <= firstSpeltID || n >= firstHashID {
		return "unknown"
	}
	var name []byte
	for n -= firstSpeltID; n > 0; n = (n - 1) / idBase {
		name = append(name, idAlphabet[(n-1)%idBase])
	}
	slices.Reverse(name)
	return string(name)
}

var validName = regexp.MustCompile(`^[\pL\pM\pN_.-]{1,32}$`)

// register adds a name, typed with or without its sign, to known and returns its usual form.
func register(known map[string]string, sign, typed string) (string, error) {
	name := norm.NFC.String(strings.ToLower(strings.TrimPrefix(typed, sign)))
	if !validName.MatchString(name) {
		return "", fmt.Errorf("%q is not a name: after %s type up to 32 letters, digits, dots, dashes or underscores", clip(typed), sign)
	}
	known[idOf(name)] = name
	return name, nil
}

// signed lists known names in order, each after sign.
func signed(known map[string]string, sign string) []string {
	names := slices.Sorted(maps.Values(known))
	for i := range names {
		names[i] = sign + names[i]
	}
	return names
}

func userNamed(name string) *discordgo.User {
	return &discordgo.User{ID: idOf(name), Username: name, Discriminator: "0", Bot: name == botName}
}

// interaction wraps data as Discord would for the current member.
func (s *session) interaction(data discordgo.InteractionData, source *message) *discordgo.Interaction {
	i := &discordgo.Interaction{
		ID:             s.ids.next(),
		AppID:          idOf(botName),
		Type:           data.Type(),
		Data:           data,
		GuildID:        serverID,
		ChannelID:      idOf(channelName),
		Member:         s.actingMember(),
		AppPermissions: permission.Needed | discordgo.PermissionManageRoles,
		Locale:         discordgo.EnglishGB,
		Version:        1,
	}
	if source != nil {
		i.Message = source.Message
	}
	return i
}

// snowflakes makes ids that rise. It is safe for concurrent use.
type snowflakes struct {
	mu   sync.Mutex
	last uint64
}

// next makes an id: milliseconds since 2015, then bits that tell runs apart. It reads the real
// clock, since the chat's own goes back between runs.
func (s *snowflakes) next() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	const epochMillis, randomBits = 1_420_070_400_000, 22
	id := uint64(time.Now().UnixMilli()-epochMillis)<<randomBits | rand.Uint64N(1<<randomBits)
	s.last = max(id, s.last+1)
	return strconv.FormatUint(s.last, 10)
}
