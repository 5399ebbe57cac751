package pokedex

import "golang.org/x/text/language"

// NameIn is an entry's official name in a BCP 47 language, such as "de", "es-419", "zh-TW" or, for romaji,
// "ja-Latn". Discord's locales are such tags. Where the data has none it is the English name.
func (d *Dex) NameIn(e Entry, tag string) string {
	var names []LocalName
	switch e.Kind() {
	case KindPokemon:
		names = e.Pokemon.Names
	case KindMove:
		names = e.Move.names
	case KindAbility:
		names = e.Ability.names
	case KindItem:
		names = e.Item.names
	case KindNature:
		names = e.Nature.names
	default:
		if len(e.Types) == 2 {
			return d.NameIn(Entry{Types: e.Types[:1]}, tag) + "/" + d.NameIn(Entry{Types: e.Types[1:]}, tag)
		}
		if len(e.Types) == 1 {
			names = d.types[e.Types[0]].names
		}
	}
	wanted := language.Make(tag)
	name, best := e.Name(), 0
	for _, local := range names {
		if fit := languageFit(wanted, language.Make(local.Language)); fit > best {
			name, best = local.Name, fit
		}
	}
	return name
}

// languageFit is 0 for another language or script, 2 for the same region or one that holds it, and otherwise 1.
// The package's own matcher would answer a Ukrainian in Russian.
func languageFit(wanted, offered language.Tag) int {
	wantedBase, _ := wanted.Base()
	offeredBase, _ := offered.Base()
	wantedScript, _ := wanted.Script()
	offeredScript, _ := offered.Script()
	if wantedBase != offeredBase || wantedScript != offeredScript {
		return 0
	}
	wantedRegion, _ := wanted.Region()
	if offeredRegion, _ := offered.Region(); offeredRegion.Contains(wantedRegion) {
		return 2
	}
	return 1
}
