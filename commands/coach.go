package commands

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

const timeToCoach = 200 * time.Millisecond

func (r *Router) coachCommand() command {
	return command{
		name:    "coach",
		summary: "Find teams that beat a line-up, or your opponent in a past battle",
		help: "Name a `lineup`, or choose a `battle` of yours; with neither I take your latest. Only you see the answer. " +
			"In classic I try every team, and in open I search for a moment. I never look at anyone's saved team.",
		examples: []string{"/coach 4 1 1", "/coach lineup:charizard, gengar mode:rotating", "/coach"},
		options: []option{
			lineupOption("The team to beat"), suggested(textOption("battle", "One of your past battles", longestChoice)), modeOption(), orderOption(),
		},
		run: r.coach,
		suggest: func(req *request) (Reply, error) {
			if req.focused == "lineup" {
				return suggestLineup(req)
			}
			page, err := r.ownBattles(req)
			var list []choice
			for _, m := range page.Matches {
				list = append(list, choice{name: battleChoice(m, req.user.ID), value: m.ID.String()})
			}
			return choices(list...), err
		},
	}
}

func (r *Router) ownBattles(req *request) (store.HistoryPage, error) {
	return view(r, func(tx *store.Tx) (store.HistoryPage, error) {
		return tx.History(store.HistoryQuery{User: req.user.ID, Server: req.server, WithPrivate: true, Size: mostChoices}), nil
	})
}

func (r *Router) coach(req *request) (Reply, error) {
	p, err := r.readPick(req, battle.Open)
	if err != nil {
		return Reply{}, err
	}
	embed := &discordgo.MessageEmbed{Title: "🎓 Coach", Color: ui.Blue}
	setup := battle.Setup{Entries: [2]battle.Entry{battle.Second: {Team: p.team}}}
	switch {
	case p.typed() && req.options["battle"] != "":
		return Reply{}, refuse("Give `lineup` or `battle`, not both.")
	case !p.typed():
		m, err := r.battleToReview(req)
		if err != nil {
			return Reply{}, err
		}
		side, _ := m.Side(req.user.ID)
		setup = m.Setup
		setup.Entries[battle.Second] = m.Setup.Entries[side.Other()]
		embed.Fields = append(embed.Fields, ui.Field(fmt.Sprint("Your battle with ", ui.Name(m.Players[side.Other()])), turningPoint(m.log, side)))
	}
	if setup.Mode, err = parsed(req, "mode", setup.Mode, battle.ParseMode); err != nil {
		return Reply{}, err
	}
	if p.order != nil {
		setup.Entries[battle.Second].Order = *p.order
	}

	var counters []battle.Counter
	err = r.heavy.run(func() {
		ctx, cancel := context.WithTimeout(req.ctx, timeToCoach)
		defer cancel()
		counters = battle.Counters(ctx, setup, 3, r.dice())
	})
	embed.Description = fmt.Sprintf("To beat **%s** in %s mode:", describeEntry(setup.Entries[battle.Second], setup.Mode), setup.Mode)
	if len(counters) == 0 {
		embed.Description += " I found no team that does. Try another `mode`."
	}
	for _, c := range counters {
		embed.Fields = append(embed.Fields, counterField(c))
	}
	return p.ownUp(private(card(embed))), err
}

// battleToReview is the acting user's battle that was chosen, by its id, its pasted name or its place in /history, or else their latest.
func (r *Router) battleToReview(req *request) (fought, error) {
	page, err := r.ownBattles(req)
	if err != nil {
		return fought{}, err
	}
	for i, m := range page.Matches {
		if !slices.Contains([]string{"", m.ID.String(), battleChoice(m, req.user.ID), fmt.Sprint(i + 1)}, req.options["battle"]) {
			continue
		}
		return view(r, func(tx *store.Tx) (fought, error) { return fought{m, tx.Log(m.ID)}, nil })
	}
	if len(page.Matches) == 0 && req.server != "" {
		practice := proposal{opponent: store.Person{ID: req.botID, Name: "pokebot"}}
		return fought{}, offer("I have no such battle of yours here. Play one, or name a team, like `/coach 4 1 1`.",
			ui.Styled(discordgo.PrimaryButton, "Practise", practice.route("start")))
	}
	return fought{}, refuse("I have no such battle of yours here. Give `battle` 1 for your latest, 2 for the one before and so on, or name a team, like `/coach 4 1 1`.")
}
