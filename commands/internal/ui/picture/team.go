package picture

// Team is a saved team, a gym leader's, or one side of a [Versus].
type Team struct {
	// Trainer is a plain name, not markdown.
	Trainer string
	// Caption is a few words beside the name, such as "Boulder Badge" or "1016 (+16)".
	Caption string
	// Members holds one to six.
	Members []Member
	// Won marks the winner of a [Versus].
	Won bool
}

// Member is one Pokémon of a team.
type Member struct {
	// Species is the name of its Pokédex entry. It is empty for one that has not been shown, which is drawn as a ball.
	Species string
	// Note is a word or two under its name, such as "Lv 81", "38 pts" or "9 HP".
	Note    string
	Fainted bool
}

// Versus is two teams together: a result if one has won, and otherwise a preview or a draw.
// The first is marked with a red disc and the second with a blue square, as in messages.
type Versus [2]Team
