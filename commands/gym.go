package commands

import (
	"fmt"
	"strconv"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

func (r *Router) gymCommand() command {
	return command{
		name:    "gym",
		summary: "Win eight badges from leaders whose teams you know",
		help: "Each format has eight leaders, to be beaten in order. Try as often as you like: gym battles are private and unrated. " +
			"Your badges show in `/profile`, in every server.",
		examples:   []string{"/gym", "/gym format:open"},
		serverOnly: true,
		options:    []option{formatOption()},
		run:        r.showGym,
		actions:    map[string]handler{"show": r.showGym, "pick": r.askForGymPick, "fight": r.fightLeader},
	}
}

// gym is one leader's, in one format.
type gym struct {
	league.Leader
	format battle.Format
	place  int
}

func (g gym) route(action string) ui.Route {
	return ui.NewRoute("gym", action, g.format, g.place)
}

// gym reads the format and the leader from a route. Without a leader it is the next to be beaten.
func (req *request) gym(user store.User) (g gym, err error) {
	if req.argument(0) != "" {
		req.options["format"] = req.argument(0)
	}
	if g.format, err = (pick{}).format(req, user); err != nil {
		return g, err
	}
	leaders := league.Leaders(g.format)
	g.place = min(user.In(g.format).Badges, len(leaders)-1)
	if asked, err := strconv.ParseUint(req.argument(1), 10, 8); err == nil {
		if int(asked) > g.place {
			return g, offer("You must beat **"+leaders[g.place].Name+"** first. Type `/gym`.", ui.Button("Gyms", ui.NewRoute("gym", "show", g.format)))
		}
		g.place = int(asked)
	}
	g.Leader = leaders[g.place]
	return g, nil
}

func (r *Router) showGym(req *request) (Reply, error) {
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	g, err := req.gym(user)
	if err != nil {
		return Reply{}, err
	}
	return req.browse(gymView(g, user.In(g.format).Badges)), nil
}

func (r *Router) askForGymPick(req *request) (Reply, error) {
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	g, err := req.gym(user)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, g.form())
}

func (g gym) form() teamForm {
	return teamForm{title: "Your team against " + g.Name, open: g.route("pick"), submit: g.route("fight"), format: g.format, askOrder: g.Mode == battle.Optimised}
}

func (r *Router) fightLeader(req *request) (Reply, error) {
	user, err := r.user(req)
	if err != nil {
		return Reply{}, err
	}
	g, err := req.gym(user)
	if err != nil {
		return Reply{}, err
	}
	p, entry, err := r.readEntry(req, g.form(), "")
	if err != nil {
		return Reply{}, err
	}
	if entry.Team == (battle.Team{}) {
		return r.openForm(req, g.form())
	}
	seed, earned := r.dice().Uint64(), false
	m, err := update(r, req, func(tx *store.Tx) (m fought, err error) {
		user := tx.User(req.user.ID)
		m, err = req.fight(tx, store.AtGym, [2]store.Person{req.user, {ID: req.botID, Name: g.Name}},
			battle.Setup{Entries: [2]battle.Entry{entry, g.Entry}, Mode: g.Mode, Seed: seed})
		if earned = m.Verdict == battle.FirstWins && user.In(g.format).Badges == g.place; earned {
			user.In(g.format).Badges++
			tx.PutUser(req.user.ID, user)
		}
		return m, err
	})
	if err != nil {
		return Reply{}, err
	}
	reply := private(resultView(m, 1))
	if earned {
		reply.Content = fmt.Sprintf("🏅 You have earned the **%s Badge**!", g.Badge)
	}
	return p.ownUp(reply), nil
}
