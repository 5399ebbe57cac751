package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// copyLicences copies those of every module in the binary, which ask to go wherever it does.
// Go's own is the one that the golang.org/x modules have.
func copyLicences(to string, environment []string) error {
	const origin = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", origin, program)
	list.Env, list.Stderr = environment, os.Stderr
	listing, err := list.Output()
	if err != nil {
		return err
	}
	origins := slices.Sorted(strings.Lines(string(listing)))
	for _, line := range slices.Compact(origins) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		if err := copyLicencesOf(folder, filepath.Join(to, module)); err != nil {
			return err
		}
	}
	return nil
}

func copyLicencesOf(folder, to string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool { return !licenceName.MatchString(entry.Name()) })
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence", folder)
	}
	for _, entry := range entries {
		copyEntry := copyFile
		if entry.IsDir() {
			copyEntry = copyFolder
		}
		if err := copyEntry(filepath.Join(folder, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}
