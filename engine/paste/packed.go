package paste

import (
	"slices"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// The fields of a packed set, which have | between them. Sets have ] between them.
const (
	packedNickname = iota
	packedSpecies
	packedItem
	packedAbility
	packedMoves
	packedNature
	packedEVs
	packedGender
	packedIVs
	packedShiny
	packedLevel
	packedExtras
	packedFields
)

// packedExtraLabels name the parts of the last field, which have commas between them.
var packedExtraLabels = []string{"Happiness", "Hidden Power", "Pokeball", "Gigantamax", "Dynamax Level", "Tera Type"}

// isPacked leaves out a list of names in spoilers, which starts with a bar.
func isPacked(text string) bool {
	return strings.Count(text, "|") >= packedFields-1 && !strings.HasPrefix(text, "||")
}

func (r *reader) readPacked(l line) {
	text := l.text
	// The team builder stores a team after its format and name: "gen9ou]Rain|".
	if format, rest, found := strings.Cut(text, "]"); found && !strings.Contains(format, "|") {
		name, sets, _ := strings.Cut(rest, "|")
		r.readTitle(l.number, format, name)
		text = sets
	} else if len(r.drafts) > 0 {
		r.refuse(l.number, "Another team starts here. Paste one team at a time.")
		r.stopped = true
	}
	for set := range strings.SplitSeq(strings.TrimSuffix(text, "]"), "]") {
		if r.stopped {
			return
		}
		fields := strings.Split(set, "|")
		if len(fields) != packedFields {
			r.refuse(l.number, "%s has %d fields, and a packed set has %d. Copy the team again, or export it as text.",
				quote(set), len(fields), packedFields)
			return
		}
		r.readPackedSet(l.number, fields)
	}
}

func (r *reader) readPackedSet(number int, fields []string) {
	h := heading{fields[packedNickname], fields[packedSpecies], fields[packedGender], fields[packedItem]}
	if h.species == "" {
		h.nickname, h.species = "", h.nickname
	}
	if r.startMember(number, h); r.stopped {
		return
	}
	d := r.current()
	texts := []string{
		"Ability: " + d.unpackAbility(fields[packedAbility]),
		"Nature: " + fields[packedNature],
		"EVs: " + unpackSpread(fields[packedEVs]),
		"IVs: " + unpackSpread(fields[packedIVs]),
		"Shiny: " + fields[packedShiny],
		"Level: " + fields[packedLevel],
	}
	const mostMoves = 24 // as Showdown reads; what is past them is refused as one name
	for _, move := range strings.SplitN(fields[packedMoves], ",", mostMoves) {
		texts = append(texts, "- "+move)
	}
	for i, extra := range strings.SplitN(fields[packedExtras], ",", len(packedExtraLabels)) {
		texts = append(texts, packedExtraLabels[i]+": "+extra)
	}
	for _, text := range texts {
		field, _ := parseField(text)
		field.number = number
		d.readField(field)
	}
}

// unpackAbility names one that is given by its place among the species' abilities.
func (d *draft) unpackAbility(text string) string {
	place := slices.Index([]string{"", "0", "1", "h"}, dexdata.Fold(text))
	if place < 0 {
		return text
	}
	p := dexEntry(d.Species)
	if p == nil || p.AbilityUnknown {
		return ""
	}
	byPlace := []string{p.Abilities[0], p.Abilities[0], "", p.HiddenAbility}
	if len(p.Abilities) > 1 {
		byPlace[2] = p.Abilities[1]
	}
	if byPlace[place] == "" {
		return text
	}
	return byPlace[place]
}

// unpackSpread writes "4,252,,,,252" with its stats.
func unpackSpread(text string) string {
	var parts []string
	for stat, figure := range strings.SplitN(text, ",", len(statLabels)) {
		if figure != "" {
			parts = append(parts, figure+" "+statLabels[stat])
		}
	}
	return strings.Join(parts, " / ")
}
