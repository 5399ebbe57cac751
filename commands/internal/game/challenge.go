package game

import (
	"encoding/json"
	"time"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// A challenge's checks run in the transaction that acts on them, which is why it is settled exactly
// once however many press at a time.

const (
	// ChallengeLife is the usual [Lobby.Life] of a challenge.
	ChallengeLife = time.Hour
	// timeBetweenPings holds for a member who has not answered, whoever challenges them.
	timeBetweenPings = 10 * time.Minute
)

// Challenge is what the acting user offers.
type Challenge[S any] struct {
	// Opponent is nobody if anyone may accept. Naming the bot starts a private game at once.
	Opponent store.Person
	Terms    S
	// Pick is the challenger's secret, if the game has picks.
	Pick any
	// Anyone leads to the same challenge with no opponent named.
	Anyone ui.ID

	// Also, if set, joins the transaction that stores the challenge, or the game against the bot.
	Also func(*store.Tx)
	// Present, if set, puts the card in a larger reply: as the reply itself, or as its first follow-up.
	Present func(g *Game[S], card ui.Reply) ui.Reply

	// check, if set, may refuse the challenge from within that transaction.
	check func(*store.Tx) error
}

// OpponentOption is the option that names whom to challenge.
var OpponentOption = route.User("opponent", "Whom to challenge. Leave it out for anyone; name me to practise")

// Opponent reads [OpponentOption]. The id leads to the same challenge with no opponent named.
func Opponent(req *route.Request, anyone ui.ID) (store.Person, error) {
	opponent := OpponentOption.Get(req)
	switch {
	case opponent.ID == req.User.ID:
		return store.Person{}, refuseOpponent("You can't challenge yourself. Name another member, name me for practice, or leave `opponent` out to challenge anyone.", anyone)
	case opponent.Bot && opponent.ID != req.BotID:
		return store.Person{}, refuseOpponent(ui.BoldName(opponent.Person)+" is a bot and can't play. Name a member, or name me for practice.", anyone)
	}
	return opponent.Person, nil
}

func refuseOpponent(text string, anyone ui.ID) error {
	return route.Refuse("%s", text).With(ui.Primary("Challenge anyone", anyone))
}

// Challenge stores a challenge, and answers with its card.
func (k *Kind[S]) Challenge(req *route.Request, c Challenge[S]) (ui.Reply, error) {
	pick, err := encodePick(c.Pick)
	if err != nil {
		return ui.Reply{}, err
	}
	g := k.newLobby(req, c.Terms)
	g.Seats = []store.Seat{{Person: req.User, Pick: pick}}
	if c.Opponent.ID == req.BotID {
		return k.practise(req, g, c)
	}
	g.Invited = c.Opponent

	ping := false
	err = req.Update(func(tx *store.Tx) error {
		if c.check != nil {
			if err := c.check(tx); err != nil {
				return err
			}
		}
		if err := checkLobbyLimit(tx, req); err != nil {
			return err
		}
		if err := k.checkMayPlay(tx, req); err != nil {
			return err
		}
		if err := c.checkOpponent(tx, req.Server); err != nil {
			return err
		}
		ping = c.Opponent.ID != "" && claimPing(tx, req, c.Opponent.ID)
		if c.Also != nil {
			c.Also(tx)
		}
		return k.save(g, Env{Tx: tx, Now: req.Now})
	})
	if err != nil {
		return ui.Reply{}, err
	}

	reply := k.firstCard(req, g)
	if ping {
		reply.Ping = []string{c.Opponent.ID}
	}
	if c.Present != nil {
		reply = c.Present(g, reply)
	}
	return reply, nil
}

func (c Challenge[S]) checkOpponent(tx *store.Tx, server string) error {
	const instead = " Name someone else, or leave `opponent` out to challenge anyone."
	switch {
	case tx.Banned(c.Opponent.ID, server):
		return refuseOpponent(ui.BoldName(c.Opponent)+" is banned from this server's games."+instead, c.Anyone)
	case tx.User(c.Opponent.ID).NoChallenges:
		return refuseOpponent(ui.BoldName(c.Opponent)+" does not take challenges."+instead, c.Anyone)
	}
	return nil
}

// practise starts a game against the bot, which has a panel and no card.
func (k *Kind[S]) practise(req *route.Request, g *Game[S], c Challenge[S]) (ui.Reply, error) {
	g.Private = true
	g.Seats = append(g.Seats, store.Seat{Person: c.Opponent, Bot: true})
	err := req.Update(func(tx *store.Tx) error {
		if err := k.checkMayPlay(tx, req); err != nil {
			return err
		}
		if c.Also != nil {
			c.Also(tx)
		}
		env := Env{Tx: tx, Now: req.Now, Dice: req.Dice()}
		if err := g.start(env); err != nil {
			return err
		}
		return k.save(g, env)
	})
	if err != nil {
		return ui.Reply{}, err
	}
	response := k.host.courier.RespondWithNewPanel(req, g.Room)
	return response.NewPanel(g.panel(req.User.ID, k.Views.Panel)), nil
}

// Bot is the bot as an opponent whom no command has named, which would give its name in the server.
func Bot(req *route.Request) store.Person { return store.Person{ID: req.BotID, Name: "pokebot"} }

// playMeanwhile leaves the challenge, and its card, as they are.
func (k *Kind[S]) playMeanwhile(req *route.Request, ref Ref) (ui.Reply, error) {
	g, err := route.Read(req, func(tx *store.Tx) (*Game[S], error) { return k.find(tx, req, ref.Game) })
	if err != nil {
		return ui.Reply{}, err
	}
	if err := g.CheckPending(req.Now); err != nil {
		return ui.Reply{}, err
	}
	return k.Lobby.Meanwhile(req, g, Bot(req))
}

func pingTopic(server string) string { return "pinged in " + server }

// claimPing reports whether a member may be pinged now, and if so notes that they have been.
func claimPing(tx *store.Tx, req *route.Request, user string) bool {
	if _, pinged := tx.Memo(user, pingTopic(req.Server), req.Now); pinged {
		return false
	}
	tx.PutMemo(user, store.Memo{Topic: pingTopic(req.Server), Expires: req.Now.Add(timeBetweenPings)})
	return true
}

// CheckPending refuses a challenge that it is too late to answer.
func (g *Game[S]) CheckPending(now time.Time) error {
	k := g.kind
	switch {
	case g.Phase == store.PhaseExpired || g.Phase == store.PhaseLobby && !now.Before(g.Due):
		return k.startAnother("That challenge expired %s.", ui.Relative(g.Due))
	case g.closedByManager():
		return k.startAnother("A manager has called that %s off.", k.Noun)
	case g.Phase == store.PhaseAborted || g.outdated():
		return k.startAnother("That challenge no longer stands, as the rules have changed.")
	case g.Running() || g.Phase == store.PhaseFinished:
		return route.Refuse("%s has already accepted that challenge. Start a new one with `%s`.", g.Cast().Bold(1), k.Usage).With(g.showButton())
	case g.Phase != store.PhaseLobby:
		return k.startAnother("That challenge has already been %s.", g.Phase)
	}
	return nil
}

// CheckAccept refuses unless the acting user may accept the challenge.
func (g *Game[S]) CheckAccept(req *route.Request) error {
	if err := g.CheckPending(req.Now); err != nil {
		return err
	}
	switch {
	case g.Host.ID == req.User.ID:
		return route.Refuse("That is your own challenge, so someone else must accept it. Press **Withdraw** to take it back.").With(g.withdrawButton())
	case g.Invited.ID != "" && g.Invited.ID != req.User.ID:
		return g.notYours("challenge", []store.Person{g.Host, g.Invited})
	}
	return nil
}

// Accept seats the acting user with their pick, if the game has picks, and starts the game.
func (k *Kind[S]) Accept(req *route.Request, id store.ID, pick any) (ui.Reply, error) {
	return k.AcceptWith(req, id, func(*Game[S], *store.Tx) (any, error) { return pick, nil })
}

// AcceptWith is [Kind.Accept] for a pick that depends on the challenge, or on what is stored. Reading it may refuse.
func (k *Kind[S]) AcceptWith(req *route.Request, id store.ID, readPick func(*Game[S], *store.Tx) (any, error)) (ui.Reply, error) {
	return k.press(req, id, func(g *Game[S], env Env) error {
		if err := g.CheckAccept(req); err != nil {
			return err
		}
		if err := k.checkMayPlay(env.Tx, req); err != nil {
			return err
		}
		if err := k.checkGameLimit(env.Tx, req, g.Host); err != nil {
			return err
		}
		pick, err := readPick(g, env.Tx)
		if err != nil {
			return err
		}
		encoded, err := encodePick(pick)
		if err != nil {
			return err
		}
		env.Tx.DeleteMemo(req.User.ID, pingTopic(req.Server))
		g.Seats = append(g.Seats, store.Seat{Person: req.User, Pick: encoded})
		return g.start(env)
	})
}

// ChangePick replaces the acting user's pick in their pending challenge. The card does not change.
func (k *Kind[S]) ChangePick(req *route.Request, id store.ID, pick any) error {
	encoded, err := encodePick(pick)
	if err != nil {
		return err
	}
	return req.Update(func(tx *store.Tx) error {
		g, err := k.Find(tx, req, id)
		if err != nil {
			return err
		}
		if err := g.CheckChangePick(req); err != nil {
			return err
		}
		g.Seats[0].Pick = encoded
		return k.save(g, Env{Tx: tx, Now: req.Now})
	})
}

// CheckChangePick refuses unless the challenge is pending, and the acting user's own.
func (g *Game[S]) CheckChangePick(req *route.Request) error {
	if err := g.CheckPending(req.Now); err != nil {
		return err
	}
	if g.Host.ID != req.User.ID {
		return route.Refuse("Only %s can change that pick.", ui.BoldName(g.Host))
	}
	return nil
}

func (k *Kind[S]) decline(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.callOff(req, ref.Game, actionDecline)
}

func (k *Kind[S]) withdraw(req *route.Request, ref Ref) (ui.Reply, error) {
	return k.callOff(req, ref.Game, actionWithdraw)
}

// callOff answers Decline and Withdraw. From the challenger either means the same. A manager may withdraw anyone's.
func (k *Kind[S]) callOff(req *route.Request, id store.ID, button action) (ui.Reply, error) {
	byManager := false
	reply, err := k.press(req, id, func(g *Game[S], env Env) error {
		if err := g.CheckPending(req.Now); err != nil {
			return err
		}
		switch {
		case g.Host.ID == req.User.ID:
			g.Phase = store.PhaseWithdrawn
		case req.Manages && button == actionWithdraw:
			setByManager(&g.Room, store.PhaseWithdrawn)
			byManager = true
		case g.Invited.ID == "":
			return route.Refuse("Only %s or a manager can withdraw that challenge. Press **Accept** to take it up.", ui.BoldName(g.Host)).With(g.acceptButton())
		case g.Invited.ID != req.User.ID:
			return g.notYours("challenge", []store.Person{g.Host, g.Invited})
		case button == actionWithdraw:
			return route.Refuse("Only %s or a manager can withdraw that challenge. Press **Decline** to turn it down.", ui.BoldName(g.Host)).With(g.declineButton())
		default:
			g.Phase = store.PhaseDeclined
			env.Tx.DeleteMemo(req.User.ID, pingTopic(req.Server))
		}
		return nil
	})
	if err == nil && byManager {
		k.host.Audit(req, "withdraw", "game", id.String())
	}
	return reply, err
}

func encodePick(pick any) (json.RawMessage, error) {
	if pick == nil {
		return nil, nil
	}
	return json.Marshal(pick)
}

// Picks decodes every seat's pick. It is the zero value for a seat that brought none.
func Picks[P any](seats []store.Seat) ([]P, error) {
	picks := make([]P, len(seats))
	for i, seat := range seats {
		if seat.Pick == nil {
			continue
		}
		if err := json.Unmarshal(seat.Pick, &picks[i]); err != nil {
			return nil, err
		}
	}
	return picks, nil
}
