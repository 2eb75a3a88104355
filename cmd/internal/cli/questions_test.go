package cli

import (
	"strings"
	"testing"
)

func TestWhatIf(t *testing.T) {
	inScratch(t, map[string]string{})
	const twoWays = "digraph { a -> b [kind=bus cost=1]; a -> b [kind=walk cost=5]; b [goal=true] }"
	expectSamples(t, []sample{
		{"mario solve world.txt --avoid 4,6 --check", "", `No path.*n = 16, m = 16.*exit 1`},
		{"mario solve world.txt --avoid 6,8 --json", "", `"5,8","6,10","7,10","8,6".*"n":23,"m":25`},
		{"mario solve world.txt --avoid-edge 5,8->6,8 --json", "", `"5,8","6,10".*"n":23`},
		{"mario stats world.txt --without jump --brief", "", `^10 9\n`},
		{"mario solve world.txt --brick 6,8 --empty 3,1 --json", "", `"reachable":true.*"n":21,"m":22`},
		{"mario solve world.txt --brick 10,8 --brief", "", `^No path\n`},
		{"mario solve --empty 3,2 --brief", "S.#G\n####", `^Path found\n`},
		{"mario reach world.txt --avoid 4,6 --from 5,8 --to 10,8 --brief", "", `^True\n`},
		{"mario reach world.txt --avoid 8,6 --from 5,8 --to 10,8 --brief", "", `^False\n`},
		{"mario distances world.txt --avoid 3,6 --to 4,6", "", `: 1 vertex\n`},
		{"mario verify world.txt --avoid 2,4 --route 1,2;2,4", "", `2,4 must be avoided`},
		{"river solve river.txt --avoid 6 --json", "", `"reachable":true.*"n":7,"m":6`},
		{"slide routes board.txt --without jump --json", "", `^[^\n]*"cost":141[^\n]*\nexit 0`},
		{"custom stats --rules maze maze.txt --without up --brief", "", `^9 12\n`},

		// Another kind of move takes the place of one that is left out.
		{"dot solve --without bus --json", twoWays, `"cost":5,"moves":\["walk"\]`},
		{"mario solve --without forward --json", "--\nMF\nXX", `"moves":\["jump"\]`},

		{"mario explain world.txt --avoid 4,6 --json", "", `"farthest":\["3,6"\],"reasons":\["from 3,6: forward to 4,6 ends on a place that is avoided"\]`},
		{"river explain river.txt --without same", "", `from 3:2: same to 5:2 is not allowed`},
		{"mario explain blocked.txt --avoid 3,2", "", `no edge leaves 2,2`},
		{"mario verify world.txt --avoid 2,4 --moves jump", "", `jump from 1,2 leads to a place or along an edge that must be avoided`},

		{"mario solve world.txt --avoid 3,3", "", `Path found.*3,3 is not a vertex of this graph`},
		{"mario solve world.txt --avoid 1,2", "", `the start, 1,2, cannot be avoided\nexit 2`},
		{"mario solve world.txt --avoid 30,3", "", `outside the world.*exit 2`},
		{"mario solve world.txt --brick 1,2", "", `1,2 is the start.*exit 2`},
		{"mario solve world.txt --without fly", "", `the moves are forward, jump, fall\nexit 2`},
		{"mario solve world.txt --avoid-edge 2,4", "", `must be two places.*exit 2`},
		{"mario solve world.txt --avoid-edge 1,2->4,6", "", `no such edge\nexit 2`},
		{"slide solve board.txt --avoid 2 --method dp", "", `cannot be used with --method.*exit 2`},
		{"dot solve town.dot --avoid moon", "", `moon.*exit 2`},
	})
}

func TestWholeGraphQuestions(t *testing.T) {
	const taxi = "start = 0\ndef goal(i): return i == 2\ndef moves(i):\n  if i < 2:\n    move('walk', i + 1, cost = 0.1)\n    move('taxi', i + 1, cost = 2.5)"
	inScratch(t, map[string]string{"taxi.star": taxi})
	const noStart = "digraph { b -> c; c -> b; a -> b; d -> c }"
	expectSamples(t, []sample{
		{"mario distances world.txt --within 1 --json", "", `^[^\n]*"vertex":"1,2","cost":0,"previous":null}\n[^\n]*"cost":1,"previous":"1,2"}\n[^\n]*\nexit 0`},
		{"slide distances 7 1 2 --json", "", `"vertex":"0","cost":0,.*"vertex":"2","cost":2,"previous":"0"`},
		{"mario distances --to 3,2 --json", "..S\n###", `"vertex":"3,2","cost":0,"next":null.*"vertex":"1,2","cost":2,"next":"2,2"`},
		{"dot distances --from a --json", "digraph { a -> b [cost=0.1]; b -> c [cost=0.2]; b [goal=true] }", `"vertex":"c","cost":0.3,`},
		{"dot distances town.dot --all-pairs --format csv", "", `^,home,park,bus stop,mall,lake,school,swamp\nhome,0,4,2,5,5,8,6\n`},
		{"slide distances 0 1 --all-pairs --json", "", `"from":"1","to":"1","cost":0}\n[^\n]*"from":"0","to":"1","cost":1}\n`},
		{"slide distances --all-pairs", strings.Repeat("1 ", 5000), `all pairs.*exit 2`},
		{"dot distances town.dot --from home --to mall", "", `exit 2`},

		{"dot order town.dot --check --json", "", `"acyclic":false,"order":null,"cycle":\["home","park"\]}\nexit 1`},
		{"slide order 0 1 2 --check --json", "", `"acyclic":true,"order":\["0","1","2"\],"cycle":null}\nexit 0`},
		{"dot components --json", noStart, `"size":1.*"size":1.*"size":2,"vertices":\["b","c"\]}\n.*as with --all`},
		{"dot components --weak --json", noStart, `^[^\n]*"size":4[^\n]*\nstdin: note`},
		{"edges order --check", "a b\nb c\nx y\ny x", `x → y → x.*exit 1`},
		{"edges order --avoid a --json", "a b\nb c", `"order":\["b","c"\]`},
		{"edges components --weak", "a b\nx y\ny x", `^2 weakly`},
		{"edges distances --all-pairs", "a b\nx y\ny x", `of 7 pairs`},
		{"mario components --all", ".S\n##", `^2 strongly`},

		{"mario reach world.txt --from 5,8 --to 6,10 --between --json", "", `"reachable":true,"nodes":\["5,8","6,10"\]`},
		{"mario export world.txt --from 5,8 --to 7,8 --format adjacency", "", `^5,8: 6,8\n6,8: 7,8\n7,8:\n`},
		{"slide solve board.txt --longest --json", "", `"cost":141`},
		{"edges solve --goal c --longest --json", "a b 1\na b 9\nb c 1", `"cost":10`},
		{"custom solve --rules taxi.star --longest --json", "", `"cost":5,"moves":\["taxi","taxi"\]`},
		{"dot solve town.dot --longest", "", `the cycle home → park → home lies on the way to a goal\nexit 2`},
		{"slide solve board.txt --via 1 --via 4 --json", "", `"route":\["0","1","3","4","5"\]`},
		{"slide solve board.txt --via 4 --via 1 --json", "", `"reachable":false`},
		{"dot solve --start a --goal c --via shop --json", "graph { a -- b -- c; b -- shop }", `"route":\["a","b","shop","b","c"\]`},

		{"edges solve --start s --goal t", "s a 1\na b -2\nb a 1\nb t 1", `the cycle a → b → a has a negative total cost\nexit 2`},
		{"edges solve --start s --goal t", "s t 1\ns s -1", `the cycle s → s has a negative total cost\nexit 2`},
		{"edges export --start s --goal t --format csv", "s t 1\ns s -1", `^source.*exit 0`},
		{"edges export --start s --goal t", "s t 1\ns s -1", `give --show graph\nexit 2`},
		{"edges trace --start s --goal t --algorithm dijkstra", "s t -1", `negative.*exit 2`},
		{"edges distances --all-pairs --format csv", "s t -1.5", `^,s,t\ns,0,-1.5\nt,,0\n`},

		{"mario explain --critical --json", "S.G\n###", `"must_use":\[\["1,2","2,2"\],\["2,2","3,2"\]\],"cut":\[\["1,2","2,2"\]\],"decisive":\["2,1","2,2","3,1"\]`},
		{"mario explain --critical --json", "S.G\n#.#", `"must_use":null,"cut":null,"decisive":\["2,1"\]`},
		{"slide explain 7 --critical --json", "", `"must_use":null,"cut":null`},
		{"mario trace --algorithm dfs --json", "S.\n##", `"discovered":{"1,2":1}.*"finished":{"1,2":4,"2,2":3}`},
	})
}

func TestAForgottenFlagIsNamed(t *testing.T) {
	inScratch(t, map[string]string{})
	expectSamples(t, []sample{
		{"mario reach world.txt 2,4 10,8", "", `^[^\n]*give --from 2,4 or --to 2,4\nexit 2`},
		{"river distances river.txt 6:1", "", `^[^\n]*give --from 6:1`},
		{"mario solve world.txt --from 2,4", "", `give --start and --goal\nexit 2`},
		{"mario export world.txt out.pdf", "", `^[^\n]*give -o out.pdf\nexit 2`},
		{"mario export world.txt -o pdf", "", `as in -o figure.pdf\nexit 2`},
		{"mario verify world.txt --moves jump -o grades.xlsx", "", `ends in .csv.*exit 2`},
	})
}

func TestShadingAndComparing(t *testing.T) {
	inScratch(t, map[string]string{})
	expectSamples(t, []sample{
		{"mario export world.txt --avoid 4,6 --compare", "", `Without 4,6: n = 16 \(was 25\), m = 16 \(was 28\).*lost=true`},
		{"mario export world.txt --shade to-goal --format svg", "", `cost to a goal`},
		{"mario export world.txt --shade critical --format tikz", "", `decisive brick`},
		{"dot export town.dot --shade components --format svg", "", `component 2 \(2 vertices\)`},
		{"mario export world.txt --shade components", "", `the graph has no cycle`},
		{"mario export world.txt --compare", "", `--compare needs a change.*exit 2`},
		{"mario export world.txt --shade from-start --format csv", "", `contains only data\nexit 2`},
		{"mario export world.txt --shade from-start --show puzzle", "", `shows no graph\nexit 2`},
	})
}

func TestAComparisonReadsBackAsTheChangedPuzzle(t *testing.T) {
	inScratch(t, map[string]string{})
	exported := ok(t, "", "mario export world.txt --avoid 4,6 --compare")
	expectSamples(t, []sample{{"dot solve --json", exported, `"reachable":false.*"n":16,"m":16.*lost=true`}})
}
