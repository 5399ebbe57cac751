package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

// player is a member with their panel of a live battle.
type player struct {
	member fakediscord.Member
	// panel is a version of it that may be out of date.
	panel *fakediscord.Message
	// kept are the interactions whose tokens may edit the panel.
	kept    []*fakediscord.Exchange
	opened  time.Time
	doubles bool
}

// firstTokenServes is a little less than the time for which the bot keeps to the token that opened a panel.
const firstTokenServes = 100 * time.Second

// choice is a button's id or, if inMenu, the value of an entry.
type choice struct {
	id     string
	inMenu bool
}

// choices lists the moves or targets on offer or, if there are none, the switches.
func (p *player) choices() []choice {
	var moves, switches []choice
	for _, row := range p.panel.Latest().Rows {
		for _, control := range row.Components {
			if control.Disabled || control.Label == "Back" {
				continue
			}
			isChoice := strings.Contains(control.CustomID, "/live/choose/")
			if isChoice && control.Type == discordgo.ButtonComponent {
				moves = append(moves, choice{id: control.CustomID})
			}
			for _, entry := range control.Options {
				switches = append(switches, choice{id: entry.Value, inMenu: true})
			}
		}
	}
	if len(moves) > 0 {
		return moves
	}
	return switches
}

func (p *player) send(c choice) (*fakediscord.Exchange, error) {
	if c.inMenu {
		return p.member.Choose(p.panel.Latest(), c.id)
	}
	return p.member.PressID(p.panel.Latest(), c.id)
}

// choose taps until the panel shows a choice as made, or the next step. In doubles that may be several times.
func (p *player) choose() error {
	for {
		before := p.panel.Latest()
		if err := p.tap(); err != nil || !p.doubles {
			return err
		}
		after, err := p.panel.Await(func(latest *fakediscord.Message) bool { return latest.Text() != before.Text() })
		if err != nil || positionOf(after) != positionOf(before) {
			return err
		}
	}
}

// tap makes one of the choices at random, and returns once the bot has responded.
func (p *player) tap() error {
	choices := p.choices()
	if len(choices) == 0 {
		return fmt.Errorf("there is nothing to choose on %q", p.panel.Latest().Text())
	}
	exchange, err := p.send(choices[rand.IntN(len(choices))])
	if err != nil {
		return err
	}
	if exchange.Type == discordgo.InteractionResponseChannelMessageWithSource {
		return fmt.Errorf("a choice was refused: %q", exchange.Message.Text())
	}
	// The fake holds a picture for each interaction that is kept. One that was put off needs its token for the answer.
	if exchange.Updated() && time.Since(p.opened) < firstTokenServes {
		exchange.Release()
	} else {
		p.kept = append(p.kept, exchange)
	}
	return nil
}

// answered waits for the embed that an interaction leads to, which comes by an edit if the response was put off.
func answered(exchange *fakediscord.Exchange, err error) (*fakediscord.Message, error) {
	if err != nil {
		return nil, err
	}
	if exchange.Message == nil {
		return nil, fmt.Errorf("a response of type %d is no message", exchange.Type)
	}
	return exchange.Message.Await(func(message *fakediscord.Message) bool { return len(message.Embeds) > 0 })
}

// newPlayer takes the interaction that opened a member's panel.
func newPlayer(member fakediscord.Member, open func() (*fakediscord.Exchange, error)) (*player, error) {
	exchange, err := open()
	panel, err := answered(exchange, err)
	if err != nil {
		return nil, err
	}
	if !panel.Private {
		return nil, fmt.Errorf("the bot was too slow to open %s's panel", member.Name)
	}
	return &player{member: member, panel: panel, kept: []*fakediscord.Exchange{exchange}, opened: time.Now()}, nil
}
