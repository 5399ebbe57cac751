package fakediscord_test

import (
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

type (
	options  = fakediscord.Options
	exchange = fakediscord.Exchange
)

func TestACommandArrivesAsDiscordSendsIt(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	misty := c.Member("misty")
	misty.Nick = "Mermaid"
	p := c.receive(func() (*exchange, error) {
		return c.ash.Command("/poker play", options{
			"opponent": misty, "cards": 5, "mode": "Fast game", "note": "été", "draw": false,
			"table": fakediscord.Channel{ID: "7", Name: "casino"},
		})
	})
	p.answer(hello)

	data := p.ApplicationCommandData()
	got := map[string]any{}
	for _, option := range data.Options[0].Options {
		got[option.Name] = option.Value
	}
	equal(t, "options", got, map[string]any{"opponent": misty.ID, "cards": 5.0, "mode": "fast", "note": "été", "draw": false, "table": "7"})
	equal(t, "names", []string{
		data.Name, data.Options[0].Name, p.Member.User.Username,
		data.Resolved.Users[misty.ID].Username, data.Resolved.Members[misty.ID].Nick, data.Resolved.Channels["7"].Name,
	}, []string{"poker", "play", "ash", "misty", "Mermaid", "casino"})

	p = c.receive(func() (*exchange, error) { return c.Member("ash").InDM().Command("ping", nil) })
	p.answer(hello)
	equal(t, "a DM's server, member and user", []any{p.GuildID, p.Member == nil, p.User.ID}, []any{"", true, c.ash.ID})
}

func TestAHalfTypedNumberArrivesAsText(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	p := c.receive(func() (*exchange, error) { return c.ash.Autocomplete("poker play", "cards", options{"cards": 4}) })
	equal(t, "options", p.ApplicationCommandData().Options[0].Options, []*discordgo.ApplicationCommandInteractionDataOption{
		{Name: "cards", Type: discordgo.ApplicationCommandOptionInteger, Value: "4", Focused: true},
	})
	equal(t, "a message", p.respond(hello), "400 50035")
	equal(t, "choices", p.respond(fmt.Sprintf(inChoices, `{"name":"Four","value":4}`)), "204")
	answered, _ := p.result()
	equal(t, "choice", answered.Choices[0].Name, "Four")
}

func TestRefusesCommandsThatTheClientWouldNotSend(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	play := func(name string, value any) error {
		given := options{"opponent": c.Bot()}
		given[name] = value
		return errorOf(c.ash.Command("poker play", given))
	}
	fails(t, errorOf(c.ash.Command("dance", nil)), "not offered here")
	fails(t, errorOf(c.ash.InDM().Command("settings", nil)), "not offered here")
	fails(t, errorOf(c.ash.Command("poker", nil)), `a subcommand such as "play"`)
	fails(t, errorOf(c.ash.Command("poker fold", nil)), `no subcommand "fold"`)
	fails(t, errorOf(c.ash.Command("poker play", nil)), `"opponent" is required`)
	fails(t, errorOf(c.ash.Autocomplete("poker play", "note", nil)), "has no autocomplete")
	fails(t, play("stakes", 1), "no option")
	fails(t, play("opponent", "misty"), "does not take")
	fails(t, play("cards", 2), "does not take 2")
	fails(t, play("cards", 6), "does not take 6")
	fails(t, play("cards", 3.5), "does not take 3.5")
	fails(t, play("mode", "slow"), "does not take")
	fails(t, play("note", "long"), "does not take")
}

const controls = `{"type":4,"data":{"flags":64,"content":"Pick","components":[
	{"type":1,"components":[
		{"type":2,"style":1,"label":"Go","custom_id":"go"},
		{"type":2,"style":1,"emoji":{"name":"🔥"},"custom_id":"off","disabled":true},
		{"type":2,"style":5,"label":"Site","url":"https://example.com"}]},
	{"type":1,"components":[{"type":3,"custom_id":"menu","options":[{"label":"One","value":"1"},{"label":"Two","value":"2"}]}]}]}}`

func TestButtonsAndMenus(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	message := c.ping().answer(controls).Message
	equal(t, "buttons", message.Buttons(), []string{"Go", "🔥", "Site"})
	fails(t, errorOf(c.ash.Press(nil, "Go")), "no message")
	fails(t, errorOf(c.ash.Press(message, "Stop")), `no button "Stop"`)
	fails(t, errorOf(c.ash.Press(message, "🔥")), "disabled or a link")
	fails(t, errorOf(c.ash.Press(message, "Site")), "disabled or a link")
	fails(t, errorOf(c.ash.InDM().Press(message, "Go")), "not in the message's channel")
	fails(t, errorOf(c.Member("misty").Press(message, "Go")), "private message")
	fails(t, errorOf(c.ash.Choose(message, "Three")), "no menu allows")
	fails(t, errorOf(c.ash.Choose(message, "One", "Two")), "no menu allows")

	p := c.receive(func() (*exchange, error) { return c.ash.Choose(message, "Two") })
	equal(t, "values", p.MessageComponentData().Values, []string{"2"})
	equal(t, "updated", p.answer(`{"type":7,"data":{"content":"Picked","components":[]}}`).Updated(), true)
	equal(t, "buttons left", message.Latest().Buttons(), nil)

	p = c.receive(func() (*exchange, error) { return c.ash.Press(message, "Go") })
	equal(t, "a stale click", []string{p.MessageComponentData().CustomID, p.Message.Content}, []string{"go", "Picked"})
	p.answer(`{"type":6}`)
}

func TestForms(t *testing.T) {
	t.Parallel()
	c := connect(t, fakediscord.Config{})
	opening := fmt.Sprintf(inInput, `"required":true,"min_length":2,"max_length":5`)
	form := c.ping().answer(opening).Form
	fails(t, errorOf(c.ash.Submit(nil, nil)), "no form")
	fails(t, errorOf(c.ash.Submit(form, nil)), "0 characters")
	fails(t, errorOf(c.ash.Submit(form, fakediscord.Fields{"Team": "1"})), "1 characters")
	fails(t, errorOf(c.ash.Submit(form, fakediscord.Fields{"Team": "123456"})), "6 characters")
	fails(t, errorOf(c.ash.Submit(form, fakediscord.Fields{"Team": "12", "Order": "hp"})), "has no input")

	p := c.receive(func() (*exchange, error) { return c.ash.Submit(form, fakediscord.Fields{"Team": "2 3 1"}) })
	const answer = `{"custom_id":"x","type":4,"value":"2 3 1"}`
	equal(t, "submitted", string(p.data), `{"components":[{"component":`+answer+`,"type":18}],"custom_id":"x"}`)
	equal(t, "a form for a form", p.respond(opening), "400 50035")
	equal(t, "an update, with no message behind the form", p.respond(`{"type":6}`), "400 50035")
	equal(t, "a message", p.respond(hello), "204")
}
