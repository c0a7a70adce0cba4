package disk_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/model/disk"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAFileIsWholeOrAsItWas(t *testing.T) {
	folder := t.TempDir()
	full := errors.New("disk full")
	path := filepath.Join(folder, "table.csv")
	holds := func(want string, files int) {
		t.Helper()
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		entries, err := os.ReadDir(folder)
		if err != nil {
			t.Fatal(err)
		}
		if string(data) != want || len(entries) != files {
			t.Errorf("the file holds %.20q among %d files, want %q among %d", data, len(entries), want, files)
		}
	}
	if disk.Write(path, false, writing("half", full)) == nil {
		t.Error("a failed write was not reported")
	}
	holds("", 0)
	if err := disk.Write(path, false, writing("first", nil)); err != nil {
		t.Error(err)
	}
	if err := disk.Write(path, false, writing("second", nil)); !errors.Is(err, fs.ErrExist) {
		t.Errorf("replacing unasked gave %v", err)
	}
	if disk.Write(path, true, writing(strings.Repeat("half", 100_000), full)) == nil {
		t.Error("a failed replacement was not reported")
	}
	holds("first", 1)
	if err := disk.Write(path, true, writing("second", nil)); err != nil {
		t.Error(err)
	}
	holds("second", 1)
}

func TestALinkToANewFileStaysALink(t *testing.T) {
	folder := t.TempDir()
	link, target := filepath.Join(folder, "link"), filepath.Join(folder, "target")
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system has no symbolic links:", err)
	}
	if err := disk.Write(link, false, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(target); string(got) != "new" {
		t.Errorf("the link's target holds %q (%v)", got, err)
	}
}
