module github.com/jumpgraph/jumpgraph

go 1.26.0

require gonum.org/v1/gonum v0.18.0

require golang.org/x/text v0.45.0
