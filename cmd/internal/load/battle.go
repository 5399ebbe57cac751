package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// liveBattle is one between two members, as they and the channel see it.
type liveBattle struct {
	card    *fakediscord.Message
	players []*player
	// at is the step that all three messages have reached.
	at position
	// setbacks counts the edits that came out of order.
	setbacks int
	// versions counts all versions of its messages, and pictured those with a picture.
	versions, pictured int
	// opening has the challenge and its acceptance, whose token edits the card.
	opening []*fakediscord.Exchange
}

// startBattle has one member challenge another, who accepts. Both then open their panels.
func (a *arena) startBattle(challenger, opponent fakediscord.Member) (*liveBattle, error) {
	given := fakediscord.Options{"format": "live", "opponent": opponent}
	if a.doubles {
		given["rules"] = "random-doubles"
	}
	challenge, err := challenger.Command("battle", given)
	lobby, err := answered(challenge, err)
	if err != nil {
		return nil, err
	}
	accept, err := opponent.Press(lobby, "Accept")
	if err != nil {
		return nil, err
	}
	b := &liveBattle{opening: []*fakediscord.Exchange{challenge, accept}}
	b.card, err = lobby.Await(func(card *fakediscord.Message) bool { return slices.Contains(card.Buttons(), "Fight") })
	if err != nil {
		return nil, err
	}
	b.card.TakeVersions() // The challenge has a deadline of its own.
	b.at = positionOf(b.card)
	for _, member := range []fakediscord.Member{challenger, opponent} {
		p, err := newPlayer(member, func() (*fakediscord.Exchange, error) { return member.Press(b.card, "Fight") })
		if err != nil {
			return nil, err
		}
		p.doubles = a.doubles
		b.players = append(b.players, p)
	}
	return b, nil
}

func (b *liveBattle) messages() []*fakediscord.Message {
	return []*fakediscord.Message{b.card, b.players[0].panel, b.players[1].panel}
}

// playStep has the last choice made when it is due, and the first, if both sides are asked, at any moment
// before that. It returns once all three messages show the next step.
func (b *liveBattle) playStep(due time.Time) error {
	b.checkOrder()
	asked := slices.DeleteFunc(slices.Clone(b.players), func(p *player) bool { return len(p.choices()) == 0 })
	if len(asked) == 0 {
		return errors.New("neither panel offers a choice")
	}
	rand.Shuffle(len(asked), func(i, j int) { asked[i], asked[j] = asked[j], asked[i] })
	if len(asked) == 2 {
		time.Sleep(rand.N(max(time.Until(due), 1)))
		if err := asked[1].choose(); err != nil {
			return err
		}
	}
	time.Sleep(time.Until(due))
	b.at = positionOf(asked[0].panel.Latest()) // A bot that has just come online moves the deadlines.
	if err := asked[0].choose(); err != nil {
		return err
	}
	return b.awaitStep()
}

func (b *liveBattle) awaitStep() error {
	old := b.at
	for _, message := range b.messages() {
		_, err := message.Await(func(latest *fakediscord.Message) bool {
			b.at = positionOf(latest)
			return b.at.deadline > old.deadline
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// checkOrder reads the edits that have come since it was last called. The fake then forgets them,
// since collecting a large heap would take the processors from the bot.
func (b *liveBattle) checkOrder() {
	for _, message := range b.messages() {
		versions := message.TakeVersions()
		b.setbacks += countSetbacks(versions)
		// The first is the latest of the last call, and was counted then.
		for _, version := range versions[1:] {
			b.versions++
			if len(version.Files) > 0 {
				b.pictured++
			}
		}
	}
	b.card = b.card.Latest()
	for _, p := range b.players {
		p.panel = p.panel.Latest()
	}
}

// release makes the battle's tokens stop working.
func (b *liveBattle) release() {
	for _, exchange := range slices.Concat(b.opening, b.players[0].kept, b.players[1].kept) {
		exchange.Release()
	}
}
