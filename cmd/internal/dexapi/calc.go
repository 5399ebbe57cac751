package dexapi

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pokebot/pokebot/internal/damagecalc"
)

// longestWait is how long a calculation may wait for its turn.
const longestWait = 2 * time.Second

type calcDoc struct{ damagecalc.Answer }

func (a *API) calculate(ctx context.Context, query url.Values) (document, error) {
	if err := only(query, "query", "rules"); err != nil {
		return nil, err
	}
	rules, err := damagecalc.RulesNamed(query.Get("rules"))
	if err != nil {
		return nil, badRequest("%v", err)
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	select {
	case a.calculating <- struct{}{}:
		defer func() { <-a.calculating }()
	case <-ctx.Done():
		return nil, &problem{status: http.StatusServiceUnavailable, Message: "too many calculations are waiting; ask again in a moment"}
	}
	answer, err := damagecalc.Ask(query.Get("query"), rules, nil)
	if err != nil {
		return nil, badRequest("%v", err)
	}
	return calcDoc{answer}, nil
}

func (d calcDoc) writeText(t *text) {
	for line := range strings.Lines(d.Text()) {
		t.line(0, line)
	}
}

// keepingSigns returns the raw query. In a calculation that has %20 for its spaces, as a browser's address bar sends it,
// a + is the sign of a stage or a nature.
func keepingSigns(address *url.URL) string {
	if strings.EqualFold(strings.Trim(address.Path, "/"), "calc") && strings.Contains(address.RawQuery, "%20") {
		return strings.ReplaceAll(address.RawQuery, "+", "%2B")
	}
	return address.RawQuery
}
