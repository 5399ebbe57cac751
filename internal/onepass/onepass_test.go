package onepass_test

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/pokebot/pokebot/internal/onepass"
)

// record has the kinds of field whose rules differ between the versions of encoding/json.
type record struct {
	Name   string          `json:"name"`
	Wait   time.Duration   `json:"wait"`
	Seed   uint64          `json:"seed,string"`
	Pair   [2]uint8        `json:"pair"`
	Levels []uint8         `json:"levels"`
	When   time.Time       `json:"when"`
	State  json.RawMessage `json:"state"`
	Next   *record         `json:"next"`
}

func TestItAgreesWithTheStandardLibrary(t *testing.T) {
	for _, text := range []string{
		`{"name":"é","wait":60000000000,"seed":"7","pair":[1,2],"levels":"AQI=","when":"2026-03-01T12:00:00Z","state":{"a": 1}}`,
		`{"NAME":"a","name":"b","unknown":[{}],"pair":[1],"next":{"next":null}}`,
		"{\"name\":\"\xff\"}", `{"pair":[1,256]}`, `{"name":1}`, `{"unknown":[}`, `{} {}`, `{"name":`, `null`, ``,
	} {
		var got, want record
		err := onepass.Unmarshal([]byte(text), &got)
		wantErr := json.Unmarshal([]byte(text), &want)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v and the error %v, want %+v and %v", text, got, err, want, wantErr)
		}
	}
}
