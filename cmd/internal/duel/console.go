package duel

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pokebot/pokebot/internal/plaintext"
)

const maxLineBytes = 4096

// The alternate screen has no scrollback, so what is cleared from it is gone.
const (
	enterAlternateScreen = "\x1b[?1049h"
	leaveAlternateScreen = "\x1b[?1049l"
	clearScreen          = "\x1b[H\x1b[J"
)

var (
	errLongLine  = errors.New("that line is far too long; type a short answer")
	errCancelled = errors.New("the battle was cancelled")
)

// console shows prompts and reads their answers.
type console struct {
	in                  *bufio.Reader
	prompts, complaints io.Writer
	// shared says that the trainers sit at one screen, where neither may see the other's answers.
	shared bool
}

func openConsole(in io.Reader, prompts, complaints io.Writer) *console {
	c := &console{prompts: prompts, complaints: complaints, shared: isTerminal(in) && isTerminal(prompts)}
	if c.shared {
		fmt.Fprint(prompts, enterAlternateScreen)
	}
	if !isTerminal(in) { // The decoder waits for three bytes, and Enter is one.
		in = transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	}
	c.in = bufio.NewReaderSize(in, maxLineBytes)
	return c
}

func (c *console) close() {
	if c.shared {
		fmt.Fprint(c.prompts, clearScreen+leaveAlternateScreen)
	} else {
		fmt.Fprintln(c.prompts)
	}
}

// newPage starts a question, wiping the last one's answer from a shared screen.
func (c *console) newPage(heading string) {
	if c.shared {
		heading = clearScreen + heading
	}
	fmt.Fprintln(c.prompts, heading)
}

func (c *console) complain(err error) { fmt.Fprintf(c.complaints, "Try again: %v\n", err) }

// readLine returns io.EOF when there is no more to read. Cancelling ctx abandons the read.
func (c *console) readLine(ctx context.Context, prompt string) (string, error) {
	type reading struct {
		line string
		err  error
	}
	fmt.Fprint(c.prompts, prompt+"\n> ")
	done := make(chan reading, 1)
	go func() {
		line, err := nextLine(c.in)
		done <- reading{line, err}
	}()
	select {
	case r := <-done:
		if !c.shared { // Echo, so that the output reads as a transcript.
			fmt.Fprintf(c.prompts, "%.60s\n", plaintext.OneLine(r.line))
		}
		return r.line, r.err
	case <-ctx.Done():
		return "", errCancelled
	}
}

func nextLine(in *bufio.Reader) (string, error) {
	line, more, err := in.ReadLine()
	if !more {
		return string(line), err
	}
	for more && err == nil {
		_, more, err = in.ReadLine()
	}
	return "", errLongLine
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
