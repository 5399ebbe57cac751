package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/joho/godotenv"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pokebot/pokebot/commands"
)

const settingsFile = ".env"

// ownSetting matches what is meant for pokebot, and cannot match a token.
var ownSetting = regexp.MustCompile(`(?i)^(?:DISCORD|POKEBOT)_\w{1,20}$`)

// keptQuotes matches a value that starts or ends with a quote, straight or curly. As a path, it would name another file.
var keptQuotes = regexp.MustCompile(`^['"‘’“”]|['"‘’“”]$`)

// settings are documented in .env.example.
type settings struct {
	token, guildID, apiURL, publicKey string
	database, dexFile                 string
	// httpAddr is empty if the listener is off.
	httpAddr string
	backups  backupPlan
	sprites  commands.SpriteSource
	jsonLogs bool
}

// withSettings makes a cobra handler of one that needs the settings.
func withSettings(run func(*cobra.Command, []string, settings) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		file, err := readSettingsFile(settingsFile)
		if err != nil {
			return err
		}
		var quoted []string
		s, err := parseSettings(func(name string) string {
			defer delete(file, name)
			value := strings.TrimSpace(cmp.Or(os.Getenv(name), file[name]))
			if keptQuotes.MatchString(value) {
				quoted = append(quoted, name)
			}
			return value
		})
		if len(quoted) > 0 {
			return fmt.Errorf("quotes have become part of the value of %s; write it without them, as Docker's --env-file and Windows' set keep them",
				strings.Join(quoted, " and "))
		}
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(file)) {
			if ownSetting.MatchString(name) {
				fmt.Fprintf(cmd.ErrOrStderr(), "pokebot: ignoring %s in %s, as there is no such setting; .env.example lists them\n", name, settingsFile)
			}
		}
		return run(cmd, args, s)
	}
}

// parseSettings quotes no value in an error: it may be a token on the wrong line.
func parseSettings(get func(string) string) (s settings, err error) {
	s = settings{
		token: get("DISCORD_TOKEN"), guildID: get("DISCORD_GUILD_ID"), apiURL: get("DISCORD_API_URL"), publicKey: get("DISCORD_PUBLIC_KEY"),
		database: cmp.Or(fromHome(get("POKEBOT_DB")), "pokebot.db"), dexFile: fromHome(get("POKEBOT_DEX")), httpAddr: httpAddress(get("POKEBOT_HTTP_ADDR")),
	}
	s.backups.Folder = cmp.Or(fromHome(get("POKEBOT_BACKUP_DIR")), filepath.Join(filepath.Dir(s.database), "backups"))
	s.backups.Database = s.database
	if s.backups.keep, err = strconv.Atoi(cmp.Or(get("POKEBOT_BACKUPS"), "7")); err != nil || s.backups.keep < 0 {
		return s, errors.New("POKEBOT_BACKUPS must be how many daily backups to keep, such as 7, or 0 for none")
	}
	if s.sprites, err = spriteSource(get("POKEBOT_SPRITES"), s.database); err != nil {
		return s, err
	}
	format := strings.ToLower(cmp.Or(get("POKEBOT_LOG_FORMAT"), "text"))
	if s.jsonLogs = format == "json"; !s.jsonLogs && format != "text" {
		return s, errors.New("POKEBOT_LOG_FORMAT must be text or json")
	}
	return s, nil
}

func (s settings) logHandler(to io.Writer) slog.Handler {
	if s.jsonLogs {
		return slog.NewJSONHandler(to, nil)
	}
	return slog.NewTextHandler(to, nil)
}

// paths are the files in use, as attributes for the log. .env may have changed what was typed.
func (s settings) paths() []any {
	attributes := []any{"database", absolute(s.database)}
	if s.backups.keep > 0 {
		attributes = append(attributes, "backups", absolute(s.backups.Folder))
	}
	if s.sprites.Folder != "" {
		attributes = append(attributes, "sprites", absolute(s.sprites.Folder))
	}
	if s.dexFile != "" {
		attributes = append(attributes, "pokedex", absolute(s.dexFile))
	}
	return attributes
}

// absolute spells a path out for a person to read, or leaves it if the working folder is unknown.
func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// fromHome does for a path in .env what a shell would.
func fromHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") {
		return filepath.Join(home, path[1:])
	}
	return path
}

// httpAddress keeps a bare port on this machine.
func httpAddress(text string) string {
	if strings.EqualFold(text, "off") {
		return ""
	}
	if _, err := strconv.Atoi(text); err == nil {
		return "127.0.0.1:" + text
	}
	return cmp.Or(strings.TrimSuffix(strings.TrimPrefix(text, "http://"), "/"), defaultHTTPAddr)
}

// chatDatabase lies beside the bot's, so that trying things out never touches a server's records.
func (s settings) chatDatabase() string {
	extension := filepath.Ext(s.database)
	return strings.TrimSuffix(s.database, extension) + "-chat" + extension
}

func readSettingsFile(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil { // Notepad adds a byte-order mark, and PowerShell writes UTF-16.
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	values, err := godotenv.UnmarshalBytes(data)
	if _, nameless := values[""]; err != nil || nameless {
		// godotenv's own error quotes the file, token and all.
		return nil, fmt.Errorf("line %d of %s is not a setting: write each as NAME=value, as in .env.example, and save the file as UTF-8",
			firstBadLine(string(data)), path)
	}
	return values, nil
}

func firstBadLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		number++
		values, err := godotenv.Unmarshal(line)
		if _, nameless := values[""]; err != nil || nameless {
			break
		}
	}
	return number
}
