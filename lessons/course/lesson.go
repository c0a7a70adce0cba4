package course

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snnlab/model"
	"snnlab/model/table"
)

//go:embed lessons/*.yaml
var builtIn embed.FS

// Entry describes a lesson without working it out.
type Entry struct {
	Name         string // what opens it
	Key          string // what its progress is kept under
	Title, About string
	Screens      int
}

// Lesson is a Deck read from a lesson file.
type Lesson struct {
	Entry   Entry
	screens []*Screen
}

// Title returns the lesson's title.
func (l *Lesson) Title() string { return l.Entry.Title }

// Len returns the number of screens.
func (l *Lesson) Len() int { return len(l.screens) }

// Screen returns screen i.
func (l *Lesson) Screen(i int) *Screen { return l.screens[i] }

// Record does nothing: a lesson takes the same path whatever the answers.
func (*Lesson) Record(int, bool) {}

// builtInFiles returns each built-in lesson's name and text, in the course's order.
func builtInFiles(yield func(name string, data []byte) bool) {
	paths, _ := fs.Glob(builtIn, "lessons/*.yaml") // the pattern is valid
	for _, path := range paths {
		_, name, _ := strings.Cut(strings.TrimSuffix(path, ".yaml"), "-")
		if data, _ := builtIn.ReadFile(path); !yield(name, data) {
			return
		}
	}
}

func describe(name string, file lessonFile) Entry {
	return Entry{name, name, model.Printable(file.Title.text), model.Printable(file.About.text), len(file.Screens)}
}

// List returns the built-in lessons.
func List() (entries []Entry) {
	for name, data := range builtInFiles {
		file, _ := parse(data) // a test opens every one of them
		entries = append(entries, describe(name, file))
	}
	return entries
}

// Open works out a built-in lesson or a lesson file, and reports any mistake in
// it with its line.
func Open(ctx context.Context, name string) (*Lesson, error) {
	var names []string
	for builtInName, data := range builtInFiles {
		if builtInName == name {
			return compile(ctx, name, data, embed.FS{})
		}
		names = append(names, builtInName)
	}
	data, err := readFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no lesson or file named %q; the lessons are %s", name, strings.Join(names, ", "))
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	// A Root refuses .. and symbolic links that lead out of the folder.
	folder, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	lesson, err := compile(ctx, name, data, folder.FS())
	if err != nil {
		return nil, err
	}
	path, err := filepath.Abs(name)
	lesson.Entry.Key = fmt.Sprintf("file-%.8x", sha256.Sum256([]byte(path)))
	return lesson, err
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	limited := &io.LimitedReader{R: file, N: maxFileBytes}
	text, err := table.ReadText(limited)
	if limited.N == 0 {
		return nil, fmt.Errorf("it is past the limit of %d MB for a lesson; keep a large table in a file beside it", maxFileBytes>>20)
	}
	return []byte(text), err
}

func compile(ctx context.Context, name string, data []byte, folder fs.FS) (lesson *Lesson, err error) {
	defer func() {
		if err != nil {
			lesson, err = nil, fmt.Errorf("%s: %w", name, err)
		}
	}()
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	c := &compiler{ctx: ctx, folder: folder}
	if err := c.openTable(file.Table); err != nil {
		return nil, err
	}
	lesson = &Lesson{Entry: describe(name, file)}
	for _, screenFile := range file.Screens {
		screen, err := c.screen(screenFile)
		if err != nil {
			return nil, err
		}
		lesson.screens = append(lesson.screens, screen)
	}
	return lesson, nil
}
