package chat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// argument is the text typed for one option.
type argument struct {
	option *option
	text   string
	// start is the offset of the text in the line.
	start         int
	named, quoted bool
}

// isFreeText reports whether an option takes any number of any words.
func isFreeText(o *option) bool {
	return o.Type == discordgo.ApplicationCommandOptionString && len(o.Choices) == 0
}

// open lists the options that have no argument yet.
func (c *call) open() []*option {
	return slices.DeleteFunc(slices.Clone(c.options), func(o *option) bool {
		return slices.ContainsFunc(c.arguments, func(a argument) bool { return a.option == o })
	})
}

// assign shares out the words after the path among the options, in the order typed.
func (c *call) assign(line string) error {
	if c.needsCommand() {
		return c.unknownCommand(line[c.end:])
	}
	words, err := split(line, c.end, c.options)
	if err != nil {
		return err
	}
	for len(words) > 0 {
		// Unnamed text leaves alone the options that are named further on.
		open := slices.DeleteFunc(c.open(), func(o *option) bool {
			return slices.ContainsFunc(words[1:], func(w word) bool { return w.names == o })
		})
		first := words[0]
		a := argument{option: first.names, named: first.names != nil, start: first.end}
		if a.named {
			if !slices.Contains(open, a.option) {
				return fmt.Errorf("%s is given twice: keep one", a.option.Name)
			}
			words = words[1:]
		} else {
			a.option = optionFor(first.text, open)
		}
		if a.option == nil {
			return c.leftOver(first)
		}
		taken := words[:wordsTaken(a.option, words, open)]
		if err := c.checkForSlips(a.option, taken); err != nil {
			return err
		}
		if len(taken) > 0 {
			a.text, a.start, a.quoted = join(taken), taken[0].start, taken[0].quoted
		}
		c.arguments = append(c.arguments, a)
		words = words[len(taken):]
	}
	return nil
}

// optionFor picks the option for unnamed text: the first open one, unless the text is plainly
// meant for a later one, as in "/battle rotating".
func optionFor(text string, open []*option) *option {
	if len(open) == 0 {
		return nil
	}
	if i := slices.IndexFunc(open, func(o *option) bool { return suits(o, text) }); i > 0 && !isFreeText(open[0]) {
		return open[i]
	}
	return open[0]
}

// wordsTaken counts the leading words that make up an option's value.
func wordsTaken(o *option, words []word, open []*option) int {
	if len(words) == 0 || words[0].names != nil {
		return 0
	}
	if words[0].quoted {
		return 1
	}
	run := 1
	for run < len(words) && words[run].bare() && !mentionFor(words[run].text, open) {
		run++
	}
	if isFreeText(o) {
		return run
	}
	const maxChoiceWords = 50 // A choice's name has at most 100 characters.
	run = min(run, maxChoiceWords)
	for run > 1 && choiceFor(o, join(words[:run])) == nil {
		run--
	}
	return run
}

func mentionFor(text string, open []*option) bool {
	return slices.ContainsFunc(open, func(o *option) bool { return signOf(o) != "" && suits(o, text) })
}

var optionLike = regexp.MustCompile(`^(\pL[\pL\pN_-]*):`)

// checkForSlips refuses a word that looks like an option but names none. Free text may hold
// colons, as "Type: Null" does, so there only a near miss counts.
func (c *call) checkForSlips(o *option, words []word) error {
	for _, w := range words {
		match := optionLike.FindStringSubmatch(w.text)
		if match == nil || w.quoted || choiceFor(o, join(words)) != nil {
			continue
		}
		if !isFreeText(o) || nearest(match[1], namesOf(c.options)) != "" {
			return c.unknownOption(match[1])
		}
	}
	return nil
}

func (c *call) unknownOption(name string) error {
	return fmt.Errorf("%s has no option %q%s", c.name(), clip(name), didYouMean("%s:", name, namesOf(c.options)))
}

func (c *call) leftOver(w word) error {
	if match := optionLike.FindStringSubmatch(w.text); match != nil && !w.quoted {
		return c.unknownOption(match[1])
	}
	return fmt.Errorf("%s has no option left for %q: leave it out", c.name(), clip(strings.TrimSpace(w.text)))
}
