package sprites

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// What is larger than this is no sprite.
const (
	maxBytes = 256 << 10
	maxSide  = 512
)

var client = &http.Client{Timeout: 10 * time.Second}

// Source says where sprites come from. The zero value has none.
type Source struct {
	// Origin is an address under which "25.png" is Pikachu from the front, and "back/25.png" from behind.
	Origin string
	// Folder has the same layout. It keeps what comes from Origin, and may be deleted at any time. With no Origin it is only read.
	Folder string
}

// load may return a sprite with an error, if it could be fetched but not kept.
// load takes a place in fetching only for the network, so that a slow origin holds up no sprite that is on disk.
func (s Source) load(path string, fetching chan struct{}) (*image.Paletted, error) {
	if s.Folder == "" {
		return s.fetch(path, fetching)
	}
	file := filepath.Join(s.Folder, filepath.FromSlash(path))
	sprite, err := read(file)
	if err == nil || s.Origin == "" {
		return sprite, err
	}
	if sprite, err = s.fetch(path, fetching); err != nil {
		return nil, err
	}
	return sprite, write(file, sprite)
}

// Try gets one sprite from the origin, or else from the folder, and keeps nothing.
func (s Source) Try(path string) error {
	if s.Origin != "" {
		s.Folder = ""
	}
	_, err := s.load(path, make(chan struct{}, 1))
	return err
}

func (s Source) fetch(path string, fetching chan struct{}) (*image.Paletted, error) {
	fetching <- struct{}{}
	defer func() { <-fetching }()
	response, err := client.Get(strings.TrimSuffix(s.Origin, "/") + "/" + path)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the origin answered with status %d", response.StatusCode)
	}
	return decode(response.Body)
}

func read(path string) (*image.Paletted, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return decode(file)
}

// write needs no draft: a PNG has checksums, so one that is cut short is fetched again.
func write(path string, sprite *image.Paletted) error {
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, sprite), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o600)
}

func decode(r io.Reader) (*image.Paletted, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("it is over %d KiB", maxBytes>>10)
	}
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(header.Width, header.Height) > maxSide {
		return nil, fmt.Errorf("it is over %d pixels wide or high", maxSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return reduce(picture)
}
