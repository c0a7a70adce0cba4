package progress

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"snnlab/model/disk"
)

// Files is where a Store keeps its files. A missing file gives fs.ErrNotExist.
type Files interface {
	Has(path string) bool
	Read(path string) ([]byte, error)
	// Write puts a whole file in place, and makes its folder if need be.
	Write(path string, write func(io.Writer) error) error
	Remove(path string) error
	// List returns the paths in a folder, in order. A folder that cannot be read has none.
	List(folder string) []string
}

type onDisk struct{}

func (onDisk) Has(path string) bool             { return disk.IsTaken(path) }
func (onDisk) Read(path string) ([]byte, error) { return os.ReadFile(path) }
func (onDisk) Remove(path string) error         { return os.Remove(path) }

func (onDisk) Write(path string, write func(io.Writer) error) error {
	const ownerOnly = 0o700
	if err := os.MkdirAll(filepath.Dir(path), ownerOnly); err != nil {
		return err
	}
	return disk.Write(path, true, write)
}

func (onDisk) List(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		paths = append(paths, filepath.Join(folder, entry.Name()))
	}
	return paths
}

// Memory is Files for a web page, which copies each change to the browser's storage.
type Memory struct {
	// Changed is told of each Write and Remove. The text of a removed file is nil.
	Changed func(path string, text *string)

	mutex sync.Mutex
	texts map[string]string
}

// Set takes a file from the browser's storage, or for nil forgets it. Changed is not told.
func (m *Memory) Set(path string, text *string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.texts == nil {
		m.texts = map[string]string{}
	}
	if text == nil {
		delete(m.texts, path)
	} else {
		m.texts[path] = *text
	}
}

// Has reports whether a file exists.
func (m *Memory) Has(path string) bool {
	_, err := m.Read(path)
	return err == nil
}

// Read returns a file.
func (m *Memory) Read(path string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	text, exists := m.texts[path]
	if !exists {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return []byte(text), nil
}

// Write puts a whole file in place.
func (m *Memory) Write(path string, write func(io.Writer) error) error {
	var buffer bytes.Buffer
	if err := write(&buffer); err != nil {
		return err
	}
	text := buffer.String()
	m.Set(path, &text)
	m.Changed(path, &text)
	return nil
}

// Remove forgets a file.
func (m *Memory) Remove(path string) error {
	m.Set(path, nil)
	m.Changed(path, nil)
	return nil
}

// List returns the paths in a folder, in order.
func (m *Memory) List(folder string) []string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	isElsewhere := func(path string) bool { return filepath.Dir(path) != folder }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.texts)), isElsewhere)
}
