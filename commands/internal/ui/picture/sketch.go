package picture

import (
	"fmt"
	"slices"
	"sync"
)

var (
	blankScene = sync.OnceValue(func() []byte { return newSheet(sceneWidth, sceneHeight, night).finish() })
	blankTable = sync.OnceValue(func() []byte { return newSheet(tableWidth, tableHeight, ground).finish() })
)

// sketch stands in for a picture in a test. It is a blank PNG of the same size, followed by all that
// would have been drawn, so two sketches differ whenever their pictures could.
func sketch(blank []byte, subject any) []byte {
	return fmt.Append(slices.Clip(blank), subject)
}
