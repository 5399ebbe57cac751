// Package dexapi serves the Pokédex over HTTP: as text for people with curl, and as JSON for programs.
package dexapi

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/url"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/pokedex"
)

var (
	//go:embed openapi.json
	description []byte
	//go:embed usage.txt
	usage string
)

// maxAddress bounds a request's path and query, in bytes.
const maxAddress = 2048

// API answers look-ups. It is safe for concurrent use.
type API struct {
	dex   func() *pokedex.Dex
	scout func() *battle.Scout
	// pages has the answers for exact names, since a Pokémon's enemies take hundreds of duels.
	// It is keyed by pageKey, so the data bounds it.
	pages sync.Map
	// calculating has an entry for each calculation in progress. One can take hundreds of times as long as a look-up.
	calculating chan struct{}
}

type pageKey struct {
	query  string
	topic  pokedex.Topic
	asJSON bool
}

// New makes an API. It calls dex only when a request needs the data.
func New(dex func() *pokedex.Dex) *API {
	return &API{
		dex:         dex,
		scout:       sync.OnceValue(func() *battle.Scout { return battle.NewScout(dex()) }),
		calculating: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
	}
}

// document is an answer. It is marshalled as JSON, or else written as text.
type document interface{ writeText(*text) }

// problem is an answer that says what was wrong with a request.
type problem struct {
	status      int
	Message     string   `json:"error"`
	Suggestions []string `json:"suggestions,omitempty"`
}

func (p *problem) Error() string {
	if len(p.Suggestions) == 0 {
		return p.Message
	}
	return p.Message + ". Did you mean " + strings.Join(p.Suggestions, " or ") + "?"
}

func (p *problem) writeText(t *text) { t.line(0, p.Error()) }

func badRequest(format string, arguments ...any) error {
	return &problem{status: http.StatusBadRequest, Message: fmt.Sprintf(format, arguments...)}
}

// page is an answer ready to send.
type page struct {
	contentType, etag string
	body              []byte
}

func newPage(contentType string, body []byte) *page {
	return &page{contentType, fmt.Sprintf(`"%x-%08x"`, len(body), crc32.ChecksumIEEE(body)), body}
}

func render(doc document, asJSON bool) *page {
	if asJSON {
		body, _ := json.Marshal(doc) // Documents hold only strings and finite numbers.
		return newPage("application/json", append(body, '\n'))
	}
	var t text
	doc.writeText(&t)
	return newPage("text/plain; charset=utf-8", t.Bytes())
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	query, err := parseQuery(r)
	asJSON := strings.Contains(r.Header.Get("Accept"), "application/json")
	if format := query.Get("format"); format != "" {
		asJSON = strings.EqualFold(format, "json")
	}
	var answer *page
	if err == nil {
		answer, err = a.route(r.Context(), r.URL.Path, query, asJSON)
	}

	status, header := http.StatusOK, w.Header()
	if refused, ok := errors.AsType[*problem](err); ok {
		status, answer = refused.status, render(refused, asJSON)
		header["Allow"] = []string{"GET, HEAD"}
	} else {
		header["Etag"] = []string{answer.etag}
		if known := r.Header.Get("If-None-Match"); known == "*" || strings.Contains(known, answer.etag) {
			status = http.StatusNotModified
		}
	}
	header["Content-Type"], header["Content-Length"] = []string{answer.contentType}, []string{strconv.Itoa(len(answer.body))}
	header["Vary"], header["X-Content-Type-Options"] = []string{"Accept"}, []string{"nosniff"}
	w.WriteHeader(status)
	_, _ = w.Write(answer.body) // net/http drops it for HEAD and 304, and a failure means that the client has left.
}

// parseQuery takes names in any case, and a second "?" for "&".
func parseQuery(r *http.Request) (url.Values, error) {
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		return nil, &problem{status: http.StatusMethodNotAllowed, Message: "the Pokédex is read-only; use GET"}
	case len(r.RequestURI) > maxAddress:
		return nil, &problem{status: http.StatusRequestURITooLong, Message: fmt.Sprintf("the address is longer than the limit of %d bytes", maxAddress)}
	case r.URL.RawQuery == "":
		return nil, nil
	}
	typed, err := url.ParseQuery(strings.NewReplacer("?", "&", ";", "&").Replace(keepingSigns(r.URL)))
	if err != nil {
		return nil, badRequest("cannot read the query: %v; write a per cent sign as %%25", err)
	}
	query := url.Values{}
	for name, values := range typed {
		name = strings.ToLower(name)
		query[name] = append(query[name], values...)
	}
	if format := strings.ToLower(query.Get("format")); format != "" && format != "json" && format != "text" {
		return nil, badRequest("there is no format %.20q; use json or text", format)
	}
	return query, nil
}

func (a *API) route(ctx context.Context, path string, query url.Values, asJSON bool) (*page, error) {
	var doc document
	var err error
	switch path = strings.Trim(path, "/"); strings.ToLower(path) {
	case "":
		return newPage("text/plain; charset=utf-8", []byte(usage)), nil
	case "openapi.json":
		return newPage("application/json", description), nil
	case "list":
		doc, err = a.listPokemon(query)
	case "list/types":
		doc, err = a.listTypes(query)
	case "list/moves":
		doc, err = a.listMoves(query)
	case "list/abilities":
		doc, err = a.listAbilities(query)
	case "list/items":
		doc, err = a.listItems(query)
	case "list/natures":
		doc, err = a.listNatures(query)
	case "list/terms":
		doc, err = a.listTerms(query)
	case "calc":
		doc, err = a.calculate(ctx, query)
	case "get":
		return a.get(query.Get("name"), query, asJSON)
	default:
		return a.get(strings.TrimPrefix(path, "get/"), query, asJSON)
	}
	if err != nil {
		return nil, err
	}
	return render(doc, asJSON), nil
}
