// Package plain takes a lesson line by line, with no drawing and no cursor
// movement, as a screen reader needs it.
package plain

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/ui/theme"
)

// Options say where a lesson is played.
type Options struct {
	In    io.Reader
	Out   io.Writer
	ASCII bool
	Warn  func(error) // is told if progress cannot be read or saved; it must not be nil
}

// reader plays one lesson.
type reader struct {
	Options
	lesson *session.Lesson
	theme  theme.Theme
	err    error // the first failure to write
}

// Run plays until the lesson ends, the input does, or the learner quits.
func Run(ctx context.Context, lesson *session.Lesson, options Options) error {
	r := &reader{Options: options, lesson: lesson, theme: theme.Theme{Options: theme.Options{ASCII: options.ASCII}}}
	if lesson.ProgressError != nil {
		r.Warn(lesson.ProgressError)
	}
	r.print(lesson.Deck().Title() + ". " + welcome + "\n")
	r.say(prose.Notice.Of(lesson.Greeting))
	r.report(r.readScreen(ctx))
	lines := bufio.NewScanner(options.In)
	for !lesson.IsFinished() {
		r.print("> ")
		if r.err != nil || ctx.Err() != nil {
			return cmp.Or(r.err, ctx.Err())
		}
		if !lines.Scan() || isQuit(lines.Text()) {
			r.print("\n")
			return cmp.Or(r.err, lines.Err())
		}
		r.report(r.obey(ctx, strings.TrimSpace(lines.Text())))
		if err := lesson.Bookmark.Save(); err != nil {
			r.Warn(err)
		}
	}
	r.print("That is the end of the lesson.\n")
	for _, missed := range lesson.Missed() {
		r.sayf("To review what you missed, run: snnlab lesson %s --plain", missed.Name)
	}
	return r.err
}

func isQuit(line string) bool {
	line = strings.TrimSpace(line)
	return strings.EqualFold(line, "quit") || strings.EqualFold(line, "q")
}

func (r *reader) print(text string) {
	if r.err == nil {
		_, r.err = io.WriteString(r.Out, r.theme.Text(text))
	}
}

// say reads lines out, apart from what only makes sense to the eye.
func (r *reader) say(lines ...prose.Line) {
	for _, line := range prose.Lines(lines).Without(prose.Legend) {
		if text := strings.TrimSpace(line.Text.Instructed(instruction).Spoken().String()); text != "" {
			r.print(text + "\n")
		}
	}
}

func (r *reader) sayf(format string, args ...any) { r.print(fmt.Sprintf(format, args...) + "\n") }

// report says why a command could not be carried out, if it could not.
func (r *reader) report(err error) {
	if err != nil {
		r.say(prose.Wrong.Of(prose.Message(err.Error())))
	}
}
