package live

import "testing"

func TestTheOrderOfEntry(t *testing.T) {
	sc := oneOnOne(t, knowing("Torkoal", "Splash").withAbility("Drought"), knowing("Gyarados", "Splash").withAbility("Intimidate"))
	wantEvents(t, sc.Events(),
		"Torkoal SentOut Torkoal",
		"Gyarados SentOut Gyarados",
		"Gyarados Announced by Intimidate",
		"Torkoal StatChanged Attack -1 by Intimidate",
		"Began sun by Drought",
	)
}

func TestTheOrderOfAHit(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Talonflame", "Flare Blitz").withItem("Life Orb"),
		knowing("Torterra", "Splash").withAbility("Rough Skin").withItem("Sitrus Berry"),
	)
	sc.out(0).stages[Attack] = -1
	sc.dice.script[drawAddedEffect] = []int{0}
	wantEvents(t, sc.play("Flare Blitz", "Splash"),
		"TurnBegan 1",
		"Talonflame UsedMove Flare Blitz",
		"Torterra SuperEffective 2",
		"Torterra Damaged by Flare Blitz",
		"Torterra Began burn by Flare Blitz",
		"Talonflame Damaged by Rough Skin",
		"Torterra ItemUsed Sitrus Berry",
		"Torterra Healed by Sitrus Berry",
		"Talonflame Damaged by recoil",
		"Talonflame Damaged by Life Orb",
		"Torterra UsedMove Splash",
		"Torterra Announced by Splash",
		"Torterra Damaged by burn",
	)
}

func TestSwitchesComeBeforePriorityAndPriorityBeforeSpeed(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Slowbro", "Splash"), knowing("Snorlax", "Quick Attack")},
		[]Set{knowing("Jolteon", "Extreme Speed", "Tackle")},
	)
	wantEvents(t, sc.play("Snorlax", "Extreme Speed"),
		"TurnBegan 1",
		"Slowbro Withdrew",
		"Snorlax SentOut Snorlax",
		"Jolteon UsedMove Extreme Speed",
		"Snorlax Damaged by Extreme Speed",
	)
	wantEvents(t, sc.play("Quick Attack", "Tackle"),
		"TurnBegan 2",
		"Snorlax UsedMove Quick Attack",
		"Jolteon Damaged by Quick Attack",
		"Jolteon UsedMove Tackle",
		"Snorlax Damaged by Tackle",
	)
}

func TestTheOrderAtTheEndOfATurn(t *testing.T) {
	sc := oneOnOne(t,
		knowing("Blissey", "Toxic", "Leech Seed").withAbility("Sand Stream").withItem("Leftovers"),
		knowing("Mew", "Will-O-Wisp", "Wish", "Harden").withAbility("Speed Boost"),
	)
	sc.play("Toxic", "Will-O-Wisp")
	sc.play("Leech Seed", "Wish")
	wantEvents(t, sc.play("Toxic", "Harden"),
		"TurnBegan 3",
		"Mew UsedMove Harden",
		"Mew StatChanged Defense 1 by Harden",
		"Blissey UsedMove Toxic",
		"Mew AlreadyHas bad poison",
		"Mew Damaged by sandstorm",
		"Blissey Damaged by sandstorm",
		"Mew Ended Wish",
		"Mew Healed by Wish",
		"Blissey Healed by Leftovers",
		"Mew Damaged by Leech Seed",
		"Blissey Healed by Leech Seed",
		"Mew Damaged by bad poison",
		"Blissey Damaged by burn",
		"Mew StatChanged Speed 1 by Speed Boost",
	)
}

func TestUTurnStopsTheTurnForASwitch(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Mew", "U-turn"), knowing("Magikarp", "Splash").withLevel(1)},
		[]Set{knowing("Snorlax", "Body Slam")},
	)
	wantEvents(t, sc.play("U-turn", "Body Slam"), "TurnBegan 1", "Mew UsedMove U-turn", "Snorlax Damaged by U-turn")
	if view := sc.View(1); !view.MidTurn || !view.Sides[0].MustSwitch || len(sc.Choices(1)) != 0 {
		t.Errorf("the foe may choose %v, and sees %+v", sc.Choices(1), view)
	}
	wantEvents(t, sc.play("Magikarp", ""),
		"Mew Withdrew by U-turn",
		"Magikarp SentOut Magikarp",
		"Snorlax UsedMove Body Slam",
		"Magikarp Damaged by Body Slam",
		"Magikarp Fainted",
	)
	if sc.Turn() != 1 {
		t.Errorf("turn %d has begun before the replacement", sc.Turn())
	}
	wantEvents(t, sc.play("Mew", ""), "Mew SentOut Mew")
}

func TestTheSideThatFaintsLastWins(t *testing.T) {
	sc := oneOnOne(t, knowing("Electrode", "Explosion"), knowing("Abra", "Splash"))
	wantEvents(t, sc.play("Explosion", "Splash"),
		"TurnBegan 1",
		"Electrode UsedMove Explosion",
		"Electrode Damaged by Explosion",
		"Abra Damaged by Explosion",
		"Electrode Fainted",
		"Abra Fainted",
		"BattleEnded",
	)
	if winner, over := sc.Winner(); winner != 1 || !over {
		t.Errorf("Winner() = %d, %v", winner, over)
	}
}

func TestAGhostsCurse(t *testing.T) {
	sc := newScene(t,
		[]Set{knowing("Gengar", "Curse", "Splash")},
		[]Set{knowing("Snorlax", "Substitute", "Protect"), knowing("Ditto", "Splash")},
	)
	ghost, victim := sc.out(0), sc.out(1)
	sc.play("Splash", "Substitute")
	before := victim.hp
	wantEvents(t, sc.play("Curse", "Protect"),
		"TurnBegan 2",
		"Snorlax UsedMove Protect",
		"Snorlax Began Protect by Protect",
		"Gengar UsedMove Curse",
		"Snorlax Began Curse by Curse",
		"Gengar Damaged by Curse",
		"Snorlax Damaged by Curse",
	)
	if ghost.hp != ghost.maxHP()-ghost.maxHP()/2 || victim.hp != before-victim.maxHP()/4 || ghost.stages != (stages{}) {
		t.Errorf("Gengar has %d HP and the stages %v, and Snorlax %d HP", ghost.hp, ghost.stages, victim.hp)
	}
	if again := sc.play("Curse", "Protect"); !happened(again, "Gengar MoveFailed") || happened(again, "Gengar Damaged by Curse") {
		t.Errorf("a second curse gave %q", briefs(again))
	}

	// A switch lifts the curse, and the price can be the user's last HP.
	sc.play("Splash", "Ditto")
	if back := sc.play("Splash", "Snorlax"); happened(back, "Snorlax Damaged by Curse") {
		t.Error("the curse outlasted a switch")
	}
	ghost.hp = 1
	if last := sc.play("Curse", "Protect"); !happened(last, "Snorlax Began Curse by Curse") || !happened(last, "Gengar Fainted") {
		t.Errorf("a curse at 1 HP gave %q", briefs(last))
	}
}

func TestAMoveThatDoesNothingSaysWhy(t *testing.T) {
	tests := []struct {
		move string
		foe  Set
		want string
	}{
		{"Earthquake", knowing("Pidgey", "Harden"), "Pidgey Unaffected"},
		{"Earthquake", knowing("Koffing", "Harden").withAbility("Levitate"), "Koffing Unaffected by Levitate"},
		{"Tackle", knowing("Ditto", "Protect"), "Ditto Unaffected by Protect"},
		{"Glare", knowing("Jolteon", "Substitute"), "Jolteon Unaffected by substitute"},
		{"Glare", knowing("Pichu", "Harden"), "Pichu Unaffected paralysis"},
		{"Glare", knowing("Ditto", "Harden").withAbility("Limber"), "Ditto Unaffected paralysis by Limber"},
		{"Spore", knowing("Ditto", "Harden").withAbility("Electric Surge"), "Ditto Unaffected sleep by Electric Terrain"},
		{"String Shot", knowing("Ditto", "Harden").withAbility("Clear Body"), "Ditto StatKept Speed by Clear Body"},
		{"Recover", knowing("Ditto", "Harden"), "Mew MoveFailed"},
		{"Sucker Punch", knowing("Ditto", "Harden"), "Mew MoveFailed"},
		{"Defog", knowing("Jolteon", "Substitute"), "Mew MoveFailed"},
	}
	for _, test := range tests {
		sc := oneOnOne(t, knowing("Mew", test.move), test.foe)
		if events := sc.play(test.move, test.foe.Moves[0]); !happened(events, test.want) {
			t.Errorf("%q is not among %q", test.want, briefs(events))
		}
	}
}

func TestAMoveThatDragsItsTargetOutHasNotFailed(t *testing.T) {
	sc := newScene(t, []Set{knowing("Mew", "Roar")}, []Set{knowing("Blissey", "Splash"), knowing("Onix", "Splash")})
	events := sc.play("Roar", "Splash")
	if happened(events, "Mew MoveFailed") || !happened(events, "Onix SentOut Onix by Roar") {
		t.Errorf("it went %q", briefs(events))
	}
}

func TestAMoveThatChangesATypeHasNotFailed(t *testing.T) {
	for _, move := range []string{"Soak", "Reflect Type", "Magic Powder", "Trick-or-Treat", "Forest's Curse"} {
		sc := oneOnOne(t, knowing("Mew", move), knowing("Onix", "Splash"))
		if events := sc.play(move, "Splash"); happened(events, "Mew MoveFailed") {
			t.Errorf("%s went %q", move, briefs(events))
		}
	}
}
