package picture

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"io"
	logging "log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pokebot/pokebot/internal/sprites"
	"github.com/pokebot/pokebot/internal/sprites/spritetest"
)

var spriteFolder = flag.String("sprites", "", "a folder of sprites to draw the samples with, in place of generated ones")

// workload is a bot that is overloaded or not, as a test says.
type workload struct{ overloaded bool }

func (w *workload) Overloaded() bool { return w.overloaded }

func (w *workload) StepAside(wait func()) { wait() }

func artistOf(source sprites.Source) *Artist {
	return NewArtist(sprites.NewLibrary(source, logging.New(logging.DiscardHandler)), new(workload))
}

// artistWithSprites has loaded all that the samples need.
func artistWithSprites(t testing.TB) *Artist {
	source := sprites.Source{Folder: *spriteFolder}
	if source.Folder == "" {
		source.Origin = spritetest.Serve(t)
	}
	a := artistOf(source)
	for _, species := range slices.Concat(sixSpecies, otherSpecies) {
		for _, behind := range []bool{false, true} {
			spritetest.Await(t, a.sprite(species, behind))
		}
	}
	return a
}

var (
	sixSpecies   = []string{"Garchomp", "Charizard", "Rotom (Wash)", "Gengar", "Pikachu", "Tyranitar"}
	otherSpecies = []string{"Gyarados", "Ferrothorn", "Volcarona", "Charmander", "Lucario", "Venusaur"}
)

func duel(change func(*Scene)) Scene {
	s := Scene{
		Near: Side{
			Trainer: "Ash", Balls: []Ball{Healthy, Healthy, Ailing, Healthy, Fainted, Healthy},
			Fighters: []Fighter{{Species: "Charizard", Level: 84, Percent: 76, HP: 205, MaxHP: 268}},
		},
		Far: Side{
			Trainer: "Misty", Blue: true, Balls: []Ball{Fainted, Healthy, Fainted, Healthy, Healthy, Healthy},
			Fighters: []Fighter{{Species: "Gyarados", Level: 79, Percent: 44}},
		},
	}
	change(&s)
	return s
}

func crowd(s *Scene) {
	all := []SideCondition{StealthRock, Spikes, Spikes, Spikes, ToxicSpikes, ToxicSpikes, StickyWeb, Reflect, LightScreen, AuroraVeil, "Wish"}
	s.Weather, s.Terrain, s.TrickRoom = Sandstorm, ElectricTerrain, true
	for i, side := range []*Side{&s.Near, &s.Far} {
		side.Trainer, side.Conditions, side.Fighters = strings.Repeat("W", 32), all, nil
		for _, species := range sixSpecies[2*i:][:2] {
			side.Fighters = append(side.Fighters, Fighter{
				Species: species, Level: 100, Percent: 100, HP: 404, MaxHP: 404, Status: BadPoison, Tera: "Fighting", Substitute: true,
				Stages: Stages{6, -6, 5, -5, 4, -4, 3},
			})
		}
	}
}

var sampleScenes = map[string]Scene{
	"scene": duel(func(s *Scene) {
		s.Near.Fighters[0].Stages.Speed = 1
		s.Far.Fighters[0].Status = Burn
		s.Far.Conditions = []SideCondition{StealthRock}
	}),
	"scene-sun": duel(func(s *Scene) {
		s.Weather = Sun
		s.Near.Fighters[0].Tera = "Fire"
		s.Far.Fighters[0] = Fighter{Species: "Venusaur", Level: 84, Percent: 12, Status: Sleep}
	}),
	"scene-rain": duel(func(s *Scene) {
		s.Weather = Rain
		s.Near.Fighters[0] = Fighter{Species: "Pikachu", Level: 93, Percent: 1, Substitute: true}
		s.Far.Fighters[0].Stages = Stages{Attack: 2, SpAttack: 2, Speed: 2, Defense: -1, SpDefense: -1}
	}),
	"scene-sand": duel(func(s *Scene) {
		s.Weather = Sandstorm
		s.Near.Fighters[0].Species, s.Far.Fighters[0].Species = "Garchomp", "Tyranitar"
		s.Near.Conditions = []SideCondition{Spikes, Spikes, ToxicSpikes}
		s.Far.Conditions = []SideCondition{StickyWeb, StealthRock}
	}),
	"scene-snow": duel(func(s *Scene) {
		s.Weather = Snow
		s.Near.Conditions = []SideCondition{AuroraVeil}
		s.Far.Fighters[0] = Fighter{Species: "Lucario", Level: 80}
	}),
	"scene-electric": duel(func(s *Scene) {
		s.Terrain = ElectricTerrain
		s.Far.Fighters[0].Species, s.Far.Conditions = "Rotom (Wash)", []SideCondition{Reflect, LightScreen}
	}),
	"scene-grassy": duel(func(s *Scene) { s.Terrain, s.Far.Fighters[0].Species = GrassyTerrain, "Ferrothorn" }),
	"scene-misty": duel(func(s *Scene) {
		s.Terrain, s.Far.Trainer, s.Far.Fighters[0].Species = MistyTerrain, "カスミ", "Volcarona"
	}),
	"scene-psychic": duel(func(s *Scene) { s.Terrain, s.Weather, s.Far.Fighters[0].Species = PsychicTerrain, Rain, "Gengar" }),
	"scene-room":    duel(func(s *Scene) { s.TrickRoom = true }),
	"scene-doubles": duel(func(s *Scene) {
		s.Near.Fighters = append(s.Near.Fighters, Fighter{Species: "Venusaur", Level: 50, Percent: 40, HP: 62, MaxHP: 155, Status: Paralysis})
		s.Far.Fighters = append(s.Far.Fighters, Fighter{Species: "Gengar", Level: 50, Percent: 100, Tera: "Dark", Stages: Stages{Speed: -1}})
	}),
	"scene-crowded": duel(crowd),
}

func teamOf(trainer, caption, note string, species []string, fainted int) Team {
	t := Team{Trainer: trainer, Caption: caption}
	for i, name := range species {
		t.Members = append(t.Members, Member{Species: name, Note: note, Fainted: i < fainted})
	}
	return t
}

func drawSamples(a *Artist) map[string][]byte {
	winner := teamOf("Ash", "1016 (+16)", "", sixSpecies, 2)
	winner.Won = true
	files := map[string][]byte{
		"team-six":       a.Team(teamOf("Ash", "98 of 100 points", "Lv 81", sixSpecies, 0)),
		"team-gym":       a.Team(teamOf("Brock", "Boulder Badge", "", otherSpecies[:3], 0)),
		"versus-result":  a.Versus(Versus{winner, teamOf("Misty", "984 (-16)", "", otherSpecies, 6)}),
		"versus-preview": a.Versus(Versus{teamOf("Ash", "", "Lv 50", sixSpecies[:3], 0), teamOf("Misty", "", "", []string{"Gyarados", "", ""}, 0)}),
	}
	for name, scene := range sampleScenes {
		files[name], _ = a.Scene(scene)
	}
	return files
}

func TestSamplesAreSmallWithAndWithoutSprites(t *testing.T) {
	plain := drawSamples(artistOf(sprites.Source{}))
	for name, withSprites := range drawSamples(artistWithSprites(t)) {
		if bytes.Equal(plain[name], withSprites) {
			t.Errorf("%s is the same with sprites", name)
		}
		for name, file := range map[string][]byte{name: plain[name], name + "-sprites": withSprites} {
			if _, err := png.Decode(bytes.NewReader(file)); err != nil || len(file) > 60_000 {
				t.Errorf("%s has %d bytes, and decoding gives %v", name, len(file), err)
			}
			if *folder != "" {
				must(0, os.WriteFile(filepath.Join(*folder, name+".png"), file, 0o600))
			}
		}
	}
}

func TestEveryFactChangesThePictureAndItsDescription(t *testing.T) {
	changes := []func(*Scene){
		func(*Scene) {},
		func(s *Scene) { s.TrickRoom = true },
		func(s *Scene) { s.Far.Trainer = "Brock" },
		func(s *Scene) { s.Far.Balls[1] = Fainted },
		func(s *Scene) { s.Far.Balls[1] = Ailing },
		func(s *Scene) { s.Far.Conditions = []SideCondition{Spikes, Spikes} },
		func(s *Scene) { s.Far.Fighters[0].Looks = "Gengar" },
		func(s *Scene) { s.Far.Fighters[0].Level++ },
		func(s *Scene) { s.Far.Fighters[0].Percent++ },
		func(s *Scene) { s.Far.Fighters[0].Percent = 0 },
		func(s *Scene) { s.Far.Fighters[0].Tera = "Water" },
		func(s *Scene) { s.Far.Fighters[0].Tera = "Stellar" },
		func(s *Scene) { s.Far.Fighters[0].Substitute = true },
		func(s *Scene) { s.Far.Fighters[0].Stages.Evasion = 1 },
		func(s *Scene) { s.Far.Fighters[0].Stages.Evasion = -1 },
		func(s *Scene) { s.Near.Fighters[0].HP-- },
	}
	for _, weather := range []Weather{Sun, Rain, Sandstorm, Snow} {
		changes = append(changes, func(s *Scene) { s.Weather = weather })
	}
	for _, terrain := range []Terrain{ElectricTerrain, GrassyTerrain, MistyTerrain, PsychicTerrain} {
		changes = append(changes, func(s *Scene) { s.Terrain = terrain })
	}
	for _, status := range []Status{Burn, Freeze, Paralysis, Poison, BadPoison, Sleep} {
		changes = append(changes, func(s *Scene) { s.Near.Fighters[0].Status = status })
	}
	for _, condition := range []SideCondition{StealthRock, Spikes, ToxicSpikes, StickyWeb, Reflect, LightScreen, AuroraVeil} {
		changes = append(changes, func(s *Scene) { s.Far.Conditions = []SideCondition{condition} })
	}
	a, seen := artistOf(sprites.Source{}), map[string]string{}
	for _, change := range changes {
		scene := duel(change)
		file, _ := a.Scene(scene)
		for _, shown := range []string{string(file), scene.Description()} {
			if other, same := seen[shown]; same {
				t.Errorf("these cannot be told apart:\n%s\n%s", other, scene.Description())
			}
			seen[shown] = scene.Description()
		}
	}
}

func TestDescriptions(t *testing.T) {
	winner := teamOf("Ash", "1016 (+16)", "", sixSpecies[:2], 1)
	winner.Won = true
	for got, want := range map[string]string{
		sampleScenes["scene-sun"].Description(): "Misty: Venusaur, Lv 84, 12%, sleep. 4 of 6 left. " +
			"Ash: Charizard, Lv 84, 76% (205/268 HP), Tera Fire. 5 of 6 left, 1 with a status. Field: sun.",
		Versus{winner, teamOf("Misty", "", "", []string{""}, 0)}.Description(): "Ash, 1016 (+16), the winner: Garchomp (fainted), Charizard. Misty: one not shown.",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if got := duel(crowd).Description(); utf8.RuneCountInString(got) > maxDescription || !strings.HasSuffix(got, "Trick Room.") {
		t.Errorf("the most crowded scene is cut short, or too long: %s", got)
	}
}

func TestEveryPokemonHasAnEmblemAndAnEmptyPictureIsNoFault(t *testing.T) {
	for name, entry := range entries() {
		for _, kind := range entry.Types {
			if typeSigns[kind] == "" {
				t.Errorf("%s has no sign for %v", name, kind)
			}
		}
	}
	a := artistOf(sprites.Source{})
	scene, _ := a.Scene(Scene{Weather: "fog"})
	for _, file := range [][]byte{scene, a.Team(Team{}), a.Versus(Versus{})} {
		if _, err := png.Decode(bytes.NewReader(file)); err != nil {
			t.Error(err)
		}
	}
}

func TestOnlyScenesGiveWayWhenTheBotIsOverloaded(t *testing.T) {
	a := artistOf(sprites.Source{})
	for _, overloaded := range []bool{true, false} {
		a.work = &workload{overloaded: overloaded}
		if file, drawn := a.Scene(sampleScenes["scene"]); drawn == overloaded || drawn != (file != nil) {
			t.Errorf("overloaded is %v, and drawn %v, in %d bytes", overloaded, drawn, len(file))
		}
		if len(a.Team(teamOf("Ash", "", "", sixSpecies, 0))) == 0 {
			t.Errorf("overloaded is %v, and there is no team", overloaded)
		}
	}
}

func BenchmarkScene(b *testing.B) {
	plain, withSprites := artistOf(sprites.Source{}), artistWithSprites(b)
	run := func(name string, a *Artist, scene Scene) {
		b.Run(name, func(b *testing.B) {
			file, _ := a.Scene(scene)
			for b.Loop() {
				a.Scene(scene)
			}
			b.ReportMetric(float64(len(file))/1000, "KB")
		})
	}
	run("emblems", plain, sampleScenes["scene"])
	run("sprites", withSprites, sampleScenes["scene"])
	run("crowded", withSprites, sampleScenes["scene-crowded"])
	b.Run("plain-RGBA-encode", func(b *testing.B) {
		file, _ := withSprites.Scene(sampleScenes["scene"])
		pixels := image.NewRGBA(image.Rect(0, 0, sceneWidth, sceneHeight))
		draw.Draw(pixels, pixels.Rect, must(png.Decode(bytes.NewReader(file))), image.Point{}, draw.Src)
		for b.Loop() {
			must(0, png.Encode(io.Discard, pixels))
		}
	})
}
