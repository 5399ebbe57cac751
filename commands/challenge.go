package commands

import (
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/store"
)

// This file is the life of a challenge, whatever the game. Its checks run in the transaction that
// acts on them, which is why a challenge is settled exactly once however many press at a time.

const (
	challengeLife = time.Hour
	// timeBetweenPings holds for a member who has not answered, whoever challenges them.
	timeBetweenPings = 10 * time.Minute
	// mostOpenChallenges bounds what one user can leave lying in channels.
	mostOpenChallenges = 25
)

// newChallengeButton does what a game's command does with no options.
func newChallengeButton(command string) discordgo.Button {
	return ui.Styled(discordgo.PrimaryButton, "New challenge", ui.NewRoute(command, "new"))
}

func anyoneButton(route ui.Route) discordgo.Button {
	return ui.Styled(discordgo.PrimaryButton, "Challenge anyone", route)
}

// opponent reads whom a command challenges: nobody for anyone, or this bot for practice.
// The route makes the same challenge to anyone.
func (req *request) opponent(anyone ui.Route) (store.Person, error) {
	opponent, isBot := req.member("opponent")
	switch {
	case opponent.ID == req.user.ID:
		return opponent, offer("You can't challenge yourself. Name another member, name me for practice, or leave `opponent` out to challenge anyone.", anyoneButton(anyone))
	case isBot && opponent.ID != req.botID:
		return opponent, offer(ui.BoldName(opponent)+" is a bot and can't play. Name a member, or name me for practice.", anyoneButton(anyone))
	}
	return opponent, nil
}

// issued is a challenge that has just been made.
type issued struct {
	store.Challenge
	// ping says whether its card may notify the opponent.
	ping bool
}

// issue stores the acting user's challenge, given its opponent and terms. The route makes the same challenge to anyone.
func (req *request) issue(tx *store.Tx, c store.Challenge, anyone ui.Route) (issued, error) {
	if err := req.checkOpenChallenges(tx); err != nil {
		return issued{}, err
	}
	if tx.User(c.Opponent.ID).NoChallenges {
		return issued{}, offer(ui.BoldName(c.Opponent)+" does not take challenges. Name someone else, or leave `opponent` out to challenge anyone.", anyoneButton(anyone))
	}
	c.Server, c.Challenger, c.Expires = req.server, req.user, req.now.Add(challengeLife)
	_, pingedLately := tx.Memo(c.Opponent.ID, req.pingTopic(), req.now)
	ping := c.Opponent.ID != "" && !pingedLately
	if ping {
		tx.PutMemo(c.Opponent.ID, store.Memo{Topic: req.pingTopic(), Expires: req.now.Add(timeBetweenPings)})
	}
	return issued{tx.AddChallenge(c, req.now), ping}, nil
}

func (req *request) pingTopic() string { return "pinged in " + req.server }

// answerChallenge stores a challenge that the acting user has accepted or declined, after which they may be pinged again.
func (req *request) answerChallenge(tx *store.Tx, c store.Challenge) {
	tx.CloseChallenge(c)
	tx.DeleteMemo(req.user.ID, req.pingTopic())
}

func (req *request) checkOpenChallenges(tx *store.Tx) error {
	if tx.OpenChallenges(req.user.ID, req.now) >= mostOpenChallenges {
		return refuse("You have %d challenges waiting, tournaments included, which is the limit. Withdraw one, or wait for one to expire.", mostOpenChallenges)
	}
	return nil
}

// pendingChallenge loads the challenge that a route names, unless it is too late to answer it.
func (req *request) pendingChallenge(tx *store.Tx) (store.Challenge, error) {
	c, found := tx.Challenge(store.ParseID(req.argument(0)))
	if !found || c.Server != req.server || gameOf(c).command != req.command {
		return c, offer("That challenge has expired or is gone. Start a new one with `/battle` or `/poker play`.", newChallengeButton(req.command))
	}
	again := "Start a new one with `" + gameOf(c).usage + "`."
	switch {
	case c.State == store.Accepted:
		return c, offer(ui.BoldName(c.Opponent)+" has already accepted that challenge. "+again, gameOf(c).resultButton(c.Result))
	case c.State != store.Pending:
		return c, offer("That challenge has already been "+string(c.State)+". "+again, newChallengeButton(req.command))
	case !req.now.Before(c.Expires):
		return c, offer("That challenge expired "+ui.Relative(c.Expires)+". "+again, newChallengeButton(req.command))
	}
	return c, nil
}

// acceptable is pendingChallenge for one who means to accept. It returns the challenge as accepted by them.
func (req *request) acceptable(tx *store.Tx) (store.Challenge, error) {
	c, err := req.pendingChallenge(tx)
	switch {
	case err != nil:
		return c, err
	case c.Challenger.ID == req.user.ID:
		return c, refuse("That is your own challenge, so someone else must accept it. Press **Withdraw** to take it back.")
	case c.Opponent.ID != "" && c.Opponent.ID != req.user.ID:
		return c, notYours(c)
	}
	c.State, c.Opponent = store.Accepted, req.user
	return c, nil
}

func notYours(c store.Challenge) error {
	text := fmt.Sprintf("That challenge is between %s and %s. Start your own with `%s`.", ui.BoldName(c.Challenger), ui.BoldName(c.Opponent), gameOf(c).usage)
	return offer(text, newChallengeButton(gameOf(c).command))
}

// callOff answers Decline and Withdraw. From the challenger either means the same.
func (r *Router) callOff(req *request) (Reply, error) {
	c, err := update(r, req, func(tx *store.Tx) (c store.Challenge, err error) {
		switch c, err = req.pendingChallenge(tx); {
		case err != nil:
			return c, err
		case c.Challenger.ID == req.user.ID:
			c.State = store.Withdrawn
		case c.Opponent.ID == "":
			return c, refuse("Only %s can withdraw that challenge. Press **Accept** to take it up.", ui.BoldName(c.Challenger))
		case c.Opponent.ID != req.user.ID:
			return c, notYours(c)
		case req.action == "withdraw":
			return c, refuse("Only %s can withdraw that challenge. Press **Decline** to turn it down.", ui.BoldName(c.Challenger))
		default:
			c.State = store.Declined
			req.answerChallenge(tx, c)
			return c, nil
		}
		tx.CloseChallenge(c)
		return c, nil
	})
	if err != nil {
		return Reply{}, err
	}
	return inPlace(calledOffView(c)), nil
}
