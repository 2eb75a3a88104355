// Package licenses holds the licence notices of the libraries and fonts that are linked into the programs.
// Its test collects them from the modules, and rewrites them with -update.
package licenses

import _ "embed"

// Site has the notices for the editor's static site.
//
//go:embed site.txt
var Site string

//go:embed command.txt
var onlyInCommand string

// Command returns the notices for the command.
func Command() string { return Site + onlyInCommand }
