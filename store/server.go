package store

// Server is what a server's managers have set. The zero value allows everything everywhere.
type Server struct {
	// Channels, if there are any, are the only ones in which the bot plays.
	Channels    []string `json:"channels,omitempty"`
	NoPoker     bool     `json:"no_poker,omitempty"`
	PastSeasons int      `json:"past_seasons,omitempty"`
}

// Season is the number of the one in play.
func (s Server) Season() int { return s.PastSeasons + 1 }

// Server returns a server's settings.
func (tx *Tx) Server(id string) Server {
	server, _ := servers.get(tx, keyOf(id))
	return server
}

// PutServer replaces a server's settings.
func (tx *Tx) PutServer(id string, server Server) { servers.put(tx, keyOf(id), server) }
