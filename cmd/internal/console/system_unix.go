//go:build unix

package console

import (
	"os"
)

const endOfInputKeys = "Ctrl-D"

// enableColor reports whether a terminal now understands colour codes.
func enableColor(*os.File) bool { return true }
