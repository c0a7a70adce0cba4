package course

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"
)

// Packed is a lesson file together with the tables that it reads, so that it needs no disk.
type Packed struct {
	Name   string            `json:"name"`
	Text   string            `json:"text"`
	Tables map[string][]byte `json:"tables,omitempty"`
}

var listOfScreens = regexp.MustCompile(`(?m)^screens:`)

// IsLesson tells a lesson file from a table, by its name or else by its text.
func IsLesson(name string, data []byte) bool {
	ending := strings.ToLower(filepath.Ext(name))
	isSmall := len(data) <= maxFileBytes
	return ending == ".yaml" || ending == ".yml" || isSmall && listOfScreens.Match(data)
}

// Pack checks the lesson file at a path, and gathers its tables. Its name is that of the file, without the ending.
func Pack(ctx context.Context, path string) (Packed, error) {
	packed := Packed{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Tables: map[string][]byte{}}
	err := withFile(path, func(from lessonSource) error {
		packed.Text, from.folder = string(from.data), gathering{from.folder, packed.Tables}
		_, err := compile(ctx, from, nil)
		return err
	})
	return packed, err
}

// gathering is a folder that keeps a copy of each file that is opened.
type gathering struct {
	fs.FS
	copies map[string][]byte
}

func (g gathering) Open(name string) (fs.File, error) {
	data, err := fs.ReadFile(g.FS, name)
	if err != nil {
		return nil, err
	}
	g.copies[name] = data
	return g.FS.Open(name)
}

// Unpack works out a lesson file that is already in memory, beside some other files. It reports any mistake.
func Unpack(ctx context.Context, name string, data []byte, beside map[string][]byte) (*Lesson, error) {
	text, err := readText(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return Packed{Name: name, Text: string(text), Tables: beside}.open(ctx, false)
}

func (p Packed) open(ctx context.Context, isTested bool) (*Lesson, error) {
	folder := fstest.MapFS{}
	for name, data := range p.Tables {
		folder[name] = &fstest.MapFile{Data: data}
	}
	lesson, err := compile(ctx, lessonSource{p.Name, []byte(p.Text), folder, isTested}, nil)
	if err != nil {
		return nil, err
	}
	lesson.Entry.Key = packedKey(lesson.Entry)
	return lesson, nil
}

// packedKey keeps a lesson's progress when its author corrects it, and apart from another class's lesson of that name.
func packedKey(e Entry) string { return fileKey(e.Name + "\n" + e.Title) }

// Shelf is an instructor's own lessons, which Pack has checked. They are offered beside the built-in ones.
type Shelf []Packed

// Open opens the lesson of that name, or else does what the function Open does.
func (s Shelf) Open(ctx context.Context, name string) (*Lesson, error) {
	for _, p := range s {
		if p.Name == name {
			return p.open(ctx, true)
		}
	}
	return Open(ctx, name)
}

// List returns the shelf's lessons, and then the built-in ones.
func (s Shelf) List() (entries []Entry, err error) {
	for _, p := range s {
		file, err := parse([]byte(p.Text), nil)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		entry := describe(p.Name, file)
		entry.Key, entry.IsOwn, entry.IsOptional = packedKey(entry), true, false
		entries = append(entries, entry)
	}
	builtIn, err := List()
	return append(entries, builtIn...), err
}
