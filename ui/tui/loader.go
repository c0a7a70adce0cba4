package tui

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/parallel"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// origin is what is known of a table before it is read.
type origin struct {
	unsaved bool                               // it is in no file
	open    func(*model.Source) (*Walk, error) // starts its walk
}

// loader reads a table or a lesson in the background and opens it, above
// whatever was open. If it fails, everything stays as it was.
type loader struct {
	origin
	prepare  func(context.Context) (outcome, error)
	opened   func(screen)  // if not nil, it is told of the screen that takes the loader's place
	patience time.Duration // how long it may wait for the job before it shows itself
	job      *job
	ready    outcome // the job fills it in
}

// loading returns the loader of a table. The options are those that read uses.
func (from origin) loading(read func(context.Context) (*model.Source, error), options table.Options) *loader {
	return &loader{origin: from, prepare: func(ctx context.Context) (outcome, error) {
		source, err := read(ctx)
		if err != nil {
			return outcome{}, err
		}
		start, err := from.open(source)
		if err != nil {
			return outcome{}, err
		}
		w, first := start.open(options, from.unsaved)
		first.open = w
		return first, nil
	}}
}

func loadingLesson(store progress.Store, open func(context.Context) (*course.Lesson, error)) *loader {
	return &loader{prepare: func(ctx context.Context) (outcome, error) {
		deck, err := open(ctx)
		if err != nil {
			return outcome{}, errors.New(err.Error()) // a lesson's table cannot be asked about or typed further
		}
		return openDeck(ctx, deck, 0, store), nil
	}}
}

// loadingScreen returns the loader of one screen of a deck. A late screen can take seconds to work out.
func loadingScreen(open func(context.Context) outcome) *loader {
	return &loader{patience: 150 * time.Millisecond, prepare: func(ctx context.Context) (outcome, error) {
		parallel.Announce(ctx, "opening the lesson")
		return open(ctx), nil
	}}
}

// File is a file that was dropped on the web page or chosen there.
type File struct {
	Name string
	Data []byte
}

func (f File) loader(unsaved bool) *loader {
	read := func(ctx context.Context) (*model.Source, error) {
		return table.Read(ctx, bytes.NewReader(f.Data), f.Name, table.Options{})
	}
	return origin{unsaved: unsaved, open: atFirstStep}.loading(read, table.Options{})
}

// lessonLoader opens a file as a lesson, which may read the others.
func (f File) lessonLoader(store progress.Store, others ...File) *loader {
	beside := map[string][]byte{}
	for _, other := range others {
		beside[other.Name] = other.Data
	}
	return loadingLesson(store, func(ctx context.Context) (*course.Lesson, error) {
		return course.Unpack(ctx, f.Name, f.Data, beside)
	})
}

func pasted(text string, store progress.Store) *loader {
	if data := []byte(text); course.IsLesson("", data) {
		return File{"pasted lesson", data}.lessonLoader(store)
	}
	return File{"pasted table", []byte(text)}.loader(true)
}

func inFile(path string, store progress.Store) *loader {
	if course.IsLesson(path, nil) {
		return loadingLesson(store, func(ctx context.Context) (*course.Lesson, error) { return course.Open(ctx, path) })
	}
	read := func(ctx context.Context) (*model.Source, error) { return table.Open(ctx, path, table.Options{}) }
	return origin{open: atFirstStep}.loading(read, table.Options{})
}

func (l *loader) load(ctx context.Context) (err error) {
	l.ready, err = l.prepare(ctx)
	return err
}

// Update leaves a finished job waiting until the loader is on top,
// because only the top screen may close.
func (l *loader) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	if isPress(msg, keys.Back) {
		return outcome{close: true}
	}
	if _, isShown := msg.(shownMsg); isShown {
		if l.job == nil {
			l.job = startJob(ctx, l.load)
		}
		if l.patience > 0 && l.job.endsWithin(l.patience) {
			return l.finish(d)
		}
		return outcome{cmd: l.job.watch()}
	}
	cmd, ended := l.job.update(msg)
	if !ended || d.covered {
		return outcome{cmd: cmd}
	}
	return l.finish(d)
}

// finish closes the loader, and opens what its job has led to.
func (l *loader) finish(d display) outcome {
	o := l.ready
	o.close = true
	if l.job.err != nil {
		o = l.failed(l.job.err, d)
	}
	if l.opened != nil && isUnsaved(o.open) {
		l.opened(o.open)
	}
	return o
}

func (l *loader) failed(err error, d display) outcome {
	if source := Unfinished(err); source != nil {
		g := newGrid(source)
		g.isUnsaved = l.unsaved
		return outcome{}.replacedBy(g)
	}
	if q, isQuestion := errors.AsType[*table.Question](err); isQuestion {
		return outcome{}.replacedBy(l.askHowToRead(q))
	}
	if detailed, found := errors.AsType[table.Detailed](err); found && detailed.Details() != nil {
		return showScript(d, err, detailed.Details())
	}
	o := complain(err)
	o.close = true
	return o
}

// showScript shows the lines that export a file which cannot be read, and copies them.
func showScript(d display, failure error, script []string) outcome {
	lines := prose.Lines{prose.Notice.Of(prose.Message(failure.Error()))}
	for _, line := range script {
		lines.Sayf("%s", model.Printable(line))
	}
	lines.Add(prose.Aside.Linef("\nThe lines are on your clipboard, unless copying is blocked here."))
	copied := d.host.copy(strings.TrimSpace(strings.Join(script, "\n")) + "\n")
	return outcome{cmd: copied}.replacedBy(newTextPage("Export the file first", lines))
}

func (l *loader) stopWork() { l.job.stop() }

func (l *loader) View(d display) frame { return frame{lines: []string{"", "  " + l.job.view(d)}} }

func (l *loader) Keys() []keys.Offer { return []keys.Offer{keys.Offering("stop", keys.Back)} }
