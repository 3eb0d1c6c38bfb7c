package warm

import "os/exec"

// Supports is false on Windows, so no process is started there.

func isolate(*exec.Cmd) {}

func residentBytes(int) int64 { return 0 }
