package dexapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/pokebot/pokebot/engine/pokedex"
)

// forbidExtras closes every object, so that a field which the description lacks fails too.
func forbidExtras(node any) {
	if object, ok := node.(map[string]any); ok {
		for _, child := range object {
			forbidExtras(child)
		}
		if object["properties"] != nil {
			object["additionalProperties"] = false
		}
	}
}

// checker returns a function that checks a request's JSON against a schema of the description.
func checker(t *testing.T) func(target, schema string, status int) {
	doc, err := jsonschema.UnmarshalJSON(get("/openapi.json").Body)
	forbidExtras(doc)
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("openapi.json", doc) != nil {
		t.Fatal("cannot read the description: ", err)
	}
	return func(target, schema string, status int) {
		t.Helper()
		response := get(target, "Accept", "application/json")
		answer, err := jsonschema.UnmarshalJSON(bytes.NewReader(response.Body.Bytes()))
		if err == nil {
			err = compiler.MustCompile("openapi.json#/components/schemas/" + schema).Validate(answer)
		}
		if err != nil || response.Code != status {
			t.Errorf("%s: status %d, %v", target, response.Code, err)
		}
	}
}

func TestEntriesFitTheDescription(t *testing.T) {
	check := checker(t)
	for i, p := range pokedex.Embedded().All() {
		if i%10 == 0 {
			check("/"+url.PathEscape(p.Name), "Pokemon", http.StatusOK)
		}
	}
	for _, target := range []string{"/psychic", "/grond/flying", "/surff", "/Aeroblast+", "/Splash", "/eevee", "/guts", "/leftovers", "/hardy", "/shiny%20shadow%20lugia"} {
		check(target, "Entry", http.StatusOK)
	}
	for _, target := range []string{"/snow", "/paralisis", "/healer", "/moonblast", "/mega%20heatran", "/ttar/speed", "/mewtwo/tier", "/garchomp/sets", "/primal%20kyogre/sets"} {
		check(target, "Entry", http.StatusOK)
	}
	check("/nidoran", "Error", http.StatusNotFound)
	check("/list?limit=x", "Error", http.StatusBadRequest)
}

type parameter struct {
	Ref      string `json:"$ref"`
	Name, In string
	Example  any
	Schema   struct{ Enum []string }
}

func TestEveryDescribedParameterAndValueWorks(t *testing.T) {
	var doc struct {
		Components struct{ Parameters map[string]parameter }
		Paths      map[string]struct {
			Get struct {
				Parameters []parameter
				Responses  map[string]struct {
					Content map[string]struct{ Schema parameter }
				}
			}
		}
	}
	if err := json.Unmarshal(description, &doc); err != nil {
		t.Fatal(err)
	}
	check := checker(t)
	for route, item := range doc.Paths {
		examples, values := url.Values{}, map[string][]string{}
		for _, p := range item.Get.Parameters {
			if p.Ref != "" {
				p = doc.Components.Parameters[path.Base(p.Ref)]
			}
			if p.In == "path" {
				route = strings.Replace(route, "{"+p.Name+"}", fmt.Sprint(p.Example), 1)
			} else {
				examples.Set(p.Name, fmt.Sprint(p.Example))
				values[p.Name] = p.Schema.Enum
			}
		}
		if schema := item.Get.Responses["200"].Content["application/json"].Schema.Ref; schema != "" {
			check(route+"?"+examples.Encode(), path.Base(schema), http.StatusOK)
			for _, sort := range values["sortby"] {
				check(route+"?limit=3&sortby="+sort, path.Base(schema), http.StatusOK)
			}
		}
		if route == "/list" && fmt.Sprint(values["sortby"]) != fmt.Sprintf("%v", pokedex.Sorts()) {
			t.Errorf("the description has the sorts %v, want %v", values["sortby"], pokedex.Sorts())
		}
	}
}
