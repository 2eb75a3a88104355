package cli

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"

	"github.com/jumpgraph/jumpgraph/testdata/testkit"
)

// These files have the layout of the exports of Canvas and Moodle. In a gradebook, «» marks the cells to fill in.
const (
	canvasGradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (500),Week 4 (501),Current Score\n" +
		",,,,,,Manual Posting,\n" +
		"    Points Possible,,,,,1.00,2.50,(read only)\n" +
		"\"Lee, Ann\",1001,0071,alee,A,1.00,«|2.5»,100.00\n" +
		"\"Ng, Bo\",1002,0072,bng,A,0.00,«1.00|0»,0.00\n" +
		"\"Student, Test\",1009,,a1b2c3,A,,,\n"
	moodleGradebook = "\uFEFF\"First name\",\"Last name\",\"ID number\",\"Email address\",\"Quiz: Week 4 (Real)\",\"Last downloaded from this course\"\r\n" +
		"Zoe,\"Lee\r\nJr.\",0071,alee@example.edu,«-|2.5»,1700000000\r\n" +
		"Bo,Ng,0072,bng@example.edu,«\"-\"|0»,1700000000"
	moodleResponses = "\"Last name\",\"First name\",\"ID number\",\"Email address\",State,Grade/10.00,\"Response 1\"\n" +
		"Lee,Ann,0071,alee@example.edu,Finished,\"Not yet graded\",SJJ\n" +
		"Ng,Bo,0072,bng@example.edu,Finished,0.00,-\n"
	canvasResponses = "name,id,sis_id,section,submitted,attempt,\"701: Your board\nis attached.\",1.0,702: Was it hard?,0.0,n correct,score\n" +
		"Ann Lee,1001,0071,A,2026-01-01,1,SJJ,0,no,0,0,0\n" +
		"Bo Ng,1002,0072,A,2026-01-01,1,SSS,0,yes,0,0,0\n"
)

// beforeAndAfter resolves each «old|new» of a gradebook.
func beforeAndAfter(marked string) (before, after string) {
	for i, part := range strings.Split(strings.ReplaceAll(marked, "»", "«"), "«") {
		old, new := part, part
		if i%2 == 1 {
			old, new, _ = strings.Cut(part, "|")
		}
		before, after = before+old, after+new
	}
	return before, after
}

func readCSV(t *testing.T, path string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(string(testkit.Read(t, path)))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func inClass(t *testing.T, files map[string]string) {
	files["class/0071.txt"], files["class/0072.txt"] = "0 5 75 7 43 11", "0 5 75 7 43 11"
	inScratch(t, files)
}

func TestOnlyOneColumnOfAGradebookChanges(t *testing.T) {
	for _, c := range []struct{ gradebook, answers, flags string }{
		{canvasGradebook, moodleResponses, ""},
		{canvasGradebook, canvasResponses, "--answer-column 701 --id-column sis_id"},
		{moodleGradebook, moodleResponses, ""},
		{moodleGradebook, "id;answer\n0071;23,00\n", "--ask cost"},
		{"id,Week 4\n0071,«|2.5»\n0072,8.00\n", "id,answer\n0071,SJJ\n", ""},
		{"Student;ID;Week 4 (501)\r    Points Possible;;2,50\rLee;0071;«|2,5»\rNg;0072«|;0»\r", moodleResponses, ""},
		{"Matrikel\tWeek 4\n\n0072\t«|0»\n0071\t«|2.5»\n", moodleResponses, "--id-column matrikel"},
		{"id,Week 4\n0071,«|2.5»\n0072,EX\nZo\xeb,7\n", moodleResponses, ""},
	} {
		before, after := beforeAndAfter(c.gradebook)
		inClass(t, map[string]string{"export.csv": before, "answers.csv": c.answers})
		ok(t, "", "slide verify class --answers answers.csv --gradebook export.csv --points 2.5 -o upload.csv "+c.flags, "--column", "week 4")
		if got := string(testkit.Read(t, "upload.csv")); got != after {
			t.Errorf("got  %q\nwant %q", got, after)
		}
	}
}

func TestRostersOfMoodleAndCanvas(t *testing.T) {
	canvas, _ := beforeAndAfter(canvasGradebook)
	moodle, _ := beforeAndAfter(moodleGradebook)
	for _, c := range []struct{ roster, column, want string }{
		{canvas, "", "1001 1002"},
		{canvas, "sis user id", "0071 0072"},
		{moodle, "", "0071 0072"},
		{strings.NewReplacer("0071", "", "0072", "").Replace(moodle), "", "alee@example.edu bng@example.edu"},
	} {
		var ids []string
		for _, h := range handOut(t, "slide", c.roster, `"id_column": "`+c.column+`"`) {
			ids = append(ids, h.ID)
		}
		if got := strings.Join(ids, " "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestADoubtAboutAColumnOrAScoreIsReported(t *testing.T) {
	canvas, _ := beforeAndAfter(canvasGradebook)
	inClass(t, map[string]string{
		"canvas.csv": canvas, "quiz.csv": canvasResponses, "answers.csv": moodleResponses,
		"swapped.csv": "ID,Username,w\n0071,0072,\n0072,0071,\n", "stripped.csv": "id,answer\n71,SJJ\n0072,SJJ\n", "others.csv": "id,w\nx,\n", "half.csv": "id,w\n0071,\n", "twice.csv": "id,w\n0071,\n0072,\n0072,\n",
	})
	const fill = "slide verify class --answers answers.csv -o out.csv --gradebook "
	expectSamples(t, []sample{
		{"slide verify class --answers quiz.csv", "", `quiz.csv:1: several columns could be meant: "701: .*--answer-column\nexit 2`},
		{"slide verify class --answers answers.csv --id-column nr", "", `no column "nr"; the columns are "Last name", .*exit 2`},
		{"slide verify board.txt --moves SJJ --points 2", "", "only with --answers.*exit 2"},
		{fill + "canvas.csv --column id", "", "cannot take scores.*exit 2"},
		{fill + "canvas.csv --column section", "", "cannot take scores.*exit 2"},
		{fill + "swapped.csv --column w", "", `could be meant: "ID", "Username".*--id-column.*exit 2`},
		{fill + "others.csv --column w", "", "no row has any of the ids.*exit 2"},
	})
	if _, err := os.Stat("out.csv"); err == nil {
		t.Error("a copy was written")
	}
	expectSamples(t, []sample{
		{fill + "twice.csv --column w --answers stripped.csv", "", "Wrote 0 scores.*dropped the zeros.*exit 2"},
		{fill + "half.csv --column w", "", "Wrote 1 score.*no row has the id 0072.*exit 2"},
		{fill + "twice.csv --column w", "", "Wrote 1 score.*twice.csv:4: the id 0072 is on line 3 too.*exit 2"},
	})
	if r := jumpgraph("", append(strings.Fields(fill+"canvas.csv --column"), "Week 4")...); !strings.Contains(r.errs, "give --points 2.5") {
		t.Errorf("%+v", r)
	}
}

func TestTheNamesInADownloadFindTheirRows(t *testing.T) {
	right := source(t, "river.py")
	const worksheet = "Identifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 81\",\"Ann Lee\",«|2.5»,2.50\n\"Participant 82\",\"Bo Ng\",«|0»,2.50\n"
	for _, c := range []struct{ gradebook, column, ann, bo, file string }{
		{canvasGradebook, "Week 4", "leeann_LATE_1001_71_a_1_2_.py", "ngbo_1002_72_river-1.py", "{}"},
		{worksheet, "Grade", "Ann Lee_81_assignsubmission_file_/river.py", "Bo Ng_82_assignsubmission_file/other.py", "{}/river.py"},
	} {
		before, after := beforeAndAfter(c.gradebook)
		inScratch(t, map[string]string{"export.csv": before, "class/" + c.ann: right, "class/" + c.bo: "", "class/leeann_1001_70_report.pdf": "", "class/Ann Lee_81_assignsubmission_onlinetext/a.html": ""})
		ok(t, "", "river judge --submissions class --max-size 2 --gradebook export.csv --points 2.5 -o upload.csv --column", c.column, "--", python(t), c.file)
		if got := string(testkit.Read(t, "upload.csv")); got != after {
			t.Errorf("got  %q\nwant %q", got, after)
		}
	}
}
