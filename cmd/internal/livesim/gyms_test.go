package main

import (
	"testing"

	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/gyms"
)

func mustChallenge(t *testing.T, s series, leader gyms.Leader) result {
	t.Helper()
	r, err := s.challenge(leader.Player, leader.Team())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// A leader who searches costs too much to be told from the next in a test, so those are compared two places apart.
func TestTheGymsGetHarder(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches in 300 games")
	}
	t.Parallel()
	last := 1.01
	for place := range gyms.Count {
		leader := gyms.At(place)
		s := series{player: normal, games: 1000, seed: 1}
		if leader.Player.Difficulty == live.Hard {
			s.games = 100
			if place%2 != 0 {
				continue
			}
		}
		rate := mustChallenge(t, s, leader).rate()
		t.Logf("%s: %.3f", leader.Name, rate)
		if rate >= last {
			t.Errorf("normal won %.3f of its games against %s, and %.3f against the leader before", rate, leader.Name, last)
		}
		last = rate
	}
}

func TestEveryLeaderCanBeBeaten(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches in 130 games")
	}
	t.Parallel()
	for place := range gyms.Count {
		leader := gyms.At(place)
		if r := mustChallenge(t, series{player: hasty, counter: true, games: 10, seed: 1}, leader); r.won < 3 {
			t.Errorf("hard won %d of 10 games against %s with counter teams, want at least 3", r.won, leader.Name)
		}
	}
}

func TestACounterTeamBeatsADealtOne(t *testing.T) {
	blaine := gyms.At(6)
	dealt := mustChallenge(t, series{player: normal, games: 200, seed: 1}, blaine)
	chosen := mustChallenge(t, series{player: normal, counter: true, games: 200, seed: 1}, blaine)
	if chosen.rate() < dealt.rate()+0.15 {
		t.Errorf("counter teams won %.2f of their games, and dealt ones %.2f", chosen.rate(), dealt.rate())
	}
}
