package pokedex

import (
	"regexp"
	"strings"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Nature is one of the 25 natures.
type Nature struct {
	Name string
	// Effect says what it does.
	Effect string
	// Raises and Lowers name the stats that it changes by a tenth, such as "Speed" and "Special Attack".
	// Both are empty for a neutral nature.
	Raises, Lowers string

	names []LocalName
	otherNames
	namesake bool
}

func (d *Dex) addNatures(records []dexdata.Nature) {
	for _, r := range records {
		effect := "Raises and lowers no stat."
		if r.Raises != "" {
			effect = "Raises " + r.Raises + " by 10% and lowers " + r.Lowers + " by 10%."
		}
		d.natures = append(d.natures, &Nature{
			Name: r.Name, Effect: effect, Raises: r.Raises, Lowers: r.Lowers, names: localNamesOf(r.Naming), otherNames: otherNamesOf(r.Naming),
		})
	}
}

var (
	// signedStat is half of "+Spe -SpA".
	signedStat = regexp.MustCompile(`([-+−–])([^-+−–]+)`)
	// statsByKey has the ways that players write a stat, folded.
	statsByKey = map[string]string{
		"atk": "Attack", "attack": "Attack",
		"def": "Defense", "defense": "Defense", "defence": "Defense",
		"spa": "Special Attack", "spatk": "Special Attack", "specialattack": "Special Attack",
		"spd": "Special Defense", "spdef": "Special Defense", "specialdefense": "Special Defense", "specialdefence": "Special Defense",
		"spe": "Speed", "speed": "Speed",
	}
)

// natureByStats finds the nature that a query such as "+Spe -SpA" describes, or nil.
func (d *Dex) natureByStats(query string) *Nature {
	if !strings.Contains(query, "+") {
		return nil
	}
	halves := signedStat.FindAllStringSubmatch(query, -1)
	if len(halves) != 2 {
		return nil
	}
	var raises, lowers string
	for _, half := range halves {
		if stat := statsByKey[dexdata.Fold(half[2])]; half[1] == "+" {
			raises = stat
		} else {
			lowers = stat
		}
	}
	for _, n := range d.natures {
		if n.Raises != "" && n.Raises == raises && n.Lowers == lowers {
			return n
		}
	}
	return nil
}
