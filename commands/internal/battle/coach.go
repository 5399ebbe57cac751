package battle

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/autobattle"
	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/lineup"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
)

const (
	timeToCoach = 200 * time.Millisecond
	coachLimits = "I coach classic and open battles, not live ones or poker, and I ignore a daily puzzle's rule."
)

var battleOption = route.String("battle", "One of your past battles", ui.MaxChoiceText).Suggested()

func coachCommand() route.Command {
	return route.Command{
		Name:    "coach",
		Summary: "Find teams that beat a line-up, or your opponent in a past battle",
		Help: "Name a `lineup`, or choose a `battle` of yours; with neither I take your latest. Only you see the answer. " +
			"In classic I try every team, and in open I search for a moment. I never look at anyone's saved team.\n" + coachLimits,
		Examples: []string{"/coach 4 1 1", "/coach lineup:charizard, gengar mode:rotating", "/coach"},
		Policy:   route.Anywhere,
		Options: []route.AnyOption{
			lineup.Option("The team to beat"), battleOption, lineup.ModeOption, lineup.OrderOption,
		},
		Run:     coach,
		Suggest: suggestForCoach,
	}
}

func suggestForCoach(req *route.Request) (ui.Reply, error) {
	if req.Focused != battleOption.Name() {
		return lineup.Suggest(req)
	}
	battles, err := latestBattles(req, true)
	var list []ui.Choice
	for _, m := range battles {
		list = append(list, ui.Choice{Name: battleChoice(m, req.User.ID), Value: m.ID.String()})
	}
	return ui.Choices(list...), err
}

func coach(req *route.Request) (ui.Reply, error) {
	pick, err := lineup.Read(req, battle.Open)
	if err != nil {
		return ui.Reply{}, err
	}
	embed := &discordgo.MessageEmbed{Title: "💡 Coach", Color: ui.Blue, Footer: ui.Footer(coachLimits)}
	setup := battle.Setup{Entries: [2]battle.Entry{battle.Second: {Team: pick.Team}}}
	switch {
	case pick.Typed() && battleOption.Get(req) != "":
		return ui.Reply{}, route.Refuse("Give `lineup` or `battle`, not both.")
	case !pick.Typed():
		m, err := battleToReview(req)
		if err != nil {
			return ui.Reply{}, err
		}
		side, _ := m.Side(req.User.ID)
		setup = m.Setup
		setup.Entries[battle.Second] = m.Setup.Entries[side.Other()]
		opponent := ui.NewCast(m.Players[:]...).Name(int(side.Other()))
		embed.Fields = append(embed.Fields, ui.Field("Your battle with "+opponent, turningPoint(m.Log, side)))
	}
	if pick.Order != nil {
		// An order means nothing in the other modes.
		setup.Entries[battle.Second].Order = *pick.Order
		setup.Mode = battle.Optimised
	}
	setup.Mode = lineup.ModeOption.Or(req, setup.Mode)

	var counters []battle.Counter
	err = req.Compute(func() {
		ctx, cancel := context.WithTimeout(req.Context, timeToCoach)
		defer cancel()
		counters = battle.Counters(ctx, setup, 3, req.Dice())
	})
	if err != nil {
		return ui.Reply{}, err
	}
	embed.Description = fmt.Sprintf("To beat **%s** in %s mode:", autobattle.DescribeEntry(setup.Entries[battle.Second], setup.Mode), setup.Mode)
	if len(counters) == 0 {
		embed.Description += " I found no team that does. Try another `mode`."
	}
	var explanations []discordgo.MessageComponent
	for i, c := range counters {
		embed.Fields = append(embed.Fields, counterField(i+1, c))
		explanations = append(explanations, ui.Button(fmt.Sprint("Explain ", i+1), explainID(c.Setup)))
	}
	return ui.Card(embed, ui.Row(explanations...)).AsPrivate().WithNote(pick.Corrections), nil
}

// battleToReview is the acting user's battle that was chosen, by its id, its pasted name or its place in /history, or else their latest.
func battleToReview(req *route.Request) (autobattle.Fought, error) {
	battles, err := latestBattles(req, true)
	if err != nil {
		return autobattle.Fought{}, err
	}
	for i, m := range battles {
		names := []string{"", m.ID.String(), battleChoice(m, req.User.ID), strconv.Itoa(i + 1)}
		if slices.Contains(names, battleOption.Get(req)) {
			return autobattle.Find(req, m.ID)
		}
	}
	if len(battles) == 0 && req.Server != "" {
		practice := startRoute.ID(proposal{}.against(game.Bot(req)))
		return autobattle.Fought{}, route.Refuse("I have no such battle of yours here. Play one, or name a team, like `/coach 4 1 1`.\n%s", ui.Small(coachLimits)).
			With(ui.Primary("Practise", practice))
	}
	return autobattle.Fought{}, route.Refuse("I have no such battle of yours here. Give `battle` 1 for your latest, 2 for the one before and so on, or name a team, like `/coach 4 1 1`.\n%s",
		ui.Small(coachLimits))
}
