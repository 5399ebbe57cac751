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
	// readLine returns io.EOF when there is no more to read.
	readLine(prompt string) (string, error)
	screen() screen
}

func openConsole(ctx context.Context, cfg Config, complete func(typed string) []candidate) console {
	input := cancellableReader{ctx, cfg.In}
	inFD, inIsTerminal := terminalFD(cfg.In)
	outFD, outIsTerminal := terminalFD(cfg.Out)
	if !inIsTerminal || !outIsTerminal {
		text := transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
		return pipe{in: bufio.NewReaderSize(text, maxLineBytes+len("\r\n")), out: cfg.Out}
	}
	k := &keyboard{inFD: inFD, outFD: outFD, out: cfg.Out, complete: complete}
	k.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{input, cfg.Out}, "")
	k.editor.AutoCompleteCallback = k.onKey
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

// cancellableReader stops waiting for input when its context ends.
type cancellableReader struct {
	ctx context.Context
	r   io.Reader
}

func (c cancellableReader) Read(p []byte) (int, error) {
	var (
		buffer = make([]byte, len(p)) // An abandoned read must not write to p later.
		n      int
		done   = make(chan error, 1)
	)
	go func() {
		var err error
		n, err = c.r.Read(buffer)
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, buffer[:n]), err
	case <-c.ctx.Done():
		return 0, c.ctx.Err()
	}
}
