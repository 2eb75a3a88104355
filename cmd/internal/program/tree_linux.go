package program

import (
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of every descendant whose own parent ends.
func adoptOrphans() { unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// descendants reads the table of processes. proc(5) describes its fields.
func descendants() []descendant {
	const parentField, residentPagesField = 1, 21 // counted from the one after the name
	childrenOf := map[int][]descendant{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		status, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := strings.Fields(string(status[strings.LastIndex(string(status), ")")+1:]))
		if len(fields) <= residentPagesField { // It has just ended.
			continue
		}
		parent, _ := strconv.Atoi(fields[parentField])
		pages, _ := strconv.ParseInt(fields[residentPagesField], 10, 64)
		childrenOf[parent] = append(childrenOf[parent], descendant{id, pages * int64(os.Getpagesize())})
	}
	found := childrenOf[os.Getpid()]
	for i := 0; i < len(found); i++ {
		found = append(found, childrenOf[found[i].id]...)
		delete(childrenOf, found[i].id)
	}
	return found
}
