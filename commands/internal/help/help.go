// Package help is /help. Its pages come from what the other features declare.
package help

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
)

type topicRef struct{ Topic string }

var topicRoute = route.New[topicRef]("help/topic/{topic}")

// manual is every page, the welcome first.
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
			Run:     func(req *route.Request) (ui.Reply, error) { return pages.show(req, option.Get(req)) },
		}},
		Routes: []route.Binding{topicRoute.Handle(route.Open, pages.turn)},
	}
}

func newManual(features []route.Feature) manual {
	var topics, commands manual
	var list []string
	for _, feature := range features {
		topics = append(topics, feature.Topics...)
		for _, c := range feature.Commands {
			list = append(list, fmt.Sprintf("`/%s` %s", c.Name, c.Summary))
			commands = append(commands, route.Topic{Name: c.Name, Title: "/" + c.Name, Summary: c.Summary, Text: commandHelp(c)})
		}
	}
	index := route.Topic{Name: commandsPage, Title: "Commands", Summary: "Every command, in a line each", Text: ui.Lines(list...)}
	return slices.Concat(manual{welcome, basics, index}, topics, commands)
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
	return m.show(req, index)
}

func (m manual) show(req *route.Request, index int) (ui.Reply, error) {
	if m[index].Name != welcome.Name {
		return req.Browse(m.view(m[index], ui.Row(m[index].Buttons...))), nil
	}
	// /help works everywhere, and games do not.
	if refusal := route.StartsGame.Check(req); route.IsRefusal(refusal) {
		page := welcome
		page.Text = ui.Paragraphs(page.Text, whyNoGames(req, refusal))
		return req.Browse(m.view(page, readingRow)), nil
	}
	// Help outlasts a fault of the store, which only picks the gyms here. A press of any game's button reports it.
	user, _ := req.Saved()
	return req.Browse(m.view(welcome, append(gameRows(user), readingRow)...)), nil
}
