// Package help is /help. Its pages come from what the other features declare.
package help

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

type topicRef struct{ Topic string }

var topicRoute = route.New[topicRef]("help/topic/{topic}")

// manual is every page, the first steps first.
type manual []route.Topic

// New returns /help for the features.
func New(features []route.Feature) route.Feature {
	pages := newManual(features)
	option := route.Choice("topic", "A command, or the rules", pages.find, pages.names()...)
	return route.Feature{
		Commands: []route.Command{{
			Name:    "help",
			Summary: "How to start, each command, and the rules",
			Policy:  route.Policy{UserInstall: true},
			Options: []route.AnyOption{option},
			Run:     func(req *route.Request) (ui.Reply, error) { return pages.view(option.Get(req)), nil },
		}},
		Routes: []route.Binding{topicRoute.Handle(route.Open, pages.turn)},
	}
}

func newManual(features []route.Feature) manual {
	pages := manual{{Name: "start", Title: "Welcome, trainer!", Summary: "Your first battle in three steps", Text: firstSteps}}
	pages[0].Buttons = []discordgo.MessageComponent{links.LiveButton}
	for _, feature := range features {
		pages = append(pages, feature.Topics...)
	}
	for _, feature := range features {
		for _, c := range feature.Commands {
			pages[0].Text += fmt.Sprintf("\n`/%s` %s", c.Name, c.Summary)
			pages = append(pages, route.Topic{Name: c.Name, Title: "/" + c.Name, Summary: c.Summary, Text: commandHelp(c)})
		}
	}
	return pages
}

func (m manual) names() []string {
	names := make([]string, len(m))
	for i, page := range m {
		names[i] = page.Name
	}
	return names
}

// find gives the index of a page.
func (m manual) find(typed string) (int, error) {
	index := slices.Index(m.names(), strings.ToLower(strings.TrimPrefix(typed, "/")))
	if index < 0 {
		return 0, fmt.Errorf("there is no help on %.30q. The topics are %s", typed, strings.Join(m.names(), ", "))
	}
	return index, nil
}

func (m manual) turn(req *route.Request, ref topicRef) (ui.Reply, error) {
	index, err := m.find(ref.Topic)
	if err != nil {
		return ui.Reply{}, route.RefuseInput(err)
	}
	return req.Browse(m.view(index)), nil
}
