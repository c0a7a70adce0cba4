package progress_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"snnlab/lessons/progress"
)

func storeWith(t *testing.T, content string) (progress.Store, string) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "progress")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "ties.json"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return progress.In(filepath.Dir(folder)), folder
}

func TestFormat1OpensAndALessonStaysDone(t *testing.T) {
	store, _ := storeWith(t, `{"format":1,"screen":3,"done":true}`)
	if record, err := store.Load("ties"); err != nil || record.Screen != 3 || !record.Done {
		t.Errorf("got %+v, %v", record, err)
	}
	if err := store.Save("ties", progress.Record{Screen: 1, Done: false}); err != nil {
		t.Fatal(err)
	}
	if record, err := store.Load("ties"); err != nil || record.Screen != 1 || !record.Done {
		t.Errorf("got %+v, %v", record, err)
	}
}

func TestADamagedOrNewerFileIsKeptAndReported(t *testing.T) {
	for content, canSave := range map[string]bool{`{"format":1,"scr`: true, `{"format":2,"screen":"intro"}`: false} {
		store, folder := storeWith(t, content)
		if _, err := store.Load("ties"); err == nil {
			t.Errorf("%s was not reported", content)
		}
		if err := store.Save("ties", progress.Record{Screen: 2, Done: false}); (err == nil) != canSave {
			t.Errorf("%s: saving gave %v", content, err)
		}
		kept := false
		paths, err := filepath.Glob(filepath.Join(folder, "*"))
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			kept = kept || string(data) == content
		}
		if !kept {
			t.Errorf("%s was lost", content)
		}
	}
}

func TestARescuedTableIsFoundInAFolderOfAnyName(t *testing.T) {
	inMemory := progress.InMemory(&progress.Memory{Changed: func(string, *string) {}})
	for _, store := range []progress.Store{progress.In(filepath.Join(t.TempDir(), "Ann [work]")), inMemory} {
		path, err := store.Rescue(func(io.Writer) error { return nil })
		if got := store.Rescued(); err != nil || len(got) != 1 || got[0] != path {
			t.Errorf("%s was rescued with %v, and %v is found", path, err, got)
		}
	}
}
