#!/usr/bin/env bash
# Remakes every picture of the README and the docs.
set -euo pipefail
cd "$(dirname "$0")/.."
jumpgraph() { go run ./cmd/jumpgraph "$@"; }
out=docs/pictures
mkdir -p $out

jumpgraph mario export testdata/world.txt -o $out/mario.svg
jumpgraph mario export testdata/world.txt --show puzzle --theme print --title "Can Mario reach the flag?" -o $out/handout.svg
jumpgraph mario export testdata/blocked.txt -o $out/blocked.svg
jumpgraph mario export testdata/level.txt -o $out/level.svg
jumpgraph river export testdata/river.txt -o $out/river.svg
jumpgraph slide export testdata/board.txt -o $out/slide.svg
jumpgraph dot export testdata/town.dot -o $out/town.svg
jumpgraph mario study -o $out/mario-growth.svg
jumpgraph river study -o $out/river-growth.svg
