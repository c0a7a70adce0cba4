package cli_test

import (
	"fmt"
	"os"
	"runtime"
	"testing"
)

func TestAFigureReadsItsPinnedClustersOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a pipe has no path here")
	}
	pipe, writer, err := os.Pipe() // as the shell's <(…) gives; it can be read only once
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = pipe.Close() }()
	_, _ = writer.WriteString("cell,cluster\nA,1\nB,1\nC,2\nD,2\nE,2\n")
	_ = writer.Close()
	succeed(t, fmt.Sprintf("export figure five-cell --pane compare --pin partition=/dev/fd/%d", pipe.Fd()), "")
}

func TestTheFlagsOfAFigureAreRefusedForOtherExports(t *testing.T) {
	fails(t, "export edges five-cell --step edges", "do not change export edges")
	fails(t, "export clusters five-cell --select 'cluster 1'", "do not change export clusters")
}
