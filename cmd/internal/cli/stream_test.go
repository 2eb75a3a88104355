package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/cmd/internal/batch"
	"github.com/jumpgraph/jumpgraph/graph/words"
	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// A parityCase is one question for both front ends.
type parityCase struct {
	// The command line is "kind verb flags", and the request has these further keys.
	question, flags, keys string
	// input is a file in testdata, or else the text itself.
	input string
}

const (
	pairs       = "from to\n1,2 10,8\n2,2 10,8\n"
	answerSheet = "id,answer\nstdin,SJJ\nother,S\n"
	ruleFile    = "start = 0\ndef goal(i): return numbers[i] == 0\ndef moves(i): move('hop', i + numbers[i])"
	legend      = `{"tiles": {"Y": ["solid"], "_": []}}`
	answerGraph = "digraph { 0:0 -> 1:1 [cost=dear] }"
)

var parityCases = []parityCase{
	{"river solve", "--cost longer=5,same=0", `"cost":{"longer":5,"Same":0}`, "river.txt"},
	{"river solve", "", "", "river-judge.txt"},
	{"river solve", "", "", "Rivers\n0 1\n0 3 1\n0 2"},
	{"river solve", "--method memo --table", `"method":"memo","table":true`, "river.txt"},
	{"river solve", "--max-nodes 3", `"max_nodes":3`, "river.txt"},
	{"slide solve", "--via 4 --engine sweep", `"via":4,"engine":"SWEEP"`, "board.txt"},
	{"slide solve", "--method dp --max-operations 1", `"method":"dp","max_operations":1`, "board.txt"},
	{"slide solve", "", `"via":null,"engine":null`, "0 5 7x"},
	{"mario solve", "--start 2,2 --goal 1,4 --goal 5,2", `"start":[2,2],"goal":["1,4",[5,2]]`, "world.txt"},
	{"mario solve", "--jump-height 0 --glide 0", `"jump_height":0,"glide":0`, "level.txt"},
	{"mario solve", "--glide 3 --goal 5,2", `"glide":3,"goal":"5,2"`, "world.txt"},
	{"mario solve", "--input-format tiles --rules classic", `"input_format":"tiles","rules":"classic"`, "---\nS##"},
	{"dot solve", "--cost-attr label --goal b", `"cost_attr":"label","goal":["b"]`, "digraph { a -> b [label=7] }"},
	{"dot solve", "--keep-invisible --goal b", `"keep_invisible":true,"goal":"b"`, "digraph { a -> b [style=invis] }"},
	{"dot solve", "--undirected --start b --goal a", `"undirected":true,"start":"b","goal":"a"`, "digraph { a -> b }"},
	{"edges solve", "--header counts --undirected --start 3 --goal 1", `"header":"counts","undirected":true,"start":3,"goal":1`, "3 2\n1 2\n2 3"},
	{"edges stats", "", "", "3 2\n1 2\n2 3"},
	{"graphml stats", "--undirected", `"undirected":true`, "<graphml><graph><edge source='a' target='b'/></graph></graphml>"},
	{"dot solve", "--goal b", `"goal":["b"]`, "digraph { a -> b [label=7] }"},
	{"river reach", "--from 1:1 --to 8 --via 6:1 --list", `"from":"1:1","to":8,"via":"6:1","list":true`, "river.txt"},
	{"mario reach", "--queries queries_text", fmt.Sprintf(`"queries_text":%q`, pairs), "world.txt"},
	{"dot reach", "--from park --to home", `"from":"park","to":"home"`, "town.dot"},
	{"mario stats", "--by-column", `"by_column":true`, "world.txt"},
	{"dot stats", "", "", "town.dot"},
	{"mario stats", "--all", `"all":true`, "blocked.txt"},
	{"river export", "--all", `"all":true`, "0 1 5"},
	{"mario export", "", "", "world.txt"},
	{"river export", "--plain --via 5 --show graph", `"plain":true,"via":5,"show":"graph"`, "0 1 3 5\n0 1 3 5 8"},
	{"slide export", "--format json --columns 1..3", `"format":"json","columns":"1..3"`, "board.txt"},
	{"mario export", "--format svg --all-edges", `"format":"svg","all_edges":true`, "M---F\nXX-XX"},
	{"mario export", "--format png --theme print --title Größe", `"format":"png","theme":"print","title":"Größe"`, "world.txt"},
	{"mario export", "--format tikz --width 7cm --wrap 5 --hide title --hide axes", `"format":"tikz","width":"7cm","wrap":5,"hide":["title","axes"]`, "world.txt"},
	{"river export", "--format pdf --title {name}", `"format":"pdf","title":"{name}"`, "river-judge.txt"},
	{"slide export", "--format mermaid --title=", `"format":"mermaid","title":""`, "board.txt"},
	{"dot export", "--format pdf", `"format":"PDF"`, "town.dot"},
	{"slide export", "--format png", `"format":"png"`, strings.Repeat("1 ", 3000)},
	{"mario explain", "", "", "blocked.txt"},
	{"river explain", "", "", "river.txt"},
	{"slide routes", "-k 3", `"k":3`, "board.txt"},
	{"river routes", "", "", "0 1\n0 2"},
	{"river routes", "", "", "0 2"},
	{"dot routes", "--count 2", `"count":2`, "town.dot"},
	{"mario trace", "--algorithm dfs --steps 2..", `"algorithm":"dfs","steps":"2.."`, "world.txt"},
	{"river trace", "", "", "river-judge.txt"},
	{"slide trace", "--format gif --steps 1..2 --title T", `"format":"gif","steps":"1..2","title":"T"`, "board.txt"},
	{"dot trace", "--format pdf", `"format":"pdf"`, "town.dot"},
	{"river trace", "--format pdf", `"format":"pdf"`, "0 1"},
	{"slide verify", "--moves JSJ --any-route", `"moves":"JSJ","any_route":true`, "board.txt"},
	{"slide verify", "--moves slide,jump,jump", `"moves":["slide","jump","jump"]`, "board.txt"},
	{"slide verify", "--moves 23 --ask cost", `"moves":23,"ask":"cost"`, "board.txt"},
	{"slide verify", "--moves 23", `"moves":"23"`, "board.txt"},
	{"custom stats", "--rules jugs --max-memory 64", `"rules":"jugs","max_memory":64`, ""},
	{"mario repair", "--format tiles", `"format":"tiles"`, `[["S..G", "#..#"], ["S.G", "###"]] // two`},
	{"mario verify", "--route 1,2;2,4", `"route":["1,2",[2,4]]`, "world.txt"},
	{"river verify", "--route 0,1,3", `"route":"0 1 3"`, "river.txt"},
	{"river verify", "--graph graph_text", fmt.Sprintf(`"graph_text":%q`, answerGraph), "0 1"},
	{"slide verify", "--answers answers_text", fmt.Sprintf(`"answers_text":%q`, answerSheet), "board.txt"},
	{"mario gen", "--routes 2.. --vertices 18..26 --unsolvable 100%", `"routes":"2..","vertices":"18..26","unsolvable":1`, ""},
	{"slide verify", "--answers answers_text --id-column ID --answer-column Answer --points 2.5 --gradebook gradebook_text --column answer",
		fmt.Sprintf(`"answers_text":%q,"id_column":"ID","answer_column":"Answer","points":2.5,"gradebook_text":%[1]q,"column":"answer"`, answerSheet), "board.txt"},
	{"slide gen", "--roster roster_text -o class", `"roster_text":"a/b"`, ""},
	{"custom solve", "--rules maze --start 3,1 --goal 5,3 --cost up=4", `"rules":"maze","start":[3,1],"goal":"5,3","cost":{"up":4}`, "maze.txt"},
	{"custom explain", "--rules jugs --set small=2,large=6 --set wanted=3", `"rules":"jugs","set":{"small":2,"large":"6","wanted":3}`, ""},
	{"custom trace", "--rules rules_text", fmt.Sprintf(`"rules_text":%q`, ruleFile), "2 -1 0"},
	{"custom solve", "--rules rules_text", fmt.Sprintf(`"rules_text":%q`, ruleFile), "5 1"},
	{"custom study", "--rules knight --like mario --sizes 4,5", `"rules":"knight","like":"mario","sizes":"4,5"`, ""},
	{"custom gen", "--rules river --set change=2 --routes 2", `"rules":"river","set":"change=2","routes":2`, ""},
	{"custom rules", "maze --sample", `"rules":"maze","sample":true`, ""},
	{"mario survey", "--tile-order mariogan --pad 2", `"tile_order":"mariogan","pad":2`, "[[[2,10],[0,0]], [[2,2],[2,13]], [[2,5],[2,2]]]"},
	{"mario export", "--legend legend_text --start top --format tiles", fmt.Sprintf(`"legend_text":%q,"start":"top","format":"tiles"`, legend), "____\nY__Y"},
	{"mario repair", "--jump-height 2 --format png", `"jump_height":2,"format":"png"`, "level.txt"},
	{"mario repair", "", "", "blocked.txt"},
	{"mario play", "--effort 2", `"effort":2`, "level.txt"},
	{"mario play", "--pad 2", `"pad":2`, `[["---", "X-X"], ["-X-", "-X-"]]`},
	{"mario verify", "--buttons RB,,rjb", `"buttons":["RB","","RJB"]`, "level.txt"},
	{"mario verify", "--buttons RBx300", `"buttons":"RBx300"`, "M---F\nXXXXX"},
	{"mario export", "--play --format svg", `"play":true,"format":"svg"`, "level.txt"},
	{"mario survey", "--play", `"play":true`, "level.txt"},
	{"mario solve", "--via 2,2 --via 4,6", `"via":[[2,2],"4,6"]`, "world.txt"},
	{"mario solve", "--via 2,2 --longest", `"via":[2,2],"longest":true`, "world.txt"},
	{"slide solve", "--via 1 --via 3", `"via":["1","3"]`, "board.txt"},
	{"mario solve", "--avoid 4,6 --avoid 2,4 --without fall", `"avoid":["4,6",[2,4]],"without":"fall"`, "world.txt"},
	{"mario stats", "--brick 2,3 --empty 2,1", `"brick":[2,3],"empty":["2,1"]`, "world.txt"},
	{"dot reach", "--from park --to home --between", `"from":"park","to":"home","between":true`, "town.dot"},
	{"slide routes", "--avoid-edge 0->2", `"avoid_edge":[[0,2]]`, "board.txt"},
	{"river explain", "--critical", `"critical":true`, "river.txt"},
	{"mario export", "--avoid 4,6 --compare --shade to-goal", `"avoid":"4,6","compare":true,"shade":"to-goal"`, "world.txt"},
	{"mario export", "--from 2,2 --to 4,6 --format adjacency", `"from":[2,2],"to":[4,6],"format":"adjacency"`, "world.txt"},
	{"mario distances", "--to 4,6 --within 2.5", `"to":[4,6],"within":2.5`, "world.txt"},
	{"dot distances", "--from park", `"from":"park"`, "town.dot"},
	{"slide distances", "--all-pairs --format csv", `"all_pairs":true,"format":"csv"`, "board.txt"},
	{"dot order", "", "", "town.dot"},
	{"mario order", "--all", `"all":true`, "blocked.txt"},
	{"dot components", "--weak", `"weak":true`, "town.dot"},
	{"mario census", "--sizes 3,4x3 --density 0.2,0.5 --start-row 3 --table", `"sizes":[3,"4x3"],"density":[0.2,0.5],"start_row":3,"table":true`, ""},
	{"mario census", "--sizes 5 --format png --width 8cm", `"sizes":5,"format":"png","width":"8cm"`, ""},
	{"river largest", "--size 12 --measure m --effort 2", `"size":12,"measure":"m","effort":2`, ""},
	{"custom largest", "--rules mario --size 3 --format txt", `"rules":"mario","size":3,"format":"txt"`, ""},
	{"river gen", "", "", ""},
	{"mario gen", "--family random --size 6 --seed 9 --density 0.5", `"family":"random","size":6,"seed":9,"density":0.5`, ""},
	{"mario study", "--sizes 4,6 --seeds 2 --family random,shelves", `"sizes":[4,6],"seeds":2,"family":["random","shelves"]`, ""},
	{"slide study", "--sizes 5..7 --format csv", `"sizes":"5..7","format":"csv"`, ""},
	{"river study", "--sizes 5 --format png", `"sizes":5,"format":"png"`, ""},
}

type streamReply struct {
	Answers      []json.RawMessage
	Output       string
	OutputBase64 []byte `json:"output_base64"`
	Notes        []string
	Error        string
}

// content returns the reply as the command would print it.
func (r streamReply) content() string {
	lines := words.Map(r.Answers, func(object json.RawMessage) string { return string(object) + "\n" })
	return strings.Join(lines, "") + r.Output + string(r.OutputBase64)
}

func (c parityCase) check(t *testing.T) {
	kind, verb, _ := strings.Cut(c.question, " ")
	members := []string{fmt.Sprintf(`"puzzle":%q,"verb":%q`, kind, verb)}
	text := c.input
	if batch.Exists(c.input) {
		text = string(testkit.Read(t, c.input))
	}
	if text != "" {
		members = append(members, fmt.Sprintf(`"text":%q`, text))
	}
	if c.keys != "" {
		members = append(members, c.keys)
	}
	reply := testkit.JSONLines[streamReply](t, []byte(ok(t, "{"+strings.Join(members, ",")+"}", "stream")))[0]

	args := strings.Fields(c.question + " " + c.flags)
	printsJSON := verb != "export" && verb != "gen" && verb != "rules" && !strings.Contains(c.flags, "--format")
	if printsJSON {
		args = append(args, "--json")
	}
	command := jumpgraph(text, args...)

	got := reply.content()
	if got == "" && printsJSON && command.out != "" { // Where nothing was answered, the reply has only the error.
		got = command.out
		if failure := testkit.JSONLines[streamReply](t, []byte(command.out))[0]; failure.Error == "" || failure.Error != reply.Error {
			t.Errorf("the stream's error is %q, and the command's %q", reply.Error, failure.Error)
		}
	}
	if got != command.out {
		t.Errorf("the stream gives\n%.500s\nand the command\n%.500s", got, command.out)
	}
	if failed := command.code == ExitError; failed != (reply.Error != "") || !strings.Contains(command.errs, reply.Error) {
		t.Errorf("the stream's error is %q; the command exits with %d and says %q", reply.Error, command.code, command.errs)
	}
	notes := strings.NewReplacer("stdin: note: ", "note: ", "graph_text: note: ", "note: in graph_text, ").Replace(command.errs)
	for _, note := range reply.Notes {
		notes = strings.Replace(notes, "note: "+note+"\n", "", 1)
	}
	if strings.Count(command.errs, "note: ") != len(reply.Notes) || strings.Contains(notes, "note: ") {
		t.Errorf("the stream's notes are %q, and the command's %q", reply.Notes, command.errs)
	}
}

func TestBothFrontEndsGiveTheSameAnswers(t *testing.T) {
	inScratch(t, map[string]string{"queries_text": pairs, "graph_text": answerGraph, "answers_text": answerSheet, "gradebook_text": answerSheet, "roster_text": "a/b", "rules_text": ruleFile, "legend_text": legend})
	var tried strings.Builder
	for _, c := range parityCases {
		t.Run(c.question+" "+c.flags, c.check)
		fmt.Fprintln(&tried, c.question, c.keys)
	}
	for _, request := range everyRequest() {
		name := request.Verb.About().Name
		if name == "judge" {
			continue
		}
		if !strings.Contains(tried.String(), " "+name+" ") {
			t.Errorf("no case has the verb %s", name)
		}
		for _, o := range request.Options() {
			if o.HasKey() && !strings.Contains(tried.String(), `"`+o.Key+`":`) {
				t.Errorf("no case has the key %s, which %s %s takes", o.Key, request.Kind.About().Name, name)
			}
		}
	}
}
