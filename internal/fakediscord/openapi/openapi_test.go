package openapi_test

import (
	"net/http"
	"testing"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
)

// verdict notes a failure in place of failing the test.
type verdict struct {
	testing.TB
	failed bool
}

func (v *verdict) Error(...any)          { v.failed = true }
func (v *verdict) Errorf(string, ...any) { v.failed = true }

func TestCheckTellsGoodPayloadsFromBad(t *testing.T) {
	const webhook = "/webhooks/{webhook_id}/{webhook_token}"
	failsOn := func(payloads ...fakediscord.Payload) bool {
		v := &verdict{TB: t}
		openapi.Check(v, payloads)
		return v.failed
	}
	if !failsOn() {
		t.Error("it passed with nothing to check")
	}
	const memberRole = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"
	if failsOn(fakediscord.Payload{Method: http.MethodPut, Route: memberRole}) {
		t.Error("it refused a request that needs no body")
	}
	if !failsOn(fakediscord.Payload{Method: http.MethodPost, Route: memberRole}) {
		t.Error("it allowed a method that the route does not have")
	}
	for _, test := range []struct{ method, route, good, bad string }{
		{
			http.MethodPut, "/applications/{application_id}/commands",
			`[{"name":"x","default_member_permissions":"32"}]`, `[{"name":"x","contexts":[7]}]`,
		},
		{
			http.MethodPost, "/interactions/{interaction_id}/{interaction_token}/callback",
			`{"type":4,"data":{"content":"x"}}`, `{"type":4,"data":{"content":1}}`,
		},
		{http.MethodPut, memberRole, ``, `{}`},
		{http.MethodPost, webhook, `{"content":"x"}`, ``},
		{http.MethodPost, webhook, `{"content":"x"}`, `{"embeds":"x"}`},
		{http.MethodPatch, webhook + "/messages/@original", `{"content":"x"}`, `{"attachments":[{}]}`},
	} {
		if failsOn(fakediscord.Payload{Method: test.method, Route: test.route, Body: []byte(test.good)}) {
			t.Errorf("%s refused %s", test.route, test.good)
		}
		if !failsOn(fakediscord.Payload{Method: test.method, Route: test.route, Body: []byte(test.bad)}) {
			t.Errorf("%s allowed %s", test.route, test.bad)
		}
	}
}
