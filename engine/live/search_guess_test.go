package live

import (
	"slices"
	"testing"
)

// wildScout expects a species' rentals, and allows it any item.
var wildScout = NewScout(func(name string) Dossier {
	species, _ := SpeciesNamed(name)
	report := Dossier{Abilities: species.Abilities, Items: ItemNames(), Attacks: []string{"Earthquake", "Ice Beam"}}
	for _, r := range singlesRentals().setsOf(byName.species[name]) {
		report.Sets = append(report.Sets, r.Set)
	}
	return report
})

func trained(set Set, nature string, stats ...Stat) Set {
	set.Nature, set.EVs = nature, &Spread{}
	for _, stat := range stats {
		set.EVs[stat] = 252
	}
	return set
}

// belief is the share of a player's guesses at the first foe that pass a test.
func belief(b *Battle, p Player, passes func(*pokemon) bool) float64 {
	const draws = 400
	d := newDice(1)
	g, passed := p.newGuesser(newSeat(b, 0), d), 0
	for range draws {
		passed += count(passes(&g.draw(d)[0]))
	}
	return float64(passed) / draws
}

func holding(id itemID) func(*pokemon) bool { return func(p *pokemon) bool { return p.item == id } }

func TestHardLearnsFromWhatHappens(t *testing.T) {
	chomp := trained(knowing("Garchomp", "Dragon Claw", "Earthquake").withAbility("Sand Veil"), "Jolly", Attack, Speed)
	clefable := knowing("Clefable", "Splash").withAbility("Unaware")
	mew := knowing("Mew", "Splash", "Reflect")
	for _, test := range []struct {
		name     string
		own, foe Set
		turns    [][2]string
		is       func(*pokemon) bool
	}{
		{"a Choice Band from a hit", mew, chomp.withItem("Choice Band"), [][2]string{{"Splash", "Earthquake"}}, holding(itemChoiceBand)},
		{
			"a Choice Band through Reflect", mew, chomp.withItem("Choice Band"),
			[][2]string{{"Reflect", "Earthquake"}, {"Splash", "Earthquake"}},
			holding(itemChoiceBand),
		},
		{
			"a Choice Scarf from who moved first", knowing("Dragapult", "Splash"), chomp.withItem("Choice Scarf"),
			[][2]string{{"Splash", "Earthquake"}},
			holding(itemChoiceScarf),
		},
		{
			"Sp. Def from its own hit", knowing("Alakazam", "Psychic"), trained(clefable, "Calm", HP, SpDefense),
			[][2]string{{"Psychic", "Splash"}, {"Psychic", "Splash"}},
			func(p *pokemon) bool {
				return p.training[SpDefense] > MaxIVs+fullTraining/2 || p.item == itemAssaultVest
			},
		},
		{
			"no Leftovers from no healing", knowing("Alakazam", "Psychic"), trained(clefable, "Bold", HP, Defense),
			[][2]string{{"Psychic", "Splash"}, {"Psychic", "Splash"}},
			func(p *pokemon) bool { return p.item != itemLeftovers },
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			sc := oneOnOne(t, test.own, test.foe)
			for _, turn := range test.turns {
				sc.play(turn[0], turn[1])
			}
			with := belief(sc.Battle, Player{Scout: wildScout}, test.is)
			without := belief(sc.Battle, Player{Scout: wildScout, Unobservant: true}, test.is)
			if with < 0.5 || without > with-0.15 {
				t.Errorf("it believes that in %.2f of its guesses, and in %.2f without learning", with, without)
			}
		})
	}
}

func TestBootsAreLearntFromStealthRock(t *testing.T) {
	for item, wantBoots := range map[string]bool{"Heavy-Duty Boots": true, "Choice Specs": false} {
		sc := newScene(t, []Set{knowing("Mew", "Stealth Rock")}, []Set{knowing("Zapdos", "Splash").withItem(item), knowing("Ditto", "Splash")})
		mustStep(t, sc.Battle, [2]Choice{UseMove(0), SwitchTo(1)})
		mustStep(t, sc.Battle, [2]Choice{UseMove(0), SwitchTo(0)})
		got := belief(sc.Battle, Player{Scout: wildScout}, holding(itemHeavyDutyBoots))
		if wantBoots && got < 0.9 || !wantBoots && got > 0.1 {
			t.Errorf("with %s it guesses Boots in %.2f of its guesses", item, got)
		}
	}
}

// If a reenactment misread hits, the truth would fit no better than a set with no training.
func TestTheTrueSetFitsItsHits(t *testing.T) {
	t.Parallel()
	for _, rules := range []Rules{Singles, {Doubles: true}} {
		foes, misread, told := 0, 0, 0
		for seed := range uint64(80) {
			b := mustBeginUnder(t, rules, [2][]Set{rules.Deal(4, 2*seed), rules.Deal(4, 2*seed+1)}, seed)
			var likely [MaxTeam][]guess
			for slot := range 4 {
				truth := guessFrom(b.sim.member(1, slot))
				truth.item = byName.items[b.Team(1)[slot].Item]
				untrained := truth
				untrained.training = [Speed + 1]uint8{}
				likely[slot] = []guess{truth, untrained}
			}
			for p := (Player{Difficulty: Normal}); !isOver(b); {
				mustStep(t, b, [2]Choice{p.Choose(b, 0, seed), p.Choose(b, 1, seed)})
			}
			st := newSeat(b, 0)
			st.weighByHits(&likely, new(st.bareSets()))
			for _, pair := range likely[:4] {
				foes++
				misread += count(pair[0].weight < pair[1].weight/2)
				told += count(pair[1].weight < pair[0].weight/2)
			}
		}
		t.Logf("doubles=%v: of %d foes, %d were told from an untrained set and %d misread", rules.Doubles, foes, told, misread)
		if misread*100 > 2*foes || told*2 < foes {
			t.Fail()
		}
	}
}

func TestOpenSheetsLeaveOnlySpreadsToGuess(t *testing.T) {
	rules := Rules{Doubles: true, Preview: true, OpenSheets: true}
	foe := knowing("Dragonite", "Draco Meteor", "Hurricane", "Protect").withAbility("Inner Focus").withItem("Life Orb")
	team := []Set{foe, knowing("Mew", "Splash")}
	b := mustBeginUnder(t, rules, [2][]Set{team, team}, 1)
	p := Player{Scout: wildScout}
	asShown := func(p *pokemon) bool {
		var moves []string
		for _, m := range p.moves {
			moves = append(moves, m.id.name())
		}
		return p.item == itemLifeOrb && p.ability.name() == foe.Ability && slices.Equal(moves, append(foe.Moves, ""))
	}
	if got := belief(b, p, asShown); got != 1 {
		t.Errorf("%.2f of its guesses are as the sheet says", got)
	}
	special := func(p *pokemon) bool { return p.training[SpAttack] > p.training[Attack] }
	if got := belief(b, p, special); got < 0.8 {
		t.Errorf("%.2f of its guesses train Sp. Atk, which is all that the moves use", got)
	}
}

func TestGuessesKeepToTheDossier(t *testing.T) {
	report := Dossier{
		Sets: []Set{
			knowing("Charizard", "Flamethrower", "Roost").withAbility("Blaze").withItem("Leftovers"),
			knowing("Charizard", "Flamethrower", "Roost").withAbility("Blaze").withItem("Charizardite Y"),
		},
		Abilities: []string{"Blaze"}, Items: []string{"Leftovers", "Focus Sash", "Charizardite Y"}, Attacks: []string{"Air Slash"},
	}
	p := Player{Scout: NewScout(func(string) Dossier { return report })}
	sc := oneOnOne(t, knowing("Mew", "Splash"), knowing("Charizard", "Roost"))
	allowed := func(p *pokemon) bool {
		unknown := func(m moveSlot) bool {
			return !slices.Contains([]string{"", "Flamethrower", "Roost", "Air Slash"}, m.id.name())
		}
		return slices.Contains(report.Items, p.item.name()) && p.ability.name() == "Blaze" && !slices.ContainsFunc(p.moves[:], unknown)
	}
	if got := belief(sc.Battle, p, allowed); got != 1 {
		t.Errorf("%.2f of its guesses are allowed", got)
	}
	before := belief(sc.Battle, p, holding(itemCharizarditeY))
	sc.play("Splash", "Roost")
	if after := belief(sc.Battle, p, holding(itemCharizarditeY)); before < 0.6 || after > 0.1 {
		t.Errorf("it expects the stone in %.2f of its guesses, and in %.2f after a move without it", before, after)
	}
}

func TestEveryGuessHasAMove(t *testing.T) {
	for _, species := range []string{"Ditto", "Smeargle", "Wobbuffet", "Cosmog", "Magikarp"} {
		sc := oneOnOne(t, knowing("Mew", "Splash"), knowing(species, "Splash"))
		for _, scout := range []*Scout{nil, wildScout} {
			if share := belief(sc.Battle, Player{Scout: scout}, func(p *pokemon) bool { return p.moves[0].id == noMove }); share > 0 {
				t.Errorf("%.0f%% of the guesses at %s have no move", 100*share, species)
			}
		}
	}
}
