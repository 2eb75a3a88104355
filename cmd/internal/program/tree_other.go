//go:build unix && !linux

package program

// These systems cannot follow a process that leaves its group.

func adoptOrphans() {}

func descendants() []descendant { return nil }
