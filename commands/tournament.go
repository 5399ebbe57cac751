package commands

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/engine/league"
	"github.com/pokebot/pokebot/store"
)

const signUpLife = 24 * time.Hour

func (r *Router) tournamentCommand() command {
	return command{
		name:    "tournament",
		summary: "Host a knockout for 3 to 32 members",
		help: "Members **Join** with their saved team, or **Pick a team** for this tournament alone. Picks stay secret until the host presses **Start**, within a day. " +
			"Places and byes are drawn by lot, everyone starts each battle fresh, and in a draw whoever signed up first goes through. It is unrated.",
		examples:   []string{"/tournament", "/tournament format:open mode:rotating"},
		serverOnly: true,
		options:    []option{formatOption(), modeOption()},
		run:        r.openTournament,
		actions: map[string]handler{
			"new": r.openTournament, "join": r.joinTournament, "pick": r.askForTournamentPick, "leave": r.leaveTournament,
			"start": r.startTournament, "cancel": r.cancelTournament, "log": r.openBout,
		},
	}
}

func (r *Router) openTournament(req *request) (Reply, error) {
	mode, err := parsed(req, "mode", battle.Set, battle.ParseMode)
	if err != nil {
		return Reply{}, err
	}
	t, err := update(r, req, func(tx *store.Tx) (t store.Tournament, err error) {
		t = store.Tournament{Server: req.server, Host: req.user, Mode: mode, Closes: req.now.Add(signUpLife)}
		if t.Format, err = (pick{}).format(req, tx.User(req.user.ID)); err != nil {
			return t, err
		}
		if err := req.checkOpenChallenges(tx); err != nil {
			return t, err
		}
		return tx.PutTournament(t, req.now), nil
	})
	return tournamentView(t), err
}

var hostButton = ui.Button("Host a tournament", ui.NewRoute("tournament", "new"))

var errPlayed = refuse("That tournament has been played. Press **Join** to see its bracket, or host a new one with `/tournament`.")

// signUps loads the tournament that a route names, unless it is too late to change it.
func (req *request) signUps(tx *store.Tx) (store.Tournament, error) {
	t, found := tx.Tournament(store.ParseID(req.argument(0)))
	switch {
	case !found || t.Server != req.server || t.Cancelled:
		return t, offer("That tournament was cancelled or is gone. Host a new one with `/tournament`.", hostButton)
	case t.Bracket != nil:
		return t, errPlayed
	case !req.now.Before(t.Closes):
		return t, offer("Those sign-ups lapsed "+ui.Relative(t.Closes)+". Host a new tournament with `/tournament`.", hostButton)
	}
	return t, nil
}

// changeTournament shows the change in the tournament's own card.
func (r *Router) changeTournament(req *request, change func(*store.Tx, *store.Tournament) error) (Reply, error) {
	t, err := update(r, req, func(tx *store.Tx) (store.Tournament, error) {
		t, err := req.signUps(tx)
		if err == nil {
			err = change(tx, &t)
		}
		if err != nil {
			return t, err
		}
		return tx.PutTournament(t, req.now), nil
	})
	switch {
	case errors.Is(err, errPlayed): // A slow edit may have put the sign-ups back over the bracket.
	case err != nil:
		return Reply{}, err
	}
	return req.onCard(tournamentView(t)), nil
}

func tournamentForm(t store.Tournament) teamForm {
	return teamForm{
		title: "Your team for the tournament", open: ui.NewRoute("tournament", "pick", t.ID), submit: ui.NewRoute("tournament", "join", t.ID),
		format: t.Format, askOrder: t.Mode == battle.Optimised,
	}
}

func (r *Router) askForTournamentPick(req *request) (Reply, error) {
	t, err := view(r, req.signUps)
	if err != nil {
		return Reply{}, err
	}
	return r.openForm(req, tournamentForm(t))
}

func checkRoom(t store.Tournament, user string) error {
	if _, joined := t.Picks[user]; !joined && len(t.Entrants) == league.MaxEntrants {
		return offer(fmt.Sprintf("That tournament is full, with %d. Host another with `/tournament`.", league.MaxEntrants), hostButton)
	}
	return nil
}

// joinTournament also changes the pick of one who has joined, and they keep their place.
func (r *Router) joinTournament(req *request) (Reply, error) {
	t, err := view(r, req.signUps)
	if errors.Is(err, errPlayed) {
		return req.onCard(tournamentView(t)), nil
	}
	if err = cmp.Or(err, checkRoom(t, req.user.ID)); err != nil {
		return Reply{}, err
	}
	p, entry, err := r.readEntry(req, tournamentForm(t), "")
	if err != nil {
		return Reply{}, err
	}
	if entry.Team == (battle.Team{}) {
		return r.openForm(req, tournamentForm(t))
	}
	reply, err := r.changeTournament(req, func(_ *store.Tx, t *store.Tournament) error {
		if err := checkRoom(*t, req.user.ID); err != nil {
			return err
		}
		if _, joined := t.Picks[req.user.ID]; !joined {
			t.Entrants = append(t.Entrants, req.user)
		}
		if t.Picks == nil {
			t.Picks = map[string]battle.Entry{}
		}
		t.Picks[req.user.ID] = entry
		return nil
	})
	text := ui.Lines("You are in, with **"+entry.Team.Describe()+"**. **Pick a team** changes it.", budgetWarning(entry.Team))
	reply.FollowUps = []Reply{p.ownUp(Reply{Private: true, Content: text})}
	return reply, err
}

func (r *Router) leaveTournament(req *request) (Reply, error) {
	return r.changeTournament(req, func(_ *store.Tx, t *store.Tournament) error {
		if _, joined := t.Picks[req.user.ID]; !joined {
			return refuse("You have not joined that tournament. Press **Join** to take part.")
		}
		t.Leave(req.user.ID)
		return nil
	})
}

func (r *Router) cancelTournament(req *request) (Reply, error) {
	return r.changeTournament(req, func(_ *store.Tx, t *store.Tournament) error {
		if t.Cancelled = true; t.Host.ID != req.user.ID && !req.manages {
			return refuse("Only its host, %s, or a manager can cancel it. Press **Leave** to drop out.", ui.BoldName(t.Host))
		}
		return nil
	})
}

// startTournament plays every bout in one transaction, so that a tournament is never half over.
func (r *Router) startTournament(req *request) (Reply, error) {
	dice := r.dice()
	return r.changeTournament(req, func(tx *store.Tx, t *store.Tournament) (failures error) {
		switch {
		case t.Host.ID != req.user.ID:
			return refuse("Only its host, %s, can start it. Press **Join** to take part.", ui.BoldName(t.Host))
		case len(t.Entrants) < league.MinEntrants:
			return refuse("A tournament takes at least %d, and %d have joined. Wait for more, or press **Cancel**.", league.MinEntrants, len(t.Entrants))
		}
		t.Bracket = league.Knockout(len(t.Entrants), dice, func(first, second int) battle.Verdict {
			players := [2]store.Person{t.Entrants[first], t.Entrants[second]}
			m, err := req.fight(tx, store.InTournament, players,
				battle.Setup{Entries: [2]battle.Entry{t.Picks[players[0].ID], t.Picks[players[1].ID]}, Mode: t.Mode, Seed: dice.Uint64()})
			t.Matches, failures = append(t.Matches, m.ID), errors.Join(failures, err)
			return m.Verdict
		})
		return failures
	})
}

// openBout answers either menu of bouts. Its route has the menu's number, and then comes the choice.
func (r *Router) openBout(req *request) (Reply, error) {
	req.arguments = []string{req.argument(1)}
	return r.openFromHistory(req)
}
