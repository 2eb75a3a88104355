package cli

import "github.com/jumpgraph/jumpgraph/cmd/internal/verb"

func censusCommand(c *call) runner {
	c.describe("Count exactly over all worlds of a size",
		`It gives the mean and the largest n and m under the classic rules, and the probability
that Mario reaches the last column. Nothing is sampled. In every world, the start is in
column 1 and stands on a brick. Each other field is a brick with the probability --density.

A chart shows the distribution of n and m if there is one size and one density, and
otherwise the means. A CSV file has the means, or with --table the distribution.`,
		"--sizes 4..10", "--sizes 12x6 --density 0.2,0.3,0.5", "--sizes 8 --table -o worlds.csv", "--sizes 10 --width 8cm -o worlds.pdf")
	c.addReportFlags("--sizes")
	return func([]string) error { return c.writeReport(&c.request.Verb.(*verb.Census).Reporting) }
}
