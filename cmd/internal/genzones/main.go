// Command genzones writes the list of time zones in internal/when, since Go can load a zone but cannot list them.
//
//	genzones ZONEINFO_FOLDER FILE
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const heading = "# Written by cmd/internal/genzones from the IANA time zone database, which is in the public domain.\n" +
	"# A line has a zone, its country and its other names.\n"

func main() {
	if len(os.Args) != 3 {
		log.Fatal("type genzones ZONEINFO_FOLDER FILE")
	}
	folder, file := os.Args[1], os.Args[2]

	countries := map[string]string{}
	for _, row := range readTable(folder, "iso3166.tab", "\t") {
		countries[row[0]] = row[1]
	}
	zones := readTable(folder, "zone.tab", "\t")
	isZone := func(name string) bool {
		return slices.ContainsFunc(zones, func(row []string) bool { return row[2] == name })
	}
	links := map[string][]string{}
	for _, row := range readTable(folder, "tzdata.zi", " ") {
		if row[0] == "L" && !isZone(row[2]) {
			links[row[1]] = append(links[row[1]], row[2])
		}
	}

	universal := slices.Concat([]string{"Etc/UTC", "Etc/GMT"}, links["Etc/UTC"], links["Etc/GMT"])
	lines := []string{line("UTC", "", universal)}
	for _, row := range zones {
		lines = append(lines, line(row[2], countries[row[0]], links[row[2]]))
	}
	if err := os.WriteFile(file, []byte(heading+strings.Join(lines, "")), 0o644); err != nil {
		log.Fatal(err)
	}
}

func line(zone, country string, links []string) string {
	return fmt.Sprintf("%s;%s;%s\n", zone, country, strings.Join(links, " "))
}

func readTable(folder, name, separator string) (rows [][]string) {
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		log.Fatal(err)
	}
	for row := range strings.Lines(string(text)) {
		if !strings.HasPrefix(row, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(row), separator))
		}
	}
	return rows
}
