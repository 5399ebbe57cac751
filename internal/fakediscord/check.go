package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// CheckMessage reports every way in which the JSON of a whole message, sent with the named files,
// breaks Discord's limits.
func CheckMessage(data []byte, uploaded []string) error {
	var message messageData
	if err := json.Unmarshal(data, &message); err != nil {
		return fmt.Errorf("message: %w", err)
	}
	var c checker
	c.message(&message, uploaded)
	return c.err()
}

// CheckCallback does the same for the first response to an interaction. An update is judged as
// a whole message, since the message it changes is not at hand.
func CheckCallback(body []byte, uploaded []string) error {
	var response callback
	if err := json.Unmarshal(body, &response); err != nil {
		return fmt.Errorf("callback: %w", err)
	}
	switch response.Type {
	case discordgo.InteractionResponsePong,
		discordgo.InteractionResponseDeferredChannelMessageWithSource,
		discordgo.InteractionResponseDeferredMessageUpdate:
		return nil
	case discordgo.InteractionResponseChannelMessageWithSource, discordgo.InteractionResponseUpdateMessage:
		return CheckMessage(response.data(), uploaded)
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		_, err := parseChoices(response.data())
		return err
	case discordgo.InteractionResponseModal:
		_, err := parseForm(response.data(), false)
		return err
	default:
		return fmt.Errorf("type: %d is not a callback type", response.Type)
	}
}

type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data json.RawMessage                   `json:"data"`
}

func (c callback) data() []byte {
	if c.Data == nil {
		return []byte("{}")
	}
	return c.Data
}

// nullList matches a list that is sent as null. A quote inside a string is escaped, so no text can match.
var nullList = regexp.MustCompile(`"(attachments|channel_types|choices|components|contexts|default_values|embeds|fields|integration_types|options|parse|roles|users)"\s*:\s*null`)

// checkLists is stricter than Discord, as other servers that speak its API are.
func checkLists(body []byte) error {
	if !bytes.Contains(body, []byte("null")) { // Which spares a load test the search.
		return nil
	}
	if match := nullList.FindSubmatch(body); match != nil {
		return fmt.Errorf("%s: is null; an empty list is left out, or sent as []", match[1])
	}
	return nil
}

// checker gathers faults, each with the place where it was found.
type checker struct{ faults []error }

func (c *checker) err() error { return errors.Join(c.faults...) }

func (c *checker) fault(place, format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf("%s: %s", place, fmt.Sprintf(format, args...)))
}

func (c *checker) between(place string, n, least, most int) {
	if n < least || n > most {
		c.fault(place, "%d is outside %d to %d", n, least, most)
	}
}

// text checks a length in characters and returns it. Discord trims text, so blank counts as missing.
func (c *checker) text(place, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	switch {
	case least > 0 && blank(text):
		c.fault(place, "must not be empty")
	case n > most:
		c.fault(place, "%d characters; the limit is %d", n, most)
	}
	return n
}

func (c *checker) unique(place, value string, seen map[string]bool) {
	if seen[value] {
		c.fault(place, "%q is used twice", value)
	}
	seen[value] = true
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

func at(place string, index int) string { return place + "[" + strconv.Itoa(index) + "]" }

func (c *checker) message(m *messageData, files []string) {
	if blank(m.Content) && len(m.Embeds)+len(m.Components)+len(files) == 0 {
		c.fault("message", "is empty")
	}
	c.text("content", m.Content, 0, 2000)

	c.between("embeds", len(m.Embeds), 0, 10)
	total := 0
	for i, embed := range m.Embeds {
		total += c.embed(at("embeds", i), embed, files)
	}
	if total > 6000 {
		c.fault("embeds", "%d characters in all; the limit is 6000", total)
	}

	c.messageRows(m.Components)

	c.between("files", len(files), 0, 10)
	for i, attachment := range m.Attachments {
		c.text(at("attachments", i)+".id", attachment.ID.String(), 1, 20)
		c.text(at("attachments", i)+".description", attachment.Description, 0, 1024)
	}
	if m.AllowedMentions != nil {
		c.mentions(m.AllowedMentions)
	}
}

func (c *checker) mentions(allowed *discordgo.MessageAllowedMentions) {
	c.between("allowed_mentions.users", len(allowed.Users), 0, 100)
	if len(allowed.Users) > 0 && slices.Contains(allowed.Parse, discordgo.AllowedMentionTypeUsers) {
		c.fault("allowed_mentions", "users are both parsed and listed")
	}
	seen := map[string]bool{}
	for i, id := range allowed.Users {
		place := at("allowed_mentions.users", i)
		c.unique(place, id, seen)
		if !snowflake.MatchString(id) {
			c.fault(place, "%q is not an id", id)
		}
	}
}

// embed returns the characters that count towards the message's total.
func (c *checker) embed(place string, e *discordgo.MessageEmbed, files []string) int {
	if e == nil {
		c.fault(place, "is null")
		return 0
	}
	n := c.text(place+".title", e.Title, 0, 256) + c.text(place+".description", e.Description, 0, 4096)
	if blank(e.Title+e.Description) && len(e.Fields) == 0 &&
		e.Author == nil && e.Footer == nil && e.Image == nil && e.Thumbnail == nil {
		c.fault(place, "is empty")
	}
	c.between(place+".color", e.Color, 0, 0xFFFFFF)
	c.address(place+".url", e.URL, nil)
	if e.Author != nil {
		n += c.text(place+".author.name", e.Author.Name, 1, 256)
		c.address(place+".author.url", e.Author.URL, nil)
		c.address(place+".author.icon_url", e.Author.IconURL, files)
	}
	if e.Footer != nil {
		n += c.text(place+".footer.text", e.Footer.Text, 1, 2048)
		c.address(place+".footer.icon_url", e.Footer.IconURL, files)
	}
	if e.Image != nil {
		c.address(place+".image.url", e.Image.URL, files)
	}
	if e.Thumbnail != nil {
		c.address(place+".thumbnail.url", e.Thumbnail.URL, files)
	}
	c.between(place+".fields", len(e.Fields), 0, 25)
	for i, field := range e.Fields {
		place := at(place+".fields", i)
		if field == nil {
			c.fault(place, "is null")
			continue
		}
		n += c.text(place+".name", field.Name, 1, 256) + c.text(place+".value", field.Value, 1, 1024)
	}
	return n
}

// address checks an optional link, which may point at one of files.
func (c *checker) address(place, address string, files []string) {
	c.text(place, address, 0, 2048)
	name, attached := strings.CutPrefix(address, "attachment://")
	switch {
	case attached && !slices.Contains(files, name):
		c.fault(place, "no file is named %q", name)
	case !attached && address != "" && !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://"):
		c.fault(place, "%q is not a web address", address)
	}
}
