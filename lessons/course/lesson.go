package course

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"snnlab/model"
	"snnlab/model/table"
)

// Entry describes a lesson without working it out.
type Entry struct {
	Name         string // what opens it
	Key          string // what its progress is kept under
	Title, About string
	Screens      int
	IsOptional   bool
	IsOwn        bool // it is on a Shelf
}

// Lesson is a Deck read from a lesson file.
type Lesson struct {
	Entry Entry
	Notes []string // for its author, on each table that could be read in another way

	mutex    sync.Mutex // of the compiler and the screens
	compiler *compiler
	files    []screenFile
	screens  []func() (*Screen, error) // as far as the scene has been followed; each is worked out once
}

// Title returns the lesson's title.
func (l *Lesson) Title() string { return l.Entry.Title }

// Len returns the number of screens.
func (l *Lesson) Len() int { return len(l.files) }

// Key returns what the lesson's progress is kept under.
func (l *Lesson) Key() string { return l.Entry.Key }

// Screen works out screen i if that is still to do, and starts on the next two in the background.
func (l *Lesson) Screen(ctx context.Context, i int) (*Screen, error) {
	ctx = context.WithoutCancel(ctx) // the result is kept, so it must not be half done
	screen, err := l.workOut(ctx, i)
	if i+1 < l.Len() {
		// With one thread, as in the web page, this screen must be drawn first.
		const headStart = 50 * time.Millisecond
		time.AfterFunc(headStart, func() {
			for next := i + 1; next < min(i+3, l.Len()); next++ {
				_, _ = l.workOut(ctx, next) // an error is kept, and given when that screen is asked for
			}
		})
	}
	return screen, err
}

// workOut follows the scene as far as screen i, and works out the facts of that screen alone.
func (l *Lesson) workOut(ctx context.Context, i int) (*Screen, error) {
	l.mutex.Lock()
	for len(l.screens) <= i {
		finish, err := l.compiler.screen(ctx, l.files[len(l.screens)])
		l.screens = append(l.screens, sync.OnceValues(func() (*Screen, error) {
			if finish == nil {
				return nil, err
			}
			return finish(ctx)
		}))
	}
	screen := l.screens[i]
	l.mutex.Unlock()
	return screen()
}

// Record does nothing: a lesson takes the same path whatever the answers.
func (*Lesson) Record(int, bool) {}

func describe(name string, file lessonFile) Entry {
	return Entry{
		Name:       name,
		Key:        name,
		Title:      model.Printable(file.Title.text),
		About:      model.Printable(file.About.text),
		Screens:    len(file.Screens),
		IsOptional: file.Optional,
	}
}

// Open works out a lesson file, and reports any mistake in it with its line. The screens of a built-in lesson are
// worked out only when they are needed.
func Open(ctx context.Context, name string) (*Lesson, error) { return open(ctx, name, nil) }

func open(ctx context.Context, name string, found *flaws) (*Lesson, error) {
	lessons, err := builtInLessons()
	if err != nil {
		return nil, err
	}
	var names []string
	for _, lesson := range lessons {
		if lesson.name == name {
			folder, _ := fs.Sub(builtIn, "lessons") // it fails only for a name that is no path
			// Its tests have found any mistake, so its first screen need not wait for its last.
			return compile(ctx, lessonSource{name, lesson.data, folder, found == nil}, found)
		}
		names = append(names, lesson.name)
	}
	var lesson *Lesson
	err = withFile(name, func(from lessonSource) (err error) {
		lesson, err = compile(ctx, from, found)
		return err
	})
	// A web page has no files at all.
	if errors.Is(err, errNoFile) || errors.Is(err, errors.ErrUnsupported) {
		return nil, fmt.Errorf("there is no lesson or file named %q; the lessons are %s",
			name, strings.Join(names, ", "))
	}
	if err != nil {
		return nil, err
	}
	path, err := filepath.Abs(name)
	lesson.Entry.Key = fileKey(path)
	return lesson, err
}

// fileKey returns the key for the progress of a lesson that is not built in.
func fileKey(identity string) string {
	return fmt.Sprintf("file-%.8x", sha256.Sum256([]byte(identity)))
}

var errNoFile = errors.New("there is no such file")

// withFile reads a lesson file, and keeps its folder open while use runs.
func withFile(path string, use func(lessonSource) error) error {
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = errNoFile
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// A Root refuses .. and symbolic links that lead out of the folder.
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	return use(lessonSource{name: path, data: data, folder: folder.FS()})
}

// first returns the first of some joined errors.
func first(err error) error {
	if joined, isJoined := err.(interface{ Unwrap() []error }); isJoined {
		return first(joined.Unwrap()[0])
	}
	return err
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readText(file)
}

func readText(r io.Reader) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: maxFileBytes}
	text, err := table.ReadText(limited, "")
	if limited.N == 0 {
		return nil, fmt.Errorf("it is past the limit of %d MB for a lesson; "+
			"keep a large table in a file beside it", maxFileBytes>>20)
	}
	return []byte(text), err
}

// lessonSource is a lesson's file, and how to work it out.
type lessonSource struct {
	name     string
	data     []byte
	folder   fs.FS
	isTested bool // it is known to have no mistake
}

func compile(ctx context.Context, from lessonSource, found *flaws) (*Lesson, error) {
	named := func(err error) error { return fmt.Errorf("%s: %w", from.name, first(err)) }
	file, err := parse(from.data, found)
	if err != nil {
		return nil, named(err)
	}
	found.checkYAML(from.data)
	c := &compiler{folder: from.folder, format: file.Format, found: found}
	c.known, err = knownAfter(file.After)
	if err := found.take(errors.Join(err, c.openTable(ctx, file.Table))); err != nil {
		return nil, named(err)
	}
	l := &Lesson{Entry: describe(from.name, file), compiler: c, files: file.Screens}
	if from.isTested {
		return l, nil
	}
	for i := range file.Screens {
		_, err := l.workOut(ctx, i)
		if err := cmp.Or(ctx.Err(), found.take(err)); err != nil {
			return nil, named(err)
		}
	}
	l.Notes = c.notes
	return l, nil
}
