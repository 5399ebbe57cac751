package store

import (
	"slices"
	"time"
)

// Server is what a server's managers have set. The zero value allows everything everywhere.
type Server struct {
	// Channels, if there are any, are the only ones in which the bot plays.
	Channels    []string `json:"channels,omitempty"`
	NoPoker     bool     `json:"no_poker,omitempty"`
	PastSeasons int      `json:"past_seasons,omitempty"`
	// SeasonBegan is zero in the first season, and in one that began under format 2 or earlier.
	SeasonBegan time.Time `json:"season_began,omitzero"`
	// Off lists the games other than poker that are turned off. [Server.IsOff] reads both.
	Off []string `json:"off,omitempty"`
	// TimeZone is an IANA name, by which the server's tournaments are scheduled.
	TimeZone string `json:"time_zone,omitempty"`
	// HostRole is the id of the role that may host tournaments, besides managers. With none, anyone may.
	HostRole string `json:"host_role,omitempty"`
	// ChampionRole is the id of the role that the latest [Champion] holds.
	ChampionRole string `json:"champion_role,omitempty"`
}

// IsOff reports whether a game is turned off.
func (s Server) IsOff(game string) bool {
	return slices.Contains(s.Off, game) || game == pokerKind && s.NoPoker
}

// SetOff turns a game off, or on again.
func (s *Server) SetOff(game string, off bool) {
	if game == pokerKind { // It has been stored in a field of its own since format 1.
		s.NoPoker = off
		return
	}
	s.Off = slices.DeleteFunc(s.Off, func(other string) bool { return other == game })
	if off {
		s.Off = append(s.Off, game)
	}
}

// Season is the number of the one in play.
func (s Server) Season() int { return s.PastSeasons + 1 }

// Server returns a server's settings.
func (tx *Tx) Server(id string) Server {
	server, _ := servers.get(tx, keyOf(id))
	return server
}

// PutServer replaces a server's settings.
func (tx *Tx) PutServer(id string, server Server) {
	servers.put(tx, keyOf(id), server)
	tx.reviewChampion(id)
}
