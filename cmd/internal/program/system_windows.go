package program

import (
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var folderVariables = []string{"USERPROFILE", "TEMP", "TMP"}

// detach keeps Ctrl-C from a process.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func becomeSupervisor() {}

// descendants is not needed here, where a job enforces the limits.
func descendants() []descendant { return nil }

// contain puts a process into a job, which also gets all that it starts. It returns the function that ends them.
func contain(process *os.Process) (endAll func()) {
	job, _ := windows.CreateJobObject(nil, nil)
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: mostMemory}
	limits.BasicLimitInformation.ActiveProcessLimit = mostProcesses
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
	windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	process.WithHandle(func(handle uintptr) { windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return func() {
		process.Kill()
		windows.CloseHandle(job)
	}
}
