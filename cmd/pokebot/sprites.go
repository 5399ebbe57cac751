package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var errBadSprites = errors.New("POKEBOT_SPRITES must be an address that starts with https:// or http://, a folder that exists, or off")

// spriteSource reads POKEBOT_SPRITES. What comes from an origin is kept beside the database.
func spriteSource(setting, database string) (commands.SpriteSource, error) {
	if strings.EqualFold(setting, "off") {
		return commands.SpriteSource{}, nil
	}
	origin, err := url.Parse(cmp.Or(setting, pokedex.SpritesURL))
	if err == nil && (origin.Scheme == "https" || origin.Scheme == "http") && origin.Host != "" {
		return commands.SpriteSource{Origin: origin.String(), Folder: database + ".sprites"}, nil
	}
	folder := fromHome(setting)
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return commands.SpriteSource{}, errBadSprites
	}
	return commands.SpriteSource{Folder: folder}, nil
}

func checkSprites(_ context.Context, s settings) (string, error) {
	if s.sprites == (commands.SpriteSource{}) {
		return "sprites are off, so Pokémon are drawn as emblems", nil
	}
	const bulbasaur = "1.png"
	if err := s.sprites.Try(bulbasaur); err != nil {
		return "", fmt.Errorf("cannot get the sprite %s (%w); the bot would draw emblems. Point POKEBOT_SPRITES at an origin or a folder that has it, or set it to off",
			bulbasaur, err)
	}
	folder := absolute(s.sprites.Folder)
	if s.sprites.Origin == "" {
		return "sprites are read from " + folder, nil
	}
	return "sprites can be fetched, and are kept in " + folder, tryFolder(folder, "POKEBOT_DB")
}
