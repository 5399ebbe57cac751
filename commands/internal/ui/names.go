package ui

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/store"
)

const (
	// maxName is Discord's limit on a name, which views count on.
	maxName = 32
	// A tag is the end of a user's id, which has at most 20 digits.
	minTagDigits, maxTagDigits = 4, 20
)

// Cast is the people in one message, under names that tell them apart.
type Cast struct {
	names, ids []string
	tagged     []bool
}

// NewCast tags the names that look alike, or show nothing, with the end of their user's id,
// as in "Ash #4821". So a member has the same tag from one message to the next.
func NewCast(people ...store.Person) Cast {
	c := Cast{tagged: make([]bool, len(people))}
	for _, who := range people {
		name := PlainName(who)
		if who.ID != "" {
			name = who.Name // One that shows nothing must get a tag.
		}
		c.names = append(c.names, name)
		c.ids = append(c.ids, who.ID)
	}
	for digits := minTagDigits; digits <= maxTagDigits; digits++ {
		unclear := unclearNames(c.names)
		if len(unclear) == 0 {
			break
		}
		for _, i := range unclear {
			c.names[i] = withTag(people[i], i, digits)
			c.tagged[i] = true
		}
	}
	return c
}

// Plain is a person's name for a picture.
func (c Cast) Plain(i int) string { return c.names[i] }

// Label is a person's name for a menu or a footer.
func (c Cast) Label(i int) string { return plaintext.Isolate(c.names[i]) }

// Name is a person's name in markdown.
func (c Cast) Name(i int) string { return Escape(c.names[i]) }

// Bold is Name in bold.
func (c Cast) Bold(i int) string { return "**" + c.Name(i) + "**" }

// Who is a mention that shows who is behind a tag, or nothing for a name without one. In an embed it pings nobody.
func (c Cast) Who(i int) string {
	if !c.tagged[i] || c.ids[i] == "" {
		return ""
	}
	return Mention(c.ids[i])
}

// unclearNames lists the indexes of the names that are invisible or look like another.
func unclearNames(names []string) (unclear []int) {
	looks := make([]string, len(names))
	for i, name := range names {
		looks[i] = strings.ToLower(plaintext.Inked(norm.NFKC.String(name)))
	}
	for i, look := range looks {
		if !plaintext.Visible(look) || slices.Contains(looks[:i], look) || slices.Contains(looks[i+1:], look) {
			unclear = append(unclear, i)
		}
	}
	return unclear
}

func withTag(who store.Person, index, digits int) string {
	tag := " #" + who.ID[max(len(who.ID)-digits, 0):]
	if who.ID == "" {
		tag = " #" + strconv.Itoa(index+1)
	}
	return Clip(PlainName(who), maxName-len(tag)) + tag
}
