package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"snnlab/model/limit"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on the text of a table.
const (
	MaxBytes     = limit.Bytes
	MaxLineBytes = 4 << 20
	MaxLines     = 5_000_000
)

// ErrTooLarge means that a table is past MaxBytes.
var ErrTooLarge = fmt.Errorf("the input is past the limit of %d MB; keep fewer cells, columns or digits", MaxBytes>>20)

var errNotText = errors.New("it is not text; save the table as CSV (UTF-8) or as an .xlsx workbook")

// ReadText decodes by the byte-order mark, if there is one, and else as UTF-8.
// Every line of the result ends in a line feed alone. The file's name may be "".
func ReadText(r io.Reader, name string) (string, error) {
	const remedy = "copy its lines into a text file"
	in, err := readInput(r, name)
	if foreign, isForeign := errors.AsType[foreignError](err); isForeign {
		return "", fmt.Errorf("it is %s, not text; %s", foreign.format.name, remedy)
	}
	switch {
	case isZip(string(in)):
		return "", errors.New("it is a workbook or another zip file, not text; " + remedy)
	case errors.Is(err, errNotText) || strings.ContainsAny(string(in), "\x01\x02\x03\x04\x05\x06"):
		return "", errors.New("it is a binary file, not text; " + remedy)
	}
	return string(in), err
}

// sizeOf returns the size of a file, or 0 for any other stream.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

func readText(r io.Reader, size int64) (string, error) {
	if size > MaxBytes {
		return "", ErrTooLarge
	}
	var text limitedText
	text.Grow(int(size))
	_, err := io.Copy(&text, transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil || isZip(text.String()) {
		return text.String(), err
	}
	return tidy(text.String())
}

// limitedText stops a stream as soon as it passes a limit.
type limitedText struct {
	strings.Builder
	lineLength int
}

func (t *limitedText) Write(chunk []byte) (int, error) {
	t.lineLength += len(chunk)
	if at := bytes.LastIndexAny(chunk, "\r\n"); at >= 0 {
		t.lineLength = len(chunk) - at
	}
	switch {
	case t.lineLength > MaxLineBytes:
		return 0, fmt.Errorf("a line is past the limit of %d MB; a table needs one line for each cell",
			MaxLineBytes>>20)
	case t.Len()+len(chunk) > MaxBytes:
		return 0, ErrTooLarge
	}
	return t.Builder.Write(chunk)
}

// tidy gives every line the same ending, and refuses what is not a table's text.
func tidy(text string) (string, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	switch {
	case strings.TrimSpace(text) == "":
		return "", errors.New("it is empty; put the table or the answers in it")
	case strings.Contains(text, "\x00"):
		return "", errNotText
	case strings.Count(text, "\n") > MaxLines:
		return "", fmt.Errorf("it is past the limit of %d lines; keep fewer cells or edges", MaxLines)
	}
	return text, nil
}

// pattern compiles an expression when it is first used, which keeps the program's start quick.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
