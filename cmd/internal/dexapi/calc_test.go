package dexapi

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/pokebot/pokebot/engine/pokedex"
)

func TestCalculations(t *testing.T) {
	for target, want := range map[string]struct {
		status int
		says   string
	}{
		"/calc?query=garchomp+earthquake+vs+heatran":                      {http.StatusOK, "of 386 HP"},
		"/calc?query=%2B2+garchomp+rock+slide+vs+heatran&rules=VGC":       {http.StatusOK, "+2 Garchomp Rock Slide"},
		"/calc?query=+1%20252+%20Atk%20Garchomp%20Outrage%20vs%20Heatran": {http.StatusOK, "+1 252+ Atk Garchomp"},
		"/calc?query=garchomp+earthquake+vs+heatran+on+a+bicycle":         {http.StatusBadRequest, `"bicycle"`},
		"/calc?query=garchomp+earthquake+vs+heatran&rules=uu":             {http.StatusBadRequest, "champions-doubles"},
		"/calc?query=" + strings.Repeat("a+", 500):                        {http.StatusBadRequest, "800 characters"},
		"/calc": {http.StatusBadRequest, "garchomp earthquake vs heatran"},
	} {
		if got := get(target); got.Code != want.status || !strings.Contains(got.Body.String(), want.says) {
			t.Errorf("%.80s: status %d, %s", target, got.Code, got.Body)
		}
	}
}

func TestCalculationsTakeTurnsAndHoldUpNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := New(pokedex.Embedded)
		expect := func(target string, status int) {
			t.Helper()
			response := httptest.NewRecorder()
			if api.ServeHTTP(response, httptest.NewRequest(http.MethodGet, target, nil)); response.Code != status {
				t.Errorf("%s: status %d, want %d", target, response.Code, status)
			}
		}
		for range cap(api.calculating) {
			api.calculating <- struct{}{}
		}
		expect("/calc?query=mew+surf+vs+mew", http.StatusServiceUnavailable)
		expect("/surf", http.StatusOK)

		<-api.calculating
		expect("/calc?query=blorp", http.StatusBadRequest)
		expect("/calc?query=mew+surf+vs+mew", http.StatusOK)
	})
}
