package commands

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/layout"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/internal/narrate"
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

func battleChoice(m store.Match, user string) string {
	side, _ := m.Side(user)
	return layout.Dotted(outcomeWords[m.Outcome(side)].verb+" "+layout.Plain(layout.PlainName(m.Players[side.Other()])), m.Setup.Format().String(),
		m.Played.UTC().Format("2 Jan 15:04:05 MST"))
}

func (r *Router) coach(req *request) (Reply, error) {
	p, err := r.readPick(req)
	if err != nil {
		return Reply{}, err
	}
	embed := &discordgo.MessageEmbed{Title: "🎓 Coach", Color: layout.Blue}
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
		embed.Fields = append(embed.Fields, layout.Field(fmt.Sprint("Your battle with ", layout.Name(m.Players[side.Other()])), turningPoint(m.log, side)))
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

// battleToReview is the acting user's battle that was chosen, by its id or its pasted name, or else their latest.
func (r *Router) battleToReview(req *request) (fought, error) {
	page, err := r.ownBattles(req)
	if err != nil {
		return fought{}, err
	}
	for _, m := range page.Matches {
		if chosen := req.options["battle"]; chosen != "" && chosen != m.ID.String() && chosen != battleChoice(m, req.user.ID) {
			continue
		}
		return view(r, func(tx *store.Tx) (fought, error) { return fought{m, tx.Log(m.ID)}, nil })
	}
	return fought{}, refuse("I have no such battle of yours here. Choose one from the list under `battle`, or name a team, like `/coach 4 1 1`.")
}

func counterField(c battle.Counter) *discordgo.MessageEmbedField {
	result, log, _ := battle.Record(c.Setup) // It has been played already.
	entry := c.Setup.Entries[battle.First]
	verdict := fmt.Sprintf("Wins in %s, keeping %d%% of its HP.", narrate.Count(result.Rounds, "round"), c.PercentLeft)
	if c.PercentWon < 100 {
		verdict = fmt.Sprintf("Wins %d%% of the time, as MissingNo's luck allows.", c.PercentWon)
	}
	heading, toType := entry.Team.Describe(), "/team "+entry.Team.String()
	if entry.Team.Format() == battle.Open {
		heading = "For " + narrate.Count(entry.Team.Cost(), "point")
	}
	if c.Setup.Mode == battle.Optimised {
		toType += " order:" + entry.Order.String()
	}
	return layout.Field(heading, layout.Lines("`"+toType+"`", verdict, turningPoint(log, battle.First)))
}

func turningPoint(log battle.Log, own battle.Side) string {
	var voice narrate.Voice
	voice.Marks[own], voice.Marks[own.Other()] = "your ", "their "
	index := log.TurningPoint()
	lines := []string{fmt.Sprintf("It turns in round %d:", index+1)}
	for _, line := range voice.Round(log, index) {
		if line.Kind != battle.LevelUp {
			lines = append(lines, "-# "+layout.Capital(line.Text))
		}
	}
	return layout.Lines(lines...)
}
