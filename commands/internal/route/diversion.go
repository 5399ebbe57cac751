package route

import "github.com/pokebot/pokebot/commands/internal/ui"

// Diversion takes some requests away from a command that another feature declares, by what was typed, as a paste is
// taken from /team. It comes before any variant, and the command's policy still holds.
type Diversion struct {
	Command string
	Takes   func(*Request) bool
	Run     Handler
}

func (d Diversion) addTo(base Command) Command {
	combined := base
	combined.Run = func(req *Request) (ui.Reply, error) {
		if d.Takes(req) {
			return d.Run(req)
		}
		return base.Run(req)
	}
	if base.Suggest != nil {
		// The command would only complain of such a text, and choosing its complaint would cut the text short.
		combined.Suggest = func(req *Request) (ui.Reply, error) {
			if d.Takes(req) {
				return ui.Choices(), nil
			}
			return base.Suggest(req)
		}
	}
	return combined
}
