package inbox_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snnlab/lessons/homework/inbox"
)

func zipped(t *testing.T, namesAndTexts ...string) string {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for at := 0; at < len(namesAndTexts); at += 2 {
		file, err := archive.Create(namesAndTexts[at])
		if err == nil {
			_, err = file.Write([]byte(namesAndTexts[at+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.String()
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFileIsListedOnceWithItsTextOrItsError(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "in/all.zip", zipped(t,
		"Ann/a.txt", "\xff\xfe1\x00.\x00", "__MACOSX/Ann/._a.txt", "x", "../../out.txt", "2.",
		"Bo/b.zip", zipped(t, "b.txt", "3."), "Cy/photo.jpg", "\xff\xd8\xff"+strings.Repeat("x", 1<<20),
		"Di/onlinetext.html", `<style>p{}</style><ol start="4"><li>A &amp; B<li>no</ol>`,
		"Ed/sheet.html", "<input>", "Fay/long.txt", strings.Repeat("1. x\n", 50_000), "Gil/empty.txt", ""))
	write(t, "in/broken.zip", "PK")
	write(t, "in/form.csv", "id;1\nx;A, B\n")
	write(t, "in/keys/key.html", "x")
	documents, err := inbox.Gather(t.Context(), []string{"in", "in/form.csv"}, []string{"in/keys"})
	wanted := []string{
		`in/all/Ann/a.txt "1."`, `out.txt "2."`, `in/all/Bo/b/b.txt "3."`, "a picture", `"\n4. A & B\n5. no"`,
		"the sheet itself", "limit of 200 kB", "it is empty", "damaged", "[{1 [id 1]} {2 [x A, B]}]",
	}
	if err != nil || len(documents) != len(wanted) {
		t.Fatalf("there are %d documents, and the error %v", len(documents), err)
	}
	for i, d := range documents {
		if got := fmt.Sprintf("%s %q %v %v", d.Path, d.Text, d.Records, d.Err); !strings.Contains(got, wanted[i]) {
			t.Errorf("got %s, want %s", got, wanted[i])
		}
	}
}

func TestAnArchivePastTheLimitIsRefusedUnread(t *testing.T) {
	t.Chdir(t.TempDir())
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	header := &zip.FileHeader{Name: "a.txt", UncompressedSize64: inbox.MaxArchiveBytes + 1}
	if _, err := archive.CreateRaw(header); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	write(t, "large.zip", buffer.String())
	write(t, "outer.zip", zipped(t, "inner.zip", buffer.String()))
	for _, name := range []string{"large.zip", "outer.zip"} {
		_, err := inbox.Gather(t.Context(), []string{name}, nil)
		if !strings.Contains(fmt.Sprint(err), "limit of 500 MB") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
