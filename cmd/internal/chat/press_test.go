package chat

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands"
)

func row(components ...discordgo.MessageComponent) discordgo.ActionsRow {
	return discordgo.ActionsRow{Components: components}
}

// buttons is a reply with buttons whose ids are their labels after a prefix.
func buttons(prefix string, labels ...string) commands.Reply {
	var r discordgo.ActionsRow
	for _, label := range labels {
		r.Components = append(r.Components, discordgo.Button{Label: label, CustomID: prefix + label})
	}
	return commands.Reply{Rows: []discordgo.ActionsRow{r}}
}

var panel = commands.Reply{Rows: []discordgo.ActionsRow{
	row(
		discordgo.Button{Label: "Accept", CustomID: "accept"},
		discordgo.Button{Label: "Rules", Style: discordgo.LinkButton, URL: "https://example.com"},
		discordgo.Button{Label: "Accept all (2)", CustomID: "all", Emoji: &discordgo.ComponentEmoji{Name: "✅"}},
		discordgo.Button{Label: "◀ Back", CustomID: "back"},
		discordgo.Button{Label: "Next", CustomID: "next", Disabled: true},
	),
	row(discordgo.SelectMenu{CustomID: "swap", Placeholder: "Swap", MaxValues: 2, Options: []discordgo.SelectMenuOption{
		{Label: "K♠", Value: "ks", Description: "King"}, {Label: "K♥", Value: "kh"}, {Label: "2♦", Value: "2d"},
	}}),
}}

func TestPress(t *testing.T) {
	for line, want := range map[string]string{
		":press ACCEPT":         "accept",
		`:press "accept  a"`:    "all",
		":press Accept all (2)": "all",
		":press back":           "back",
		":press 2":              "all",
		"3":                     "back",
		":press k♥":             "swap kh",
		":press 7, 5 5":         "swap 2d ks",
	} {
		t.Run(line, func(t *testing.T) { play(t, "/battle\n"+line, panel).check(t, "", "ash battle", "ash "+want) })
	}
	for line, complaint := range map[string]string{
		":press":       "buttons: [1] Accept",
		":press acept": "did you mean Accept?",
		":press acc":   "could be any of these",
		":press Rules": "can see no button",
		":press Next":  "Next is disabled",
		":press 0":     "there is no button 0",
		":press 8":     "there is no button 8",
		":press 1 5":   "type one number",
		":press 5 6 7": "choose 1 to 2",
		"Accept":       "type :press Accept",
	} {
		t.Run(line, func(t *testing.T) { play(t, "/battle\n"+line, panel).check(t, complaint, "ash battle") })
	}
}

func TestLabelsReachOlderMessages(t *testing.T) {
	play(t, "/battle\n/battle\n:press Accept\n:press Decline\n1", buttons("old ", "Decline", "Accept"), buttons("new ", "Accept")).
		check(t, "", "ash battle", "ash battle", "ash new Accept", "ash old Decline", "ash new Accept")
	// A disabled button does not hide a live one.
	play(t, "/battle\n/battle\n:press Next", buttons("old ", "Next"), panel).check(t, "", "ash battle", "ash battle", "ash old Next")
}

func TestUpdateReplacesButtons(t *testing.T) {
	update := buttons("", "Rematch")
	update.Kind = commands.ReplyUpdate
	play(t, "/battle\n:press Accept\n:press Accept\n1", buttons("", "Accept"), update).
		check(t, `no button "Accept"`, "ash battle", "ash Accept", "ash Rematch")
	play(t, "/battle", update).check(t, "Discord would refuse", "ash battle")
}

func TestPrivateMessagesStayWithTheirOwner(t *testing.T) {
	secret, update := buttons("", "Peek"), buttons("", "Fold")
	secret.Private, update.Kind = true, commands.ReplyUpdate
	update.Files = []commands.File{{Name: "hand.png"}}
	public := buttons("", "Join")
	public.FollowUps = []commands.Reply{secret}
	t.Chdir(t.TempDir())

	o := play(t, "/battle\n1\n:as misty\n:press Fold\n:save\n1\n:as ash\n1", public, update)
	o.check(t, "misty can see no button \"Fold\"\nbuttons: [1] Join\nerror: misty can see no attachments", "ash battle", "ash Peek", "misty Join", "ash Fold")
	for _, want := range []string{"pokebot (only ash sees this)", "pokebot (edited, only ash sees this)", "You are now misty. You can press: [1] Join\n"} {
		if !strings.Contains(o.out, want) {
			t.Errorf("output lacks %q:\n%s", want, o.out)
		}
	}
}

var teamForm = commands.Reply{Kind: commands.ReplyForm, FormID: "pick", FormTitle: "Pick a team", Rows: []discordgo.ActionsRow{
	row(discordgo.TextInput{CustomID: "lineup", Label: "Team", Required: true, MaxLength: 8}),
	row(discordgo.TextInput{CustomID: "order", Label: "Order", Value: "hp"}),
}}

func TestForms(t *testing.T) {
	const filled = `ash pick lineup="2 3 1" order="hp"`
	for name, test := range map[string]struct{ script, complaint, want string }{
		"default kept":        {"2 3 1\n\n", "", filled},
		"number sign":         {"# a comment\n#25\nspeed", "", `ash pick lineup="#25" order="speed"`},
		"required":            {"\n2 3 1\n\n", "needs an answer", filled},
		"too long":            {"123456789\n2 3 1\n\n", "at most 8", filled},
		"help keeps it open":  {"2 3 1\n:help\n\n", "", filled},
		"slip keeps it open":  {"2 3 1\n/hp\n\n", "there is no /hp", filled},
		"cancelled":           {"2 3 1\n:cancel\n1", "", "ash Pick"},
		"left for a command":  {"2 3 1\n/poker rules\n\n", "", "ash poker rules"},
		"left for a stranger": {"2 3 1\n:as misty\n1", "", "misty Pick"},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, "/battle\n1\n"+test.script, buttons("", "Pick"), teamForm).check(t, test.complaint, "ash battle", "ash Pick", test.want)
		})
	}
	// A form that a button opened may update that button's message.
	play(t, "/battle\n1\n2 3 1\n\n1", buttons("", "Pick"), teamForm, commands.Reply{Kind: commands.ReplyUpdate}).
		check(t, "can see no buttons", "ash battle", "ash Pick", filled)
}

func TestALongInputTakesLinesUntilAFullStop(t *testing.T) {
	form := teamForm
	form.Rows = []discordgo.ActionsRow{
		row(discordgo.TextInput{CustomID: "text", Label: "Text", Style: discordgo.TextInputParagraph, Value: "old\ntext"}),
	}
	for script, want := range map[string]string{"a\n\n- b\n.": `ash pick text="a\n\n- b"`, ".": `ash pick text="old\ntext"`} {
		play(t, "/battle\n1\n"+script, buttons("", "Pick"), form).check(t, "", "ash battle", "ash Pick", want)
	}
}
