// Package onepass decodes JSON as encoding/json does, but without first reading it all to see that it is valid.
// That first pass is about a third of the work.
package onepass

import (
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var options = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

// Unmarshal stops at the first fault, and may by then have changed part of the value.
func Unmarshal(data []byte, value any) error { return json.Unmarshal(data, value, options) }
