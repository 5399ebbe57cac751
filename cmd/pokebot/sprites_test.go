package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/sprites/spritetest"
)

func TestTheSpritesSettingIsAnOriginAFolderOrOff(t *testing.T) {
	folder := t.TempDir()
	for setting, want := range map[string]commands.SpriteSource{
		"":                      {Origin: pokedex.SpritesURL, Folder: "bot.db.sprites"},
		"HTTP://127.0.0.1:9/up": {Origin: "http://127.0.0.1:9/up", Folder: "bot.db.sprites"},
		"Off":                   {},
		folder:                  {Folder: folder},
	} {
		if got, err := spriteSource(setting, "bot.db"); got != want || err != nil {
			t.Errorf("%q gives %+v, %v", setting, got, err)
		}
	}
	for _, setting := range []string{"none", "https://", "ftp://host", filepath.Join(folder, "missing")} {
		if got, err := spriteSource(setting, "bot.db"); err == nil {
			t.Errorf("%q gives %+v", setting, got)
		}
	}
}

func TestCheckTriesOneSprite(t *testing.T) {
	fetched := settings{sprites: commands.SpriteSource{Origin: spritetest.Serve(t), Folder: t.TempDir()}}
	if finding, err := checkSprites(t.Context(), fetched); err != nil || !strings.Contains(finding, "can be fetched") {
		t.Errorf("a sound origin gives %q, %v", finding, err)
	}
	empty := settings{sprites: commands.SpriteSource{Folder: t.TempDir()}}
	if _, err := checkSprites(t.Context(), empty); err == nil || !strings.Contains(err.Error(), "POKEBOT_SPRITES") {
		t.Errorf("an empty folder gives %v", err)
	}
}
