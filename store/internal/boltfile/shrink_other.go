//go:build !unix

package boltfile

import "os"

// shrink does nothing where a file cannot be replaced while it is open.
func shrink(*os.File) {}
