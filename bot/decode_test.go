package bot_test

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

func TestWhatDiscordgoCannotDecodeGetsAnAnswer(t *testing.T) {
	t.Parallel()
	type object = map[string]any
	const unreadable = "I could not read that, so nothing has changed. Please run the command again."
	newer := []object{{"type": 17, "components": []object{{"type": 10, "content": "text"}}}}
	discord, _ := serve(t, func(_ context.Context, i *discordgo.Interaction) commands.Reply {
		if cue(i) == "card" {
			return commands.Reply{Private: true, Content: "card", Rows: row(discordgo.Button{Label: "Go", CustomID: "go"})}
		}
		return commands.Reply{Private: true, Content: fmt.Sprint(cue(i), " on ", i.Message.Content, " with flags ", i.Message.Flags)}
	})
	ash := discord.Member("ash")
	card := must(t)(ash.Command("say", what("card"))).Message

	for name, test := range map[string]struct {
		change func(event object)
		want   string
	}{
		"a newer component on the message": {func(e object) { e["message"].(object)["components"] = newer }, "go on card with flags 64"},
		"a newer component in a form":      {func(e object) { e["type"], e["data"] = 5, object{"custom_id": "f", "components": newer} }, unreadable},
		"garbled data":                     {func(e object) { e["data"] = "garbled" }, unreadable},
		"no data":                          {func(e object) { delete(e, "data") }, unreadable},
		"a field of another type":          {func(e object) { e["locale"] = 7 }, unreadable},
	} {
		exchange := must(t)(ash.Missed().Press(card, "Go"))
		var event object
		if err := json.Unmarshal([]byte(payload(t, exchange)), &event); err != nil {
			t.Fatal(err)
		}
		test.change(event)
		if err := discord.Dispatch("INTERACTION_CREATE", event); err != nil {
			t.Fatal(err)
		}
		reply := must(t)(exchange, exchange.Wait()).Message
		equal(t, name, []any{reply.Content, reply.Private}, []any{test.want, true})
	}
}

func TestThePressedMessageKeepsItsComponents(t *testing.T) {
	t.Parallel()
	button := discordgo.Button{Label: "Go", CustomID: "go", Style: discordgo.SuccessButton}
	menu := discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, CustomID: "pick", Options: []discordgo.SelectMenuOption{{Label: "A", Value: "a"}}}
	pressed := make(chan []discordgo.MessageComponent, 1)
	discord, _ := serve(t, func(_ context.Context, i *discordgo.Interaction) commands.Reply {
		if i.Message != nil {
			pressed <- i.Message.Components
		}
		return commands.Reply{Content: "card", Rows: append(row(button), row(menu)...)}
	})
	ash := discord.Member("ash")
	must(t)(ash.Press(must(t)(ash.Command("say", what("card"))).Message, "Go"))
	equal(t, "components", <-pressed, []discordgo.MessageComponent{
		&discordgo.ActionsRow{Components: []discordgo.MessageComponent{&button}},
		&discordgo.ActionsRow{Components: []discordgo.MessageComponent{&menu}},
	})
}
