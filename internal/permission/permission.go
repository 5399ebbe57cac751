// Package permission says what the bot must be allowed in a channel, and makes the link that asks for it.
// Replies to interactions need nothing. A card that outlives its interaction's token is posted and edited as the bot.
package permission

import (
	"net/url"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// Needed is all that the invite asks for.
const Needed int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

// InviteURL is the link that adds an application to a server.
func InviteURL(appID string) string {
	return "https://discord.com/oauth2/authorize?" + url.Values{
		"client_id":   {appID},
		"scope":       {"bot applications.commands"},
		"permissions": {strconv.FormatInt(Needed, 10)},
	}.Encode()
}

// Has reports whether what is granted includes a permission, as Administrator does every one.
func Has(granted, permission int64) bool {
	return granted&(permission|discordgo.PermissionAdministrator) != 0
}

// Missing names, as Discord's settings do, what the bot lacks to post and edit cards in a channel or a thread.
func Missing(granted int64, inThread bool) []string {
	var missing []string
	need := func(bit int64, name string) {
		if !Has(granted, bit) {
			missing = append(missing, name)
		}
	}
	need(discordgo.PermissionViewChannel, "View Channel")
	if inThread { // Send Messages has no effect there.
		need(discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads")
	} else {
		need(discordgo.PermissionSendMessages, "Send Messages")
	}
	need(discordgo.PermissionEmbedLinks, "Embed Links")
	need(discordgo.PermissionAttachFiles, "Attach Files")
	return missing
}
