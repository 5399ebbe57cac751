// Package pokepaste recognises links to pokepast.es, and fetches their text.
//
// Only a paste's id is taken from a link. The address that is fetched is built afresh, so no text that a member types
// can lead the bot to another host.
package pokepaste

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/pokebot/pokebot/engine/paste"
)

const (
	origin  = "https://pokepast.es"
	timeout = 5 * time.Second
	// mostRedirects counts those within the site. None that leaves it is followed.
	mostRedirects = 2
)

// The errors of [Client.Fetch] wrap one of these, whose text can be shown to a member.
var (
	ErrNotFound    = errors.New("pokepast.es has no such paste; check the link")
	ErrTooLarge    = fmt.Errorf("that paste is over %d KiB; link to one team", paste.MaxBytes>>10)
	ErrUnavailable = errors.New("pokepast.es did not give the paste; try again, or paste the team's text")
)

// Link is one paste on the site. Only [Find] makes one.
type Link struct{ id string }

// String returns the link's usual form.
func (l Link) String() string { return origin + "/" + l.id }

// linkPattern takes ids of 16 hex digits, and the shorter numbers of the site's oldest pastes.
var linkPattern = regexp.MustCompile(
	`(?i)(?:^|[\s\pZ<(\["'*_|` + "`" + `])(?:https?://)?(?:www\.)?pokepast\.es/([0-9a-f]{16}|[0-9]{1,10})(?:$|[^0-9a-z])`)

// Find returns the different pastes that a text links to. A link may lack its scheme, end in /raw or a query, and be
// among other words or in Discord's markup.
//
// A team's own notes may hold a link, so ask [paste.Resembles] first.
func Find(text string) (links []Link) {
	seen := map[Link]bool{}
	for word := range strings.FieldsSeq(text[:min(len(text), paste.MaxBytes)]) {
		for _, match := range linkPattern.FindAllStringSubmatch(word, -1) {
			if link := (Link{strings.ToLower(match[1])}); !seen[link] {
				seen[link] = true
				links = append(links, link)
			}
		}
	}
	return links
}

// Mentions reports whether a text names the site. If it does and [Find] finds nothing, its link is broken.
func Mentions(text string) bool { return strings.Contains(strings.ToLower(text), "pokepast.es") }

// Client fetches pastes. Its zero value asks pokepast.es, and waits five seconds.
type Client struct {
	// Origin and Timeout are for tests, which give a fake's address. They are not settings.
	Origin  string
	Timeout time.Duration
}

var httpClient = &http.Client{CheckRedirect: stayOnSite}

func stayOnSite(next *http.Request, earlier []*http.Request) error {
	first := earlier[0].URL
	if next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(earlier) > mostRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

// Fetch returns a paste's text, which is at most [paste.MaxBytes] long.
func (c Client) Fetch(ctx context.Context, link Link) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.Timeout, timeout))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, cmp.Or(c.Origin, origin)+"/"+link.id+"/raw", nil)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	defer response.Body.Close()

	switch mediaType, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")); {
	case response.StatusCode == http.StatusNotFound:
		return "", ErrNotFound
	case response.StatusCode != http.StatusOK:
		return "", fmt.Errorf("%w: status %d", ErrUnavailable, response.StatusCode)
	case mediaType == "text/html":
		return "", fmt.Errorf("%w: the answer is a web page", ErrUnavailable)
	}
	text, err := io.ReadAll(io.LimitReader(response.Body, paste.MaxBytes+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("%w: %w", ErrUnavailable, err)
	case len(text) > paste.MaxBytes:
		return "", ErrTooLarge
	}
	return string(text), nil
}
