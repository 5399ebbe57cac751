package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
)

// tableHashes pins PokeAPI's tables, by the SHA-256 of each CSV file.
var tableHashes = map[string]string{
	"abilities":             "4ef866a51da6230bcaad44104cce5c890aeeb9e0d2b5661923e8e1dbd414a12c",
	"ability_names":         "1ccb888f39b535c0e6530e70da8a1d71d39bb6231d49e3a16c46a09f8983b735",
	"item_names":            "0341c5acf63b8b1ded13af81f3daadfc33d4ce03d77365fab665f01c98044ff2",
	"items":                 "f08cd6dc30b447cb91cbe9232c79052e8521f32f6105bb1489b5bfabf4ca3241",
	"move_names":            "dd5087d0ec9739228d7bacd3b0895595ec06a2877b81df97b7282dc83b485612",
	"moves":                 "d4e8292524f38c0883dafc9778264cf4a08ccbf35337422ec1677890070c9885",
	"nature_names":          "a6bf8bedb9822d0e966a3036885e33e1306172b3a6566edc22d02ff2e7155031",
	"natures":               "3536990f6adeaa1735551a6afe798649d22426e161c937da09d3ae9a5381309c",
	"pokemon_evolution":     "b39006d85cdaa9c4a464312077ead6f45969d5be038dbe84e894a77d942e75de",
	"pokemon_form_names":    "f496066d02fab12c18d10cce0af2f748d09cb7e296ecc784cc8682f8c4da8625",
	"pokemon_forms":         "3c3a8904a03c12ca1f0b1b136e31e4ccfc4228a3bcdb471a1d1cf79bceac9d62",
	"pokemon_species":       "9878f19c0637095cdd9a4134b4aac8fb2b64776d3bdc599aa68f15c3a011b87c",
	"pokemon_species_names": "5d7b06270a31bdc51424be6032fc04a3a3c0ae7ac40af4aea69c1a2954ca1e7e",
	"type_names":            "685230c51074cf2f723debcf827a4df4c36ab0ec7e929c806ad65a3e40958705",
	"types":                 "37f039c8d722f47d51ba1c5c5ecf9b7007235b1a9a1af2827645c777b70307c8",
}

// pictureColumns are those of pictures.csv. It is not one of PokeAPI's own files, so it has no hash to check.
var pictureColumns = []string{"pokemon_id", "identifier", "artwork", "shiny_artwork", "front", "back", "animated"}

// pokeAPI holds the tables by name.
type pokeAPI map[string]table

type table []row

// row holds a line's cells by their column's name.
type row map[string]string

func readPokeAPI(files fs.FS) (pokeAPI, error) {
	tables := pokeAPI{}
	for _, name := range slices.Sorted(maps.Keys(tableHashes)) {
		text, err := fs.ReadFile(files, name+".csv")
		if err != nil {
			return nil, err
		}
		if sum := fmt.Sprintf("%x", sha256.Sum256(text)); sum != tableHashes[name] {
			return nil, fmt.Errorf("the SHA-256 of %s.csv is %s, not %s", name, sum, tableHashes[name])
		}
		if tables[name], err = parseTable(text); err != nil {
			return nil, fmt.Errorf("%s.csv: %w", name, err)
		}
	}
	pictures, err := readPictures(files)
	tables["pictures"] = pictures
	return tables, err
}

// readPictures gives the rows in order of id, which has a species before its forms.
func readPictures(files fs.FS) (table, error) {
	text, err := fs.ReadFile(files, "pictures.csv")
	if err != nil {
		return nil, err
	}
	pictures, err := parseTable(text, pictureColumns...)
	if err != nil {
		return nil, fmt.Errorf("pictures.csv: %w", err)
	}
	slices.SortStableFunc(pictures, func(a, b row) int { return a.number("pokemon_id") - b.number("pokemon_id") })
	return pictures, nil
}

func parseTable(text []byte, required ...string) (rows table, err error) {
	const byteOrderMark = "\uFEFF"
	lines, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(text, []byte(byteOrderMark)))).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, errors.New("it is empty")
	}
	for _, column := range required {
		if !slices.Contains(lines[0], column) {
			return nil, fmt.Errorf("its first line, split at commas, lacks the column %s", column)
		}
	}
	for _, line := range lines[1:] {
		r := row{}
		for i, column := range lines[0] {
			r[column] = line[i]
		}
		rows = append(rows, r)
	}
	return rows, nil
}

// by groups the rows by their cell in one column.
func (t table) by(column string) map[string]table {
	groups := map[string]table{}
	for _, r := range t {
		groups[r[column]] = append(groups[r[column]], r)
	}
	return groups
}

// number reads a cell. An empty one is zero.
func (r row) number(column string) int {
	n, _ := strconv.Atoi(r[column])
	return n
}

func (r row) flag(column string) bool { return r[column] == "1" }
