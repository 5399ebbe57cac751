package fakediscord_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// These templates wrap a fragment of JSON, the %s, in the rest of a valid payload. A key in the
// fragment overrides the one before it.
const (
	inMessage = `{"type":4,"data":{"content":"x",%s}}`
	inEmbed   = `{"type":4,"data":{"embeds":[{"title":"x",%s}]}}`
	inRow     = `{"type":4,"data":{"components":[{"type":1,"components":[%s]}]}}`
	inButton  = `{"type":4,"data":{"components":[{"type":1,"components":[{"type":2,"style":1,"label":"x","custom_id":"x",%s}]}]}}`
	inMenu    = `{"type":4,"data":{"components":[{"type":1,"components":[{"type":3,"custom_id":"x","options":[{"label":"x","value":"x"}],%s}]}]}}`
	inForm    = `{"type":9,"data":{"custom_id":"x","title":"x","components":[` + label + `],%s}}`
	inInput   = `{"type":9,"data":{"custom_id":"x","title":"x","components":[{"type":18,"label":"Team","component":{"type":4,"style":1,"custom_id":"x",%s}}]}}`
	inChoices = `{"type":8,"data":{"choices":[%s]}}`
	inCommand = `[{"name":"x","description":"x",%s}]`
	inOptions = `[{"name":"x","description":"x","options":[%s]}]`
	inOption  = `[{"name":"x","description":"x","options":[{"type":3,"name":"x","description":"x",%s}]}]`
	bare      = `%s`

	button = `{"type":2,"style":1,"label":"x","custom_id":"b#"}`
	menu   = `{"type":3,"custom_id":"m#","options":[{"label":"x","value":"x"}]}`
	input  = `{"type":4,"style":1,"custom_id":"i#"}`
	label  = `{"type":18,"label":"x","component":` + input + `}`
	choice = `{"name":"x","value":"v#"}`
)

func check(template, fragment string) error {
	body := []byte(fmt.Sprintf(template, fragment))
	if body[0] == '[' {
		return fakediscord.CheckCommands(body)
	}
	return fakediscord.CheckCallback(body, []string{"sent.png"})
}

// letters is n characters of two bytes each, so that counting bytes would show.
func letters(n int) string { return strings.Repeat("é", n) }

// list repeats an item, with its position in place of #.
func list(item string) func(int) string {
	return func(n int) string {
		items := make([]string, n)
		for i := range items {
			items[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
		}
		return strings.Join(items, ",")
	}
}

func TestAcceptsEachLimitAndRefusesOneMore(t *testing.T) {
	t.Parallel()
	link := func(n int) string { return "https://" + letters(n-len("https://")) }
	// 1000 characters in the first embed, from every part that counts, and 4000 in the second.
	const fiveThousand = `{"title":"%[1]s","author":{"name":"%[1]s"},"footer":{"text":"%[1]s"},"fields":[{"name":"%[1]s","value":"%[1]s"}]},{"description":"%[2]s"}`
	// Only with subcommands can a command come near its total.
	bulky := list(`{"type":3,"name":"#","description":"` + letters(100) + `","choices":[{"name":"` + letters(50) + `","value":"` + letters(50) + `"}]}`)
	commandOf := func(n int) string {
		const used = 8 + 39*201 + 19 // the short names and descriptions, the bulky options, their second digits
		return fmt.Sprintf(`{"type":1,"name":"a","description":"a","options":[%s]},{"type":1,"name":"b","description":"b","options":[%s,%s]}`,
			bulky(20), bulky(19), `{"type":3,"name":"z","description":"z","choices":[{"name":"`+letters(100)+`","value":"`+letters(n-used-100)+`"}]}`)
	}
	for _, test := range []struct {
		template, fragment string // The fragment's $ is replaced by fill.
		fill               func(int) string
		limit              int
		place              string
	}{
		{inMessage, `"content":"$"`, letters, 2000, "content:"},
		{inMessage, `"embeds":[$]`, list(`{"title":"x"}`), 10, "embeds:"},
		{
			inMessage, `"embeds":[` + fmt.Sprintf(fiveThousand, letters(200), letters(4000)) + `,{"description":"$"}]`,
			func(n int) string { return letters(n - 5000) }, 6000, "embeds: 6001 characters",
		},
		{inMessage, `"components":[$]`, list(`{"type":1,"components":[` + button + `]}`), 5, "components:"},
		{inMessage, `"allowed_mentions":{"users":[$]}`, list(`"#"`), 100, "allowed_mentions.users:"},
		{inMessage, `"attachments":[{"id":0,"description":"$"}]`, letters, 1024, "attachments[0].description:"},
		{inEmbed, `"title":"$"`, letters, 256, "embeds[0].title:"},
		{inEmbed, `"description":"$"`, letters, 4096, ".description:"},
		{inEmbed, `"author":{"name":"$"}`, letters, 256, ".author.name:"},
		{inEmbed, `"footer":{"text":"$"}`, letters, 2048, ".footer.text:"},
		{inEmbed, `"fields":[$]`, list(`{"name":"x","value":"x"}`), 25, ".fields:"},
		{inEmbed, `"fields":[{"name":"$","value":"x"}]`, letters, 256, ".fields[0].name:"},
		{inEmbed, `"fields":[{"name":"x","value":"$"}]`, letters, 1024, ".fields[0].value:"},
		{inEmbed, `"color":$`, strconv.Itoa, 0xFFFFFF, ".color:"},
		{inEmbed, `"url":"$"`, link, 2048, "embeds[0].url:"},
		{inEmbed, `"author":{"name":"x","url":"$"}`, link, 2048, ".author.url:"},
		{inRow, `$`, list(button), 5, "components[0].components:"},
		{inRow, `$`, list(menu), 1, "a row to itself"},
		{inRow, `{"type":5,"custom_id":"x","max_values":$}`, strconv.Itoa, 25, ".max_values:"},
		{inButton, `"label":"$"`, letters, 80, ".label:"},
		{inButton, `"custom_id":"$"`, letters, 100, ".custom_id:"},
		{inButton, `"style":5,"custom_id":"","url":"$"`, link, 512, ".url:"},
		{inMenu, `"custom_id":"$"`, letters, 100, ".custom_id:"},
		{inMenu, `"placeholder":"$"`, letters, 150, ".placeholder:"},
		{inMenu, `"options":[$]`, list(`{"label":"x","value":"#"}`), 25, ".options:"},
		{inMenu, `"options":[{"label":"$","value":"x"}]`, letters, 100, ".options[0].label:"},
		{inMenu, `"options":[{"label":"x","value":"$"}]`, letters, 100, ".options[0].value:"},
		{inMenu, `"options":[{"label":"x","value":"x","description":"$"}]`, letters, 100, ".options[0].description:"},
		{inMenu, `"min_values":$`, strconv.Itoa, 1, ".min_values:"},
		{inMenu, `"max_values":$`, strconv.Itoa, 1, ".max_values:"},
		{inForm, `"custom_id":"$"`, letters, 100, "custom_id:"},
		{inForm, `"title":"$"`, letters, 45, "title:"},
		{inForm, `"components":[$]`, list(label), 5, "components:"},
		{inInput, `"custom_id":"$"`, letters, 100, ".custom_id:"},
		{inForm, `"components":[{"type":18,"label":"$","component":` + input + `}]`, letters, 45, ".label:"},
		{inInput, `"placeholder":"$"`, letters, 100, ".placeholder:"},
		{inInput, `"value":"$"`, letters, 4000, ".value:"},
		{inInput, `"max_length":5,"value":"$"`, letters, 5, ".value:"},
		{inInput, `"max_length":$`, strconv.Itoa, 4000, ".max_length:"},
		{inInput, `"min_length":$`, strconv.Itoa, 4000, ".min_length:"},
		{inInput, `"style":$`, strconv.Itoa, 2, ".style:"},
		{inChoices, `$`, list(choice), 25, "choices:"},
		{inChoices, `{"name":"$","value":1}`, letters, 100, "choices[0].name:"},
		{inChoices, `{"name":"x","value":"$"}`, letters, 100, "choices[0].value:"},
		{bare, `[$]`, list(`{"name":"c#","description":"x"}`), 100, "commands:"},
		{inCommand, `"name":"$"`, letters, 32, ".name:"},
		{inCommand, `"type":2,"description":"","name":"$"`, letters, 32, ".name:"},
		{inCommand, `"description":"$"`, letters, 100, "/x.description:"},
		{inCommand, `"contexts":[$]`, strconv.Itoa, 2, ".contexts[0]:"},
		{inCommand, `"integration_types":[$]`, strconv.Itoa, 1, ".integration_types[0]:"},
		{inOptions, `$`, list(`{"type":3,"name":"o#","description":"x"}`), 25, "/x.options:"},
		{inOptions, `$`, commandOf, 8000, "/x: 8001 characters"},
		{inOption, `"name":"$"`, letters, 32, ".name:"},
		{inOption, `"description":"$"`, letters, 100, "/x x.description:"},
		{inOption, `"type":$`, strconv.Itoa, 11, ".type:"},
		{inOption, `"choices":[$]`, list(choice), 25, ".choices:"},
		{inOption, `"min_length":$`, strconv.Itoa, 6000, ".min_length:"},
		{inOption, `"max_length":$`, strconv.Itoa, 6000, ".max_length:"},
	} {
		t.Run(fmt.Sprint(test.place, test.limit), func(t *testing.T) {
			sized := func(n int) error { return check(test.template, strings.Replace(test.fragment, "$", test.fill(n), 1)) }
			succeeds(t, sized(test.limit))
			fails(t, sized(test.limit+1), test.place)
		})
	}
}

func TestRefusesEachBrokenRule(t *testing.T) {
	t.Parallel()
	const (
		optional = `{"type":3,"name":"a","description":"x"}`
		required = `{"type":3,"name":"b","description":"x","required":true}`
		sub      = `{"type":1,"name":"c","description":"x"}`
	)
	for name, test := range map[string]struct{ template, good, bad, fault string }{
		"unknown callback":    {bare, `{"type":5}`, `{"type":3}`, "not a callback type"},
		"broken JSON":         {bare, `{"type":1}`, `{"type":1`, "callback:"},
		"wrong JSON type":     {inMessage, `"content":"1"`, `"content":1`, "message:"},
		"missing choices":     {bare, `{"type":8,"data":{"choices":[]}}`, `{"type":8}`, "choices: is missing"},
		"users twice over":    {inMessage, `"allowed_mentions":{"parse":[],"users":["1"]}`, `"allowed_mentions":{"parse":["users"],"users":["1"]}`, "both parsed and listed"},
		"user listed twice":   {inMessage, `"allowed_mentions":{"users":["1","2"]}`, `"allowed_mentions":{"users":["1","1"]}`, "used twice"},
		"user by name":        {inMessage, `"allowed_mentions":{"users":["1"]}`, `"allowed_mentions":{"users":["ash"]}`, "not an id"},
		"null embed":          {inMessage, `"embeds":null`, `"embeds":[null]`, "is null"},
		"button with no row":  {inMessage, `"components":[]`, `"components":[` + button + `]`, "not a row"},
		"id in two rows":      {inMessage, `"components":[]`, `"components":[` + list(`{"type":1,"components":[{"type":5,"custom_id":"x"}]}`)(2) + `]`, "used twice"},
		"empty embed":         {inEmbed, `"title":"x"`, `"title":" ","color":1`, "embeds[0]: is empty"},
		"blank field":         {inEmbed, `"fields":[{"name":"\u200b","value":"x"}]`, `"fields":[{"name":" ","value":"x"}]`, "must not be empty"},
		"null field":          {inEmbed, `"fields":null`, `"fields":[null]`, "is null"},
		"image not sent":      {inEmbed, `"image":{"url":"attachment://sent.png"}`, `"image":{"url":"attachment://lost.png"}`, "no file is named"},
		"thumbnail by path":   {inEmbed, `"thumbnail":{"url":"attachment://sent.png"}`, `"thumbnail":{"url":"sent.png"}`, "not a web address"},
		"empty row":           {inRow, button, ``, "0 is outside 1 to 5"},
		"menu beside button":  {inRow, menu, menu + "," + button, "a row to itself"},
		"input in a message":  {inRow, button, input, "cannot stand in a message's row"},
		"no id":               {inButton, `"custom_id":"y"`, `"custom_id":""`, "must not be empty"},
		"no label":            {inButton, `"label":"","emoji":{"name":"🔥"}`, `"label":""`, "a label or an emoji"},
		"no style":            {inButton, `"style":4`, `"style":0`, ".style:"},
		"link with an id":     {inButton, `"style":5,"url":"https://x","custom_id":""`, `"style":5,"url":"https://x"`, "both a url and a custom_id"},
		"empty menu":          {inMenu, `"disabled":true`, `"options":[]`, "0 is outside 1 to 25"},
		"value twice":         {inMenu, `"options":[` + list(`{"label":"x","value":"#"}`)(2) + `]`, `"options":[` + list(`{"label":"#","value":"x"}`)(2) + `]`, "used twice"},
		"empty form":          {inForm, `"title":"y"`, `"components":[]`, "0 is outside 1 to 5"},
		"button in a form":    {inInput, `"type":4`, `"type":2`, "cannot stand in a form's label"},
		"input in a row":      {inForm, `"title":"y"`, `"components":[{"type":1,"components":[` + input + `]}]`, "is not a label"},
		"input with a label":  {inInput, `"value":"x"`, `"label":"x"`, "belongs to the label"},
		"empty choice":        {inChoices, choice, `{"name":"x","value":""}`, "must not be empty"},
		"boolean choice":      {inChoices, `{"name":"x","value":1.5}`, `{"name":"x","value":true}`, "text or a number"},
		"null choice":         {inChoices, ``, `null`, "is null"},
		"command twice":       {bare, `[]`, `[` + list(`{"name":"x","description":"#"}`)(2) + `]`, "used twice"},
		"capital letter":      {inCommand, `"name":"poké-dex_2"`, `"name":"Pokedex"`, "lower-case"},
		"space in a name":     {inCommand, `"name":"ab"`, `"name":"a b"`, "lower-case"},
		"user command":        {inCommand, `"type":2,"name":"Wave at","description":""`, `"type":2,"name":"Wave at"`, "has no description"},
		"no description":      {inCommand, `"description":"y"`, `"description":""`, "must not be empty"},
		"offered nowhere":     {inCommand, `"contexts":null`, `"contexts":[]`, "must not be empty"},
		"optional first":      {inOptions, required + "," + optional, optional + "," + required, "must come first"},
		"option twice":        {inOptions, optional, optional + "," + optional, "used twice"},
		"mixed options":       {inOptions, sub, sub + "," + optional, "beside plain options"},
		"nested subcommand":   {inOption, `"type":2,"options":[` + sub + `]`, `"type":1,"options":[` + sub + `]`, "cannot stand inside"},
		"option in a group":   {inOption, `"type":1,"options":[` + optional + `]`, `"type":2,"options":[` + optional + `]`, "cannot stand inside"},
		"required subcommand": {inOption, `"required":true`, `"type":1,"required":true`, "cannot be required"},
		"two ways to suggest": {inOption, `"autocomplete":true`, `"autocomplete":true,"choices":[` + choice + `]`, "both choices and autocomplete"},
		"completing a user":   {inOption, `"type":4,"autocomplete":true`, `"type":6,"autocomplete":true`, "only text and numbers"},
		"text for a number":   {inOption, `"type":4,"choices":[{"name":"x","value":1}]`, `"type":4,"choices":[` + choice + `]`, "is not a"},
	} {
		t.Run(name, func(t *testing.T) {
			succeeds(t, check(test.template, test.good))
			fails(t, check(test.template, test.bad), test.fault)
		})
	}
}

func TestAMessageNeedsSomethingAndTakesTenFiles(t *testing.T) {
	t.Parallel()
	blank := []byte(`{"content":" \n"}`)
	fails(t, fakediscord.CheckMessage(blank, nil), "message: is empty")
	succeeds(t, fakediscord.CheckMessage(blank, make([]string, 10)))
	fails(t, fakediscord.CheckMessage(blank, make([]string, 11)), "files: 11")
}
