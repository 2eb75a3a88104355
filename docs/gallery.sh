#!/usr/bin/env bash
# Remakes every picture of the README and the docs.
set -euo pipefail
cd "$(dirname "$0")/.."
jumpgraph() { go run ./cmd/jumpgraph "$@"; }
out=docs/pictures
mkdir -p $out

jumpgraph mario export testdata/world.txt -o $out/mario.svg
jumpgraph mario export testdata/tutorial.txt -o $out/tutorial.svg
jumpgraph mario export testdata/world.txt --show puzzle --theme print --title "Can Mario get from S to G?" -o $out/handout.svg
jumpgraph mario export testdata/world.txt --avoid 4,6 --compare -o $out/compare.svg
jumpgraph mario export testdata/world.txt --shade from-start -o $out/from-start.svg
jumpgraph mario export testdata/world.txt --shade critical -o $out/critical.svg
jumpgraph mario export testdata/blocked.txt -o $out/blocked.svg
jumpgraph mario export testdata/level.txt -o $out/level.svg
jumpgraph mario export testdata/gap.txt --play -o $out/play.svg
jumpgraph mario export testdata/long-level.txt -o $out/long-level.svg
jumpgraph mario export testdata/world.txt --show graph --theme print --width 7cm --hide title,legend -o $out/sheet.svg
jumpgraph mario export testdata/blocked.txt --all -o $out/all.svg
jumpgraph river export testdata/river.txt -o $out/river.svg
jumpgraph slide export testdata/board.txt -o $out/slide.svg
jumpgraph dot export testdata/town.dot -o $out/town.svg
jumpgraph mario trace testdata/world.txt --steps 11 -o $out/step.svg
jumpgraph custom rules keys --sample | jumpgraph custom export --rules keys -o $out/keys.svg
jumpgraph mario repair testdata/level.txt --jump-height 2 -o $out/repair.svg
worlds=$(mktemp -d)
trap 'rm -r "$worlds"' EXIT
go build -o "$worlds/jumpgraph" ./cmd/jumpgraph
(
  cd "$worlds"
  for family in playable random; do seq 500 | ./jumpgraph mario gen --family $family --size 20 --roster - -o $family; done
  ./jumpgraph mario survey playable random -o "$OLDPWD/$out/range.svg"
)
go test ./cmd/internal/editor -run TestItOpensOnAnExample/server -args -screenshot "$PWD/$out/editor.png"
jumpgraph mario study -o $out/mario-growth.svg
jumpgraph mario study --sizes 5,10,40 --density 0.05,0.1,0.2,0.3,0.4,0.5,0.7 --seeds 2000 -o $out/density.svg
jumpgraph mario census --sizes 12 -o $out/census.svg
jumpgraph river largest --size 4..30,50,100,150 -o $out/largest.svg
jumpgraph river study -o $out/river-growth.svg
