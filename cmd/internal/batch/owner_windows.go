package batch

import (
	"io/fs"
	"os"
)

// copyOwner does nothing here, where a new file gets its rights from its folder.
func copyOwner(*os.File, fs.FileInfo) error { return nil }
