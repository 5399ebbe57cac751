package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/plaintext"
	"github.com/pokebot/pokebot/internal/when"
	"github.com/pokebot/pokebot/store"
)

const (
	maxName      = 50
	maxRoundDays = 14
	// The start may be from minWait to maxWait away.
	minWait = time.Minute
	maxWait = 31 * day

	weekly = "weekly"
)

var systems = []string{string(league.Knockout), string(league.Swiss), string(league.RoundRobin)}

var (
	startOption  = route.String("start", "When it starts by itself, like 30m or saturday 8pm EST (default: when you press Start)", when.MaxText)
	systemOption = route.Choice("system", "How entrants are paired (default: knockout)", parseSystem, systems...)
	bestOfOption = route.IntChoice("best_of", "Battles in each match (default: 1)", 1, 3)
	nameOption   = route.String("name", "What the event is called", maxName)
	repeatOption = route.Choice("repeat", "Open sign-ups for the next one when this one ends", parseRepeat, weekly)
	daysOption   = route.Int("round_days", "Live: days in which each pair finds a time to play (default: they play at once)", 1, maxRoundDays)

	sharedOptions = []route.AnyOption{startOption, systemOption, bestOfOption, nameOption, repeatOption}
)

func parseSystem(text string) (league.System, error) {
	if !slices.Contains(systems, strings.ToLower(text)) {
		return "", fmt.Errorf("%.20q is not a system; choose among %s", text, ui.List(systems))
	}
	return league.System(strings.ToLower(text)), nil
}

func parseRepeat(text string) (bool, error) {
	if !strings.EqualFold(text, weekly) {
		return false, fmt.Errorf("an event cannot repeat %.20q; choose %s, or leave it out", text, weekly)
	}
	return true, nil
}

func (f feature) command() route.Command {
	return route.Command{
		Name:    "tournament",
		Summary: fmt.Sprintf("Host a knockout, Swiss or round robin for %d to %d members", league.MinEntrants, league.MaxEntrants),
		Help: "Members **Join** with their saved team, or **Pick a team**. It begins at `start`, or when the host presses **Start**. " +
			"Every place earns season points. A classic or open round is fought every ten seconds.",
		Examples: []string{"/tournament", "/tournament format:open system:round-robin start:2h"},
		Policy:   route.StartsGame,
		Options:  slices.Concat([]route.AnyOption{lineup.FormatOption, lineup.ModeOption}, sharedOptions),
		Run:      f.openClassic,
	}
}

func (f feature) liveVariant() route.Variant {
	return route.Variant{
		Command: "tournament", Format: string(store.FormatLive), Hint: lineup.LiveHint,
		Help:     "With `format:live` or `rules`, press **Play my match** within five minutes of a round's start, or within `round_days`.",
		Examples: []string{"/tournament rules:ou system:swiss start:saturday 8pm EST repeat:weekly"},
		Options:  slices.Concat([]route.AnyOption{lineup.RulesOption, lineup.SizeOption, daysOption}, sharedOptions),
		Run:      f.openLive,
	}
}

// openClassic is for the open format too.
func (f feature) openClassic(req *route.Request) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	format := lineup.FormatOption.Or(req, lineup.UsualFormat(user))
	return f.open(req, terms{Format: store.FormatOf(format), Mode: lineup.ModeOption.Get(req)})
}

func (f feature) openLive(req *route.Request) (ui.Reply, error) {
	rules, size := lineup.RulesOption.Or(req, ruleset.Random), lineup.SizeOption.Get(req)
	if err := lineup.CheckSize(rules, size); err != nil {
		return ui.Reply{}, err
	}
	if rules.Dealt {
		size = cmp.Or(size, rules.UsualTeam)
	}
	return f.open(req, terms{Format: store.FormatLive, Rules: rules.Name, Size: size, RoundDays: daysOption.Get(req)})
}

// open adds the terms that every format has.
func (f feature) open(req *route.Request, t terms) (ui.Reply, error) {
	var settings store.Server
	var warning string
	err := req.View(func(tx *store.Tx) error {
		settings = tx.Server(req.Server)
		if tx.Champion(req.Server).RoleRefused() {
			warning = "⚠️ I could not move the champion's role last time. `/settings` tells a manager what to allow."
		}
		return nil
	})
	if err != nil {
		return ui.Reply{}, err
	}
	if role := settings.HostRole; role != "" && !req.Manages && !slices.Contains(req.Roles, role) {
		return ui.Reply{}, route.Refuse(
			"In this server, only managers and members with %s may host. Ask one of them, or type `/battle` for a game of your own.", ui.MentionRole(role))
	}
	if t.Start, err = readStart(req, settings.TimeZone); err != nil {
		return ui.Reply{}, err
	}
	if t.Weekly = repeatOption.Get(req); t.Weekly && t.Start.Time.IsZero() {
		return ui.Reply{}, route.Refuse("A weekly event needs its time. Add one, like `start:saturday 8pm EST`.")
	}
	if name := ui.Plain(nameOption.Get(req)); plaintext.Visible(name) {
		t.Name = ui.Clip(name, maxName)
	}
	t.System = systemOption.Or(req, league.Knockout)
	t.BestOf = bestOfOption.Or(req, 1)
	reply, err := f.kind.ScheduleSignUps(req, state{terms: t}, t.Start.Time)
	return reply.WithNote(warning), err
}

// readStart gives the moment that the host has set, or zero if they have set none.
func readStart(req *route.Request, zone string) (when.Moment, error) {
	typed := startOption.Get(req)
	if typed == "" {
		return when.Moment{}, nil
	}
	start, err := when.Parse(typed, req.Now, zone)
	switch wait := start.Time.Sub(req.Now); {
	case err != nil:
		return start, route.Refuse("%s", err)
	case wait < 0:
		return start, route.Refuse("That is %s, which has passed. Type a later time, like `tomorrow 8pm UTC`, or a wait, like `30m`.", ui.DateAndTime(start.Time))
	case wait < minWait:
		return start, route.Refuse("That leaves nobody time to join. Type a wait of a minute or more, like `30m`.")
	case wait > maxWait:
		return start, route.Refuse("That is %s, and the limit is %d days from now. Type an earlier time.", ui.DateAndTime(start.Time), maxWait/day)
	}
	return start, nil
}
