//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// protocol is how a terminal that shows images answers Bubble Tea, and how each image that it is sent starts.
type protocol struct{ name, answer, image string }

const sizeAndColour = "\x1b[6;20;10t\x1b]11;rgb:0000/0000/0000\x1b\\"

var protocols = []protocol{
	{"kitty", "\x1b_Gi=7577;OK\x1b\\\x1bP>|kitty(0.41.1)\x1b\\" + sizeAndColour + "\x1b[?62c", "a=T"},
	{"iterm2", "\x1bP>|iTerm2 3.5.11\x1b\\" + sizeAndColour + "\x1b[?62c", "\x1b]1337;File="},
	{"sixel", sizeAndColour + "\x1b[?62;4c", "\x1bP0;1q"},
}

// imageTerminal reads a program's output as it comes, and does not draw it.
type imageTerminal struct {
	testing.TB
	protocol
	pty    *os.File
	chunks chan chunk
}

type chunk struct {
	output []byte
	at     time.Time
}

func openImages(tb testing.TB, p protocol, arguments ...string) *imageTerminal {
	tb.Helper()
	cmd := exec.Command(program, arguments...)
	cmd.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "XDG_STATE_HOME=" + tb.TempDir()}
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		// These fail only where the test has already ended the program.
		_ = cmd.Process.Kill()
		_ = file.Close()
		_ = cmd.Wait()
	})
	t := &imageTerminal{TB: tb, protocol: p, pty: file, chunks: make(chan chunk, 1<<12)}
	go func() {
		defer close(t.chunks)
		buffer := make([]byte, 1<<16)
		for n, err := file.Read(buffer); err == nil; n, err = file.Read(buffer) {
			t.chunks <- chunk{bytes.Clone(buffer[:n]), time.Now()}
		}
	}()
	return t
}

func (t *imageTerminal) send(keys string) *imageTerminal {
	if _, err := t.pty.WriteString(keys); err != nil {
		t.Fatal(err)
	}
	return t
}

// until returns the output up to the point where all of the texts have come.
func (t *imageTerminal) until(texts ...string) (output string) {
	t.Helper()
	for _, text := range texts {
		for !strings.Contains(output, text) {
			select {
			case c, isOpen := <-t.chunks:
				if !isOpen {
					t.Fatalf("the program ended before %q came", text)
				}
				output += string(c.output)
			case <-time.After(time.Minute): // this only ends a test that has hung
				t.Fatalf("%q never came", text)
			}
		}
	}
	return output
}

// answered waits for the first frame, which must come with no answer, and then for the first image.
func (t *imageTerminal) answered() string {
	t.Helper()
	t.until("quit", "\x1b[c")
	return t.send(t.answer).until(t.image)
}

func TestEachProtocolGetsImagesAfterAFirstFrameOfText(t *testing.T) {
	for _, p := range protocols {
		t.Run(p.name, func(t *testing.T) {
			term := openImages(t, p, "six-point")
			term.answered()
			term.send("?").until("Shift+arrows")
			if output := term.send("q").until("\x1b[?1049l"); strings.Contains(output, p.image) {
				t.Error("an image was sent while the help was open")
			}
		})
	}
}

func TestKittyIsLeftWithNoImage(t *testing.T) {
	term := openImages(t, protocols[0], "five-cell")
	output := term.answered() + term.send("2").until(term.image) + term.send("q").until("\x1b[?1049l")
	if sent, deleted := strings.Count(output, term.image), strings.Count(output, "a=d"); sent != deleted {
		t.Errorf("%d images were sent, and %d deleted", sent, deleted)
	}
}

func TestTextPicturesAskTheTerminalNothing(t *testing.T) {
	for _, flag := range []string{"--pictures=text", "--ascii"} {
		term := openImages(t, protocols[0], "five-cell", flag)
		if output := term.until("(A)") + term.send("q").until("\x1b[?1049l"); strings.Contains(output, "\x1b_G") {
			t.Errorf("%s asked about images", flag)
		}
	}
}

// lastByte returns when the output ended, once there has been none for a while.
func (t *imageTerminal) lastByte(quiet time.Duration) (at time.Time) {
	at = time.Now()
	for {
		select {
		case c := <-t.chunks:
			at = c.at
		case <-time.After(quiet):
			return at
		}
	}
}

// BenchmarkKeyWithImages times a key until the last byte of its frame, through the built program.
func BenchmarkKeyWithImages(b *testing.B) {
	const down, up = "\x1b[B", "\x1b[A"
	for _, p := range protocols {
		for _, source := range []string{"five-cell", "six-point", "pbmc"} {
			for step := 1; step <= 8; step++ {
				keys := map[string][2]string{"cursor": {down, up}, "step": {fmt.Sprint(step%8 + 1), fmt.Sprint(step)}}
				if source != "pbmc" { // there, most of the time is Seurat's search
					keys["k"] = [2]string{"K", "k"}
				}
				for name, pair := range keys {
					b.Run(fmt.Sprintf("%s/%s/%s/%d", p.name, source, name, step), func(b *testing.B) {
						benchmarkKeyWithImages(b, openImages(b, p, source), step, pair)
					})
				}
			}
		}
	}
}

func benchmarkKeyWithImages(b *testing.B, term *imageTerminal, step int, keys [2]string) {
	b.Helper()
	term.answered()
	// These let any slow work end, so that only drawing is timed.
	for _, key := range []string{fmt.Sprint(step) + keys[0], keys[1]} {
		term.send(key).lastByte(120 * time.Millisecond)
	}
	var total time.Duration
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		total += term.send(keys[i%2]).lastByte(50 * time.Millisecond).Sub(start)
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/key")
	b.ReportMetric(0, "ns/op")
}
