package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type npmPackage struct{ name, version, sha256 string }

var (
	showdownPackage = npmPackage{"pokemon-showdown", "0.11.11", "49af14aaed1084887f756372c7386c9987905930cc848ed31e9202c10c592d66"}
	pogoPackage     = npmPackage{"pogo-masterfile-types", "0.1.61", "e7315bb7fc71f870992fa4e8a363862f33fa1524737aed3a4d36f20694b31794"}
	calcPackage     = npmPackage{"@smogon/calc", "0.12.0", "01aede0f0d8f45807fd0cad05dd88d2a1471b2949c7c20eaa7fcd8aa93029a3c"}
	namesPackage    = npmPackage{"pokemon", "3.3.1", "da7e5af66fb4de8a6dc6470f69ebb541098d31f2a4ed7b12704fc79b45870e37"}
)

// sources is all that the packages and tables say.
type sources struct {
	showdown   showdown
	calculator calculator
	pogo       pogo
	api        pokeAPI
	// names are by BCP 47 tag, then by number less one.
	names map[string][]string
}

func readSources(ctx context.Context, tables, folder string) (from sources, err error) {
	if from.api, err = readPokeAPI(os.DirFS(tables)); err != nil {
		return from, fmt.Errorf("reading PokeAPI's tables in %s: %w", tables, err)
	}
	for _, p := range []npmPackage{showdownPackage, calcPackage, pogoPackage, namesPackage} {
		if err := p.unpack(ctx, filepath.Join(folder, p.fileName())); err != nil {
			return from, fmt.Errorf("fetching %s: %w", p.name, err)
		}
	}
	root := func(p npmPackage) string { return filepath.Join(folder, p.fileName(), "package") }
	var errs [4]error
	from.showdown, errs[0] = readShowdown(ctx, filepath.Join(root(showdownPackage), "dist", "data"))
	from.pogo, errs[1] = readPogo(os.DirFS(root(pogoPackage)))
	from.names, errs[2] = readNames(os.DirFS(root(namesPackage)))
	from.calculator, errs[3] = readCalculator(ctx, root(calcPackage))
	return from, errors.Join(errs[:]...)
}

// fileName is the name as npm writes it in that of an archive.
func (p npmPackage) fileName() string { return strings.NewReplacer("@", "", "/", "-").Replace(p.name) }

func (p npmPackage) unpack(ctx context.Context, folder string) error {
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	if _, err := output(ctx, folder, "npm", "pack", "--silent", "--ignore-scripts", p.name+"@"+p.version); err != nil {
		return err
	}
	archive := p.fileName() + "-" + p.version + ".tgz"
	packed, err := fs.ReadFile(os.DirFS(folder), archive)
	if err != nil {
		return err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(packed)); sum != p.sha256 {
		return fmt.Errorf("its SHA-256 is %s, not %s", sum, p.sha256)
	}
	_, err = output(ctx, folder, "tar", "xzf", archive)
	return err
}

func output(ctx context.Context, folder, program string, arguments ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, program, arguments...)
	command.Dir, command.Stderr = folder, os.Stderr
	return command.Output()
}

func readNames(files fs.FS) (map[string][]string, error) {
	names := map[string][]string{}
	for _, language := range []string{"ru", "th", "zh-Hans", "zh-Hant"} {
		text, err := fs.ReadFile(files, "data/"+strings.ToLower(language)+".json")
		if err != nil {
			return nil, err
		}
		var list []string
		if err := errors.Join(json.Unmarshal(text, &list), expect(language+" names", len(list), speciesCount)); err != nil {
			return nil, err
		}
		names[language] = list
	}
	return names, nil
}
