package route

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// formatName is the option that chooses among a command's variants.
const formatName = "format"

// Variant is one more format of a command that another feature declares, such as the live format of /battle.
// It answers when its format is named, or when none is and an option that only it has is given.
// If no option says which format is meant, it answers for a member whose [Command.UsualFormat] it is.
type Variant struct {
	Command, Format string
	// Hint is added to the description of the command's format option.
	Hint string
	// Help and Examples are added to the command's.
	Help     string
	Examples []string

	// Options are all that it takes besides the format. Those that the command lacks are added to it.
	Options      []AnyOption
	Run, Suggest Handler
	// Implied, if set, finds other signs that a request which names no format is for this one.
	Implied func(*Request) bool
	// RunAsUsual, if set, stands in place of Run when the format was chosen only for being the member's usual one.
	RunAsUsual Handler
}

// Addition is one more subcommand of a command that another feature declares, such as /poker table. It is listed first.
type Addition struct {
	To         string
	Subcommand Command
}

func (a Addition) addTo(base Command) Command {
	base.Help = ui.Lines(a.Subcommand.Help, base.Help)
	base.Examples = slices.Concat(a.Subcommand.Examples, base.Examples)
	base.Subcommands = slices.Concat([]Command{a.Subcommand}, base.Subcommands)
	return base
}

// Combine returns the features with each variant, addition and diversion made part of its command.
// It panics on one that has no command.
func Combine(features []Feature) []Feature {
	features = slices.Clone(features)
	commands := map[string]*Command{}
	for i := range features {
		features[i].Commands = slices.Clone(features[i].Commands)
		for j, command := range features[i].Commands {
			commands[command.Name] = &features[i].Commands[j]
		}
	}
	var diversions []Diversion
	for _, feature := range features {
		for _, variant := range feature.Variants {
			command := commands[variant.Command]
			if command == nil || !hasOption(command.Options, formatName) {
				panic(fmt.Sprintf("route: no command %q has a format option", variant.Command))
			}
			*command = variant.addTo(*command)
		}
		for _, addition := range feature.Additions {
			command := commands[addition.To]
			if command == nil || len(command.Subcommands) == 0 {
				panic(fmt.Sprintf("route: no command %q has subcommands", addition.To))
			}
			*command = addition.addTo(*command)
		}
		diversions = append(diversions, feature.Diversions...)
	}
	for _, diversion := range diversions {
		command := commands[diversion.Command]
		if command == nil {
			panic(fmt.Sprintf("route: there is no command %q to divert", diversion.Command))
		}
		*command = diversion.addTo(*command)
	}
	return features
}

func (v Variant) addTo(base Command) Command {
	own := optionsNotIn(v.Options, base.Options)
	foreign := optionsNotIn(base.Options, v.Options)
	chosen := func(req *Request) bool {
		if format := req.Text(formatName); format != "" {
			return strings.EqualFold(format, v.Format)
		}
		_, given := firstGiven(req, own)
		return given || v.Implied != nil && v.Implied(req)
	}

	combined := base
	combined.Help = ui.Lines(base.Help, v.Help)
	combined.Examples = slices.Concat(base.Examples, v.Examples)
	combined.Options = slices.Concat(base.Options, own)
	for i, option := range combined.Options {
		if option.Name() == formatName {
			combined.Options[i] = formatOption{AnyOption: option, variant: v}
		}
	}
	combined.Run = func(req *Request) (ui.Reply, error) {
		if !chosen(req) {
			if name, given := firstGiven(req, own); given {
				return ui.Reply{}, Refuse("`%s` is only for the %s format. Leave it out, or type `format:%[2]s`.", name, v.Format)
			}
			if _, given := firstGiven(req, foreign); given {
				return base.Run(req)
			}
			return v.runIfUsual(req, base)
		}
		if name, given := firstGiven(req, foreign); given {
			return ui.Reply{}, Refuse("The %s format has no `%s`. Leave it out.", v.Format, name)
		}
		return v.Run(req)
	}
	if v.Suggest != nil {
		combined.Suggest = func(req *Request) (ui.Reply, error) {
			if chosen(req) {
				return v.Suggest(req)
			}
			return base.Suggest(req)
		}
	}
	return combined
}

// runIfUsual answers a request that has only options which the variant and its command share.
func (v Variant) runIfUsual(req *Request, base Command) (ui.Reply, error) {
	if base.UsualFormat == nil || req.Text(formatName) != "" {
		return base.Run(req)
	}
	user, err := req.Saved()
	switch {
	case err != nil:
		return ui.Reply{}, err
	case string(base.UsualFormat(req, user)) != v.Format:
		return base.Run(req)
	case v.RunAsUsual != nil:
		return v.RunAsUsual(req)
	default:
		return v.Run(req)
	}
}

func hasOption(options []AnyOption, name string) bool {
	return slices.ContainsFunc(options, func(option AnyOption) bool { return option.Name() == name })
}

// optionsNotIn leaves out the format too, which every variant takes.
func optionsNotIn(options, others []AnyOption) []AnyOption {
	return slices.DeleteFunc(slices.Clone(options), func(option AnyOption) bool {
		return option.Name() == formatName || hasOption(others, option.Name())
	})
}

func firstGiven(req *Request, options []AnyOption) (name string, given bool) {
	for _, option := range options {
		if req.Text(option.Name()) != "" {
			return option.Name(), true
		}
	}
	return "", false
}

// formatOption is a command's format option, with a variant's format on offer too.
type formatOption struct {
	AnyOption
	variant Variant
}

func (o formatOption) definition() *discordgo.ApplicationCommandOption {
	declared := *o.AnyOption.definition()
	declared.Description += ". " + o.variant.Hint
	declared.Choices = append(slices.Clone(declared.Choices), &discordgo.ApplicationCommandOptionChoice{Name: o.variant.Format, Value: o.variant.Format})
	return &declared
}

func (o formatOption) check(req *Request) error {
	if strings.EqualFold(req.Text(formatName), o.variant.Format) || o.AnyOption.check(req) == nil {
		return nil
	}
	var formats []string
	for _, choice := range o.definition().Choices {
		formats = append(formats, choice.Name)
	}
	return RefuseInput(fmt.Errorf("%.20q is not a format; choose among %s", req.Text(formatName), ui.List(formats)))
}
