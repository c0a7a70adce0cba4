package tui

import (
	"context"
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// origin is where a table comes from.
type origin struct {
	read    func(context.Context, model.Kind) (*model.Source, error)
	unsaved bool // it is in no file
}

func pasted(text string) origin {
	return origin{unsaved: true, read: func(ctx context.Context, kind model.Kind) (*model.Source, error) {
		return table.Read(ctx, strings.NewReader(text), "pasted table", kind)
	}}
}

func inFile(path string) origin {
	return origin{read: func(ctx context.Context, kind model.Kind) (*model.Source, error) {
		return table.Open(ctx, path, kind)
	}}
}

// loader reads a table in the background and opens the walk on it, above
// whatever was open. If it fails, everything stays as it was.
type loader struct {
	origin
	kind    model.Kind
	job     *job
	working *model.Working // the job fills it in
}

func newLoader(from origin, kind model.Kind) *loader { return &loader{origin: from, kind: kind} }

func (l *loader) load(ctx context.Context) error {
	source, err := l.read(ctx, l.kind)
	if err == nil {
		l.working, err = model.New(source, source.DefaultSettings())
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
	w := startWalk(l.working, l.kind)
	if l.unsaved {
		w.forgetFile()
	}
	return tell("Read as " + l.working.Source.Reading() + ".").replacedBy(w)
}

func (l *loader) failed(err error) outcome {
	if source := Unfinished(err); source != nil {
		g := newGrid(source)
		g.isUnsaved = l.unsaved
		return outcome{}.replacedBy(g)
	}
	o := complain(err)
	o.close = true
	if errors.Is(err, table.ErrKindInDoubt) {
		o.ask = ask("--input", "Type distances, coordinates or weights to read it as that.", "", l.readAgain)
	}
	return o
}

func (l *loader) readAgain(kindName string) (outcome, error) {
	kind, err := choice.Find(kindName, model.Kinds)
	if err != nil {
		return outcome{}, err
	}
	return outcome{open: newLoader(l.origin, kind)}, nil
}

func (l *loader) View(d display) []string { return []string{"", "  " + l.job.view(d)} }

func (l *loader) Keys() []key.Binding { return []key.Binding{keys.Brief(keys.Back, "stop")} }
