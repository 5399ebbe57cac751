package fakediscord

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"sync/atomic"
)

// startTLS serves HTTP/2 to REST clients, and HTTP/1.1 to the gateway's.
func (s *Server) startTLS() {
	s.http.Listener = freezableListener{s.http.Listener}
	s.http.TLS = &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	s.http.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		raw := conn.(*tls.Conn).NetConn()
		if state == http.StateHijacked || state == http.StateClosed {
			s.restConns.Delete(raw)
		} else {
			s.restConns.Store(raw, true)
		}
	}
	s.http.StartTLS()
}

// Roots holds the certificate that a client must trust if [Config.TLS] is set.
func (s *Server) Roots() *x509.CertPool {
	roots := x509.NewCertPool()
	roots.AddCert(s.http.Certificate())
	return roots
}

// FreezeREST makes the open REST connections lose all that is sent either way, without closing, as
// when a router forgets them. New connections work. It needs [Config.TLS], and returns how many it froze.
func (s *Server) FreezeREST() int {
	count := 0
	for conn := range s.restConns.Range {
		conn.(*freezableConn).frozen.Store(true)
		count++
	}
	return count
}

type freezableListener struct{ net.Listener }

func (l freezableListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &freezableConn{Conn: conn}, nil
}

type freezableConn struct {
	net.Conn
	frozen atomic.Bool
}

func (c *freezableConn) Read(buffer []byte) (int, error) {
	for {
		n, err := c.Conn.Read(buffer)
		if !c.frozen.Load() {
			return n, err
		}
		if err != nil {
			return 0, err
		}
	}
}

func (c *freezableConn) Write(data []byte) (int, error) {
	if c.frozen.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}
