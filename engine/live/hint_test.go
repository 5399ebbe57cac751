package live

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHintsIgnoreWhatIsHidden(t *testing.T) {
	t.Parallel()
	eachPosition(t, 300, func(b *Battle, who Side, random *rand.Rand) {
		before := b.sim.state
		if diff := cmp.Diff(b.Hints(who), withOtherSecrets(b, who, random).Hints(who)); diff != "" {
			t.Errorf("turn %d: side %d has other hints with other secrets:\n%s", b.Turn(), who, diff)
		}
		if b.sim.state != before {
			t.Error("the hints changed the battle")
		}
	})
}
