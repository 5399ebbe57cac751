package store

import (
	"slices"
	"time"
)

// Champion is the winner of a server's latest tournament, with all that has become of [Server.ChampionRole].
// Whatever changes who should hold that role also changes the grants, in the same transaction.
type Champion struct {
	// User is empty if there is none, the tournament is voided, or they have erased their data.
	User  string `json:"user,omitempty"`
	Event ID     `json:"event,omitempty"`
	// Grants are the roles that the bot is to give, has given, or is to take back, the oldest first.
	Grants []Grant `json:"grants,omitempty"`
}

// Champion returns a server's: the zero value if it has had none.
func (tx *Tx) Champion(server string) Champion {
	champion, _ := champions.get(tx, keyOf(server))
	return champion
}

// RoleRefused reports whether the role could not be given or taken back, and waits for a manager.
func (c Champion) RoleRefused() bool {
	return slices.ContainsFunc(c.Grants, func(g Grant) bool { return g.Fault != "" })
}

// crown asks for the role even if the champion is the same, since they may have left the server and come back.
func (tx *Tx) crown(server, user string, event ID) {
	tx.changeChampion(server, func(c *Champion) {
		c.User = user
		c.Event = event
	})
	tx.changeChampion(server, func(c *Champion) {
		for i := range c.Grants {
			c.Grants[i].retry()
			if c.Grants[i].Change == "" {
				c.Grants[i].Change = GiveRole
			}
		}
	})
}

// uncrown leaves a server with no champion, if its latest tournament is this one.
func (tx *Tx) uncrown(server string, event ID) {
	tx.changeChampion(server, func(c *Champion) {
		if c.Event == event {
			c.User = ""
		}
	})
}

// reviewChampion is for when the role, or a ban, has changed.
func (tx *Tx) reviewChampion(server string) { tx.changeChampion(server, func(*Champion) {}) }

// changeChampion makes a change, and then brings the grants and the indexes into line with it.
func (tx *Tx) changeChampion(server string, change func(*Champion)) {
	champion, found := champions.get(tx, keyOf(server))
	indexed := champion.indexEntries(server)
	change(&champion)
	if !found && champion.User == "" {
		return
	}
	holder, role := champion.User, tx.Server(server).ChampionRole
	if role == "" || tx.Banned(holder, server) {
		holder = ""
	}
	champion.Grants = regrant(champion.Grants, holder, role)
	champions.put(tx, keyOf(server), champion)
	tx.reindex(indexed, champion.indexEntries(server))
}

func (c Champion) indexEntries(server string) []indexEntry {
	var entries []indexEntry
	if c.User != "" {
		entries = append(entries, indexEntry{championMembers, string(keyOf(c.User, server))})
	}
	for _, grant := range c.Grants {
		if !grant.Erased {
			entries = append(entries, indexEntry{championMembers, string(keyOf(grant.User, server))})
		}
		if grant.isDue() {
			entries = append(entries, indexEntry{roleChanges, string(keyOf(server))})
		}
	}
	return entries
}

// eraseFromChampion keeps the user's id only for as long as it takes to ask for their role back.
func eraseFromChampion(tx *Tx, user string, k key, _ time.Time) {
	server := k.parts(2)[1]
	tx.changeChampion(server, func(c *Champion) {
		if c.User == user {
			c.User = ""
		}
	})
	tx.changeChampion(server, func(c *Champion) {
		for i, grant := range c.Grants {
			if grant.User == user {
				c.Grants[i].retry()
				c.Grants[i].Erased = true
			}
		}
	})
}

// exportedTitle is a user's part in a server's [Champion].
type exportedTitle struct {
	Server         string  `json:"server"`
	LatestChampion bool    `json:"latest_champion"`
	Roles          []Grant `json:"roles,omitempty"`
}

func exportTitle(tx *Tx, user string, k key) (exportedTitle, bool) {
	server := k.parts(2)[1]
	champion := tx.Champion(server)
	own := slices.DeleteFunc(champion.Grants, func(g Grant) bool { return g.User != user })
	return exportedTitle{Server: server, LatestChampion: champion.User == user, Roles: own}, true
}
