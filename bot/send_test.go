package bot_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
	"github.com/pokebot/pokebot/internal/fakediscord"
)

func picture(name string) commands.Reply {
	return commands.Reply{
		Embeds: []*discordgo.MessageEmbed{{Title: name, Image: &discordgo.MessageEmbedImage{URL: "attachment://" + name}}},
		Files:  []commands.File{{Name: name, ContentType: "image/png", Description: "A picture", Data: []byte("\x89PNG\r\n" + name)}},
	}
}

func files(message *fakediscord.Message) (found []commands.File) {
	for _, f := range message.Files {
		found = append(found, commands.File{Name: f.Name, ContentType: f.ContentType, Description: f.Description, Data: f.Data})
	}
	return found
}

func TestMessages(t *testing.T) {
	t.Parallel()
	discord, b := serve(t, script{
		"public":  {Content: "Pika!"},
		"private": {Content: "Psst", Private: true},
		"picture": picture("arena.png"),
	}.handle)
	ash := discord.Member("ash")

	for _, member := range []fakediscord.Member{ash, ash.InDM()} {
		public := must(t)(member.Command("say", what("public"))).Message
		equal(t, "public reply", []any{public.Content, public.Private}, []any{"Pika!", false})
	}
	private := must(t)(ash.Command("say", what("private"))).Message
	equal(t, "private reply", []any{private.Content, private.Private}, []any{"Psst", true})
	shown := must(t)(ash.Command("say", what("picture"))).Message
	equal(t, "files", files(shown), picture("arena.png").Files)
	equal(t, "embeds", shown.Embeds, picture("arena.png").Embeds)
	equal(t, "lines logged", len(b.log.lines), 0)
	conforms(t, discord)
}

func TestAnUpdateReplacesTheWholeMessage(t *testing.T) {
	t.Parallel()
	first, second := picture("first.png"), picture("second.png")
	first.Content, first.Rows = "Page 1", row(discordgo.Button{Label: "Next", CustomID: "second"})
	second.Kind = commands.ReplyUpdate
	second.Rows = row(&discordgo.SelectMenu{CustomID: "last", Options: []discordgo.SelectMenuOption{{Label: "End", Value: "end"}}})
	discord, _ := serve(t, script{"first": first, "second": second, "last": {Kind: commands.ReplyUpdate, Content: "Done"}}.handle)
	ash := discord.Member("ash")

	message := must(t)(ash.Command("say", what("first"))).Message
	must(t)(ash.Press(message, "Next"))
	equal(t, "text", message.Latest().Text(), "second.png")
	equal(t, "files", files(message.Latest()), second.Files)

	must(t)(ash.Choose(message.Latest(), "End"))
	last := message.Latest()
	equal(t, "text", last.Text(), "Done")
	equal(t, "rows and files left", len(last.Rows)+len(last.Files), 0)
	conforms(t, discord)
}

func TestFollowUpsComeInOrder(t *testing.T) {
	t.Parallel()
	discord, _ := serve(t, script{"story": {Content: "one", FollowUps: []commands.Reply{
		{Content: "two", Private: true, FollowUps: []commands.Reply{{Content: "three"}}},
		picture("four.png"),
	}}}.handle)

	followUps, err := must(t)(discord.Member("ash").Command("say", what("story"))).FollowUps(3)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, message := range followUps {
		got = append(got, fmt.Sprint(message.Text(), " ", message.Private, len(message.Files)))
	}
	equal(t, "text, privacy and files", got, []string{"two true 0", "three false 0", "four.png false 1"})
	conforms(t, discord)
}

func TestForms(t *testing.T) {
	t.Parallel()
	replies := script{
		"offer": {Rows: row(discordgo.Button{Label: "Pick", CustomID: "open"})},
		"open": {Kind: commands.ReplyForm, FormID: "team", FormTitle: "Your team", Rows: row(
			discordgo.TextInput{CustomID: "lineup", Label: "Lineup"}, discordgo.TextInput{CustomID: "order", Label: "Order"},
		)},
	}
	discord, _ := serve(t, func(ctx context.Context, i commands.Interaction) commands.Reply {
		if i.Type != discordgo.InteractionModalSubmit {
			return replies.handle(ctx, i)
		}
		input := i.ModalSubmitData().Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput)
		return commands.Reply{Kind: commands.ReplyUpdate, Content: cue(i) + " " + input.Value}
	})
	ash := discord.Member("ash")

	offer := must(t)(ash.Command("say", what("offer"))).Message
	form := must(t)(ash.Press(offer, "Pick")).Form
	equal(t, "title and inputs", []any{form.Title, len(form.Inputs)}, []any{"Your team", 2})
	must(t)(ash.Submit(form, fakediscord.Fields{"Lineup": "2 3 1"}))
	equal(t, "updated message", offer.Latest().Content, "team 2 3 1")
	must(t)(ash.Submit(form.InRows(), fakediscord.Fields{"Lineup": "3 2 1"}))
	equal(t, "after a form that was opened before an upgrade", offer.Latest().Content, "team 3 2 1")
	conforms(t, discord)
}

func TestAutocomplete(t *testing.T) {
	t.Parallel()
	pikachu := []*discordgo.ApplicationCommandOptionChoice{{Name: "Pikachu", Value: "pikachu"}}
	discord, b := serve(t, script{
		"pik": {Kind: commands.ReplyChoices, Choices: pikachu},
		"zzz": {Kind: commands.ReplyChoices},
	}.handle)
	ash := discord.Member("ash")

	equal(t, "choices", must(t)(ash.Autocomplete("say", "what", what("pik"))).Choices, pikachu)
	equal(t, "no choices", must(t)(ash.Autocomplete("say", "what", what("zzz"))).Choices, pikachu[:0])
	equal(t, "lines logged", len(b.log.lines), 0)
	conforms(t, discord)
}

func TestPingsOnlyTheUsersNamed(t *testing.T) {
	t.Parallel()
	const everybody = "<@1> <@2> <@&3> @everyone @here"
	discord, _ := serve(t, script{
		"named": {
			Content: everybody, Ping: []string{"2", "2", "3", "misty"},
			Rows: row(discordgo.Button{Label: "Again", CustomID: "update"}), FollowUps: []commands.Reply{{Content: everybody}},
		},
		"nobody": {Content: everybody},
		"update": {Kind: commands.ReplyUpdate, Content: everybody},
	}.handle)
	ash := discord.Member("ash")

	equal(t, "pinged by default", must(t)(ash.Command("say", what("nobody"))).Message.Pinged, nil)
	named := must(t)(ash.Command("say", what("named")))
	equal(t, "pinged", named.Message.Pinged, []string{"2"})
	equal(t, "pinged by an update", must(t)(ash.Press(named.Message, "Again")).Message.Pinged, nil)
	followUps, err := named.FollowUps(1)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "pinged by a follow-up", followUps[0].Pinged, nil)
	conforms(t, discord)
}
