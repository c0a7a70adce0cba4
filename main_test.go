//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"snnlab/model/disk"

	"charm.land/cvt"
	"github.com/creack/pty"
)

// program is the real binary, built once.
var program string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "snnlab")
	if err != nil {
		panic(err)
	}
	program = filepath.Join(folder, "snnlab")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		panic(string(out))
	}
	status := m.Run()
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

// terminal runs a command in a pseudo-terminal, and keeps its screen.
type terminal struct {
	testing.TB
	cmd   *exec.Cmd
	pty   *os.File
	state string

	sync.Mutex
	screen  *cvt.Emulator
	changed chan struct{}
}

func open(tb testing.TB, name string, arguments ...string) *terminal {
	tb.Helper()
	const columns, rows = 80, 24
	t := &terminal{
		TB:      tb,
		cmd:     exec.Command(name, arguments...),
		state:   tb.TempDir(),
		screen:  cvt.NewEmulator(columns, rows),
		changed: make(chan struct{}, 1),
	}
	t.cmd.Env = []string{
		"TERM=xterm-256color",
		"XDG_STATE_HOME=" + t.state,
		"HOME=" + t.state,
		"PS1=ready> ",
		"PATH=" + filepath.Dir(program) + ":" + os.Getenv("PATH"),
	}
	var err error
	t.pty, err = pty.StartWithSize(t.cmd, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		// These fail only where the test has already ended the program or closed its terminal.
		_ = t.cmd.Process.Kill()
		_ = t.pty.Close()
		_ = t.cmd.Wait() // it may be writing a rescue file into the folder that is removed next
	})
	// The terminal's replies are thrown away, so the program must not wait for any.
	go func() { _, _ = io.Copy(io.Discard, t.screen) }()
	go func() { _, _ = io.Copy(t, t.pty) }()
	return t
}

func (t *terminal) Write(output []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	select {
	case t.changed <- struct{}{}:
	default:
	}
	return t.screen.Write(output)
}

func (t *terminal) send(keys string) *terminal {
	if _, err := t.pty.WriteString(keys); err != nil {
		t.Fatal(err)
	}
	return t
}

// await waits for a text. The deadline only ends a test that has hung.
func (t *terminal) await(text string, isFullScreen bool) *terminal {
	t.Helper()
	deadline := time.After(time.Minute)
	for {
		t.Lock()
		screen := t.screen.String()
		isAlternate := t.screen.IsAltScreen()
		t.Unlock()
		if strings.Contains(screen, text) && isAlternate == isFullScreen {
			return t
		}
		select {
		case <-t.changed:
		case <-deadline:
			t.Fatalf("%q never came:\n%s", text, screen)
		}
	}
}

func (t *terminal) shows(text string) *terminal {
	t.Helper()
	return t.await(text, true)
}

func (t *terminal) status() int {
	t.Helper()
	err := t.cmd.Wait()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		t.Fatal(err)
	}
	return 0
}

func (t *terminal) signal(signal os.Signal) {
	t.Helper()
	// The program may have ended by itself, as it does when its terminal closes.
	if err := t.cmd.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		t.Fatal(err)
	}
}

func TestTheWalkThroughATerminal(t *testing.T) {
	term := open(t, program, "five-cell").shows("d(A,B) = 1")
	term.send("\x1b[6~ \x1b[Cs").shows("removed B–C and C–E").send("u6").shows("Q = 7/32").send("q").await("", false)
	if status := term.status(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestATableFromAPipeStillTakesKeys(t *testing.T) {
	term := open(t, "sh", "-c", `printf 'A-B\nB-C\n' | snnlab -`).shows("w(A,B) = 1").send("6").shows("m = 1 + 1 = 2")
	if status := term.send("q").shows("Quit and lose").send("y").status(); status != 0 {
		t.Errorf("it ended with status %d", status)
	}
}

func TestAnAnsweredQuestionKeepsTheOtherFlags(t *testing.T) {
	shell := open(t, "sh", "-c", `printf '1 2\n1 3\n2 3\n3 4\n' | snnlab - --step modularity`).
		shows("Each row is an edge").send("2").shows("[6 Modularity]").shows("Read as 4 cells")
	// It must end by itself, or it would outlive the shell and write its rescue file after the test.
	if status := shell.send("q").shows("unsaved table").send("y").status(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestCtrlCEndsTheWalkAsAnInterrupt(t *testing.T) {
	if status := open(t, program, "five-cell").shows("d(A,B) = 1").send("\x03").status(); status != 130 {
		t.Errorf("status %d", status)
	}
}

func TestNoEndLosesAnUnsavedTable(t *testing.T) {
	for name, end := range map[string]func(*terminal){
		"Ctrl-C": func(term *terminal) { term.send("\x03").await("unsaved table is kept", false) },
		"a kill": func(term *terminal) {
			term.signal(syscall.SIGTERM)
			term.await("unsaved table is kept", false)
		},
		"a kill with no warning": func(term *terminal) {
			for range 500 { // the file is written in the background
				kept, _ := filepath.Glob(filepath.Join(term.state, "snnlab", "unsaved", "*"))
				if len(kept) == 1 && disk.IsTaken(kept[0]) {
					break
				}
				time.Sleep(10 * time.Millisecond)
			}
			term.signal(syscall.SIGKILL)
		},
		"a closed window": func(term *terminal) {
			if err := term.pty.Close(); err != nil {
				term.Fatal(err)
			}
			term.signal(syscall.SIGHUP)
		},
	} {
		t.Run(name, func(t *testing.T) {
			term := open(t, program, "five-cell").shows("d(A,B) = 1").send("e9\r").shows("d(A,B) = 9")
			end(term)
			term.status()
			kept, err := filepath.Glob(filepath.Join(term.state, "snnlab", "unsaved", "*"))
			if err != nil || len(kept) != 1 {
				t.Fatalf("kept %v, %v", kept, err)
			}
			if err := exec.Command(program, "check", kept[0], "d(A,B) = 9").Run(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAHalfTypedTableOpensInTheEditor(t *testing.T) {
	path := filepath.Join(t.TempDir(), "half.csv")
	if err := os.WriteFile(path, []byte("distances,A,B,C\nA,0,1,2\nB,1,0,NaN\nC,2,NaN,0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	open(t, program, path).shows("d(B,C) =").send("3\r").shows("The table is complete")
}

func TestCtrlZSuspendsAndResumes(t *testing.T) {
	term := open(t, "bash", "--norc", "-i").await("ready>", false)
	term.send("snnlab six-point\n").shows("d(1,2)").send("6").shows("Q = 12/25")
	term.send("\x1a").await("Stopped", false).send("fg\n").shows("Q = 12/25").send("7").shows("1 joins {2}")
}

func TestCtrlCStopsACommandThatWaitsForInput(t *testing.T) {
	term := open(t, program, "lesson", "ties", "--plain").await("Screen 1 of", false).send("\x03")
	const interrupted = 128 + int(syscall.SIGINT)
	if status := term.status(); status != interrupted {
		t.Errorf("status %d", status)
	}
}

func BenchmarkFirstFrame(b *testing.B) {
	starts := [][]string{
		{}, {"five-cell"}, {"lesson", "six-point"}, {"lesson", "why"}, {"lesson", "real-cells"}, {"pbmc"},
	}
	for _, arguments := range starts {
		b.Run(fmt.Sprint(arguments), func(b *testing.B) {
			for b.Loop() {
				term := open(b, program, arguments...).shows("q quit")
				b.StopTimer()
				term.send("q").status()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkKeyThroughATerminal includes Bubble Tea's renderer and the emulator.
func BenchmarkKeyThroughATerminal(b *testing.B) {
	keys := [2]string{"K", "k"}
	changes := map[string][2]string{"six-point": {"k 2 → 3", "k 3 → 2"}, "pbmc": {"k.param 21", "k.param 20"}}
	for source, shown := range changes {
		b.Run(source, func(b *testing.B) {
			term := open(b, program, source, "--step", "modularity").shows("Σtot")
			for i := 0; b.Loop(); i++ {
				b.StopTimer()
				time.Sleep(30 * time.Millisecond) // a held key repeats about this fast
				b.StartTimer()
				term.send(keys[i%2]).shows(shown[i%2])
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	const table = "cell,x,y\nA,1,2\nB,2,7\nC,3,3\nD,5,1\nE,6,6\nF,8,2\nG,9,8\nH,12,4\nI,13,9\nJ,15,1\n"
	for b.Loop() {
		cmd := exec.Command(program, "check", "-", "--preset", "seurat", "-k", "3",
			"N(C) = A,B,J", "w(A,B) = 0.9", "Q = 0.9", "best = ABC|DEF|GHIJ")
		cmd.Stdin = strings.NewReader(table)
		out, err := cmd.Output() // wrong answers give an error status, so only the text tells
		if !strings.Contains(string(out), "0 of 4 right") {
			b.Fatal(string(out), err)
		}
	}
}
