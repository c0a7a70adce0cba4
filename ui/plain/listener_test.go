package plain_test

import (
	"io"
	"iter"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/session"
	"snnlab/ui/plain"
)

// listener takes a lesson in plain mode, one line at a time.
type listener struct {
	t      *testing.T
	lesson *session.Lesson
	heard  string // since the last line was typed
	all    string

	typed  *strings.Reader
	resume func() (struct{}, bool) // runs the lesson until it wants another line
}

// readFunc is an io.Reader.
type readFunc func([]byte) (int, error)

func (f readFunc) Read(p []byte) (int, error) { return f(p) }

func listen(t *testing.T, name string, screen int) *listener {
	t.Helper()
	return listenTo(t, open(t, name), screen, progress.In(t.TempDir()))
}

func open(t *testing.T, name string) course.Deck {
	t.Helper()
	deck, err := course.Open(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func listenTo(t *testing.T, deck course.Deck, screen int, store progress.Store) *listener {
	t.Helper()
	lesson, err := session.Open(t.Context(), deck, screen, store)
	if err != nil {
		t.Fatal(err)
	}
	l := &listener{t: t, lesson: lesson}
	resume, stop := iter.Pull(l.run)
	t.Cleanup(stop)
	l.resume = resume
	l.resume()
	return l
}

// run plays the lesson, and waits whenever it reads.
func (l *listener) run(wait func(struct{}) bool) {
	in := readFunc(func(p []byte) (int, error) {
		if !wait(struct{}{}) {
			return 0, io.EOF
		}
		return l.typed.Read(p)
	})
	options := plain.Options{In: in, Out: l, Warn: func(err error) { l.t.Error(err) }}
	if err := plain.Run(l.t.Context(), l.lesson, options); err != nil {
		l.t.Error(err)
	}
}

func (l *listener) Write(p []byte) (int, error) {
	l.heard += string(p)
	l.all += string(p)
	return len(p), nil
}

func (l *listener) types(line string) *listener {
	l.heard = ""
	l.typed = strings.NewReader(line + "\n")
	l.resume()
	return l
}

func (l *listener) hears(texts ...string) *listener {
	l.t.Helper()
	for _, text := range texts {
		if !strings.Contains(l.heard, text) {
			l.t.Fatalf("%q is not in:\n%s", text, l.heard)
		}
	}
	return l
}

func (l *listener) doesNotHear(text string) *listener {
	l.t.Helper()
	if strings.Contains(l.heard, text) {
		l.t.Fatalf("%q is in:\n%s", text, l.heard)
	}
	return l
}
