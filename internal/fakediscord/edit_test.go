package fakediscord_test

import (
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/internal/fakediscord/openapi"
	"github.com/pokebot/pokebot/internal/permission"
)

const secret = `{"type":4,"data":{"content":"secret","flags":64}}`

func content(text string) string { return `{"content":"` + text + `"}` }

func contents(messages []*fakediscord.Message) (texts []string) {
	for _, message := range messages {
		texts = append(texts, message.Content)
	}
	return texts
}

func (c *client) editInChannel(message *fakediscord.Message, body string) string {
	return c.call(http.MethodPatch, "/channels/"+message.ChannelID+"/messages/"+message.ID, body)
}

func (p *pending) editByID(message *fakediscord.Message, body string) string {
	return p.client.call(http.MethodPatch, "/webhooks/"+p.AppID+"/"+p.Token+"/messages/"+message.ID, body)
}

func TestAPressRenewsTheWayToItsMessage(t *testing.T) {
	t.Parallel()
	for _, response := range []string{`{"type":6}`, `{"type":7,"data":{}}`} {
		c := connect(t, fakediscord.Config{})
		first := c.ping()
		message := first.answer(hello).Message
		c.MoveClock(14 * time.Minute)
		equal(t, "after 14 minutes", first.original(http.MethodPatch, content("a")), "200")
		press := c.receive(func() (*fakediscord.Exchange, error) { return c.ash.PressID(message, "x") })
		press.answer(response)
		c.MoveClock(time.Minute)
		equal(t, "after 15 minutes", first.original(http.MethodPatch, content("b")), "401 50027")
		equal(t, "by the press", press.original(http.MethodPatch, content("c")), "200")
		equal(t, "message", c.Message(message.ID).Content, "c")
	}
}

func TestEditsByIDAndThroughTheChannel(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{Record: true})
	p, other := c.ping(), c.ping()
	exchange, private := p.answer(hello), other.answer(secret).Message
	equal(t, "follow-up", p.followUp(content("one")), "200")
	followUps, err := exchange.FollowUps(1)
	succeeds(t, err)
	message := followUps[0]

	equal(t, "by its token", p.editByID(message, content("two")), "200")
	equal(t, "by another", other.editByID(message, content("x")), "404 10008")
	equal(t, "too long by its token", p.editByID(message, content(strings.Repeat("x", 2001))), "400 50035")
	equal(t, "too long in the channel", c.editInChannel(message, content(strings.Repeat("x", 2001))), "400 50035")
	equal(t, "a private message", c.editInChannel(private, content("x")), "404 10008")
	equal(t, "another channel", c.call(http.MethodPatch, "/channels/1/messages/"+message.ID, content("x")), "404 10008")
	c.SetPermissions(message.ChannelID, 0)
	equal(t, "hidden", c.editInChannel(message, content("x")), "403 50001")
	c.SetPermissions(message.ChannelID, permission.Needed)
	equal(t, "in the channel", c.editInChannel(message, content("three")), "200")
	c.token = "wrong"
	equal(t, "a wrong token", c.editInChannel(message, content("x")), "401")

	equal(t, "versions", contents(message.Versions()), []string{"one", "two", "three"})
	equal(t, "payloads", len(c.Accepted()), 6)
	t.Run("OpenAPI", func(t *testing.T) { openapi.Check(t, c.Accepted()) })
}

func TestDeletingAndDismissing(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	p, other := c.ping(), c.ping()
	public, private := p.answer(hello).Message, other.answer(secret).Message
	misty := c.Member("misty")
	equal(t, "ash sees", contents(c.ash.Messages()), []string{"hello", "secret"})
	equal(t, "misty sees", contents(misty.Messages()), []string{"hello"})
	equal(t, "elsewhere", contents(c.ash.InDM().Messages()), nil)

	fails(t, misty.Dismiss(private), "cannot see")
	fails(t, c.ash.Dismiss(public), "only a private")
	fails(t, private.Delete(), "only dismissed")
	succeeds(t, public.Delete())
	succeeds(t, c.ash.Dismiss(private))
	equal(t, "deleted, by token", p.original(http.MethodPatch, content("x")), "404 10008")
	equal(t, "deleted, by channel", c.editInChannel(public, content("x")), "404 10008")
	equal(t, "dismissed", other.original(http.MethodPatch, content("x")), "404 10008")
	equal(t, "ash sees", contents(c.ash.Messages()), nil)
	fails(t, errorOf(public.Next()), "was deleted")
}

func TestWaitingForAChange(t *testing.T) {
	t.Parallel()
	p := connect(t, fakediscord.Config{}).ping()
	message := p.answer(hello).Message
	awaited := make(chan error)
	go func() {
		awaited <- errorOf(message.Await(func(m *fakediscord.Message) bool { return m.Content == "two" }))
	}()
	equal(t, "edit", p.original(http.MethodPatch, content("one")), "200")
	equal(t, "edit", p.original(http.MethodPatch, content("two")), "200")
	succeeds(t, <-awaited)
	next, err := message.Next()
	succeeds(t, err)
	equal(t, "the next version", next.Content, "one")
}

func TestAReleasedMessageIsFreed(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	c.ping().answer(hello).Release()
	c.ping().answer(secret)
	runtime.GC()
	equal(t, "messages", contents(c.ash.Messages()), []string{"secret"})
}
