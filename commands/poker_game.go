package commands

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	pokerview "github.com/pokebot/pokebot/commands/internal/poker"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/poker"
	"github.com/pokebot/pokebot/store"
)

const timeToDraw = 10 * time.Minute

func pokerGame(terms store.PokerTerms) challengeGame {
	return challengeGame{
		command: "poker", usage: "/poker play", title: "🃏 Poker challenge", terms: pokerview.Terms(terms),
		resultButton: func(id store.ID) discordgo.Button { return pokerview.ShowdownButton("See the game", id) },
	}
}

func (r *Router) challengeToPoker(req *request) (Reply, error) {
	size, err := req.handSize()
	if err != nil {
		return Reply{}, err
	}
	terms := store.PokerTerms{Cards: size, NoDraw: !req.flag("draw", true)}
	opponent, err := req.opponent(pokerWithAnyone(terms))
	if err != nil {
		return Reply{}, err
	}
	return r.startPoker(req, opponent, terms)
}

func pokerWithAnyone(terms store.PokerTerms) ui.Route {
	return ui.NewRoute("poker", "new", terms.Cards, terms.NoDraw)
}

func (r *Router) newPoker(req *request) (Reply, error) {
	terms := store.PokerTerms{Cards: poker.MaxCards, NoDraw: req.argument(1) == "true"}
	if size := req.number(0); size >= poker.MinCards && size <= poker.MaxCards {
		terms.Cards = size
	}
	return r.startPoker(req, store.Person{}, terms)
}

func (r *Router) startPoker(req *request, opponent store.Person, terms store.PokerTerms) (Reply, error) {
	if opponent.ID != req.botID {
		c, err := update(r, req, func(tx *store.Tx) (issued, error) {
			return req.issue(tx, store.Challenge{Opponent: opponent, Poker: &terms}, pokerWithAnyone(terms))
		})
		if err != nil {
			return Reply{}, err
		}
		return challengeView(c), nil
	}
	g := req.deal([2]store.Person{req.user, opponent}, terms, r.dice())
	g, err := update(r, req, func(tx *store.Tx) (store.PokerGame, error) { return tx.PutPokerGame(g, req.now), nil })
	switch {
	case err != nil:
		return Reply{}, err
	case g.Seats.Done():
		return show(pokerview.Table(g)), nil
	}
	return private(show(pokerview.Hand(g, 0, 0))), nil
}

// deal starts a game. The bot draws at once, knowing only its own hand.
func (req *request) deal(players [2]store.Person, terms store.PokerTerms, dice *rand.Rand) store.PokerGame {
	g := store.PokerGame{
		Server: req.server, Players: players, Terms: terms, Rated: players[1].ID != req.botID,
		Deadline: req.now.Add(timeToDraw), Seats: poker.Deal(terms.Cards, dice),
	}
	g.Seats[0].Done, g.Seats[1].Done = terms.NoDraw, terms.NoDraw
	if !g.Rated {
		_ = g.Seats[1].Draw(poker.Advise(g.Seats[1].Hand)) // Without a draw it is done already.
	}
	return g
}

func (r *Router) acceptPoker(req *request) (Reply, error) {
	dice := r.dice()
	g, err := update(r, req, func(tx *store.Tx) (store.PokerGame, error) {
		c, err := req.acceptable(tx)
		if err != nil {
			return store.PokerGame{}, err
		}
		g := tx.PutPokerGame(req.deal([2]store.Person{c.Challenger, c.Opponent}, *c.Poker, dice), req.now)
		c.Result = g.ID
		req.answerChallenge(tx, c)
		return g, nil
	})
	if err != nil {
		return Reply{}, err
	}
	reply := inPlace(show(pokerview.Table(g)))
	if !g.Seats.Done() {
		// An edit notifies nobody, and the challenger's time is running.
		reply.FollowUps = []Reply{nudge(g, 0, "your poker game has begun.")}
	}
	return reply, nil
}

func nudge(g store.PokerGame, seat int, text string) Reply {
	id := g.Players[seat].ID
	return Reply{Content: ui.Mention(id) + ", " + text, Ping: []string{id}, Rows: ui.Rows(ui.Row(pokerview.HandButton(g.ID)))}
}

// pokerGame loads the game that a route names.
func (req *request) pokerGame(tx *store.Tx) (store.PokerGame, error) {
	g, found := tx.PokerGame(store.ParseID(req.argument(0)))
	if !found || g.Server != req.server {
		return g, offer("I no longer have that game. Start a new one with `/poker play`.", newChallengeButton("poker"))
	}
	return g, nil
}

// seat finds where the acting user sits.
func (req *request) seat(g store.PokerGame) (int, error) {
	seat := slices.IndexFunc(g.Players[:], func(p store.Person) bool { return p.ID == req.user.ID })
	if seat < 0 {
		return 0, offer("That game is between "+ui.BoldName(g.Players[0])+" and "+ui.BoldName(g.Players[1])+". Start your own with `/poker play`.", newChallengeButton("poker"))
	}
	return seat, nil
}

func (r *Router) seatedAt(req *request) (g store.PokerGame, seat int, err error) {
	if g, err = view(r, req.pokerGame); err == nil {
		seat, err = req.seat(g)
	}
	return g, seat, err
}

// showHand answers My hand, and the buttons that mark cards to swap. The marks are in the route.
func (r *Router) showHand(req *request) (Reply, error) {
	g, seat, err := r.seatedAt(req)
	if err != nil {
		return Reply{}, err
	}
	return req.browse(show(pokerview.Hand(g, seat, poker.Discards(req.number(1))))), nil
}

func (r *Router) drawCards(req *request) (Reply, error) {
	var seat int
	late := false
	g, err := update(r, req, func(tx *store.Tx) (g store.PokerGame, err error) {
		if g, err = req.pokerGame(tx); err != nil {
			return g, err
		}
		switch seat, err = req.seat(g); {
		case err != nil:
			return g, err
		case g.Seats[seat].Done:
			return g, offer("Your turn in that game is over, so nothing has changed.", pokerview.ShowdownButton("See the game", g.ID))
		case !req.now.Before(g.Deadline):
			late = true
			return tx.CallShowdown(g, req.now), nil
		}
		err = g.Seats[seat].Draw(poker.Discards(req.number(1)))
		return tx.PutPokerGame(g, req.now), err
	})
	if err != nil {
		return Reply{}, err
	}
	reply := req.browse(show(pokerview.Hand(g, seat, 0)))
	if late {
		reply.Content = "The time to draw had run out, so you stand."
	}
	// A private message's buttons cannot edit the table, so it is posted afresh.
	reply.FollowUps = []Reply{show(pokerview.Table(g))}
	return reply, nil
}

// callShowdown settles a game whose time is up. Otherwise it shows how the game stands.
func (r *Router) callShowdown(req *request) (Reply, error) {
	called := false
	g, err := update(r, req, func(tx *store.Tx) (store.PokerGame, error) {
		g, err := req.pokerGame(tx)
		if called = err == nil && !g.Seats.Done() && !req.now.Before(g.Deadline); called {
			g = tx.CallShowdown(g, req.now)
		}
		return g, err
	})
	if err != nil {
		return Reply{}, err
	}
	reply := show(pokerview.Table(g))
	switch {
	case g.Seats.Done() && !req.onPrivate: // The sweep may have settled it, and told nobody.
		return inPlace(reply), nil
	case !g.Seats.Done():
		reply.Content = "The showdown comes when both have drawn, or can be called " + ui.Relative(g.Deadline) + "."
	}
	reply.Private = !called
	return reply, nil
}

func (r *Router) pokerRematch(req *request) (Reply, error) {
	g, seat, err := r.seatedAt(req)
	switch {
	case err != nil:
		return Reply{}, err
	case g.Players[1-seat].ID == "":
		return Reply{}, offer("That member has erased their data. Challenge someone else with `/poker play`.", newChallengeButton("poker"))
	}
	return r.startPoker(req, g.Players[1-seat], g.Terms)
}
