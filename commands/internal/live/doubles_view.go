package live

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/pokebot/pokebot/commands/internal/ui"
	"github.com/pokebot/pokebot/engine/live"
	"github.com/pokebot/pokebot/internal/commentary"
)

// doubles is a panel that asks for one position at a time.
type doubles struct{ panel }

func (d doubles) view(artist sceneArtist) ui.Reply {
	switch {
	case len(d.offered) == 0 || d.whole != live.Wait:
		return d.waiting(artist)
	case d.own().MustSwitch:
		headline, advice := d.promptToReplace()
		return d.present(artist, headline, advice, ui.Row(d.backButton()...), d.switchMenu())
	case d.needsTarget():
		return d.withoutLastTurn().targetView(artist)
	}
	if d.position != d.firstAsked {
		d = d.withoutLastTurn()
	}
	headline, advice := d.promptToMove()
	top := d.armButton()
	if d.passesOverPartner() {
		top = append(top, ui.Button("Aim at partner", d.partID(live.Wait.Aimed(live.AtOwn(1-d.position)))))
	}
	rows := slices.Concat(ui.Rows(ui.Row(append(top, d.backButton()...)...)), d.moveRows(), ui.Rows(d.switchMenu()))
	return d.present(artist, headline, ui.Lines(d.describeChoice("➡️", d.settled), advice), rows...)
}

// withoutLastTurn makes room in a later stage, by when the turn has been read.
func (d doubles) withoutLastTurn() doubles {
	d.lastTurn, d.brief = commentary.Turn{}, ""
	return d
}

// backButton leads to the start of this position's part or, from there, of the first that was asked.
func (d doubles) backButton() []discordgo.MessageComponent {
	earlier := d.settled
	switch {
	case len(d.offered) == 0:
		return nil
	case d.begun == live.Wait && d.position == d.firstAsked:
		return nil
	case d.begun == live.Wait || d.position == d.firstAsked:
		earlier = live.Wait
	}
	return []discordgo.MessageComponent{ui.Button("Back", draftID(d.game, earlier))}
}

func (d doubles) waiting(artist sceneArtist) ui.Reply {
	headline, advice := d.turnName()+"Waiting for your foe", d.describeChoice("✅", d.whole)
	if len(d.offered) == 0 && !d.game.State.TooLate[d.viewer] {
		headline, advice = foeIsChoosing, foeMustPick
	}
	return d.present(artist, headline, advice, ui.Row(d.backButton()...))
}

// describeChoice has a line for each Pokémon that has a part in a choice.
func (d doubles) describeChoice(sign string, choice live.Choice) (text string) {
	for position, f := range d.fighters(d.viewer) {
		part := choice.At(position)
		if part == live.Wait {
			continue
		}
		if _, isMove := part.Move(); isMove {
			part |= d.game.State.Armed[d.viewer].At(position)
		}
		deed := "**" + d.choiceName(f, part) + "**"
		switch _, isSwitch := part.Switch(); {
		case isSwitch && f.Revives:
			deed = "revives " + deed
		case isSwitch:
			deed = "makes way for " + deed
		case part.Target() != live.NoTarget:
			deed += " on " + d.targetName(part.Target())
		}
		text = ui.Lines(text, sign+" "+shortName(f.PokemonView)+": "+deed)
	}
	return text
}

func (d doubles) promptToMove() (headline, advice string) {
	own, partner := d.own(), d.fighters(d.viewer)[1-d.position]
	name := shortName(own.PokemonView)
	switch {
	case own.Locked != "" || d.offers(live.Struggle):
		return d.prompt()
	case d.aimsAtPartner():
		return d.turnName() + "What will " + name + " use on your " + shortName(partner.PokemonView) + "?", d.armedNote()
	case partner.Percent == 0:
		advice = ui.Small(name + " is your last Pokémon.")
	case partner.Locked != "" && d.position == 0:
		advice = ui.Small(shortName(partner.PokemonView) + " has no choice: " + partner.Locked + ".")
	}
	return d.turnName() + "What will " + name + " do?", ui.Lines(d.armedNote(), d.order(), d.partnerWarning(), d.restrictions(), advice)
}

func (d doubles) promptToReplace() (headline, advice string) {
	own, partner := d.own(), d.fighters(d.viewer)[1-d.position]
	if own.Revives || !partner.MustSwitch {
		return d.promptToSwitch()
	}
	headline = "Both of yours are switching out"
	if own.Percent == 0 && partner.Percent == 0 {
		headline = "Both of yours have fainted"
	}
	switch name := shortName(own.PokemonView); {
	case d.offers(live.Wait):
		advice = "Only one can come in. **Choose it** from **Switch**."
	case d.position == 0 && len(d.offered) == 2:
		advice = "**Choose who replaces " + name + "** from **Switch**. The other replaces " + shortName(partner.PokemonView) + "."
	default:
		advice = "**Choose who replaces " + name + "** from **Switch**."
	}
	return headline, ui.Lines(d.describeChoice("➡️", d.settled), advice)
}

// order compares the Pokémon with both foes in a line. Info has the reasons.
func (d doubles) order() string {
	words := map[live.Order]string{
		live.YouFirst:    "before",
		live.FoeFirst:    "after",
		live.SpeedTie:    "tied with",
		live.EitherFirst: "before or after",
	}
	var parts []string
	var orders []live.Order
	doubt := ""
	for position, speed := range d.hints.Own[d.position].Speed {
		if speed.Usual == 0 {
			continue
		}
		parts = append(parts, words[speed.Usual]+" "+d.targetName(live.AtFoe(position)))
		orders = append(orders, speed.Usual)
		if speed.Order != speed.Usual {
			doubt = "likely "
		}
	}
	switch {
	case len(parts) == 0:
		return ""
	case slices.Equal(orders, []live.Order{live.EitherFirst, live.EitherFirst}):
		return "💨 Either foe may be faster."
	case len(parts) == 2 && orders[0] == orders[1]:
		parts = []string{words[orders[0]] + " both"}
	}
	return "💨 " + ui.Capital(doubt+strings.Join(parts, "; ")) + "."
}

// hitsPartner reports whether a move would harm the partner on its way to the foes.
func hitsPartner(hint live.MoveHint) bool {
	return hint.Spread && hint.Target != live.NoTarget && !hint.Target.IsFoe() && hint.Verdict != live.NoEffect
}

func (d doubles) partnerWarning() string {
	var moves []string
	for slot, move := range d.own().Moves {
		if d.offers(live.UseMove(slot)) && slices.ContainsFunc(d.moveHints(slot), hitsPartner) {
			moves = append(moves, move.Name)
		}
	}
	if len(moves) == 0 {
		return ""
	}
	return ui.Small("⚠️ " + ui.List(moves) + " would hit " + d.targetName(live.AtOwn(1-d.position)) + ".")
}

// targetView has the figures for each target.
func (d doubles) targetView(artist sceneArtist) ui.Reply {
	slot, _ := d.begun.Move()
	var foes, own []discordgo.MessageComponent
	var lines []string
	for _, target := range d.targets(d.begun) {
		hint, name := d.hintAt(slot, target), ui.Capital(d.targetName(target))
		button := ui.Primary(ui.Dotted(name, mark(hint)), d.partID(d.begun.Aimed(target)))
		side := d.viewer.Foe()
		if target.IsFoe() {
			foes = append(foes, button)
		} else {
			button.Style, side = discordgo.SecondaryButton, d.viewer
			own = append(own, button)
		}
		if outlook := d.outlook(hint); outlook != "" {
			lines = append(lines, commentary.Marks[side]+" "+name+": "+outlook)
		}
	}
	headline := d.turnName() + "Aim " + shortName(d.own().PokemonView) + "'s " + d.own().Moves[slot].Name
	advice := ui.Paragraphs(ui.Lines(d.describeChoice("➡️", d.settled), d.armedNote()), ui.Lines(lines...))
	return d.present(artist, headline, advice, ui.Row(append(d.armButton(), d.backButton()...)...), ui.Row(foes...), ui.Row(own...))
}

// outlook is what a move would do to one target, if there is anything to say.
func (p panel) outlook(hint live.MoveHint) string {
	var damage string
	if hint.Damaging && !hint.Verdict.FailsAsThingsStand() {
		damage = describeDamage(hint, p.at(hint.Target).Percent)
	}
	reason := commentary.Reason(hint)
	if rest, own := strings.CutPrefix(reason, shortName(p.at(hint.Target).PokemonView)+"'s "); own {
		reason = "its " + rest
	}
	return ui.Dotted(damage, reason)
}
