package dex

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/pokedex"
)

// pokemonAndMove says whether a Pokémon learns a move, and then how hard the move hits it.
func (v *View) pokemonAndMove(p *pokedex.Pokemon, m *pokedex.Move, as *pokedex.Type) ui.Reply {
	attack, target, used := pokedex.Entry{Move: m}, pokedex.Entry{Pokemon: p}, usedAs(m, as)
	embed := &discordgo.MessageEmbed{
		Title: name(p) + " and " + ui.Escape(m.Name), Color: ui.TypeColour(used.Type), Thumbnail: thumbnail(p),
		Description: ui.Lines(introduce(target), introduce(pokedex.Entry{Move: used})),
	}
	addLearning(embed, p, m)
	if !m.IsStatus() {
		add(embed, ui.Escape(m.Name)+" on "+name(p), v.effectiveness(used, p)...)
	}
	return ui.Card(embed, Buttons([]pokedex.Entry{target, attack}))
}

// attackOn says how hard a move, or those of one type or two, hit a Pokémon or a typing.
func (v *View) attackOn(attack pokedex.Entry, as *pokedex.Type, target pokedex.Entry) ui.Reply {
	used := usedAs(attack.Move, as)
	embed := &discordgo.MessageEmbed{
		Title:       ui.Escape(attack.Name()) + " vs " + ui.Escape(target.Name()),
		Description: ui.Lines(introduce(target), introduce(pokedex.Entry{Move: used})),
	}
	defender := target.Pokemon
	if defender == nil {
		defender = &pokedex.Pokemon{Name: target.Name(), Types: target.Types}
	}
	attacks := []*pokedex.Move{used}
	if attack.Move == nil {
		attacks = each(attack.Types, typicalMove)
	}
	embed.Color = ui.TypeColour(attacks[0].Type)
	for _, m := range attacks {
		add(embed, ui.Escape(m.Name)+" on "+name(defender), v.effectiveness(m, defender)...)
	}
	if target.Pokemon != nil {
		embed.Thumbnail = thumbnail(defender)
	}
	if target.Pokemon != nil && attack.Move != nil {
		addLearning(embed, defender, attack.Move)
	}
	both := slices.CompactFunc([]pokedex.Entry{attack, target}, func(a, b pokedex.Entry) bool { return a.Query() == b.Query() })
	return ui.Card(embed, Buttons(both))
}

// usedAs gives a move the type that was named for it, if one was.
func usedAs(m *pokedex.Move, as *pokedex.Type) *pokedex.Move {
	if as == nil {
		return m
	}
	return ofType(m, *as)
}

// typicalMove stands for all the attacks of a type, in both games.
func typicalMove(t pokedex.Type) *pokedex.Move {
	return &pokedex.Move{Name: t.String() + " moves", Type: t, Main: &pokedex.MainMove{}, Go: &pokedex.GoMove{}}
}

// introduce gives a Pokémon or a move with its types. A type needs no introduction.
func introduce(entry pokedex.Entry) string {
	switch {
	case entry.Pokemon != nil:
		return "**" + name(entry.Pokemon) + "**  " + badges(entry.Pokemon.Types...)
	case entry.Move != nil:
		return ui.Lines("**"+ui.Escape(entry.Move.Name)+"**  "+badges(entry.Move.Type), entry.Move.Effect)
	default:
		return ""
	}
}

func addLearning(embed *discordgo.MessageEmbed, p *pokedex.Pokemon, m *pokedex.Move) {
	add(embed, "Does "+name(p)+" learn it?", learning(p, m))
}
