package tui

import (
	"context"
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// origin is what is known of a table before it is read.
type origin struct {
	unsaved bool                               // it is in no file
	open    func(*model.Source) (*Walk, error) // starts its walk
}

func atFirstStep(source *model.Source) (*Walk, error) {
	w, err := model.New(source, source.DefaultSettings())
	return &Walk{View: explain.View{Working: w, Place: explain.Start(source)}, SaysReading: true}, err
}

// loader reads a table in the background and opens the walk on it, above
// whatever was open. If it fails, everything stays as it was.
type loader struct {
	origin
	read    func(context.Context) (*model.Source, error)
	options table.Options // those that read uses
	job     *job
	walk    *Walk // the job fills it in
}

func pasted(text string) *loader {
	read := func(ctx context.Context) (*model.Source, error) {
		return table.Read(ctx, strings.NewReader(text), "pasted table", table.Options{})
	}
	return &loader{origin: origin{unsaved: true, open: atFirstStep}, read: read}
}

func inFile(path string) *loader {
	read := func(ctx context.Context) (*model.Source, error) { return table.Open(ctx, path, table.Options{}) }
	return &loader{origin: origin{open: atFirstStep}, read: read}
}

func (l *loader) load(ctx context.Context) error {
	source, err := l.read(ctx)
	if err == nil {
		l.walk, err = l.open(source)
	}
	return err
}

// Update leaves a finished job waiting until the loader is on top,
// because only the top screen may close.
func (l *loader) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	switch msg := msg.(type) {
	case shownMsg:
		if l.job == nil {
			l.job = startJob(ctx, l.load)
		}
		return outcome{cmd: l.job.watch()}
	case tea.KeyPressMsg:
		if key.Matches(msg, keys.Back) {
			l.job.stop()
			return outcome{close: true}
		}
	}
	cmd, ended := l.job.update(msg)
	if !ended || d.covered {
		return outcome{cmd: cmd}
	}
	if l.job.err != nil {
		return l.failed(l.job.err)
	}
	w, first := l.walk.open(l.options, l.unsaved)
	return first.replacedBy(w)
}

func (l *loader) failed(err error) outcome {
	if source := Unfinished(err); source != nil {
		g := newGrid(source)
		g.isUnsaved = l.unsaved
		return outcome{}.replacedBy(g)
	}
	if q, isQuestion := errors.AsType[*table.Question](err); isQuestion {
		return outcome{}.replacedBy(l.askHowToRead(q))
	}
	if detailed, found := errors.AsType[table.Detailed](err); found && detailed.Details() != nil {
		return showScript(err, detailed.Details())
	}
	o := complain(err)
	o.close = true
	return o
}

// showScript shows the lines that export a file which cannot be read, and copies them.
func showScript(failure error, script []string) outcome {
	lines := prose.Lines{prose.Notice.Of(prose.Message(failure.Error()))}
	for _, line := range script {
		lines.Sayf("%s", model.Printable(line))
	}
	lines.Add(prose.Aside.Linef("\nThe lines are on your clipboard, if this terminal allows that."))
	copied := tea.SetClipboard(strings.TrimSpace(strings.Join(script, "\n")) + "\n")
	return outcome{cmd: copied}.replacedBy(newTextPage("Export the file first", lines))
}

func (l *loader) View(d display) frame { return frame{lines: []string{"", "  " + l.job.view(d)}} }

func (l *loader) Keys() []key.Binding { return []key.Binding{keys.Brief(keys.Back, "stop")} }
