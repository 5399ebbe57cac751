// Package calc is /calc. An answer carries its query in its footer, from which its controls read it again, so nothing
// is stored and no id holds any part of a set.
package calc

import (
	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/damagecalc"
	"github.com/pokebot/pokebot/store"
)

var (
	queryOption = route.String("query", "Such as: "+damagecalc.Example+". Or a line from Smogon's calculator", damagecalc.MaxQuery).Required()
	rulesOption = route.Choice("rules", "The kind of battle (default: singles at level 100, unless the query shows otherwise)",
		damagecalc.RulesNamed, ruleset.Names()...)
	privateOption = route.Bool("private", "True: only you see the answer (default: only if it uses a team of yours)")
)

type changeRef struct{ Change string }

// menuRef has the menu's name, since a message cannot have the same id twice.
type menuRef struct{ Menu, Change string }

var (
	changeRoute = route.New[changeRef]("calc/change/{change}")
	menuRoute   = route.New[menuRef]("calc/choose/{menu}/{change}")
	editRoute   = route.New[route.None]("calc/edit")
	editedRoute = route.New[route.None]("calc/edited")
)

// New returns /calc.
func New() route.Feature {
	return route.Feature{
		Commands: []route.Command{{
			Name:    "calc",
			Summary: "Work out a move's damage",
			Help: "Name the attacker, its move and the defender, or paste a line from Smogon's calculator. " +
				"Put items, abilities, EVs, boosts and Tera beside their Pokémon, and weather, screens and hazards at the end.\n" +
				"`my` takes a set from your `/teams`, and then only you see the answer.\n" +
				"The answer comes from the engine of live battles, and lists all that it assumed.",
			Examples: []string{
				"/calc " + damagecalc.Example,
				"/calc +2 life orb kingambit sucker punch vs 252/4 dragapult after rocks",
				"/calc 252+ Atk Garchomp Rock Slide vs. 4 HP / 0 Def Charizard rules:vgc",
			},
			Policy:  route.Everywhere,
			Options: []route.AnyOption{queryOption, rulesOption, privateOption},
			Run:     calculate,
		}},
		Routes: []route.Binding{
			changeRoute.Handle(route.Open, applyChange),
			menuRoute.Handle(route.Open, func(req *route.Request, ref menuRef) (ui.Reply, error) {
				return applyChange(req, changeRef{ref.Change})
			}),
			editRoute.Handle(route.Open, openForm),
			editedRoute.Handle(route.Open, takeForm),
		},
	}
}

func calculate(req *route.Request) (ui.Reply, error) {
	answer, err := ask(req, queryOption.Get(req), rulesOption.Get(req))
	if err != nil {
		return ui.Reply{}, err
	}
	reply := view(answer)
	reply.Private = privateOption.Or(req, answer.UsesSavedSet)
	return reply, nil
}

func ask(req *route.Request, text string, rules *ruleset.Ruleset) (damagecalc.Answer, error) {
	saved, err := route.Read(req, func(tx *store.Tx) (store.BuiltTeams, error) { return tx.BuiltTeams(req.User.ID), nil })
	if err != nil {
		return damagecalc.Answer{}, err
	}
	teams := make([]paste.Team, len(saved))
	for i, team := range saved {
		teams[i] = paste.Team{Name: team.Name, Rules: team.Rules}
		for slot, set := range team.Sets {
			teams[i].Members = append(teams[i].Members, paste.Member{Set: set, Nickname: team.Nicknames[slot]})
		}
	}
	return compute(req, func() (damagecalc.Answer, error) { return damagecalc.Ask(text, rules, teams) })
}

func compute(req *route.Request, work func() (damagecalc.Answer, error)) (answer damagecalc.Answer, err error) {
	var refusal error
	if err = req.Compute(func() { answer, refusal = work() }); err == nil && refusal != nil {
		err = route.RefuseInput(refusal)
	}
	return answer, err
}

// queryOn returns the text of the query whose answer was pressed.
func queryOn(req *route.Request) (string, error) {
	if req.Message == nil || len(req.Message.Embeds) == 0 || req.Message.Embeds[0].Footer == nil {
		return "", route.Refuse("That answer no longer shows its query. Ask `/calc` again.")
	}
	return req.Message.Embeds[0].Footer.Text, nil
}

func applyChange(req *route.Request, ref changeRef) (ui.Reply, error) {
	change, known := changeNamed(ref.Change)
	if !known {
		return ui.Reply{}, route.ErrUnknown
	}
	text, err := queryOn(req)
	if err != nil {
		return ui.Reply{}, err
	}
	answer, err := compute(req, func() (damagecalc.Answer, error) {
		query, err := damagecalc.Restore(text)
		if err != nil {
			return damagecalc.Answer{}, err
		}
		before, err := query.Answer()
		if err != nil {
			return before, err
		}
		change.apply(&query, &before)
		return query.Answer()
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(view(answer)), nil
}

func openForm(req *route.Request, _ route.None) (ui.Reply, error) {
	text, err := queryOn(req)
	field := discordgo.TextInput{
		CustomID: queryOption.Name(), Label: "Attacker, move, vs, defender, field", Style: discordgo.TextInputParagraph,
		Value: ui.Clip(text, damagecalc.MaxQuery), MaxLength: damagecalc.MaxQuery, Required: true,
	}
	return ui.Reply{Kind: ui.KindForm, FormID: editedRoute.ID(route.None{}), FormTitle: "Damage", Rows: ui.Rows(ui.Row(field))}, err
}

// takeForm never answers in public, since the text may name a saved set.
func takeForm(req *route.Request, _ route.None) (ui.Reply, error) {
	text := req.Text(queryOption.Name())
	answer, err := ask(req, text, nil)
	if route.IsRefusal(err) {
		// The form has closed, and would open again with the old text.
		return ui.Reply{}, route.Refuse("%s\nYou wrote: %s", err, ui.Escape(ui.Clip(text, damagecalc.MaxQuery)))
	} else if err != nil {
		return ui.Reply{}, err
	}
	return req.Browse(view(answer)), nil
}
