package live

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/route"
	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/store"
)

// pinRef is a place in the saved team and one of that Pokémon's rentals, both from 1. Rental 0 stands for any.
type pinRef struct{ Place, Rental int }

var (
	pinRoute    = route.New[pinRef]("live/pin/{place}")
	pinnedRoute = route.New[pinRef]("live/pinned/{place}/{rental}")
)

var errTeamChanged = route.Refuse("Your live team has changed since.").With(ui.Button("Sets", rentalsRoute.ID(route.None{})))

// pinned finds the rental that a Pokémon is pinned to. Rentals change between releases, so it is the one most like the pin.
func pinned(name string, pins []live.Set) (live.Rental, bool) {
	i := slices.IndexFunc(pins, func(pin live.Set) bool { return pin.Species == name })
	if i < 0 {
		return live.Rental{}, false
	}
	return slices.MaxFunc(live.Rentals(pokemonNamed(name)), func(a, b live.Rental) int {
		return cmp.Compare(likeness(a.Set, pins[i]), likeness(b.Set, pins[i]))
	}), true
}

// likeness puts the ability above all else, since that is what a team is built around. The item counts as two moves.
func likeness(set, pin live.Set) (score int) {
	const ability, item, move, tera = 100, 4, 2, 1
	if set.Ability == pin.Ability {
		score += ability
	}
	if set.Item == pin.Item {
		score += item
	}
	for _, name := range set.Moves {
		if slices.Contains(pin.Moves, name) {
			score += move
		}
	}
	if set.Tera == pin.Tera {
		score += tera
	}
	return score
}

// possibleRentals lists the sets that a battle may give a member's Pokémon.
func possibleRentals(name string, pins []live.Set) []live.Rental {
	if rental, found := pinned(name, pins); found {
		return []live.Rental{rental}
	}
	return rentalsOf(name)
}

// pinMenu offers those of a team that have a choice of sets.
func pinMenu(trainer store.LiveTrainer) discordgo.ActionsRow {
	var entries []discordgo.SelectMenuOption
	for slot, name := range trainer.Team {
		if _, isPinned := pinned(name, trainer.Pins); isPinned || len(rentalsOf(name)) > 1 {
			entries = append(entries, discordgo.SelectMenuOption{Label: name, Value: strconv.Itoa(slot + 1)})
		}
	}
	return ui.Menu("Pin a set", pinRoute.MenuID(pinRef{}, "place"), entries)
}

func (ref pinRef) nameIn(trainer store.LiveTrainer) (string, error) {
	if ref.Place < 1 || ref.Place > len(trainer.Team) {
		return "", errTeamChanged
	}
	return trainer.Team[ref.Place-1], nil
}

func offerPins(req *route.Request, ref pinRef) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	name, err := ref.nameIn(user.Live)
	if err != nil {
		return ui.Reply{}, err
	}
	var entries []discordgo.SelectMenuOption
	for i, rental := range rentalsOf(name) {
		number := strconv.Itoa(i + 1)
		entries = append(entries, discordgo.SelectMenuOption{
			Label: number + ". " + ui.Dotted(rental.Ability, rental.Item), Value: number, Description: strings.Join(rental.Moves, ", "),
		})
	}
	entries = append(entries, discordgo.SelectMenuOption{Label: "Any set", Value: "0", Description: "Each battle draws one"})

	reply := rentalsView([]string{name}, nil)
	reply.Embeds[0].Title = "Which set should it always get?"
	reply.Rows = ui.Rows(
		ui.Menu("Choose", pinnedRoute.MenuID(ref, "rental"), entries),
		ui.Row(ui.Button("Back", pinsRoute.ID(route.None{}))),
	)
	return req.Browse(reply), nil
}

func pin(req *route.Request, ref pinRef) (ui.Reply, error) {
	user, err := req.Saved()
	if err != nil {
		return ui.Reply{}, err
	}
	name, err := ref.nameIn(user.Live)
	if err != nil {
		return ui.Reply{}, err
	}
	rentals := rentalsOf(name)
	if ref.Rental < 0 || ref.Rental > len(rentals) {
		return ui.Reply{}, errTeamChanged
	}
	err = req.UpdateSaved(func(user *store.User) {
		user.Live.Pins = slices.DeleteFunc(user.Live.Pins, func(pin live.Set) bool { return pin.Species == name })
		if ref.Rental > 0 {
			user.Live.Pins = append(user.Live.Pins, rentals[ref.Rental-1].Set)
		}
	})
	if err != nil {
		return ui.Reply{}, err
	}
	return returnToRentals(req)
}

// returnToRentals is [showSavedRentals] in place of the message that was pressed.
func returnToRentals(req *route.Request) (ui.Reply, error) {
	reply, err := showSavedRentals(req)
	return req.Browse(reply), err
}
