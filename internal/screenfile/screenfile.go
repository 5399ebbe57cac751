// Package screenfile writes a message to a folder, so that it can be drawn and looked at without Discord.
package screenfile

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/bwmarrin/discordgo"
)

// Screen is a message as it is sent to Discord.
type Screen struct {
	Content    string                    `json:"content"`
	Embeds     []*discordgo.MessageEmbed `json:"embeds"`
	Components any                       `json:"components"`
	Flags      discordgo.MessageFlags    `json:"flags"`
	// Files has the attachments, by name.
	Files map[string][]byte `json:"-"`
}

// Write puts the payload in NAME.json, and each attachment in NAME.FILENAME.
func (s Screen) Write(folder, name string) error {
	payload, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	for file, data := range s.Files {
		if err := os.WriteFile(filepath.Join(folder, name+"."+filepath.Base(file)), data, 0o600); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, name+".json"), payload, 0o600)
}
