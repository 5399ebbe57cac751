package holdem

import (
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/game"
	"github.com/pokebot/pokebot/commands/internal/links"
	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/holdem"
	"github.com/pokebot/pokebot/store"
)

const defaultSeats = 6

var (
	seatsOption = route.Int("seats", "The most players (default: 6)", holdem.MinSeats, holdem.MaxSeats)
	botsOption  = route.Int("bots", "How many of the seats I play (default: 0)", 0, holdem.MaxSeats-1)

	addBotRoute    = route.New[game.Ref]("holdem/addbot/{game}")
	removeBotRoute = route.New[game.Ref]("holdem/removebot/{game}")
)

var botNames = [holdem.MaxSeats - 1]string{"Meowth", "Chansey", "Psyduck", "Snorlax", "Gengar", "Eevee", "Mew"}

func (f feature) command() route.Command {
	return route.Command{
		Name: "table", Summary: "Open a hold'em table for 2 to 8, with bots if you like",
		Help: fmt.Sprintf("`/poker table` is no-limit hold'em, and the last with chips wins. Friends press **Join**, and the host **Start**. "+
			"**My cards** is the table from your seat, which only you see. After %.0f seconds you check or fold, and %d misses in a row sit you out until you press a button. "+
			"Only winning the table earns rating.\n"+
			"`/poker play` is draw poker for two.", timeToAct.Seconds(), maxMisses),
		Examples: []string{"/poker table", "/poker table seats:4 bots:3"},
		Policy:   route.Policy{ServerOnly: true, NotBanned: true},
		Options:  []route.AnyOption{seatsOption, botsOption},
		Run:      f.open,
	}
}

func (f feature) lobbyRoutes() []route.Binding {
	return []route.Binding{
		links.HoldemRoute.Handle(f.kind.Policy(), route.WithoutArguments(f.open)),
		addBotRoute.Handle(route.Open, f.addBot),
		removeBotRoute.Handle(route.Open, f.removeBot),
	}
}

func (f feature) open(req *route.Request) (ui.Reply, error) {
	bots := botsOption.Get(req)
	seats := seatsOption.Or(req, max(defaultSeats, bots+1))
	if bots >= seats {
		return ui.Reply{}, route.Refuse("%d bots leave you no seat at a table of %d. Type `bots:%d` or fewer, or `seats:%d`.", bots, seats, seats-1, bots+1)
	}
	return f.kind.OpenSignUps(req, state{terms: terms{Seats: seats, Bots: bots}})
}

func capacity(g *table) int { return g.State.Seats }

func firstSeats(s state, req *route.Request) []store.Seat {
	seats := []store.Seat{{Person: req.User}}
	for nth := range s.Bots {
		seats = append(seats, botSeat(req, nth))
	}
	return seats
}

func botSeat(req *route.Request, nth int) store.Seat {
	return store.Seat{Person: store.Person{ID: req.BotID, Name: botNames[nth] + " (bot)"}, Bot: true}
}

func sameTerms(g *table, _ int) (terms state, pick any) { return state{terms: g.State.terms}, nil }

func describeTerms(*table) string {
	return fmt.Sprintf("no-limit hold'em, where the last with chips wins. The chips are only for this table.\n"+
		"Each turn has %.0f seconds, and `/poker rules` teaches the game.", timeToAct.Seconds())
}

func botButtons(g *table) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	if hasRoomForBot(g) {
		buttons = append(buttons, ui.Button("Add a bot", addBotRoute.ID(game.Ref{Game: g.ID})))
	}
	if g.State.Bots > 0 {
		buttons = append(buttons, ui.Button("Remove a bot", removeBotRoute.ID(game.Ref{Game: g.ID})))
	}
	return buttons
}

func hasRoomForBot(g *table) bool { return !g.Full() && g.State.Bots < g.State.Seats-1 }

func (f feature) addBot(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.changeBots(req, ref, func(g *table) {
		if hasRoomForBot(g) {
			g.Seats = append(g.Seats, botSeat(req, g.State.Bots))
			g.State.Bots++
		}
	})
}

func (f feature) removeBot(req *route.Request, ref game.Ref) (ui.Reply, error) {
	return f.changeBots(req, ref, func(g *table) {
		if g.State.Bots > 0 {
			g.State.Bots--
			newest := botSeat(req, g.State.Bots)
			g.Seats = slices.DeleteFunc(g.Seats, func(s store.Seat) bool { return s.Bot && s.Name == newest.Name })
		}
	})
}

func (f feature) changeBots(req *route.Request, ref game.Ref, change func(*table)) (ui.Reply, error) {
	return f.kind.ChangeSignUps(req, ref.Game, func(g *table, _ game.Env) error {
		if g.Host.ID != req.User.ID {
			return route.Refuse("Only its host, %s, can add or remove bots. Ask them, or open your own with `/poker table`.", ui.BoldName(g.Host))
		}
		change(g)
		return nil
	})
}
