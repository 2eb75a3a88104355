package cli

import (
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/jumpgraph/jumpgraph/cmd/internal/licenses"
)

// version returns the commit that the program was built from.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "unknown; to record the commit, build with -buildvcs=true"
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return info.Main.Version + ", commit " + setting.Value
		}
	}
	return info.Main.Version // go install with a version has no repository at hand, but that version names the commit.
}

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the licence notices of the libraries and fonts in this program",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), licenses.Command())
			return err
		},
	}
}
