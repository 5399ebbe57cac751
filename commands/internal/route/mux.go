package route

import (
	"fmt"
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

// Mux finds the handler of each request. It is safe for concurrent use.
type Mux struct {
	commands []Command
	// run and suggest are keyed by a command's path, such as "poker play".
	run, suggest map[string]Handler
	// routes are keyed by name, such as "battle/accept".
	routes map[string]Handler
	// shortcuts are keyed by label.
	shortcuts map[string]Handler
}

// NewMux panics if two commands or two routes share a name, since one could never be reached.
func NewMux(features ...Feature) *Mux {
	m := &Mux{run: map[string]Handler{}, suggest: map[string]Handler{}, routes: map[string]Handler{}, shortcuts: map[string]Handler{}}
	for _, feature := range features {
		for _, command := range feature.Commands {
			m.commands = append(m.commands, command)
			m.addCommand(command.Name, command, nil)
			m.addShortcut(command)
		}
		for _, binding := range feature.Routes {
			addOnce(m.routes, binding.name, binding.handler)
		}
	}
	return m
}

func (m *Mux) addCommand(path string, command Command, inherited []Policy) {
	policies := append(slices.Clip(inherited), command.Policy)
	for _, sub := range command.Subcommands {
		m.addCommand(path+" "+sub.Name, sub, policies)
	}
	var beforeRun, beforeSuggest []Middleware
	for _, policy := range policies {
		beforeRun = append(beforeRun, policy.middleware()...)
		if policy.ManagersOnly {
			beforeSuggest = append(beforeSuggest, require(isManager))
		}
	}
	if command.Run != nil {
		addOnce(m.run, path, chain(command.Run, append(beforeRun, checkOptions(command.Options))))
	}
	if command.Suggest != nil {
		addOnce(m.suggest, path, chain(command.Suggest, beforeSuggest))
	}
}

// addShortcut finishes the decoding, since only the declaration knows which command and option are meant.
func (m *Mux) addShortcut(command Command) {
	if command.Shortcut.Label == "" {
		return
	}
	run := m.run[command.Name]
	addOnce(m.shortcuts, command.Shortcut.Label, func(req *Request) (ui.Reply, error) {
		req.Path = command.Name
		req.inputs[command.Shortcut.Option.Name()] = req.target
		return run(req)
	})
}

func addOnce(handlers map[string]Handler, name string, handler Handler) {
	if handlers[name] != nil {
		panic(fmt.Sprintf("route: %q is declared twice", name))
	}
	handlers[name] = handler
}

// Handle passes a request to its handler, or refuses it if there is none.
func (m *Mux) Handle(req *Request) (ui.Reply, error) {
	handlers := m.routes
	switch req.Kind {
	case discordgo.InteractionApplicationCommand:
		handlers = m.run
		if req.target != "" {
			handlers = m.shortcuts
		}
	case discordgo.InteractionApplicationCommandAutocomplete:
		handlers = m.suggest
	default:
	}
	handler := handlers[req.Path]
	if handler == nil {
		return ui.Reply{}, ErrUnknown
	}
	return handler(req)
}

// Commands lists the slash commands in the order of their features.
func (m *Mux) Commands() []Command { return m.commands }

// CommandPaths lists every way to run a command: "team", "poker play" and so on.
func (m *Mux) CommandPaths() []string { return slices.Sorted(maps.Keys(m.run)) }

// RouteIDs lists the start of the ids that each route answers, such as "1/battle/accept".
func (m *Mux) RouteIDs() []string {
	var ids []string
	for _, name := range slices.Sorted(maps.Keys(m.routes)) {
		ids = append(ids, version+separator+name)
	}
	return ids
}
