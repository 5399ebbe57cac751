package dexapi

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/paste"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/competitive"
)

// topicDocs answer the questions that a Pokémon's own page does not. Each topic is its answer's kind.
var topicDocs = map[pokedex.Topic]func(heading, *pokedex.Pokemon) document{
	pokedex.TopicSpeed: newSpeedDoc,
	pokedex.TopicTier:  newTierDoc,
	pokedex.TopicSets:  newSetsDoc,
}

// checkTopic refuses a question that the data cannot answer.
func checkTopic(found pokedex.Result) error {
	switch p := found.Pokemon; {
	case topicDocs[found.Topic] == nil:
		return nil
	case !competitive.Applies(p):
		return &problem{status: http.StatusNotFound, Message: "the Pokédex has only Pokémon GO's figures for " + p.Name, Suggestions: []string{p.Name}}
	case found.Topic != pokedex.TopicSpeed && !competitive.InBattles(p):
		message := "live battles do not have " + p.Name + ", so its tier and sets are not known"
		return &problem{status: http.StatusNotFound, Message: message, Suggestions: []string{p.Species.Name + " " + string(found.Topic)}}
	default:
		return nil
	}
}

type speedDoc struct {
	heading
	Base   int                 `json:"base"`
	Speeds []competitive.Speed `json:"speeds"`
}

func newSpeedDoc(h heading, p *pokedex.Pokemon) document {
	return speedDoc{h, p.Stats.Speed, competitive.Speeds(p)}
}

func (d speedDoc) writeText(t *text) {
	const columns = "%-11s  %8v  %9v"
	d.writeNotes(t)
	t.line(0, fmt.Sprintf("%s's Speed, from a base of %d", d.Name, d.Base))
	t.line(1, fmt.Sprintf(columns, "", "Level 50", "Level 100"))
	for _, speed := range d.Speeds {
		t.line(1, fmt.Sprintf(columns, speed.Name, speed.Level50, speed.Level100))
	}
	t.paragraph(strings.Join(competitive.SpeedNotes, " "))
}

type tierDoc struct {
	heading
	AsOf  string             `json:"as_of"`
	Tiers []competitive.Tier `json:"tiers"`
	Rules []standingDoc      `json:"rules"`
}

type standingDoc struct {
	Rules   string `json:"rules"`
	Allowed bool   `json:"allowed"`
	Verdict string `json:"verdict"`
}

func newTierDoc(h heading, p *pokedex.Pokemon) document {
	return tierDoc{h, ruleset.Date, competitive.Tiers(p), each(ruleset.All(), func(rules *ruleset.Ruleset) standingDoc {
		standing := rules.Standing(p.Name)
		return standingDoc{rules.Name, standing.Allowed, competitive.Verdict(rules, standing)}
	})}
}

func (d tierDoc) writeText(t *text) {
	d.writeNotes(t)
	t.line(0, d.Name+"'s tiers, as of "+d.AsOf)
	t.block("On Showdown", each(d.Tiers, func(tier competitive.Tier) string { return tier.Ladder + ": " + tier.Tier }))
	t.block("Under the rules of live battles", each(d.Rules, func(s standingDoc) string { return s.Rules + ": " + s.Verdict }))
}

type setsDoc struct {
	heading
	ByRules []rulesSetsDoc `json:"by_rules"`
}

type rulesSetsDoc struct {
	Rules string     `json:"rules"`
	Sets  []live.Set `json:"sets"`
}

func newSetsDoc(h heading, p *pokedex.Pokemon) document {
	doc := setsDoc{h, []rulesSetsDoc{}}
	for _, rules := range ruleset.All() {
		if sets := rules.SetsAs(p.Name); len(sets) > 0 {
			doc.ByRules = append(doc.ByRules, rulesSetsDoc{rules.Name, sets})
		}
	}
	return doc
}

// writeText writes each set as a paste has it.
func (d setsDoc) writeText(t *text) {
	d.writeNotes(t)
	if len(d.ByRules) == 0 {
		t.line(0, "There is no set for "+d.Name+".")
		return
	}
	t.line(0, d.Name+"'s sets: its rentals, and legal sets made from them")
	for _, group := range d.ByRules {
		team := paste.Team{Rules: group.Rules, Members: each(group.Sets, func(set live.Set) paste.Member { return paste.Member{Set: set} })}
		t.WriteString("\n" + team.Export())
	}
}
