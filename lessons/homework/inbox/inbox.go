// Package inbox gathers what a class has handed in, from files, folders and zip archives. It unpacks nothing to disk.
package inbox

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/table"
)

// Limits on what is handed in.
const (
	MaxArchiveBytes = 500 << 20 // unpacked, with the archives inside it
	MaxFiles        = 20_000
	maxTableBytes   = 20 << 20
	maxTextBytes    = 200 << 10
	maxDepth        = 3 // of archives inside archives
)

// Document is one file. It has a text, or a table's rows, or an error.
type Document struct {
	Place   string // where it is, for the instructor
	Path    string // its name and those of the folders and archives around it, with slashes
	Text    string
	Records []table.Record
	Err     error
}

var (
	errTooLarge = fmt.Errorf("it is past the limit of %d MB unpacked; take out the photos and other large files",
		MaxArchiveBytes>>20)
	errTooManyFiles = fmt.Errorf("it is past the limit of %d files; give only the students' files", MaxFiles)
)

type gatherer struct {
	documents []Document
	unpacked  uint64 // bytes of the present archive
	seen      map[string]bool
}

func realPath(path string) (string, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(whole)
}

// Gather reads every file at the paths, apart from the files and folders to skip. A file that cannot be read is
// still listed, with its error.
func Gather(ctx context.Context, paths, skipped []string) ([]Document, error) {
	g := gatherer{seen: map[string]bool{}}
	for _, path := range skipped {
		if whole, err := realPath(path); err == nil {
			g.seen[whole] = true
		}
	}
	for _, root := range paths {
		whole, err := realPath(root)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no file or folder %s; check the path", root)
		}
		if err == nil {
			err = filepath.WalkDir(whole, func(file string, entry fs.DirEntry, err error) error {
				if err == nil && entry.IsDir() && g.seen[file] {
					return fs.SkipDir
				}
				inside, _ := filepath.Rel(whole, file) // it is under that folder
				d := Document{
					Place: filepath.Join(root, inside),
					Path:  path.Join(filepath.Base(root), filepath.ToSlash(inside)),
				}
				return errors.Join(ctx.Err(), g.visit(d, file, entry, err))
			})
		}
		if err != nil {
			return nil, err
		}
	}
	return g.documents, nil
}

// isClutter recognizes what systems and programs leave beside people's files.
func isClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return slices.Contains([]string{"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"}, part) ||
			strings.HasPrefix(part, "._") || strings.HasPrefix(part, "~$") || strings.HasPrefix(part, ".~lock")
	})
}

func (g *gatherer) visit(d Document, file string, entry fs.DirEntry, failure error) error {
	if failure == nil && entry.IsDir() || isClutter(d.Path) || g.seen[file] {
		return nil
	}
	g.seen[file], g.unpacked = true, 0
	if failure == nil && !entry.Type().IsRegular() {
		failure = errors.New("it is a link or a device, not a file; put the file itself there")
	}
	var opened *os.File
	if failure == nil {
		opened, failure = os.Open(file)
	}
	if failure != nil {
		return g.add(d.failed(failure))
	}
	defer func() { _ = opened.Close() }()
	if d.ending() != ".zip" {
		return g.add(d.read(opened))
	}
	size, err := opened.Seek(0, io.SeekEnd)
	if err == nil {
		err = g.addArchive(d, opened, size, 1)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", d.Place, err)
	}
	return nil
}

func (g *gatherer) add(d Document) error {
	d.Place = model.Printable(d.Place)
	g.documents = append(g.documents, d)
	if len(g.documents) > MaxFiles {
		return errTooManyFiles
	}
	return nil
}

func (g *gatherer) addArchive(d Document, data io.ReaderAt, size int64, depth int) error {
	// A name such as ../x is harmless here, since it is only ever shown.
	archive, err := zip.NewReader(data, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return g.add(d.failed(errors.New("the archive is damaged; download it again")))
	}
	if len(archive.File) > MaxFiles {
		return errTooManyFiles
	}
	// The library refuses a file that is larger than its archive says.
	for _, file := range archive.File {
		g.unpacked += min(file.UncompressedSize64, MaxArchiveBytes+1)
		if g.unpacked > MaxArchiveBytes {
			return errTooLarge
		}
	}
	for _, file := range archive.File {
		name := strings.ReplaceAll(file.Name, `\`, "/")
		if strings.HasSuffix(name, "/") || isClutter(name) {
			continue
		}
		inner := Document{Place: d.Place + ": " + name, Path: strings.TrimSuffix(d.Path, path.Ext(d.Path)) + "/" + name}
		if err := g.addPacked(inner, file, depth); err != nil {
			return err
		}
	}
	return nil
}

func (g *gatherer) addPacked(d Document, file *zip.File, depth int) error {
	const encrypted = 1
	if file.Flags&encrypted != 0 {
		return g.add(d.failed(errors.New("it is locked with a password; unpack it first")))
	}
	opened, err := file.Open()
	if err != nil {
		return g.add(d.failed(err))
	}
	defer func() { _ = opened.Close() }()
	if d.ending() != ".zip" {
		return g.add(d.read(opened))
	}
	data, err := readAtMost(opened, maxTableBytes)
	if err == nil && depth == maxDepth {
		err = errors.New("it is an archive inside too many others; unpack it first")
	}
	if err != nil {
		return g.add(d.failed(err))
	}
	return g.addArchive(d, bytes.NewReader(data), int64(len(data)), depth+1)
}
