package route

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/store"
)

// Option is an option of a command, whose value is a T. One declaration both registers it and reads it.
type Option[T any] struct {
	declared discordgo.ApplicationCommandOption
	parse    func(req *Request, text string) (T, error)
}

// AnyOption is an [Option] of any type.
type AnyOption interface {
	Name() string
	definition() *discordgo.ApplicationCommandOption
	check(*Request) error
}

func (o Option[T]) definition() *discordgo.ApplicationCommandOption { return &o.declared }

// check is needed because a client can send what the definition does not allow.
func (o Option[T]) check(req *Request) error {
	text := req.Text(o.Name())
	if text == "" {
		return nil
	}
	if _, err := o.parse(req, text); err != nil {
		return RefuseInput(err)
	}
	return nil
}

func checkOptions(options []AnyOption) Middleware {
	return require(func(req *Request) error {
		for _, option := range options {
			if err := option.check(req); err != nil {
				return err
			}
		}
		return nil
	})
}

// Name returns the option's name.
func (o Option[T]) Name() string { return o.declared.Name }

// Lookup returns the option's value, or false if it was left out. A command with a bad value never
// reaches its handler; in autocomplete, such a value counts as left out.
func (o Option[T]) Lookup(req *Request) (value T, given bool) {
	text := req.Text(o.Name())
	if text == "" {
		return value, false
	}
	parsed, err := o.parse(req, text)
	if err != nil {
		return value, false
	}
	return parsed, true
}

// Get returns the option's value, or the zero value if it was left out.
func (o Option[T]) Get(req *Request) T {
	value, _ := o.Lookup(req)
	return value
}

// Or returns the option's value, or fallback if it was left out.
func (o Option[T]) Or(req *Request, fallback T) T {
	if value, given := o.Lookup(req); given {
		return value
	}
	return fallback
}

// Required returns the option as one that must be given.
func (o Option[T]) Required() Option[T] {
	o.declared.Required = true
	return o
}

// Suggested returns the option as one that the command's Suggest completes.
func (o Option[T]) Suggested() Option[T] {
	o.declared.Autocomplete = true
	return o
}

func newOption[T any](kind discordgo.ApplicationCommandOptionType, name, description string, parse func(*Request, string) (T, error)) Option[T] {
	return Option[T]{declared: discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: description}, parse: parse}
}

// String declares an option of free text.
func String(name, description string, maxLength int) Option[string] {
	option := newOption(discordgo.ApplicationCommandOptionString, name, description, func(_ *Request, text string) (string, error) {
		return text, nil
	})
	option.declared.MaxLength = maxLength
	return option
}

// Bool declares a yes-or-no option.
func Bool(name, description string) Option[bool] {
	return newOption(discordgo.ApplicationCommandOptionBoolean, name, description, func(_ *Request, text string) (bool, error) {
		value, err := strconv.ParseBool(text)
		if err != nil {
			return false, fmt.Errorf("%s cannot be %.20q; choose true or false", name, text)
		}
		return value, nil
	})
}

// Int declares an option of a whole number from least to greatest.
func Int(name, description string, least, greatest int) Option[int] {
	option := newOption(discordgo.ApplicationCommandOptionInteger, name, description, func(_ *Request, text string) (int, error) {
		value, err := strconv.Atoi(text)
		if err != nil || value < least || value > greatest {
			return 0, fmt.Errorf("%s cannot be %.20s; type a whole number from %d to %d", name, text, least, greatest)
		}
		return value, nil
	})
	option.declared.MinValue = new(float64(least))
	option.declared.MaxValue = float64(greatest)
	return option
}

// IntChoice declares an option that offers a list of whole numbers.
func IntChoice(name, description string, values ...int) Option[int] {
	var labels []string
	option := newOption(discordgo.ApplicationCommandOptionInteger, name, description, func(_ *Request, text string) (int, error) {
		if !slices.Contains(labels, text) {
			return 0, fmt.Errorf("%s cannot be %.20s; choose %s", name, text, strings.Join(labels, " or "))
		}
		return strconv.Atoi(text)
	})
	for _, value := range values {
		labels = append(labels, strconv.Itoa(value))
		option.declared.Choices = append(option.declared.Choices, &discordgo.ApplicationCommandOptionChoice{Name: strconv.Itoa(value), Value: value})
	}
	return option
}

// Choice declares an option that offers a list of values. The error of parse is shown to the member.
func Choice[T any](name, description string, parse func(string) (T, error), values ...string) Option[T] {
	option := newOption(discordgo.ApplicationCommandOptionString, name, description, func(_ *Request, text string) (T, error) {
		return parse(text)
	})
	for _, value := range values {
		option = option.WithChoice(value, value)
	}
	return option
}

// WithChoice returns the option with one more value on offer, under a label.
func (o Option[T]) WithChoice(label, value string) Option[T] {
	o.declared.Choices = append(slices.Clone(o.declared.Choices), &discordgo.ApplicationCommandOptionChoice{Name: label, Value: value})
	return o
}

// Member is a user whom an option names. The zero value is nobody.
type Member struct {
	store.Person
	Bot bool
}

// User declares an option that names a member.
func User(name, description string) Option[Member] {
	return newOption(discordgo.ApplicationCommandOptionUser, name, description, func(req *Request, id string) (Member, error) {
		user := cmp.Or(req.resolved.Users[id], &discordgo.User{ID: id})
		return Member{Person: person(user, req.resolved.Members[id]), Bot: user.Bot || id == req.BotID}, nil
	})
}

// Channel declares an option that names a channel.
func Channel(name, description string) Option[*discordgo.Channel] {
	return newOption(discordgo.ApplicationCommandOptionChannel, name, description, func(req *Request, id string) (*discordgo.Channel, error) {
		return cmp.Or(req.resolved.Channels[id], &discordgo.Channel{ID: id}), nil
	})
}

// Role declares an option that names a role. That of @everyone has the server's id.
func Role(name, description string) Option[*discordgo.Role] {
	return newOption(discordgo.ApplicationCommandOptionRole, name, description, func(req *Request, id string) (*discordgo.Role, error) {
		role := req.resolved.Roles[id]
		if role == nil { // Its permissions cannot be assumed.
			return nil, fmt.Errorf("that is no role of this server; choose %s from Discord's list", name)
		}
		return role, nil
	})
}
