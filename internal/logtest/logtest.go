// Package logtest keeps a log that a test reads while it is being written.
package logtest

import (
	"strings"
	"sync"
)

// Book is a writer that is safe for concurrent use. Its zero value is empty.
type Book struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *Book) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *Book) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// Take returns what has been written, and forgets it.
func (b *Book) Take() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	defer b.text.Reset()
	return b.text.String()
}
