package console

import (
	"os"

	"golang.org/x/sys/windows"
)

const endOfInputKeys = "Ctrl-Z and Enter"

// enableColor reports whether a console now understands colour codes. It must be asked to, and an old one cannot.
func enableColor(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false
	}
	return windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
