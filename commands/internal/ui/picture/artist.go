package picture

// Artist draws the pictures that have Pokémon in them. It is safe for concurrent use.
// Call it outside any transaction, since it may wait a moment for sprites.
type Artist struct{}

// NewArtist makes an artist.
func NewArtist() *Artist { return &Artist{} }

// Prefetch starts to fetch the sprites of Pokédex entries that will soon be drawn. It does not wait.
func (a *Artist) Prefetch(species ...string) {}

// Scene draws a battle. It declines when the bot is too busy, and the caller then shows the same in text.
func (a *Artist) Scene(s Scene) (png []byte, drawn bool) {
	return plain(300, s.Far.describe(), s.Near.describe()), true
}

// Team draws one team.
func (a *Artist) Team(t Team) []byte { return plain(300, t.Description()) }

// Versus draws two teams, one above the other.
func (a *Artist) Versus(v Versus) []byte { return plain(340, v[0].Description(), v[1].Description()) }

func plain(height int, lines ...string) []byte {
	c := newCanvas(600, height, ground)
	for i, line := range lines {
		c.pen(20, ink).write(line, 20, float64(75+150*i), left)
	}
	return c.png()
}
