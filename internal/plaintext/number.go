package plaintext

import "strconv"

// Thousands writes a count such as 12,500.
func Thousands(count int) string {
	text := strconv.Itoa(count)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
