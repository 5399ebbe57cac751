package live

import (
	"github.com/pokebot/pokebot/commands/internal/ui/picture"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/ruleset"
	"github.com/pokebot/pokebot/internal/commentary"
)

// ending says how a battle came to be over.
type ending string

const (
	foughtOut ending = "fought out"
	forfeited ending = "forfeit"
	absence   ending = "absence"
	erasure   ending = "erasure"
)

// result is all that is kept for good of a finished battle. None of it is a secret.
type result struct {
	Ending ending              `json:"ending"`
	Turns  int                 `json:"turns"`
	Teams  [2][]finalSet       `json:"teams"`
	HP     [2]picture.HPSeries `json:"hp"`
	Log    []commentary.Turn   `json:"log"`
	// Brief is the last turn of doubles in fewer lines.
	Brief string `json:"brief,omitempty"`
	// Awarded says that this battle earned a leader's badge or title.
	Awarded bool `json:"awarded,omitempty"`
}

// finalSet is a set, with the share of its HP that the battle left it. Of a built one it has only what was shown.
type finalSet struct {
	live.Set
	Percent int `json:"percent"`
	// Unseen marks a built one that never came out, and so may not have been brought.
	Unseen bool `json:"unseen,omitempty"`
}

func newResult(b *live.Battle, rules *ruleset.Ruleset, how ending) *result {
	events, public := b.Events(), b.View(live.Nobody)
	r := &result{Ending: how, Log: commentary.Turns(b.Rules(), events)}
	if len(r.Log) > 0 {
		r.Turns = r.Log[len(r.Log)-1].Number
	}
	if b.Rules().Doubles {
		r.Brief = commentary.Brief(events)
	}
	for side := range live.Nobody {
		if rules.Dealt {
			r.Teams[side] = wholeSets(b, side)
		} else {
			r.Teams[side] = shownSets(public.Sides[side].Team)
		}
		r.HP[side] = hpByTurn(events, side, public.Sides[side].Size, r.Turns)
	}
	return r
}

// wholeSets are for rentals, which anyone can look up.
func wholeSets(b *live.Battle, side live.Side) (sets []finalSet) {
	own := b.View(side).Sides[side].Team // Anyone else may have been misled by an Illusion.
	for slot, set := range b.Team(side) {
		sets = append(sets, finalSet{Set: set, Percent: own[slot].Percent})
	}
	return sets
}

// shownSets go by a spectator's view alone, since a built team will battle again.
func shownSets(team []live.PokemonView) (sets []finalSet) {
	for _, p := range team {
		set := live.Set{Species: p.Species, Level: p.Level, Ability: p.Ability, Item: p.Item, Tera: p.Tera}
		for _, move := range p.Moves {
			set.Moves = append(set.Moves, move.Name)
		}
		sets = append(sets, finalSet{Set: set, Percent: p.Percent, Unseen: !p.Seen})
	}
	return sets
}

// hpByTurn averages the percentages of a team's members, at the start and after each turn, as a spectator saw them.
func hpByTurn(events []live.Event, side live.Side, size, turns int) picture.HPSeries {
	var series picture.HPSeries
	var lost, lostOnEntry [live.MaxTeam]int
	noteTotal := func() {
		sum := 0
		for _, percent := range lost {
			sum += percent
		}
		series.Totals = append(series.Totals, 100-sum/size)
	}
	for _, e := range events {
		switch {
		case e.Kind == live.TurnBegan && e.Amount <= turns:
			noteTotal()
		case e.Side != side:
		case e.Kind == live.Fainted:
			lost[e.Slot] = 100
			series.Faints = append(series.Faints, len(series.Totals))
		case e.Kind == live.SentOut:
			lostOnEntry[e.Slot] = lost[e.Slot]
		case e.Kind == live.Unmasked:
			lost[e.Amount], lost[e.Slot] = lostOnEntry[e.Amount], 100-e.Percent
		case e.Kind == live.Damaged, e.Kind == live.Healed, e.Kind == live.Revived:
			lost[e.Slot] = 100 - e.Percent
		}
	}
	noteTotal()
	return series
}

// exported is what a player's export holds of a battle. Until the end, that is no more than they can see.
type exported struct {
	terms
	Team   []live.Set        `json:"team,omitempty"`
	Log    []commentary.Turn `json:"log,omitempty"`
	Result *result           `json:"result,omitempty"`
}

func export(g *battle, seat int) any {
	e := exported{terms: g.State.terms, Result: g.State.Result}
	if g.Running() && seat >= 0 {
		e.Team = g.State.Battle.Team(live.Side(seat))
		e.Log = logOf(g)
	}
	return e
}

func logOf(g *battle) []commentary.Turn {
	if g.Running() {
		return commentary.Turns(g.State.Battle.Rules(), g.State.Battle.Events())
	}
	return g.State.Result.Log
}
