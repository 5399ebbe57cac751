package commands

import (
	"fmt"
	"strings"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/battle"
	"github.com/pokebot/pokebot/store"
)

// This file reads the team that a command or a form brings, wherever one is needed.

var errBlankTeam = refuse("That team is blank. Type counts of Charmander, Bulbasaur and Squirtle, like 2 3 1, or names, like pikachu, gengar.")

var teamExamples = [...]string{battle.Classic: "2 3 1", battle.Open: "pikachu, charizard, gengar"}

func lineupOption(description string) option {
	return suggested(textOption("lineup", description, battle.MaxTeamText))
}

func orderOption() option {
	return choiceOption("order", "What sorts the team in optimised mode (default: hp)", "hp", "level", "attack", "defence", "speed")
}

func modeOption() option {
	return choiceOption("mode", "Who fights each round (default: set)", "set", "rotating", "optimised")
}

func formatOption() option {
	return choiceOption("format", "Classic: three starters. Open: any Pokémon, within a budget", "classic", "open")
}

// pick is what was typed. Its team is empty, and its order nil, if they were left out.
type pick struct {
	team  battle.Team
	order *battle.Order
	// guesses own up to corrected names.
	guesses string
	// keep saves the team, if the user has none in its format.
	keep bool
}

func (p pick) typed() bool { return p.team != battle.Team{} }

// readPick comes before the transaction, which a search should not hold up. A `random` team is of the format given.
func (r *Router) readPick(req *request, random battle.Format) (p pick, err error) {
	if req.options["order"] != "" {
		p.order = new(battle.ByHP)
		if *p.order, err = parsed(req, "order", battle.ByHP, battle.ParseOrder); err != nil {
			return p, err
		}
	}
	switch typed, given := req.options["lineup"]; {
	case !given:
		return p, nil
	case typed == "":
		return p, errBlankTeam
	case strings.EqualFold(typed, "random"):
		p.team, err = r.randomTeam(random)
		return p, err
	}
	entry, err := battle.ReadEntry(req.options["lineup"])
	if err != nil {
		return p, refuseInput(err)
	}
	for _, c := range entry.Corrections {
		p.guesses = ui.Lines(p.guesses, tookToMean(c.Typed, c.Meant.String()))
	}
	if len(entry.SetAside) > 0 {
		words := ui.Escape(strings.Join(entry.SetAside, "”, “"))
		p.guesses = ui.Lines(p.guesses, "I set aside “"+words+"”: only the species counts in a battle.")
	}
	if p.order == nil {
		p.order = entry.Order
	}
	p.team = entry.Team
	return p, nil
}

func tookToMean(typed, meant string) string {
	return fmt.Sprintf("I took “%s” to mean **%s**.", ui.Escape(ui.Clip(typed, 40)), ui.Escape(meant))
}

// format is the one asked for; or else that of the typed team; or else classic, unless the user has only an open team.
func (p pick) format(req *request, user store.User) (battle.Format, error) {
	usual := p.team.Format()
	if !p.typed() && user.Classic.Team == (battle.Team{}) && user.Open.Team != (battle.Team{}) {
		usual = battle.Open
	}
	return parsed(req, "format", usual, battle.ParseFormat)
}

// entry fills in what was left out from what the user has saved. Its team is empty if there is none.
func (p pick) entry(user store.User, format battle.Format) (battle.Entry, error) {
	entry := user.In(format).Entry
	if p.order != nil {
		entry.Order = *p.order
	}
	if p.typed() {
		entry.Team = p.team
	}
	overBudget := entry.Team.CheckBudget()
	switch {
	case p.typed() && p.team.Format() != format:
		return entry, refuse("That team is %s, and this is the %s format. Type one like `%s`.", p.team.Format(), format, teamExamples[format])
	case overBudget == nil:
		return entry, nil
	case p.typed():
		return entry, refuse("%s", ui.Lines(p.guesses, refuseInput(overBudget).Error()))
	default:
		return entry, refuse("Costs have changed since you saved your team. %s\nIt is still saved, and `/team` replaces it.", refuseInput(overBudget))
	}
}

// ownUp tells the user of the guesses, in private.
func (p pick) ownUp(reply Reply) Reply {
	if reply.Private {
		reply.Content = ui.Lines(p.guesses, reply.Content)
	} else if p.guesses != "" && reply.Kind != ReplyForm {
		reply.FollowUps = append(reply.FollowUps, Reply{Private: true, Content: p.guesses})
	}
	return reply
}

// readEntry reads a pick for a form's format, and fills it in from what the user has saved. A team
// that is refused can be mended in the form. The note says what the refusal has left as it was.
func (r *Router) readEntry(req *request, form teamForm, note string) (pick, battle.Entry, error) {
	user, err := r.user(req)
	if err != nil {
		return pick{}, battle.Entry{}, err
	}
	p, err := r.readPick(req, form.format)
	if err != nil {
		return p, battle.Entry{}, r.refuseTeam(req, form, err, note)
	}
	entry, err := p.entry(user, form.format)
	if err != nil {
		return p, entry, r.refuseTeam(req, form, err, note)
	}
	return p, entry, nil
}

// randomTeam makes a full team that stands a chance.
func (r *Router) randomTeam(format battle.Format) (team battle.Team, err error) {
	if format == battle.Classic {
		return randomClassicTeam(battle.MaxTeamSize, r.dice()), nil
	}
	err = r.heavy.run(func() { team = battle.GoodTeam(r.dice()) })
	return team, err
}
