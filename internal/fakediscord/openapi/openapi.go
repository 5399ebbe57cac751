// Package openapi holds what a bot sent to the fake Discord against Discord's own API description.
package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/reference"
)

// The compiler keeps the parsed description and its schemas for all the tests in a process.
var (
	compiling sync.Mutex
	compiler  = jsonschema.NewCompiler()
)

// Check fails the test for each payload that the description does not allow, or if there are none.
// Without the reference data it skips the test, so call it last or in a subtest.
func Check(tb testing.TB, payloads []fakediscord.Payload) {
	tb.Helper()
	description := reference.Path(tb, "discord/openapi.json")
	if len(payloads) == 0 {
		tb.Error("there are no payloads to check; is Config.Record set?")
	}
	// A game's messages are often sent again unchanged, and validating is slow.
	seen := map[[3]string]bool{}
	for _, payload := range payloads {
		key := [3]string{payload.Method, payload.Route, string(payload.Body)}
		if seen[key] {
			continue
		}
		seen[key] = true
		if err := validate(description, payload); err != nil {
			tb.Errorf("%s %s: %v\n%s", payload.Method, payload.Route, err, payload.Body)
		}
	}
}

func validate(description string, payload fakediscord.Payload) error {
	operation := fmt.Sprintf("%s#/paths/%s/%s",
		description, url.PathEscape(strings.ReplaceAll(payload.Route, "/", "~1")), strings.ToLower(payload.Method))
	bodySchema, err := compile(operation + "/requestBody/content/application~1json/schema")
	if err != nil && len(payload.Body) == 0 { // Some operations take no body, and have only to exist.
		_, err = compile(operation + "/responses")
		return err
	}
	if err != nil {
		return err
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload.Body))
	if err != nil {
		return err
	}
	permissionsAsNumbers(body)
	return bodySchema.Validate(body)
}

func compile(location string) (*jsonschema.Schema, error) {
	compiling.Lock()
	defer compiling.Unlock()
	return compiler.Compile(location)
}

// permissionsAsNumbers gets round a slip in the description, which wants an integer for
// default_member_permissions where Discord documents a string.
func permissionsAsNumbers(body any) {
	commands, _ := body.([]any)
	for _, entry := range commands {
		command, _ := entry.(map[string]any)
		if text, ok := command["default_member_permissions"].(string); ok {
			command["default_member_permissions"] = json.Number(text)
		}
	}
}
