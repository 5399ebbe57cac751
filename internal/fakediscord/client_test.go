package fakediscord_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	globalCommands = "/applications/" + fakediscord.AppID + "/commands"
	definitions    = `[
		{"name":"ping","description":"x"},
		{"name":"settings","description":"x","contexts":[0]},
		{"name":"poker","description":"x","options":[{"type":1,"name":"play","description":"x","options":[
			{"type":6,"name":"opponent","description":"x","required":true},
			{"type":4,"name":"cards","description":"x","min_value":3,"max_value":5,"autocomplete":true},
			{"type":3,"name":"mode","description":"x","choices":[{"name":"Fast game","value":"fast"}]},
			{"type":3,"name":"note","description":"x","max_length":3},
			{"type":5,"name":"draw","description":"x"},
			{"type":7,"name":"table","description":"x"}
		]}]}]`
	hello = `{"type":4,"data":{"content":"hello"}}`
)

// client plays a bot by hand, so that it can do what a well-behaved one never would.
type client struct {
	*fakediscord.Server
	t      *testing.T
	token  string
	socket *websocket.Conn
	ash    fakediscord.Member
}

type frame struct {
	Op int
	S  int
	T  string
	D  json.RawMessage
}

// connect starts a fake, and signs in a client that has registered the definitions.
func connect(t *testing.T, config fakediscord.Config) *client {
	t.Helper()
	if config.Deadline == 0 {
		config.Deadline = 30 * time.Second // for a loaded machine
	}
	c := &client{Server: fakediscord.New(config), t: t, token: fakediscord.Token}
	t.Cleanup(c.Close)
	c.ash = c.Member("ash")
	equal(t, "registering", c.call(http.MethodPut, globalCommands, definitions), "200")
	c.signIn(2, `"intents":513`)
	equal(t, "first event", c.read().T, "READY")
	return c
}

func (c *client) signIn(op int, fields string) {
	c.t.Helper()
	socket, response, err := new(websocket.Dialer).Dial("ws"+strings.TrimPrefix(c.URL, "http")+"/socket/", nil)
	succeeds(c.t, err)
	response.Body.Close()
	c.t.Cleanup(func() { socket.Close() })
	c.socket = socket
	succeeds(c.t, socket.SetReadDeadline(time.Now().Add(time.Minute)))
	equal(c.t, "first opcode", c.read().Op, 10)
	succeeds(c.t, socket.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":%d,"d":{"token":%q,%s}}`, op, c.token, fields)))
}

func (c *client) read() (f frame) {
	c.t.Helper()
	succeeds(c.t, c.socket.ReadJSON(&f))
	return f
}

// call returns the status, and after it Discord's code if there is one: "200", "404 10062".
func (c *client) call(method, path, body string, uploads ...fakediscord.File) string {
	c.t.Helper()
	content, contentType := bytes.NewBufferString(body), "application/json"
	if len(uploads) > 0 {
		content.Reset()
		parts := multipart.NewWriter(content)
		succeeds(c.t, parts.WriteField("payload_json", body))
		for i, upload := range uploads {
			part, err := parts.CreateFormFile(fmt.Sprintf("files[%d]", i), upload.Name)
			succeeds(c.t, err)
			_, err = part.Write(upload.Data)
			succeeds(c.t, err)
		}
		succeeds(c.t, parts.Close())
		contentType = parts.FormDataContentType()
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+"/api/v10"+path, content)
	succeeds(c.t, err)
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Authorization", "Bot "+c.token)
	// Closing any httptest server disturbs the default transport.
	transport := new(http.Transport)
	defer transport.CloseIdleConnections()
	response, err := transport.RoundTrip(request)
	succeeds(c.t, err)
	defer response.Body.Close()
	var refusal struct{ Code int }
	if json.NewDecoder(response.Body).Decode(&refusal) != nil || refusal.Code == 0 {
		return fmt.Sprint(response.StatusCode)
	}
	return fmt.Sprint(response.StatusCode, refusal.Code)
}

type action = func() (*fakediscord.Exchange, error)

// pending is an interaction that has reached the client, and the member who waits for its answer.
type pending struct {
	discordgo.Interaction
	data   json.RawMessage
	client *client
	result action
}

func (c *client) receive(act action) *pending {
	c.t.Helper()
	var (
		exchange *fakediscord.Exchange
		err      error
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		exchange, err = act()
	}()
	p := &pending{client: c, result: func() (*fakediscord.Exchange, error) { <-done; return exchange, err }}
	var event map[string]json.RawMessage
	succeeds(c.t, json.Unmarshal(c.read().D, &event))
	p.data = event["data"]
	if string(event["type"]) == "5" { // discordgo cannot decode a form's labels.
		event["data"] = json.RawMessage("{}")
	}
	readable, marshalErr := json.Marshal(event)
	succeeds(c.t, marshalErr)
	succeeds(c.t, json.Unmarshal(readable, &p.Interaction))
	return p
}

func (c *client) ping() *pending {
	c.t.Helper()
	return c.receive(func() (*fakediscord.Exchange, error) { return c.ash.Command("ping", nil) })
}

func (p *pending) respond(body string) string {
	return p.client.call(http.MethodPost, "/interactions/"+p.ID+"/"+p.Token+"/callback", body)
}

// answer gives a response that must be accepted, and returns what the member saw.
func (p *pending) answer(body string) *fakediscord.Exchange {
	t := p.client.t
	t.Helper()
	equal(t, "response", p.respond(body), "204")
	exchange, err := p.result()
	succeeds(t, err)
	return exchange
}

func (p *pending) followUp(body string, uploads ...fakediscord.File) string {
	return p.client.call(http.MethodPost, "/webhooks/"+p.AppID+"/"+p.Token, body, uploads...)
}

func (p *pending) original(method, body string, uploads ...fakediscord.File) string {
	return p.client.call(method, "/webhooks/"+p.AppID+"/"+p.Token+"/messages/@original", body, uploads...)
}

func equal[T any](t *testing.T, name string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", name, diff)
	}
}

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got error %v, want one with %q", err, reason)
	}
}

func errorOf[T any](_ T, err error) error { return err }
