package route

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
)

const (
	// version starts every id. Buttons stay in channels for years, so a route never changes its meaning.
	version   = "1"
	separator = "/"
)

// Route names the ids of a button, menu or form, such as "1/battle/log/k3x/2". A is a struct with
// an exported field for each argument. No secret goes in an id.
type Route[A any] struct {
	// name is the pattern's first two segments, such as "battle/log".
	name       string
	parameters []parameter
}

// None is the arguments of a route that has none.
type None struct{}

// parameter is one segment in braces.
type parameter struct {
	name string
	// field is the index of its field in the arguments, for [reflect.Value.FieldByIndex].
	field []int
	// optional lets an id end before it, and rest makes it take all that is left, slashes included.
	optional, rest bool
}

// New declares a route by a pattern such as "battle/log/{match}/{page}". Each name is a field of A,
// in any case. "{page?}" may be left out, and is then zero; "{name...}" takes the rest of the id.
// Both come last. New panics on a pattern that does not fit A, as routes are declared at the start.
func New[A any](pattern string) Route[A] {
	segments := strings.Split(pattern, separator)
	route := Route[A]{name: strings.Join(segments[:2], separator)}
	for _, segment := range segments[2:] {
		var p parameter
		name := strings.Trim(segment, "{}")
		name, p.optional = strings.CutSuffix(name, "?")
		name, p.rest = strings.CutSuffix(name, "...")
		field, found := reflect.TypeFor[A]().FieldByNameFunc(func(field string) bool { return strings.EqualFold(field, name) })
		if !found || !field.IsExported() || !isArgumentType(field.Type) {
			panic(fmt.Sprintf("route: %s has no usable field for %s in %q", reflect.TypeFor[A](), segment, pattern))
		}
		p.name, p.field = name, field.Index
		route.parameters = append(route.parameters, p)
	}
	return route
}

// ID makes the id that leads to the route with these arguments. Optional ones at its end are left out if zero.
func (r Route[A]) ID(arguments A) ui.ID {
	values := reflect.ValueOf(arguments)
	parameters := r.parameters
	for len(parameters) > 0 {
		last := parameters[len(parameters)-1]
		if !last.optional || !values.FieldByIndex(last.field).IsZero() {
			break
		}
		parameters = parameters[:len(parameters)-1]
	}
	return r.join(values, parameters)
}

// MenuID makes the id of a menu, which ends just before the argument with a name. The value of the
// entry that is chosen becomes that argument.
func (r Route[A]) MenuID(arguments A, chosen string) ui.ID {
	end := slices.IndexFunc(r.parameters, func(p parameter) bool { return p.name == chosen })
	return r.join(reflect.ValueOf(arguments), r.parameters[:end])
}

func (r Route[A]) join(values reflect.Value, parameters []parameter) ui.ID {
	segments := []string{version, r.name}
	for _, p := range parameters {
		segments = append(segments, formatArgument(values.FieldByIndex(p.field)))
	}
	return ui.ID(strings.Join(segments, separator))
}

// parse reports false if there are too few segments or too many, or if one is not of its field's type.
func (r Route[A]) parse(segments []string) (arguments A, ok bool) {
	values := reflect.ValueOf(&arguments).Elem()
	for _, p := range r.parameters {
		if len(segments) == 0 {
			return arguments, p.optional
		}
		taken := 1
		if p.rest {
			taken = len(segments)
		}
		text := strings.Join(segments[:taken], separator)
		if parseArgument(text, values.FieldByIndex(p.field)) != nil {
			return arguments, false
		}
		segments = segments[taken:]
	}
	return arguments, len(segments) == 0
}

// Binding is a route with its handler.
type Binding struct {
	name    string
	handler Handler
}

// Handle binds the route to a handler, under a policy.
func (r Route[A]) Handle(policy Policy, handler func(*Request, A) (ui.Reply, error)) Binding {
	typed := func(req *Request) (ui.Reply, error) {
		arguments, ok := r.parse(req.segments)
		if !ok {
			return ui.Reply{}, ErrUnknown
		}
		return handler(req, arguments)
	}
	return Binding{name: r.name, handler: chain(typed, policy.middleware())}
}

// Aliases has some of the bindings answer to former names too, for buttons that a stored game still shows.
// The map leads from a former name to the present one.
func Aliases(bindings []Binding, former map[string]string) (aliases []Binding) {
	for alias, name := range former {
		binding := bindings[slices.IndexFunc(bindings, func(b Binding) bool { return b.name == name })]
		aliases = append(aliases, Binding{name: alias, handler: binding.handler})
	}
	return aliases
}

// WithoutArguments lets a command's handler answer a route too. It then finds every option left out.
func WithoutArguments(handler Handler) func(*Request, None) (ui.Reply, error) {
	return func(req *Request, _ None) (ui.Reply, error) { return handler(req) }
}

// splitID gives the name of an id's route and the segments after it. Any other text has no name.
func splitID(id string) (name string, segments []string) {
	segments = strings.Split(id, separator)
	if len(segments) < 3 || segments[0] != version {
		return "", nil
	}
	return segments[1] + separator + segments[2], segments[3:]
}
