package live_test

import (
	"encoding/json"
	"iter"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/commands/internal/commandtest"
	"github.com/pokebot/pokebot/commands/internal/commandtest/expect"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/engine/pokedex"
	"github.com/pokebot/pokebot/internal/fakediscord"
	"github.com/pokebot/pokebot/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type (
	options = fakediscord.Options
	fields  = fakediscord.Fields
	message = fakediscord.Message
	member  = commandtest.Member
)

// The sides, in a battle between the world's first two members.
const (
	ash   live.Side = 0
	misty live.Side = 1
)

// onBothTransports runs a test on the gateway, and over HTTP interactions.
func onBothTransports(t *testing.T, test func(*testing.T, *commandtest.World)) {
	t.Parallel()
	for name, cfg := range map[string]commandtest.Config{"gateway": {}, "http": {OverHTTP: true}} {
		t.Run(name, func(t *testing.T) { test(t, cfg.New(t)) })
	}
}

// fewerIfShort is n, or a tenth of it with -short.
func fewerIfShort(n int) int {
	if testing.Short() {
		return max(n/10, 1)
	}
	return n
}

// duel is a battle as its players have it before them. Against the bot it has no card, and one panel.
type duel struct {
	*commandtest.World
	id      store.ID
	players [2]member
	card    *message
	panels  [2]*message
}

// challenge types /battle format:live, with any other options.
func challenge(m member, given options) *message {
	typed := options{"format": "live"}
	maps.Copy(typed, given)
	return m.Run("battle", typed)
}

// begin has the second player accept the first's challenge, and both open their panels.
func begin(w *commandtest.World, first, second member, given options) *duel {
	w.T.Helper()
	return join(w, first, second, second.Press(challenge(first, given), "Accept"))
}

// join has both players open their panels, from the card of the battle that they have just begun.
func join(w *commandtest.World, first, second member, card *message) *duel {
	w.T.Helper()
	d := &duel{World: w, id: newestRoom(w, first), players: [2]member{first, second}, card: card}
	for side, player := range d.players {
		d.panels[side] = player.Press(w.Current(card), "Fight")
	}
	return d
}

// practise begins a battle against the bot.
func practise(w *commandtest.World, m member, given options) *duel {
	w.T.Helper()
	typed := options{"opponent": w.Discord.Bot()}
	maps.Copy(typed, given)
	panel := challenge(m, typed)
	return &duel{World: w, id: newestRoom(w, m), players: [2]member{m}, panels: [2]*message{panel}}
}

// staged begins a battle between Ash and Misty with teams that no deal would give.
func staged(w *commandtest.World, first, second []live.Set) *duel {
	w.T.Helper()
	d := begin(w, w.Ash, w.Misty, options{"size": len(first)})
	d.replaceTeams(first, second)
	w.Restart() // Every message is drawn again.
	return d
}

// set is a Pokémon at level 100, with no ability or item.
func set(species string, moves ...string) live.Set {
	return live.Set{Species: species, Level: 100, Moves: moves}
}

// weakling faints at the first hit.
func weakling(species string) live.Set {
	return live.Set{Species: species, Level: 1, Moves: []string{"Harden"}}
}

func team(sets ...live.Set) []live.Set { return sets }

// stalemate begins a battle in which nobody can be hurt.
func stalemate(w *commandtest.World) *duel {
	w.T.Helper()
	return staged(w,
		team(set("Metapod", "Harden", "Iron Defense"), set("Silcoon", "Harden")),
		team(set("Kakuna", "Harden", "String Shot"), set("Cascoon", "Harden")))
}

// walkover begins a battle that Ash wins in one turn, with Tackle against Harden.
func walkover(w *commandtest.World) *duel {
	w.T.Helper()
	return staged(w, team(set("Tauros", "Tackle")), team(weakling("Metapod")))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openRooms(w *commandtest.World, m member) (rooms []store.Room) {
	w.T.Helper()
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		rooms = tx.OpenRooms(m.ID)
		return nil
	}))
	return rooms
}

func newestRoom(w *commandtest.World, m member) store.ID {
	w.T.Helper()
	rooms := openRooms(w, m)
	if len(rooms) == 0 {
		w.T.Fatalf("%s is in no game", m.Name)
	}
	return rooms[len(rooms)-1].ID
}

func (d *duel) room() (room store.Room) {
	must(d.T, d.Store.View(func(tx *store.Tx) error {
		room, _ = tx.Room(d.id)
		return nil
	}))
	return room
}

func (d *duel) over() bool { return d.room().Phase != store.PhaseRunning }

// battle reads the truth from the store. It is nil once the battle is over.
func (d *duel) battle() *live.Battle {
	var state struct{ Battle *live.Battle }
	must(d.T, json.Unmarshal(d.room().State, &state))
	return state.Battle
}

func (d *duel) species(side live.Side) (names []string) {
	for _, set := range d.battle().Team(side) {
		names = append(names, set.Species)
	}
	return names
}

// replaceTeams starts the stored battle again with other teams. It redraws nothing.
func (d *duel) replaceTeams(first, second []live.Set) {
	d.T.Helper()
	battle, err := d.battle().Rules().New([2][]live.Set{first, second}, 1)
	must(d.T, err)
	d.replaceBattle(battle)
}

func (d *duel) replaceBattle(battle *live.Battle) {
	d.T.Helper()
	d.Settle()
	room := d.room()
	var state map[string]any
	must(d.T, json.Unmarshal(room.State, &state))
	state["battle"] = battle
	encoded, err := json.Marshal(state)
	must(d.T, err)
	room.State = encoded
	must(d.T, d.Store.Update(func(tx *store.Tx) error {
		tx.PutRoom(room, d.Now())
		return nil
	}))
}

// panel is a side's, as it stands.
func (d *duel) panel(side live.Side) *message { return d.Current(d.panels[side]) }

// tap presses the button of a side's panel, or chooses the entry of its menu, whose label starts with a name. It returns the response.
func (d *duel) tap(side live.Side, name string) *message {
	d.T.Helper()
	panel := d.panel(side)
	label := labelOf(d.T, panel, name)
	if slices.Contains(panel.Buttons(), label) {
		return d.players[side].Press(panel, label)
	}
	return d.players[side].Choose(panel, label)
}

// taps makes several, and returns the last response.
func (d *duel) taps(side live.Side, names ...string) (last *message) {
	d.T.Helper()
	for _, name := range names {
		last = d.tap(side, name)
	}
	return last
}

// turn has both sides choose.
func (d *duel) turn(first, second string) {
	d.T.Helper()
	d.tap(0, first)
	d.tap(1, second)
	d.Settle()
}

func (d *duel) forfeit(side live.Side) *message {
	d.T.Helper()
	d.tap(side, "Forfeit")
	return d.tap(side, "Forfeit")
}

// playOut has every player tap at random until the battle ends. It calls between after each tap.
func (d *duel) playOut(dice *rand.Rand, between func()) {
	d.T.Helper()
	for !d.over() {
		step := d.room().Step
		for side := range live.Nobody {
			for d.panels[side] != nil && d.room().Step == step && d.isChoosing(side) {
				d.tap(side, anyOf(dice, d.allowed(side)))
				between()
			}
		}
		if d.room().Step == step {
			d.T.Fatalf("the battle is stuck:\n%s", d.panel(0).Text())
		}
	}
	d.Settle()
}

// isChoosing reports whether a side's panel asks for a tap.
func (d *duel) isChoosing(side live.Side) bool {
	panel := d.panel(side)
	return !d.over() && len(choices(panel)) > 0 && !strings.Contains(panel.Text(), "Waiting for your foe")
}

// allowed is the choices on a side's panel, less those that a foe's secret would refuse.
func (d *duel) allowed(side live.Side) (labels []string) {
	b := d.battle()
	for label, draft := range drafts(d.panel(side)) {
		if _, refused := b.Refusal(side, draft); !refused {
			labels = append(labels, label)
		}
	}
	return labels
}

// anyOf prefers a move that does damage, so that a battle is short.
func anyOf(dice *rand.Rand, labels []string) string {
	attacks := slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !isAttack(label) })
	if len(attacks) > 0 && dice.IntN(4) > 0 {
		labels = attacks
	}
	return labels[dice.IntN(len(labels))]
}

func isAttack(label string) bool {
	move := pokedex.Embedded().Find(nameIn(label), pokedex.KindMove).Move
	isSwitch := strings.Contains(label, "%")
	return !isSwitch && move != nil && move.Main.Power > 0 && !strings.Contains(label, "no effect")
}

// pictured is a message with its pictures' descriptions among its words.
func pictured(m *message) *message {
	told := *m
	for _, file := range m.Files {
		told.Content += "\n" + file.Description
	}
	return &told
}

func labelOf(t *testing.T, m *message, name string) string {
	t.Helper()
	for _, label := range slices.Concat(m.Buttons(), choices(m)) {
		if label == name || nameIn(label) == name {
			return label
		}
	}
	t.Fatalf("no button for %q among %q, under:\n%s", name, m.Buttons(), m.Text())
	return ""
}

// idOf is a button's id, or what a menu's comes to with its first entry.
func idOf(control fakediscord.Component) string {
	if len(control.Options) == 0 {
		return control.CustomID
	}
	return control.CustomID + "/" + control.Options[0].Value
}

func nameIn(label string) string {
	name, _, _ := strings.Cut(label, " · ")
	return name
}

// drafts yields the label of each move, target and Pokémon that a panel lets its player press, and where that leads.
func drafts(panel *message) iter.Seq2[string, live.Choice] {
	return func(yield func(string, live.Choice) bool) {
		for _, row := range panel.Rows {
			for _, control := range row.Components {
				if control.Disabled || control.Label == "Back" || !strings.Contains(control.CustomID, "/choose/") {
					continue
				}
				entries := control.Options
				if entries == nil {
					entries = []discordgo.SelectMenuOption{{Label: control.Label, Value: path.Base(control.CustomID)}}
				}
				for _, entry := range entries {
					draft, _ := strconv.ParseUint(entry.Value, 10, 32)
					if !yield(entry.Label, live.Choice(draft)) {
						return
					}
				}
			}
		}
	}
}

func choices(panel *message) (labels []string) {
	for label := range drafts(panel) {
		labels = append(labels, label)
	}
	return labels
}

// expectChoices checks which moves and switches a panel offers, and that the last row is as ever.
func expectChoices(t *testing.T, panel *message, want ...string) {
	t.Helper()
	var names []string
	for _, label := range choices(panel) {
		names = append(names, nameIn(label))
	}
	expect.Equal(t, "choices", names, want)
	var last []string
	for _, button := range panel.Rows[len(panel.Rows)-1].Components {
		if !button.Disabled {
			last = append(last, button.Label)
		}
	}
	expect.Equal(t, "the last row", last, []string{"Info", "Team", "Log", "Forfeit"})
}

// publicMessages lists what a bystander sees in the battle's channel.
func (d *duel) publicMessages() []*message {
	d.Settle()
	return d.Member("bystander").InChannel(d.players[0].ChannelID).Messages()
}

// tally gives a member's live wins, losses and draws in their server.
func tally(w *commandtest.World, m member) (total store.Tally) {
	must(w.T, w.Store.View(func(tx *store.Tx) error {
		total = tx.Record(m.ID, m.GuildID, "live").Total
		return nil
	}))
	return total
}

// expectOneResult checks that the battle counted once for each player, as its card says.
func (d *duel) expectOneResult() {
	d.T.Helper()
	want := [2]store.Tally{{Draws: 1}, {Draws: 1}}
	for side := range live.Nobody {
		if strings.Contains(d.Current(d.card).Text(), d.players[side].Name+" wins") {
			want[side], want[side.Foe()] = store.Tally{Wins: 1}, store.Tally{Losses: 1}
		}
	}
	expect.Equal(d.T, "records", [2]store.Tally{tally(d.World, d.players[0]), tally(d.World, d.players[1])}, want)
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

var turnNumber = regexp.MustCompile(`Turn (\d+)`)

// turnShown is the latest turn that a message names, or 0.
func turnShown(m *message) (latest int) {
	for _, match := range turnNumber.FindAllStringSubmatch(m.Text(), -1) {
		turn, _ := strconv.Atoi(match[1])
		latest = max(latest, turn)
	}
	return latest
}
