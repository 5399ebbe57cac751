package pokedex

import (
	"strconv"

	"github.com/pokebot/pokebot/internal/dexdata"
)

// Pictures says which pictures PokeAPI's sprites have of a Pokémon.
type Pictures struct {
	// OfSpecies says that a form has no artwork of its own, so that these are its species' pictures.
	OfSpecies bool
	// Shiny says that there is shiny artwork.
	Shiny bool

	// id names its files. It is a species' number, or from 10001 for what PokeAPI counts as a form.
	id int
	// front and back say that there are still battle sprites, and animated that there is a moving one.
	front, back, animated bool
}

func picturesOf(r dexdata.Pictures) Pictures {
	return Pictures{
		OfSpecies: r.OfSpecies,
		Shiny:     r.Shiny,
		id:        r.ID,
		front:     r.Front,
		back:      r.Back,
		animated:  r.Animated,
	}
}

// Artwork is the address of the official artwork.
func (p Pictures) Artwork() string { return p.address("other/official-artwork/") }

// ShinyArtwork is the address of the shiny artwork, or "" if there is none.
func (p Pictures) ShinyArtwork() string {
	if !p.Shiny {
		return ""
	}
	return p.address("other/official-artwork/shiny/")
}

// Sprite is the address of a small picture from the front: a moving one if there is one, and the artwork if there is no other.
func (p Pictures) Sprite() string {
	switch {
	case p.animated:
		return SpritesURL + "other/showdown/" + strconv.Itoa(p.id) + ".gif"
	case p.front:
		return p.address("")
	default:
		return p.Artwork()
	}
}

// BackSprite is the address of a small picture from behind, or else of [Pictures.Sprite].
func (p Pictures) BackSprite() string {
	if !p.back {
		return p.Sprite()
	}
	return p.address("back/")
}

// SpriteFiles are the paths of the still sprites under [SpritesURL], or "" if there are none. Without one from behind, both are the front's.
func (p Pictures) SpriteFiles() (front, back string) {
	if !p.front {
		return "", ""
	}
	front = strconv.Itoa(p.id) + ".png"
	if !p.back {
		return front, front
	}
	return front, "back/" + front
}

// SpritesURL is where PokeAPI keeps its pictures of Pokémon.
const SpritesURL = "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/"

func (p Pictures) address(folder string) string {
	return SpritesURL + folder + strconv.Itoa(p.id) + ".png"
}
