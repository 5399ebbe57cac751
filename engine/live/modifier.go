package live

// modifier is a multiplier in 4096ths, as the games keep it. Its rounding is part of the rules.
type modifier int

const (
	quarter       modifier = 1024
	half          modifier = 2048
	twoThirds     modifier = 2732
	threeQuarters modifier = 3072
	minus20       modifier = 3277
	unchanged     modifier = 4096
	plus10        modifier = 4506
	plus20        modifier = 4915
	plus25        modifier = 5120
	plus30        modifier = 5325
	plusThird     modifier = 5461
	plus50        modifier = 6144
	double        modifier = 8192
)

// times combines two modifiers, rounding half up.
func (m modifier) times(other modifier) modifier { return (m*other + 2048) >> 12 }

// apply multiplies a value, rounding half down.
func (m modifier) apply(value int) int { return (value*int(m) + 2047) >> 12 }

// when returns the modifier if it applies, and otherwise one that changes nothing.
func when(applies bool, m modifier) modifier {
	if applies {
		return m
	}
	return unchanged
}

// fraction is a share of damage, such as recoil. The zero value is none.
type fraction struct{ numerator, denominator int }

// of takes the share, rounding half up.
func (f fraction) of(n int) int { return (2*n*f.numerator + f.denominator) / (2 * f.denominator) }

// ofRoundedUp takes the share, rounding up.
func (f fraction) ofRoundedUp(n int) int { return (n*f.numerator + f.denominator - 1) / f.denominator }
