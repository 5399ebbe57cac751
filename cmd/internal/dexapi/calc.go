package dexapi

import (
	"net/url"
	"strings"

	"github.com/pokebot/pokebot/internal/damagecalc"
)

type calcDoc struct{ damagecalc.Answer }

func calculate(query url.Values) (document, error) {
	if err := only(query, "query", "rules"); err != nil {
		return nil, err
	}
	rules, err := damagecalc.RulesNamed(query.Get("rules"))
	if err != nil {
		return nil, badRequest("%v", err)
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
