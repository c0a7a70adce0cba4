//go:build linux

package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// largeTable writes 27,000 cells of twelve separate types. The search is quickest on such a table,
// so all other work weighs the most beside it.
func largeTable(b *testing.B) string {
	const cells, components, types = 27_000, 50, 12
	random := rand.New(rand.NewPCG(19, 27))
	var centres [types][components]float64
	var text strings.Builder
	text.WriteString("cell")
	spread := func(d int) float64 { return 8 / math.Pow(float64(d+1), 0.7) }
	for d := range components {
		fmt.Fprintf(&text, ",PC_%d", d+1)
		for t := range types {
			centres[t][d] = random.NormFloat64() * spread(d)
		}
	}
	for i := range cells {
		fmt.Fprintf(&text, "\nc%d", i)
		for d, centre := range centres[min(random.IntN(types), random.IntN(types))] {
			fmt.Fprintf(&text, ",%.4f", centre+random.NormFloat64()*(0.8+spread(d)/6))
		}
	}
	path := filepath.Join(b.TempDir(), "cells.csv")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

var seuratsGraph = []string{"--preset", "seurat", "--algorithm", "louvain"}

func reportMemory(b *testing.B, ended *os.ProcessState) {
	b.ReportMetric(float64(ended.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MB")
}

// counter counts what is written to it.
type counter int

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}

// BenchmarkLargeCommands gives each command's CPU time as a multiple of that of export clusters. The two take turns.
func BenchmarkLargeCommands(b *testing.B) {
	table := largeTable(b)
	run := func(b *testing.B, line string, out *counter) (*os.ProcessState, time.Duration) {
		arguments := strings.Fields(line)
		for i, argument := range arguments {
			arguments[i] = strings.Replace(argument, "TABLE", table, 1)
		}
		cmd := exec.Command(program, append(arguments, seuratsGraph...)...)
		cmd.Stdout = out
		if err := cmd.Run(); cmd.ProcessState.ExitCode() > 1 { // 1 is a wrong answer
			b.Fatal(err)
		}
		return cmd.ProcessState, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	for _, line := range []string{
		"export clusters TABLE", "export clusters TABLE --metric manhattan",
		"explain TABLE", "explain TABLE --format json", "check TABLE m=1", "check TABLE edges=c1-c2",
	} {
		b.Run(line, func(b *testing.B) {
			var own, usual time.Duration
			for b.Loop() {
				var written counter
				_, base := run(b, "export clusters TABLE", new(counter))
				ended, taken := run(b, line, &written)
				own, usual = own+taken, usual+base
				reportMemory(b, ended)
				b.ReportMetric(float64(written)/1e3, "kB-written")
			}
			b.ReportMetric(own.Seconds()/usual.Seconds(), "times")
			b.ReportMetric(own.Seconds()/float64(b.N), "CPU-s")
		})
	}
}

func BenchmarkLargeWalk(b *testing.B) {
	table := largeTable(b)
	for name, use := range map[string]func(*terminal){
		"eight steps": func(term *terminal) {
			texts := []string{"N(c0)", "candidate", "shared", "whole matrix", "Σtot", "Level 1", "Range "}
			for step, text := range texts {
				term.send(fmt.Sprint(step + 2)).shows(text)
			}
			term.send("q")
		},
		"five values of k": func(term *terminal) {
			for k := range 5 {
				term.send("6K").shows(fmt.Sprintf("→ %d:", 20+k))
			}
			term.send("q")
		},
		"x and 100 arrows": func(term *terminal) {
			term.send("x")
			for range 100 {
				time.Sleep(30 * time.Millisecond) // a held key repeats about this fast
				term.send("\x1b[C")
			}
			term.send("\r6").shows("Σtot").send("q").shows("unsaved table").send("y")
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				term := open(b, program, append([]string{table}, seuratsGraph...)...).shows("d(")
				use(term)
				term.status()
				reportMemory(b, term.cmd.ProcessState)
			}
		})
	}
}
