package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestSettingsAsWindowsSavesThem(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(strings.Replace(string(example), "DISCORD_TOKEN=", "DISCORD_TOKEN=a.b.c", 1), "\n", "\r\n")
	powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for editor, saved := range map[string]string{"Notepad": "\ufeff" + text, "PowerShell": powerShell} {
		path := filepath.Join(t.TempDir(), ".env")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if values, err := readSettingsFile(path); err != nil || len(values) != 1 || values["DISCORD_TOKEN"] != "a.b.c" {
			t.Errorf("%s: %q, %v", editor, values, err)
		}
	}
}
