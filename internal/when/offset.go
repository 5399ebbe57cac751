package when

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

const utc = "UTC"

var (
	// offsetPattern captures Etc/, the sign, the hours, and then minutes or a fraction.
	// With no UTC before it, a minus could as well part two times, so it counts only in a form like -0500.
	offsetPattern = regexp.MustCompile(`(?:\b(etc/)?(?:utc|gmt) ?([+-])|\+) ?(\d\d?)(?:[.,](5|50|75)|[:.]?(\d\d))?\b| (-)([01]\d)(00|30)\b`)

	fractionMinutes = map[string]int{"5": 30, "50": 30, "75": 45}
)

// takeOffset gives the name of a zone such as UTC+5:30, or nothing if there is none.
func (u *unread) takeOffset() (name string, err error) {
	parts := u.take(offsetPattern)
	if parts == nil {
		return "", nil
	}
	hours, minutes := number(parts[3]+parts[7]), fractionMinutes[parts[4]]+number(parts[5]+parts[8])
	if hours > 14 || minutes > 59 {
		return "", refuse("I cannot read that, since no time zone is so far from UTC. Type one from `UTC-12` to `UTC+14`, like `UTC+5:30`.")
	}
	offset := time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute
	// The database's own Etc/GMT+5 is five hours behind.
	if minus, reversed := parts[2]+parts[6] == "-", parts[1] != ""; minus != reversed {
		offset = -offset
	}
	return offsetName(offset), nil
}

func offsetName(offset time.Duration) string {
	if offset == 0 {
		return utc
	}
	sign := "+"
	if offset < 0 {
		sign = "-"
	}
	minutes := int(offset.Abs().Minutes())
	return strings.TrimSuffix(fmt.Sprintf("%s%s%d:%02d", utc, sign, minutes/60, minutes%60), ":00")
}

var offsetNamePattern = regexp.MustCompile(`^UTC([+-])(\d|1[0-4])(?::([0-5]\d))?$`)

// fixedZone undoes offsetName. It gives nil for any other name.
func fixedZone(name string) *time.Location {
	parts := offsetNamePattern.FindStringSubmatch(name)
	if parts == nil {
		return nil
	}
	seconds := 3600*number(parts[2]) + 60*number(parts[3])
	if parts[1] == "-" {
		seconds = -seconds
	}
	return time.FixedZone(name, seconds)
}
