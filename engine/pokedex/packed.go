package pokedex

import (
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// packedList holds texts in one string, each ended by a NUL. Kept apart, the names
// would be most of the Pokédex's objects, and every garbage collection would visit each one.
type packedList string

const terminator = "\x00"

func pack(texts []string) packedList {
	if len(texts) == 0 {
		return ""
	}
	return packedList(strings.Join(texts, terminator) + terminator)
}

func (list packedList) len() int { return strings.Count(string(list), terminator) }

// unpack gives texts that share the list's memory.
func (list packedList) unpack() []string {
	texts := strings.Split(string(list), terminator)
	return texts[:len(texts)-1]
}

// otherNames find something, and are never shown. They are folded.
type otherNames struct{ aliases, nicknames packedList }

func otherNamesOf(n dexdata.Naming) otherNames { return otherNames{pack(n.Aliases), pack(n.Nicknames)} }

// localNames has each language followed by the name in it.
type localNames packedList

func localNamesOf(n dexdata.Naming) localNames {
	texts := make([]string, 0, 2*len(n.Names))
	for _, local := range n.Names {
		texts = append(texts, local.Language, local.Name)
	}
	return localNames(pack(texts))
}

func (packed localNames) unpack() []LocalName {
	texts := packedList(packed).unpack()
	names := make([]LocalName, len(texts)/2)
	for i := range names {
		names[i] = LocalName{Language: texts[2*i], Name: texts[2*i+1]}
	}
	return names
}
