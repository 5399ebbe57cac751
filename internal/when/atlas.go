package when

import (
	"cmp"
	_ "embed"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/plaintext"
)

//go:generate go run ../../cmd/internal/genzones /usr/share/zoneinfo zones.txt

//go:embed zones.txt
var zonesText string

// atlasYear is the year by whose rules two zones are alike, where no date is given.
const atlasYear = 2026

// index finds zones by what people call them.
type index struct {
	// zones has the best known first, and so has each list of meanings.
	zones     []string
	countries map[string]string
	// meanings has the zones that a key may mean, and keys the keys that may mean a zone.
	meanings map[string][]string
	keys     map[string][]string
}

var atlas = sync.OnceValue(func() *index {
	x := &index{countries: map[string]string{}, meanings: map[string][]string{}, keys: map[string][]string{}}
	otherNames := map[string][]string{}
	for line := range strings.Lines(zonesText) {
		if fields := strings.Split(line, ";"); len(fields) == 3 {
			zone := fields[0]
			x.zones = append(x.zones, zone)
			x.countries[zone] = fields[1]
			otherNames[zone] = strings.Fields(fields[2])
		}
	}
	slices.SortStableFunc(x.zones, func(a, b string) int { return cmp.Compare(fame(a), fame(b)) })

	for _, zone := range x.zones {
		x.add(x.countries[zone], zone)
		for _, name := range append(otherNames[zone], zone) {
			x.add(name, zone)
			if city := path.Base(name); !slices.Contains(notCities, city) {
				x.add(city, zone)
			}
		}
	}
	for zones, names := range usualMeanings {
		for name := range strings.SplitSeq(names, ",") {
			x.meanings[keyOf(plainText(name))] = strings.Fields(zones)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(x.meanings)) {
		for _, zone := range x.meanings[key] {
			x.keys[zone] = append(x.keys[zone], key)
		}
	}
	return x
})

func fame(zone string) int {
	if i := slices.Index(bestKnown, zone); i >= 0 {
		return i
	}
	return len(bestKnown)
}

func (x *index) add(name, zone string) {
	if key := keyOf(plainText(name)); key != "" && !slices.Contains(x.meanings[key], zone) {
		x.meanings[key] = append(x.meanings[key], zone)
	}
}

// fillers are the words that say nothing of the day or the zone.
var fillers = strings.Fields("at on in of the this and time zone timezone standard daylight saving savings summer server")

// keyOf is a plain text without its punctuation, spaces and fillers.
func keyOf(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsPunct(r) || strings.ContainsRune(" `|~", r) })
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) }), "")
}

// SuggestZones lists up to most names for what has been typed so far, the likeliest first. [ReadZone] takes each.
func SuggestZones(text string, most int) []string {
	if utf8.RuneCountInString(text) > MaxText {
		return nil
	}
	offset, typed, err := splitZone(text)
	if err != nil {
		return nil
	}
	var found []string
	if offset != "" {
		found = []string{offset}
	} else {
		found = atlas().search(typed)
	}
	return found[:max(0, min(most, len(found)))]
}

// search puts whole names first, then beginnings and then other parts. It allows for slips only if it finds none of those.
func (x *index) search(typed string) []string {
	found := slices.Clone(x.meanings[typed])
	addWhere := func(matches func(key string) bool) {
		for _, zone := range x.zones {
			if slices.ContainsFunc(x.keys[zone], matches) && !slices.Contains(found, zone) {
				found = append(found, zone)
			}
		}
	}
	addWhere(func(key string) bool { return strings.HasPrefix(key, typed) })
	addWhere(func(key string) bool { return strings.Contains(key, typed) })
	letters := []rune(typed)
	for slips := 1; len(found) == 0 && slips <= min(2, len(letters)/4); slips++ {
		addWhere(func(key string) bool { return plaintext.Distance(letters, []rune(key), slips) <= slips })
	}
	return found
}
