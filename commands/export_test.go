package commands

import "slices"

// NewWithGame is New with one more line in the list of games.
func NewWithGame(cfg Config, feature gameFeature) *Router {
	return newRouter(cfg, append(slices.Clone(gameFeatures), feature))
}

// RouteIDs lists the starts of the ids that the router answers.
func (r *Router) RouteIDs() []string { return r.mux.RouteIDs() }

// CommandPaths lists every way to run a slash command.
func (r *Router) CommandPaths() []string { return r.paths }
