package picture

import (
	"image"
	"slices"
	"sync"
	"time"

	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/sprites"
)

// Workload is the bot's other work, which comes before pictures.
type Workload interface {
	// Overloaded reports whether games' messages are falling behind.
	Overloaded() bool
	// StepAside calls wait so that it holds up no other work, or else not at all.
	StepAside(wait func())
}

// Artist draws the pictures that have Pokémon in them, and hold'em tables. It is safe for concurrent use.
// Call it outside any transaction, since it may wait a moment for sprites.
type Artist struct {
	// Sketches leaves scenes and tables blank. It is for tests, which would draw them by the thousand.
	Sketches bool

	sprites *sprites.Library
	work    Workload
	// deadline ends all waiting. If it is zero, each picture has one of its own.
	deadline time.Time
}

// NewArtist makes an artist.
func NewArtist(library *sprites.Library, work Workload) *Artist {
	return &Artist{sprites: library, work: work}
}

// ForReply returns an artist that waits no longer for all of its pictures than another does for one.
func (a *Artist) ForReply() *Artist {
	return &Artist{Sketches: a.Sketches, sprites: a.sprites, work: a.work, deadline: time.Now().Add(sprites.Patience)}
}

// Prefetch starts to fetch the sprites of Pokédex entries that will soon battle. It does not wait.
func (a *Artist) Prefetch(species ...string) {
	for _, name := range species {
		a.sprite(name, false)
		a.sprite(name, true)
	}
}

// Scene draws a battle. It declines when the bot is overloaded, and the caller then shows the same in text.
func (a *Artist) Scene(s Scene) (png []byte, drawn bool) {
	if a.work.Overloaded() {
		return nil, false
	}
	if a.Sketches {
		return sketch(blankScene(), s), true
	}
	var poses []pose
	for i, side := range []Side{s.Far, s.Near} {
		for _, f := range side.Fighters {
			// The other player's panel needs the other sprite, and should not have to wait again.
			a.Prefetch(f.looks())
			poses = append(poses, pose{species: f.looks(), behind: i == 1})
		}
	}
	return drawScene(s, a.gather(poses)), true
}

// Table draws a hold'em table.
func (a *Artist) Table(t PokerTable) []byte {
	if a.Sketches {
		return sketch(blankTable(), t)
	}
	return drawTable(t)
}

// Team draws one team.
func (a *Artist) Team(t Team) []byte { return drawTeam(t, a.gather(t.poses())) }

// Versus draws two teams, one above the other.
func (a *Artist) Versus(v Versus) []byte {
	return drawVersus(v, a.gather(append(v[0].poses(), v[1].poses()...)))
}

// pose is a Pokédex entry, seen from the front or from behind.
type pose struct {
	species string
	behind  bool
}

// gallery has the sprites that came in time for a picture.
type gallery map[pose]*image.Paletted

func (a *Artist) gather(poses []pose) gallery {
	wanted := make([]*sprites.Sprite, len(poses))
	for i, p := range poses {
		wanted[i] = a.sprite(p.species, p.behind)
	}
	if slices.ContainsFunc(wanted, (*sprites.Sprite).Coming) {
		a.work.StepAside(func() { a.await(wanted) })
	}
	found := gallery{}
	for i, p := range poses {
		found[p] = wanted[i].Image()
	}
	return found
}

func (a *Artist) await(wanted []*sprites.Sprite) {
	deadline := a.deadline
	if deadline.IsZero() {
		deadline = time.Now().Add(sprites.Patience)
	}
	for _, sprite := range wanted {
		sprite.Wait(deadline)
	}
}

func (a *Artist) sprite(species string, behind bool) *sprites.Sprite {
	entry := entries()[species]
	if entry == nil {
		return nil
	}
	front, back := entry.Pictures.SpriteFiles()
	if behind {
		return a.sprites.Get(back)
	}
	return a.sprites.Get(front)
}

// entries has the Pokédex by exact name. Battles always use the built-in one.
var entries = sync.OnceValue(func() map[string]*pokedex.Pokemon {
	byName := map[string]*pokedex.Pokemon{}
	for _, p := range pokedex.Embedded().All() {
		byName[p.Name] = p
	}
	return byName
})
