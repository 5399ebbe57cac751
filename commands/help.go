package commands

import (
	"fmt"
	"slices"
	"strings"
)

// topic is one page of /help.
type topic struct{ name, title, summary, text string }

func (r *Router) helpCommand() command {
	var names []string
	for _, t := range topics(r.commands) {
		names = append(names, t.name)
	}
	return command{
		name:       "help",
		summary:    "How to start, each command, and the rules",
		anyChannel: true,
		options:    []option{choiceOption("topic", "A command, or the rules", names...)},
		run: func(req *request) (Reply, error) {
			return r.help(req.options["topic"])
		},
		actions: map[string]handler{"topic": func(req *request) (Reply, error) {
			page, err := r.help(req.argument(0))
			return req.browse(page), err
		}},
	}
}

// topics lists the start, the rules, and each command that has help.
func topics(commands []command) []topic {
	list := []topic{
		{name: "start", title: "Welcome, trainer!", summary: "Your first battle in three steps", text: firstSteps},
		{name: "rules", title: "Battle rules", summary: "Stats, damage, rounds and modes", text: classicRules},
		{name: "open", title: "The open format", summary: "Battle with any of the 1025 Pokémon", text: openRules},
	}
	for _, c := range commands {
		if c.help != "" {
			list[0].text += fmt.Sprintf("\n`/%s` %s", c.name, c.summary)
			list = append(list, topic{name: c.name, title: "/" + c.name, summary: c.summary, text: commandHelp(c)})
		}
	}
	return list
}

func (r *Router) help(typed string) (Reply, error) {
	list := topics(r.commands)
	wanted := strings.ToLower(strings.TrimPrefix(typed, "/"))
	index := slices.IndexFunc(list, func(t topic) bool { return t.name == wanted || wanted == "" })
	if index < 0 {
		var names []string
		for _, t := range list {
			names = append(names, t.name)
		}
		return Reply{}, refuseInput(fmt.Errorf("there is no help on %.30q. The topics are %s", typed, strings.Join(names, ", ")))
	}
	return helpView(list, index), nil
}
