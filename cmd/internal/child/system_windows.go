package child

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

func inheritableStderr() (uintptr, error) {
	self, err := syscall.GetCurrentProcess()
	if err != nil {
		return 0, err
	}
	var handle syscall.Handle
	err = syscall.DuplicateHandle(self, syscall.Stderr, self, &handle, 0, true, syscall.DUPLICATE_SAME_ACCESS)
	return uintptr(handle), err
}

func handDown(command *exec.Cmd, handle uintptr) {
	command.SysProcAttr = &syscall.SysProcAttr{AdditionalInheritedHandles: []syscall.Handle{syscall.Handle(handle)}}
}

func keepToItself(handle uintptr) { syscall.CloseOnExec(syscall.Handle(handle)) }

// interrupt has nothing to do here, where Ctrl-C reaches every process of the console.
func interrupt(*os.Process) error { return nil }

func wasKilled(*os.ProcessState) bool { return false }

func exitCodeOf(state *os.ProcessState) int { return state.ExitCode() }

// limitBySystem makes an allocation fail at once. Where that cannot be arranged, the guard's own watch remains.
func limitBySystem(bytes uint64) {
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{ProcessMemoryLimit: uintptr(bytes)}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY
	windows.SetInformationJobObject(ownJob(), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
}

var ownJob = sync.OnceValue(func() windows.Handle {
	job, _ := windows.CreateJobObject(nil, nil)
	windows.AssignProcessToJobObject(job, windows.CurrentProcess())
	return job
})
