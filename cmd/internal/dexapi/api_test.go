package dexapi

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/pokebot/pokebot/engine/pokedex"
)

var embedded = New(pokedex.Embedded)

func get(target string, header ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	embedded.ServeHTTP(response, request)
	return response
}

func TestText(t *testing.T) {
	const pikachu = "Pikachu\n    Number: 25\n    Types: Electric\n    Weight: 6 kg\n    Height: 0,4 m\n    BaseAttack: 112"
	for _, test := range []struct {
		target string
		status int
		want   string
	}{
		{"/Pikachu", 200, pikachu},
		{"/get/Pikachu", 200, pikachu},
		{"/get?name=Pikachu", 200, pikachu},
		{"/%23025/", 200, "Worst enemies: "},
		{"/pikachuu", 200, `(Taking "pikachuu" to mean Pikachu.)`},
		{"/Oddish", 200, "    Next evolutions:\n        Gloom\n        Vileplume\n        Bellossom\n"},
		{"/Bug", 200, "Pokemon Type: Bug\nEffective Against:\n- Dark\n- Grass\n- Psychic\nWeak Against:\n- Fairy\n- Fighting\n- Fire\n- Flying\n- Ghost\n- Poison\n- Steel\nExample Pokemons:\n- Butterfree\n"},
		{"/ground/flying", 200, "- Electric (×0)"},
		{"/psychic", 200, "(See also: Psychic (move).)\nPokemon Type: Psychic"},
		{"/psychic?kind=move", 200, "Move: Psychic\n    Type: Psychic\n    Has a 10% chance"},
		{"/psychic?kind=move", 200, "Charged attack in GO:\n        ID: 108"},
		{"/levitate", 200, "Ability: Levitate\n"},
		{"/metronome?kind=item", 200, "Held item: Metronome\n"},
		{"/jolly", 200, "Nature: Jolly\n"},
		{"/paralysis", 200, "In Champions: The chance to lose a turn is 12.5%."},
		{"/poison?kind=term", 200, "Status: Poison\n"},
		{"/garchomp/speed", 200, "Most              169        333\n"},
		{"/garchomp", 200, "Number: 445"},
		{"/garchomp%20tier?format=json", 200, `{"rules":"ou","allowed":true,"verdict":"allowed"}`},
		{"/mega%20garchomp%20sets", 200, "Garchomp @ Garchompite\n"},
		{"/mega%20heatran%20tier", 404, "Did you mean Heatran tier?"},
		{"/armored%20mewtwo%20speed", 404, "only Pokémon GO's"},
		{"/mega%20heatran?format=json", 200, `"abilities":[],"ability_unknown":true`},
		{"/starmie", 200, "Moves in Champions: Agility, "},
		{"/snap%20trap", 200, "Champions:\n        Type: Steel\n"},
		{"/dog", 404, "Did you mean Dig"},
		{"/list/natures", 200, "25 of 25 shown."},
		{"/eelektross", 200, "Resists: Electric, Flying, Ground (×0), Steel\n    With Levitate: Ground ×0\n"},
		{"/eelektross?format=json", 200, `"damage_taken_with":{"Levitate":{"Ground":0}}`},
		{"/charmander?format=json", 200, `{"move":"Ember","method":"level","level":4}`},
		{"/mewtwo?format=json", 200, `"max_cp":4724`},
		{"/omanyte", 200, "Brine (elite or legacy)"},
		{"/ice/fairy", 200, "- Alolan Ninetales\n"},
		{"/shadow%20mewtwo", 200, "to mean Mewtwo.)\n(Words set aside: shadow.)\nMewtwo\n"},
		{"/lucky%20shadow%20mewtwo?format=json", 200, `"set_aside":["lucky","shadow"]`},
		{"/list?move=spore,+swords+dance&ability=technician&generation=3", 200, "Breloom\n"},
		{"/list?move=a,b,c,d,e", 400, "at most 4"},
		{"/list?type=Grass", 200, "Bulbasaur\n    Number: 1\n    Types: Grass, Poison\n    Weight: 6,9 kg"},
		{"/list?type=Poison&limit=1&offset=1", 200, "Previous evolutions:\n        Bulbasaur\n    Next evolutions:\n        Venusaur\n\n1 of 83 shown."},
		{"/list?type=Bug?sortby=BaseAttack&limit=1", 200, "Pheromosa\n"},
		{"/list?Type=bug&SortBy=speed&order=ASC&limit=1", 200, "Shuckle\n"},
		{"/list?type=watr&type=ground&limit=1", 200, "to mean Water/Ground.)\nWooper"},
		{"/list?type=ice/fairy", 200, "Alolan Ninetales\n"},
		{"/list?type=ice/fairy&forms=false", 200, "0 of 0 shown."},
		{"/probopass", 200, "Evolves from Nosepass: use a Thunder Stone\n"},
		{"/MissingNo.", 404, "classic format"},
		{"/list?offset=5000", 200, "0 of 1025 shown."},
		{"/list/types", 200, "18 of 18 shown."},
		{"/list/moves?type=fire&sortby=power&limit=1", 200, "Move: V-create"},
		{"/list/moves?order=desc&limit=1", 200, "Move: Zippy Zap"},
		{"/nidoran", 404, "Did you mean Nidoran♀ or Nidoran♂?"},
		{"/protein", 404, "not in this Pokédex"},
		{"/zzzzqq", 404, "try one like Pikachu"},
		{"/get", 400, "give a name"},
		{"/mew?kind=berry", 400, "nature or term"},
		{"/mew?format=xml", 400, "json or text"},
		{"/" + strings.Repeat("a", 101), 400, "100 characters"},
		{"/" + strings.Repeat("a", 3000), 414, "2048 bytes"},
		{"/list?type=plasma", 400, "Normal, Fire"},
		{"/list?sortby=cuteness", 400, "base_attack"},
		{"/list?sort=speed", 400, "sortby"},
		{"/list?limit=-1", 400, "from 0 to"},
		{"/list?limit=1&limit=2", 400, "more than once"},
		{"/list?type=%zz", 400, "%25"},
	} {
		if got := get(test.target); got.Code != test.status || !strings.Contains(got.Body.String(), test.want) {
			t.Errorf("%.60s: %d, want %d with %q in:\n%.900s", test.target, got.Code, test.status, test.want, got.Body)
		}
	}
}

func TestShinyAndPlainPagesStayApart(t *testing.T) {
	for _, target := range []string{"/shiny%20umbreon", "/umbreon", "/umbreon-shiny"} {
		want := strings.Contains(target, "shiny")
		text, object := get(target).Body.String(), get(target+"?format=json").Body.String()
		if strings.Contains(text, "/shiny/197.png") != want || strings.Contains(object, "/shiny/197.png") != want {
			t.Errorf("%s: want shiny artwork to be %t", target, want)
		}
		if strings.Contains(object, `"shiny":true`) != want || strings.Contains(object, "set_aside") {
			t.Errorf("%s: %.200s", target, object)
		}
	}
}

func TestEveryExampleInTheUsageWorks(t *testing.T) {
	examples := 0
	for line := range strings.Lines(get("/").Body.String()) {
		if target := strings.TrimSpace(line); strings.HasPrefix(target, "/") {
			if examples++; get(target).Code != http.StatusOK {
				t.Errorf("%s: %s", target, get(target).Body)
			}
		}
	}
	if examples < 10 {
		t.Errorf("only %d examples", examples)
	}
}

func TestMethodsAndCaching(t *testing.T) {
	first := get("/Mew")
	etag := first.Header().Get("ETag")
	if got := get("/mew", "If-None-Match", `"other", W/`+etag).Code; got != http.StatusNotModified {
		t.Errorf("with its ETag: %d", got)
	}
	if got := get("/mew", "If-None-Match", etag, "Accept", "application/json"); got.Code != http.StatusOK || got.Body.Bytes()[0] != '{' {
		t.Errorf("JSON with the text's ETag: %d", got.Code)
	}

	server := httptest.NewServer(embedded)
	defer server.Close()
	head, err := http.Head(server.URL + "/Mew")
	if err != nil {
		t.Fatal(err)
	}
	defer head.Body.Close()
	if head.ContentLength != int64(first.Body.Len()) || head.Header.Get("ETag") != etag {
		t.Errorf("HEAD: %v", head.Header)
	}
	post, err := http.Post(server.URL+"/Mew", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer post.Body.Close()
	if post.StatusCode != http.StatusMethodNotAllowed || post.Header.Get("Allow") != "GET, HEAD" {
		t.Errorf("POST: %s %v", post.Status, post.Header)
	}
}

func TestUsageDoesNotLoadTheData(t *testing.T) {
	api := New(func() *pokedex.Dex {
		t.Error("the data was loaded")
		return pokedex.Embedded()
	})
	api.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil))
}

func BenchmarkGetPikachu(b *testing.B) {
	body := get("/Pikachu").Body.Bytes()
	bare := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(body) })
	for name, handler := range map[string]http.Handler{"api": embedded, "baseline: bare handler": bare} {
		b.Run(name, func(b *testing.B) {
			server := httptest.NewServer(handler)
			defer server.Close()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					response, err := server.Client().Get(server.URL + "/Pikachu")
					if err != nil {
						b.Error(err)
						return
					}
					_, _ = io.Copy(io.Discard, response.Body)
					response.Body.Close()
				}
			})
		})
	}
}
