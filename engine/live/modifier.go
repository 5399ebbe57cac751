package live

// modifier is a multiplier in 4096ths, as the games keep it. Its rounding is part of the rules, so a few multipliers
// exist in two sizes.
type modifier int

const (
	quarter       modifier = 1024
	half          modifier = 2048
	twoThirds     modifier = 2732
	threeQuarters modifier = 3072
	minus20       modifier = 3277
	minus10       modifier = 3686
	unchanged     modifier = 4096
	nearlyPlus10  modifier = 4505
	plus10        modifier = 4506
	plus20        modifier = 4915
	plus25        modifier = 5120
	nearlyPlus30  modifier = 5324
	plus30        modifier = 5325
	plus33        modifier = 5448
	plusThird     modifier = 5461
	plus50        modifier = 6144
	plus67        modifier = 6840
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

// count is 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// fraction is a share, such as recoil's of the damage. The zero value is none.
type fraction struct{ numerator, denominator int8 }

func (f fraction) isSet() bool { return f.denominator != 0 }

// of takes the share, rounding half up.
func (f fraction) of(n int) int {
	return (2*n*int(f.numerator) + int(f.denominator)) / (2 * int(f.denominator))
}

// ofHalves takes the share of so many halves, rounding half up.
func (f fraction) ofHalves(n int) int { return (n*int(f.numerator)/int(f.denominator) + 1) / 2 }

// ofRoundedUp takes the share, rounding up.
func (f fraction) ofRoundedUp(n int) int {
	return (n*int(f.numerator) + int(f.denominator) - 1) / int(f.denominator)
}
