package pokepaste

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/engine/paste"
)

const (
	id   = "0123456789abcdef"
	team = "Garchomp @ Life Orb\r\n- Earthquake\r\n"
)

func TestFind(t *testing.T) {
	const one = "[https://pokepast.es/" + id + "]"
	for text, want := range map[string]string{
		"https://pokepast.es/ID":                       one,
		"pokepast.es/ID":                               one,
		"HTTP://WWW.Pokepast.es/0123456789ABCDEF/":     one,
		"<https://pokepast.es/ID/raw>":                 one,
		"||https://pokepast.es/ID?from=x#top||":        one,
		"my team: https://pokepast.es/ID.":             one,
		"[rain](https://pokepast.es/ID)":               one,
		"pokepast.es/ID pokepast.es/ID/json":           one,
		"pokepast.es/ID pokepast.es/42":                "[https://pokepast.es/" + id + " https://pokepast.es/42]",
		"https://pokepast.es/":                         "[]",
		"https://pokepast.es/0123456789abcde":          "[]",
		"https://pokepast.es/ID0":                      "[]",
		"https://notpokepast.es/ID":                    "[]",
		"https://pokepast.es.example.invalid/ID":       "[]",
		"https://example.invalid/pokepast.es/ID":       "[]",
		"https://pokepast.es@example.invalid/ID":       "[]",
		"https://example.invalid/?to=pokepast.es/ID/x": "[]",
	} {
		text = strings.ReplaceAll(text, "ID", id)
		if got := fmt.Sprint(Find(text)); got != want {
			t.Errorf("Find(%q) = %s, want %s", text, got, want)
		}
		if !Mentions(text) {
			t.Errorf("Mentions(%q) is false", text)
		}
	}
	if Mentions("garchomp, rotom wash") {
		t.Error("a list of names mentions the site")
	}
}

func fake(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestFetchFollowsARedirectWithinTheSite(t *testing.T) {
	site := fake(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/" + id + "/raw":
			http.Redirect(w, r, "/moved", http.StatusFound)
		case "/moved":
			_, _ = io.WriteString(w, team)
		default:
			http.NotFound(w, r)
		}
	})
	if text, err := (Client{Origin: site}).Fetch(t.Context(), Link{id}); text != team || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestFetchFails(t *testing.T) {
	elsewhere := fake(t, func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed to another host") })
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		want    error
	}{
		"missing":  {http.NotFound, ErrNotFound},
		"broken":   {func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }, ErrUnavailable},
		"web page": {func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Wait") }, ErrUnavailable},
		"sent away": {func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere, http.StatusFound)
		}, ErrUnavailable},
		"sent in circles": {func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, r.URL.Path, http.StatusFound)
		}, ErrUnavailable},
		"cut short": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "1000")
			_, _ = io.WriteString(w, team)
		}, ErrUnavailable},
		"too large once unpacked": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			packer := gzip.NewWriter(w)
			_, _ = io.WriteString(packer, strings.Repeat("a", paste.MaxBytes+1))
			_ = packer.Close()
		}, ErrTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			text, err := Client{Origin: fake(t, c.handler)}.Fetch(t.Context(), Link{id})
			if text != "" || !errors.Is(err, c.want) {
				t.Errorf("got %q, %v; want %v", text, err, c.want)
			}
		})
	}
}

func TestFetchGivesUpOnAStalledBody(t *testing.T) {
	site := fake(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, team)
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	_, err := Client{Origin: site, Timeout: 50 * time.Millisecond}.Fetch(t.Context(), Link{id})
	if !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}
