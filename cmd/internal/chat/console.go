package chat

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pokebot/pokebot/internal/plaintext"
)

const maxLineBytes = 4096

var errLongLine = fmt.Errorf("that line is over %d bytes long and was skipped: type a shorter one", maxLineBytes)

// console is where lines come from: a keyboard or a pipe.
type console interface {
	// Write may be called while readLine waits, and leaves alone the line being typed.
	io.Writer
	// readLine returns io.EOF when there is no more to read.
	readLine(prompt string) (string, error)
	screen() screen
}

func openConsole(cfg Config, input io.Reader, complete func(typed string) []candidate) console {
	inFD, inIsTerminal := terminalFD(cfg.In)
	outFD, outIsTerminal := terminalFD(cfg.Out)
	if !inIsTerminal || !outIsTerminal {
		text := transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
		return pipe{in: bufio.NewReaderSize(text, maxLineBytes+len("\r\n")), out: cfg.Out}
	}
	k := newKeyboard(input, cfg.Out, complete)
	k.inFD, k.outFD = inFD, outFD
	return k
}

func terminalFD(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	fd = int(file.Fd())
	return fd, term.IsTerminal(fd)
}

// pipe reads a script and echoes it.
type pipe struct {
	in  *bufio.Reader
	out io.Writer
}

func (p pipe) Write(text []byte) (int, error) { return p.out.Write(text) }

func (pipe) screen() screen { return screen{} }

func (p pipe) readLine(prompt string) (string, error) {
	data, more, err := p.in.ReadLine()
	if err != nil {
		return "", err
	}
	line := string(data)
	if len(line) <= maxLineBytes {
		fmt.Fprintln(p.out, strings.TrimSpace(prompt+plaintext.StripControls(line)))
		return line, nil
	}
	fmt.Fprintln(p.out, prompt+plaintext.StripControls(clip(line)))
	for more && err == nil {
		_, more, err = p.in.ReadLine()
	}
	return "", errLongLine
}

// keyboard reads a terminal with editing, history and completion.
type keyboard struct {
	inFD, outFD int
	out         io.Writer
	editor      *term.Terminal
	complete    func(typed string) []candidate
}

func newKeyboard(in io.Reader, out io.Writer, complete func(typed string) []candidate) *keyboard {
	k := &keyboard{out: out, complete: complete}
	k.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	k.editor.AutoCompleteCallback = k.onKey
	return k
}

// Write goes through the editor, which lifts the prompt and what is typed, and puts them back below.
func (k *keyboard) Write(text []byte) (int, error) { return k.editor.Write(text) }

func (k *keyboard) screen() screen {
	width, _, _ := term.GetSize(k.outFD) // An unknown width is 0, which wraps nothing.
	return screen{width: max(width, 0), colour: os.Getenv("NO_COLOR") == ""}
}

// readLine keeps the terminal raw only while it waits, so that logs and panics print normally.
func (k *keyboard) readLine(prompt string) (string, error) {
	state, err := term.MakeRaw(k.inFD)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(k.inFD, state) }()
	if width, height, err := term.GetSize(k.outFD); err == nil && width > 0 {
		_ = k.editor.SetSize(width, height) // It writes nothing between lines, so cannot fail.
	}
	k.editor.SetPrompt(k.screen().paint(prompt, bold))
	line, err := k.editor.ReadLine()
	if err != nil {
		fmt.Fprint(k.out, "\r\n")
		return "", err
	}
	if len(line) >= maxLineBytes { // The editor drops keys from here on.
		return "", errLongLine
	}
	return line, nil
}

func (k *keyboard) onKey(line string, cursor int, key rune) (newLine string, newCursor int, handled bool) {
	if key != '\t' {
		return "", 0, false
	}
	typed := normalise(line[:cursor])
	typed, list := advance(typed, k.complete(typed))
	for _, text := range list {
		fmt.Fprintln(k.editor, strings.Join(k.screen().text("  "+text, dim), "\n"))
	}
	return typed + line[cursor:], len(typed), true
}

// waitingReader stops waiting for input when its context ends. While it waits it calls onWake for
// each signal on wake, in the reader's own goroutine, so the session needs no lock.
type waitingReader struct {
	ctx    context.Context
	r      io.Reader
	wake   <-chan struct{}
	onWake func()
}

func (w waitingReader) Read(p []byte) (int, error) {
	var (
		buffer = make([]byte, len(p)) // An abandoned read must not write to p later.
		n      int
		done   = make(chan error, 1)
	)
	go func() {
		var err error
		n, err = w.r.Read(buffer)
		done <- err
	}()
	for {
		select {
		case err := <-done:
			return copy(p, buffer[:n]), err
		case <-w.wake:
			w.onWake()
		case <-w.ctx.Done():
			return 0, w.ctx.Err()
		}
	}
}
