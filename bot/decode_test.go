package bot_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

type object = map[string]any

func TestWhatDiscordgoCannotDecodeGetsAnAnswer(t *testing.T) {
	t.Parallel()
	const unreadable = "I could not read that, so nothing has changed. Please run the command again."
	newer := []object{{"type": 17, "components": []object{{"type": 10, "content": "text"}}}}
	discord, _ := serve(t, func(_ context.Context, i commands.Interaction) commands.Reply {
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
		"a newer component in a form":      {func(e object) { e["type"], e["data"] = 5, object{"custom_id": "f", "components": newer} }, "f on card with flags 64"},
		"garbled data":                     {func(e object) { e["data"] = "garbled" }, unreadable},
		"no data":                          {func(e object) { delete(e, "data") }, unreadable},
		"a used field of another type":     {func(e object) { e["locale"] = 7 }, unreadable},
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

// usedFields are the paths of all that the bot reads in an interaction. A star stands for an id or a position.
var usedFields = strings.Fields(`id application_id type token guild_id channel_id locale app_permissions
	channel.type channel.parent_id message.id message.flags message.content message.embeds.*.footer.text
	member.nick member.roles.* member.permissions member.user.id member.user.username member.user.global_name member.user.bot
	user.id user.username user.global_name user.bot
	data.name data.target_id data.custom_id data.values.* data.options.*.name data.options.*.type data.options.*.value
	data.resolved.users.*.id data.resolved.users.*.username data.resolved.users.*.global_name data.resolved.users.*.bot
	data.resolved.members.*.nick data.resolved.channels.*.type authorizing_integration_owners.*
	data.resolved.roles.*.id data.resolved.roles.*.position data.resolved.roles.*.permissions data.resolved.roles.*.managed
	data.components.*.component.custom_id data.components.*.component.value`)

// unusedFields are some that Discord sends, and the fake does not.
var unusedFields = strings.Fields(`public_flags flags avatar roles timestamp joined_at guild guild_locale entitlements
	mentions interaction_metadata attachments color fields resolved_at position`)

// garble gives every field that is not used, at any depth, another value, and adds more such fields.
func garble(path string, value, wrong any) any {
	isUsed := slices.ContainsFunc(usedFields, func(used string) bool { return strings.HasPrefix(used+".", path) })
	if !isUsed {
		return wrong
	}
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = garble(path+"*.", value[i], wrong)
		}
	case object:
		byID := slices.ContainsFunc(usedFields, func(used string) bool { return strings.HasPrefix(used, path+"*") })
		for _, key := range slices.Collect(maps.Keys(value)) {
			step := key
			if byID {
				step = "*"
			}
			value[key] = garble(path+step+".", value[key], wrong)
		}
		if !byID {
			for _, key := range unusedFields {
				value[key] = garble(path+key+".", value[key], wrong)
			}
		}
	}
	return value
}

func TestAFieldThatIsNotUsedMayHaveAnyType(t *testing.T) {
	t.Parallel()
	type handled struct {
		Interaction discordgo.Interaction
		Parent      string
	}
	seen := make(chan handled, 1)
	discord := newDiscord(t)
	cfg := config(discord, func(_ context.Context, i commands.Interaction) commands.Reply {
		got := handled{*i.Interaction, i.ParentChannel}
		got.Interaction.ID, got.Interaction.Token = "", ""
		seen <- got
		if i.Type == discordgo.InteractionMessageComponent {
			return commands.Reply{Kind: commands.ReplyForm, FormID: "f", FormTitle: "F", Rows: row(discordgo.TextInput{CustomID: "a", Label: "A"})}
		}
		card := picture("card.png")
		card.Rows = row(discordgo.SelectMenu{CustomID: "pick", Options: []discordgo.SelectMenuOption{{Label: "A", Value: "a"}}})
		return card
	})
	cfg.Commands = []*discordgo.ApplicationCommand{{Name: "meet", Description: "Meet", Options: []*discordgo.ApplicationCommandOption{
		{Type: discordgo.ApplicationCommandOptionUser, Name: "who", Description: "Who"},
		{Type: discordgo.ApplicationCommandOptionChannel, Name: "where", Description: "Where"},
	}}}
	start(t, cfg, neverDefer)
	ash, misty := discord.Member("ash"), discord.Member("misty")
	ash.Nick, ash.ParentChannel, misty.Nick = "Ash", "70", "Misty"
	options := fakediscord.Options{"who": misty, "where": fakediscord.Channel{ID: "72", Type: discordgo.ChannelTypeGuildCategory}}
	card := must(t)(ash.Command("meet", options)).Message
	<-seen
	form := must(t)(ash.Choose(card, "A")).Form
	<-seen

	for name, act := range map[string]func(fakediscord.Member) (*fakediscord.Exchange, error){
		"a command": func(m fakediscord.Member) (*fakediscord.Exchange, error) { return m.Command("meet", options) },
		"in a DM":   func(m fakediscord.Member) (*fakediscord.Exchange, error) { return m.InDM().Command("meet", nil) },
		"a menu":    func(m fakediscord.Member) (*fakediscord.Exchange, error) { return m.Choose(card, "A") },
		"a form": func(m fakediscord.Member) (*fakediscord.Exchange, error) {
			return m.Submit(form, fakediscord.Fields{"A": "typed"})
		},
	} {
		must(t)(act(ash))
		want := <-seen
		for _, wrong := range []any{"text", 1.5, true, []any{object{}}, object{"a": 1}, nil} {
			exchange := must(t)(act(ash.Missed()))
			var event object
			succeeds(t, json.Unmarshal([]byte(payload(t, exchange)), &event))
			succeeds(t, discord.Dispatch("INTERACTION_CREATE", garble("", event, wrong)))
			succeeds(t, exchange.Wait())
			if len(seen) == 0 {
				t.Fatalf("%s with %v was not handled: %s", name, wrong, exchange.Message.Text())
			}
			equal(t, fmt.Sprint(name, " with ", wrong), <-seen, want)
		}
	}
}

func TestTheBotStartsWhateverTypesTheUnusedFieldsHave(t *testing.T) {
	t.Parallel()
	const unused = `"flags":"x","owner":1,"bot":[],"version":1,"options":{},"default_member_permissions":true`
	discord := newDiscord(t)
	ids := make(chan map[string]string, 1)
	cfg := config(discord, func(ctx context.Context, i commands.Interaction) commands.Reply {
		ids <- i.CommandIDs
		return echo(ctx, i)
	})
	cfg.APIURL = intercept(t, discord, "/api/", func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		proxyTo(discord).ServeHTTP(answer, r)
		// The last of two fields with one name counts, so these go at the end of every object.
		body := strings.ReplaceAll(strings.ReplaceAll(answer.Body.String(), "{}", "1"), "}", ","+unused+"}")
		answerWith(answer.Code, body)(w, r)
	})
	start(t, cfg)
	answers(t, discord)
	equal(t, "the command's id", (<-ids)["say"], discord.CommandID("say"))
}
