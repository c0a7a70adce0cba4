package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"snnlab/lessons/homework"
)

func readHomework(tb testing.TB, path string) *homework.Homework {
	tb.Helper()
	file, err := os.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	h, err := homework.Read(file)
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

func BenchmarkSettingHomeworkFor600(b *testing.B) {
	for b.Loop() {
		succeed(b, "homework new --students 600 -o "+b.TempDir(), "")
	}
}

// Each student takes a quarter of their answers from a classmate, so those are wrong.
func BenchmarkMarkingHomeworkFor600(b *testing.B) {
	b.Chdir(b.TempDir())
	succeed(b, "homework new --students 600 --seed 1 -o set", "")
	students, random := readHomework(b, "set/homework.json").Students, rand.New(rand.NewPCG(1, 2))
	if err := os.Mkdir("in", 0o700); err != nil {
		b.Fatal(err)
	}
	for _, s := range students {
		var text strings.Builder
		for at, q := range s.Questions {
			if random.IntN(4) == 0 {
				q = students[random.IntN(len(students))].Questions[at]
			}
			fmt.Fprintf(&text, "%d. %s\n", q.Number, q.Expected)
		}
		if err := os.WriteFile("in/"+s.ID+".txt", []byte(text.String()), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		succeed(b, "homework mark set in -o "+b.TempDir(), "")
	}
}
