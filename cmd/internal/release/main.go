// Release builds the bot for every system into a folder, with a file of checksums. Run it at the project's root:
//
//	go run ./cmd/internal/release out
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

const program = "./cmd/pokebot"

// companions go beside the binary, as the docs do. The notices are those of the data inside it.
var companions = []string{"README.md", "CHANGELOG.md", "LICENSE", ".env.example", "engine/live/NOTICE", "engine/pokedex/NOTICE"}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "release: name one folder to build into")
		os.Exit(2)
	}
	if err := release(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			name, archive, err := build(system, processor)
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
			if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
		}
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), checksums, 0o644)
}

// build returns one system's archive.
func build(system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "pokebot-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	contents := filepath.Join(stage, "pokebot")
	environment := append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	if err := errors.Join(copyCompanions(contents), copyLicences(filepath.Join(contents, "licences"), environment)); err != nil {
		return "", nil, err
	}

	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", contents, program)
	compile.Env, compile.Stderr = environment, os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}

	name = "pokebot-" + system + "-" + processor
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func copyCompanions(to string) error {
	for _, name := range companions {
		if err := copyFile(name, filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return copyFolder("docs", filepath.Join(to, "docs"))
}

func copyFile(from, to string) error {
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, text, 0o644))
}

func copyFolder(from, to string) error { return os.CopyFS(to, os.DirFS(from)) }

func zipped(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return out.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
	return out.Bytes(), err
}
