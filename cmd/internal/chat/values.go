package chat

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

var booleans = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// signOf is the sign that starts a mention for an option, or "" if it takes none.
func signOf(o *option) string {
	switch o.Type {
	case discordgo.ApplicationCommandOptionUser, discordgo.ApplicationCommandOptionRole, discordgo.ApplicationCommandOptionMentionable:
		return "@"
	case discordgo.ApplicationCommandOptionChannel:
		return "#"
	default:
		return ""
	}
}

// choiceValue prints a choice's value as it is typed.
func choiceValue(choice *discordgo.ApplicationCommandOptionChoice) string {
	return fmt.Sprint(choice.Value)
}

func choiceFor(o *option, text string) *discordgo.ApplicationCommandOptionChoice {
	for _, choice := range o.Choices {
		if strings.EqualFold(choice.Name, text) || strings.EqualFold(choiceValue(choice), text) {
			return choice
		}
	}
	return nil
}

// suits reports whether text is recognisably a value of an option. Free text never is.
func suits(o *option, text string) bool {
	switch {
	case len(o.Choices) > 0:
		return choiceFor(o, text) != nil
	case signOf(o) != "":
		return strings.HasPrefix(text, signOf(o))
	case isFreeText(o):
		return false
	}
	_, err := plainValue(o, text)
	return err == nil
}

// resolver gives arguments the types that decoding Discord's JSON would, and gathers the members,
// channels and roles that they mention.
type resolver struct {
	names    *directory
	resolved *discordgo.ApplicationCommandInteractionDataResolved
}

func (r *resolver) value(a argument) (*optionValue, error) {
	o, text := a.option, strings.TrimSpace(a.text)
	value := &optionValue{Name: o.Name, Type: o.Type}
	var err error
	switch sign := signOf(o); {
	case text == "":
		err = fmt.Errorf("type a value after %s: (%s)", o.Name, o.Description)
	case sign == "":
		value.Value, err = plainValue(o, text)
	case a.named || strings.HasPrefix(text, sign):
		value.Value, err = r.mention(o, text)
	default:
		err = fmt.Errorf("%s takes a name after %s, not %q: add the %[2]s, or put the right option's name first", o.Name, sign, clip(text))
	}
	return value, err
}

func (r *resolver) mention(o *option, text string) (id string, err error) {
	if r.resolved == nil {
		r.resolved = &discordgo.ApplicationCommandInteractionDataResolved{
			Users:    map[string]*discordgo.User{},
			Members:  map[string]*discordgo.Member{},
			Channels: map[string]*discordgo.Channel{},
			Roles:    map[string]*discordgo.Role{},
		}
	}
	name, err := register(r.names.namedBy(o), signOf(o), text)
	if err != nil {
		return "", err
	}
	id = idOf(name)
	switch o.Type {
	case discordgo.ApplicationCommandOptionChannel:
		r.resolved.Channels[id] = &discordgo.Channel{ID: id, GuildID: serverID, Name: name, Type: discordgo.ChannelTypeGuildText}
	case discordgo.ApplicationCommandOptionRole:
		role := roleNamed(name)
		id = role.ID
		r.resolved.Roles[id] = role
	default:
		r.resolved.Users[id] = userNamed(name)
		r.resolved.Members[id] = &discordgo.Member{} // Discord leaves out User here.
	}
	return id, nil
}

// namedBy gives the names among which an option's mention is.
func (d *directory) namedBy(o *option) map[string]string {
	switch o.Type {
	case discordgo.ApplicationCommandOptionChannel:
		return d.channels
	case discordgo.ApplicationCommandOptionRole:
		return d.roles
	default:
		return d.members
	}
}

func plainValue(o *option, text string) (any, error) {
	if choice := choiceFor(o, text); choice != nil {
		text = choiceValue(choice)
	}
	switch o.Type {
	case discordgo.ApplicationCommandOptionString:
		// Text that is none of the choices goes through: handlers take synonyms and word their own refusals.
		least := 0
		if o.MinLength != nil {
			least = *o.MinLength
		}
		return text, checkLength(o.Name, text, least, o.MaxLength)
	case discordgo.ApplicationCommandOptionBoolean:
		value, ok := booleans[strings.ToLower(text)]
		if !ok {
			return nil, fmt.Errorf("%s takes true or false, not %q", o.Name, clip(text))
		}
		return value, nil
	case discordgo.ApplicationCommandOptionInteger, discordgo.ApplicationCommandOptionNumber:
		return number(o, text)
	default:
		return nil, fmt.Errorf("%s can be given only on Discord: leave it out", o.Name)
	}
}

// checkLength holds text to limits in characters. A most of 0 is no limit.
func checkLength(name, text string, least, most int) error {
	switch n := utf8.RuneCountInString(text); {
	case n < least:
		return fmt.Errorf("%s takes at least %d characters, and that is %d", name, least, n)
	case most > 0 && n > most:
		return fmt.Errorf("%s takes at most %d characters, and that is %d", name, most, n)
	}
	return nil
}

func number(o *option, text string) (float64, error) {
	const largest = 1 << 53 // Discord's limit.
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case len(o.Choices) > 0 && choiceFor(o, text) == nil:
		return 0, fmt.Errorf("%s takes one of %s, not %q", o.Name, strings.Join(choiceValues(o), ", "), clip(text))
	case err != nil || math.IsNaN(n) || math.Abs(n) > largest:
		return 0, fmt.Errorf("%s takes a number, not %q", o.Name, clip(text))
	case o.Type == discordgo.ApplicationCommandOptionInteger && n != math.Trunc(n):
		return 0, fmt.Errorf("%s takes a whole number, not %s", o.Name, clip(text))
	case o.MinValue != nil && n < *o.MinValue:
		return 0, fmt.Errorf("%s must be at least %v, not %s", o.Name, *o.MinValue, clip(text))
	case o.MaxValue != 0 && n > o.MaxValue:
		return 0, fmt.Errorf("%s must be at most %v, not %s", o.Name, o.MaxValue, clip(text))
	}
	return n, nil
}

func choiceValues(o *option) []string {
	values := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		values[i] = choiceValue(choice)
	}
	return values
}
