package pokedex

import "testing"

func TestNameIn(t *testing.T) {
	for _, test := range []struct{ query, tag, want string }{
		{"charmander", "de", "Glumanda"},
		{"charmander", "fr-CA", "Salamèche"},
		{"charmander", "ja", "ヒトカゲ"},
		{"charmander", "ja-Latn", "Hitokage"},
		{"charmander", "zh-CN", "小火龙"},
		{"charmander", "zh-TW", "小火龍"},
		{"charmander", "en-GB", "Charmander"},
		{"charmander", "uk", "Charmander"},
		{"charmander", "", "Charmander"},
		{"charmander", "no such tag", "Charmander"},
		{"earthquake", "es-ES", "Terremoto"},
		{"pound", "es-ES", "Destructor"},
		{"levitate", "de", "Schwebe"},
		{"leftovers", "it", "Avanzi"},
		{"jolly", "fr", "Jovial"},
		{"fire/flying", "de", "Feuer/Flug"},
	} {
		if got := Embedded().NameIn(Embedded().Find(test.query, AnyKind).Entry, test.tag); got != test.want {
			t.Errorf("%s in %q is %q, want %q", test.query, test.tag, got, test.want)
		}
	}
}
