package autobattle

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/battle"
)

// AttachTeam shows a team in an embed, under a name and a caption, and returns the files that its reply must carry.
func AttachTeam(embed *discordgo.MessageEmbed, artist *picture.Artist, team battle.Team, name, caption string) []ui.File {
	drawn := picture.Team{Trainer: name, Caption: caption}
	stats := team.Stats()
	for slot, species := range team.Members() {
		drawn.Members = append(drawn.Members, picture.Member{Species: species.String(), Note: fmt.Sprint(stats[slot].HP, " HP")})
	}
	return ui.Attach(embed, "team.png", drawn.Description(), artist.Team(drawn))
}
