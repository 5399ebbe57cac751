// Package sprites gets the small pictures of Pokémon, which are not the project's to ship.
// Each is fetched once, in the background, and nobody waits long for it.
package sprites

import (
	"image"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Patience is how long a sprite is worth waiting for, from when it was first asked for.
	Patience = 300 * time.Millisecond
	// retryAfter is how long a failure is remembered.
	retryAfter = 10 * time.Minute
	maxFetches = 8
)

// Library holds the sprites that have been asked for. It is safe for concurrent use.
// The Pokédex has only so many, and each is kept small, so nothing ever has to be thrown out.
type Library struct {
	load   func(path string) (*image.Paletted, error)
	logger *slog.Logger
	// failing says that the last load failed, so that an outage is logged once.
	failing atomic.Bool

	mu      sync.Mutex
	sprites map[string]*Sprite
}

// NewLibrary makes a library of what a source has.
func NewLibrary(source Source, logger *slog.Logger) *Library {
	l := &Library{logger: logger, sprites: map[string]*Sprite{}}
	if source != (Source{}) {
		fetching := make(chan struct{}, maxFetches)
		l.load = func(path string) (*image.Paletted, error) { return source.load(path, fetching) }
	}
	return l
}

// Get starts to load a sprite, unless that has been done, and returns at once. The path is such as "back/25.png".
// It returns nil, which is a sprite that never comes, for an empty path or if there is no source.
func (l *Library) Get(path string) *Sprite {
	if l.load == nil || path == "" {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	old := l.sprites[path]
	if old != nil && !old.dueAgain() {
		return old
	}
	s := &Sprite{asked: time.Now(), retried: old != nil, done: make(chan struct{})}
	l.sprites[path] = s
	go l.fill(s, path)
	return s
}

func (l *Library) fill(s *Sprite, path string) {
	defer close(s.done)
	var err error
	s.pixels, err = l.load(path)
	if wasFailing := l.failing.Swap(err != nil); err != nil && !wasFailing {
		l.logger.Warn("cannot get or keep a sprite; emblems stand in for those that are missing", "sprite", path, "error", err)
	}
}

// Sprite is a picture that may still be on its way.
type Sprite struct {
	asked time.Time
	// retried says that it has failed before, and so is not worth waiting for.
	retried bool
	// pixels is set before done is closed, and stays nil after a failure.
	pixels *image.Paletted
	done   chan struct{}
}

func (s *Sprite) settled() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

func (s *Sprite) dueAgain() bool {
	return s.settled() && s.pixels == nil && time.Since(s.asked) >= retryAfter
}

// Coming reports whether the sprite is on its way, and still worth waiting for.
func (s *Sprite) Coming() bool {
	return s != nil && !s.retried && !s.settled() && time.Since(s.asked) < Patience
}

// Wait returns once the sprite is no longer [Sprite.Coming], or at the deadline.
func (s *Sprite) Wait(deadline time.Time) {
	if !s.Coming() {
		return
	}
	select {
	case <-s.done:
	case <-time.After(min(time.Until(deadline), Patience-time.Since(s.asked))):
	}
}

// Image returns the picture, or nil if it is not there. It has no margin, and its first colour is transparent. Do not change it.
func (s *Sprite) Image() *image.Paletted {
	if s == nil || !s.settled() {
		return nil
	}
	return s.pixels
}
