package store

// A ban is a server's decision, so [Tx.Erase] leaves it. It is only the two ids, stored in both orders.

// Banned reports whether a user is banned from a server's games. It reads one key.
func (tx *Tx) Banned(user, server string) bool {
	_, banned := tx.read(bans, keyOf(user, server))
	return banned
}

// SetBanned bans a user from a server's games, or lifts the ban.
func (tx *Tx) SetBanned(user, server string, banned bool) {
	if banned {
		tx.write(bans, keyOf(user, server), nil)
		tx.write(serverBans, keyOf(server, user), nil)
	} else {
		tx.remove(bans, keyOf(user, server))
		tx.remove(serverBans, keyOf(server, user))
	}
	tx.reviewChampion(server)
}

// Bans lists the ids of the users who are banned from a server's games.
func (tx *Tx) Bans(server string) []string {
	var ids []string
	for k := range tx.ascend(serverBans, keyOf(server), keyOf(server)) {
		ids = append(ids, k.parts(2)[1])
	}
	return ids
}

// exportBan gives the server's id.
func exportBan(_ *Tx, _ string, k key) (string, bool) { return k.parts(2)[1], true }
