package fakediscord_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestGateway(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	succeeds(t, c.socket.WriteJSON(map[string]int{"op": 1}))
	equal(t, "answer to a heartbeat", c.read().Op, 11)

	c.Disconnect()
	fails(t, c.socket.ReadJSON(new(frame)), "")
	c.signIn(6, `"seq":7`)
	equal(t, "event", c.read().T, "RESUMED")
	succeeds(t, c.Dispatch("GUILD_DELETE", 1))
	equal(t, "event", c.read(), frame{S: 9, T: "GUILD_DELETE", D: []byte("1")})

	c.token = "wrong"
	c.signIn(2, `"intents":0`)
	if err := c.socket.ReadJSON(new(frame)); !websocket.IsCloseError(err, 4004) {
		t.Errorf("a wrong token gave %v, want close code 4004", err)
	}
	equal(t, "intents", c.Intents(), []discordgo.Intent{513})
}

func TestRegistration(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{Record: true})
	inGuild := func(id string) string { return "/applications/" + fakediscord.AppID + "/guilds/" + id + "/commands" }
	const one = `[{"name":"one","description":"x"}]`

	equal(t, "its server", c.call(http.MethodPut, inGuild(fakediscord.GuildID), one), "200")
	equal(t, "another server", c.call(http.MethodPut, inGuild("1"), one), "403 50001")
	equal(t, "another application", c.call(http.MethodPut, "/applications/1/commands", one), "403 50001")
	equal(t, "a bad command", c.call(http.MethodPut, globalCommands, `[{"name":"One"}]`), "400 50035")
	equal(t, "an unknown route", c.call(http.MethodGet, "/nowhere", ""), "404")
	c.token = "wrong"
	equal(t, "a wrong token", c.call(http.MethodPut, globalCommands, one), "401")

	equal(t, "global and server commands", []int{len(c.Commands("")), len(c.Commands(fakediscord.GuildID))}, []int{3, 1})
	equal(t, "rejections", len(c.Rejected()), 5)
	equal(t, "payloads", c.Accepted()[1:], []fakediscord.Payload{
		{
			Method: http.MethodPut, Route: "/applications/{application_id}/guilds/{guild_id}/commands",
			Path: "/api/v10/applications/" + fakediscord.AppID + "/guilds/" + fakediscord.GuildID + "/commands", Protocol: "HTTP/1.1",
			Body: []byte(one),
		},
	})
}

func TestAnInteractionTakesOneResponse(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	p := c.ping()
	equal(t, "early follow-up", p.followUp(`{"content":"x"}`), "404 10015")
	equal(t, "empty message", p.respond(`{"type":4}`), "400 50035")
	equal(t, "update of nothing", p.respond(`{"type":7,"data":{"content":"x"}}`), "400 50035")
	equal(t, "choices for a command", p.respond(`{"type":8,"data":{"choices":[]}}`), "400 50035")
	equal(t, "sound response", p.respond(hello), "204")
	equal(t, "second response", p.respond(hello), "400 40060")

	exchange, err := p.result()
	fails(t, err, "message: is empty")
	equal(t, "content", exchange.Message.Content, "hello")
	equal(t, "payloads kept without Record", c.Accepted(), nil)
	exchange.Release()
	equal(t, "follow-up after Release", p.followUp(`{"content":"x"}`), "404 10015")
}

func TestALateResponseIsRefused(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{Deadline: time.Millisecond}).ping()
	fails(t, errorOf(p.result()), "did not respond")
	equal(t, "response", p.respond(hello), "404 10062")
}

func TestATokenExpires(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{TokenLife: time.Nanosecond}).ping()
	p.answer(hello)
	equal(t, "follow-up", p.followUp(`{"content":"x"}`), "401 50027")
}

func TestEveryoneWaitingSeesAFollowUp(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{}).ping()
	exchange := p.answer(hello)
	var waiting sync.WaitGroup
	for range 3 {
		waiting.Go(func() {
			if messages, err := exchange.FollowUps(1); err != nil || messages[0].Content != "more" {
				t.Errorf("FollowUps = %v, %v", messages, err)
			}
		})
	}
	equal(t, "follow-up", p.followUp(`{"content":"more"}`), "200")
	waiting.Wait()

	equal(t, "empty follow-up", p.followUp(`{}`), "400 50035")
	fails(t, errorOf(exchange.FollowUps(1)), "a follow-up was refused")
}

func TestEdits(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{}).ping()
	message := p.answer(`{"type":5,"data":{"flags":64}}`).Message
	edit := func(body, want string, uploads ...fakediscord.File) {
		t.Helper()
		equal(t, "status", p.original(http.MethodPatch, body, uploads...), "200")
		shown := fmt.Sprintf("%q", message.Latest().Text())
		for _, file := range message.Latest().Files {
			shown += " " + file.Name
		}
		equal(t, "message", shown, want)
	}

	edit(`{"content":"a","embeds":[{"title":"b"}],"flags":0}`, `"a\nb" 1.png`, fakediscord.File{Name: "1.png"})
	equal(t, "still private", message.Latest().Private, true)
	edit(`{"content":"c"}`, `"c\nb" 1.png 2.png`, fakediscord.File{Name: "2.png"})
	edit(`{"embeds":[],"attachments":[{"id":"`+message.Latest().Files[1].ID+`"}]}`, `"c" 2.png`)
	edit(`{"attachments":[{"id":0}]}`, `"c" 3.png`, fakediscord.File{Name: "3.png"})
	equal(t, "unknown file", p.original(http.MethodPatch, `{"attachments":[{"id":0}]}`), "400 50035")
	equal(t, "emptying", p.original(http.MethodPatch, `{"content":"","attachments":[]}`), "400 50035")
	equal(t, "the first version", message.Text(), "")

	equal(t, "deleting", p.original(http.MethodDelete, ""), "204")
	equal(t, "editing it then", p.original(http.MethodPatch, `{"content":"x"}`), "404 10008")
	equal(t, "deleting it again", p.original(http.MethodDelete, ""), "404 10008")
}

func TestUploadSizes(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{}).ping()
	p.answer(hello)
	data := make([]byte, 10<<20+1)
	file := func(size int) fakediscord.File { return fakediscord.File{Name: "x", Data: data[:size]} }
	equal(t, "10 MiB", p.followUp(`{}`, file(10<<20)), "200")
	equal(t, "a byte more", p.followUp(`{}`, file(10<<20+1)), "400 50035")
	equal(t, "over 25 MiB in all", p.followUp(`{}`, file(10<<20), file(10<<20), file(5<<20)), "413 40005")
}

func TestWhoIsPinged(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	for allowed, want := range map[string][]string{
		`null`:                           {"1", "2"},
		`{"parse":[]}`:                   nil,
		`{"users":["2","3"]}`:            {"2"},
		`{"roles":["3"]}`:                {"&3"},
		`{"parse":["roles","everyone"]}`: {"&3", "@everyone", "@here"},
	} {
		body := `{"type":4,"data":{"content":"<@1> <@!2> <@1> <@&3> @everyone @here","embeds":[{"title":"<@4>"}],"allowed_mentions":` + allowed + `}}`
		equal(t, allowed, c.ping().answer(body).Message.Pinged, want)
	}
}

func TestNullIsNoEmptyList(t *testing.T) {
	t.Parallel()
	const command = `[{"name":"x","description":"x","options":null}]`
	c := connect(t, fakediscord.Config{})
	p := c.ping()
	p.answer(hello)
	equal(t, "in a message", p.followUp(`{"content":"x","embeds": null}`), "400 50035")
	equal(t, "quoted in its text", p.followUp(`{"content":"\"embeds\":null"}`), "200")
	equal(t, "in a command", c.call(http.MethodPut, globalCommands, command), "400 50035")
	equal(t, "if allowed", connect(t, fakediscord.Config{NullLists: true}).call(http.MethodPut, globalCommands, command), "200")
}

func TestAFirstResponseTakesFewBytesOfFiles(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	p := c.ping()
	respond := func(size int) string {
		return c.call(http.MethodPost, "/interactions/"+p.ID+"/"+p.Token+"/callback", hello, fakediscord.File{Name: "a", Data: make([]byte, size)})
	}
	equal(t, "too many", respond(150_001), "400 50035")
	equal(t, "the most", respond(150_000), "204")
}
