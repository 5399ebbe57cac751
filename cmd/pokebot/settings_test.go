package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
)

// Docker's --env-file takes all that follows the = as it is.
func TestTheExampleSettingsMeanTheSameToDocker(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	must(t, err)
	lines := regexp.MustCompile(`(?m)^#?(([A-Z_]+)=(.*))$`).FindAllStringSubmatch(string(example), -1)
	if len(lines) == 0 {
		t.Fatal("there are no settings in the example")
	}
	for _, line := range lines {
		if values, err := godotenv.Unmarshal(line[1]); err != nil || values[line[2]] != line[3] {
			t.Errorf("%s is read as %q (%v)", line[1], values, err)
		}
	}
}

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
