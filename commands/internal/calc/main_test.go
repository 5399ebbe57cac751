package calc_test

import (
	"testing"

	"go.uber.org/goleak"

	"github.com/pokebot/pokebot/internal/fakediscord"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type options = fakediscord.Options
