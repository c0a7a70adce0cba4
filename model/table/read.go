// Package table reads tables as people save or type them, and writes them back.
//
// Reading goes from bytes to text, from text to a sheet of fields, and from the
// sheet to a source. Each step either decides from clear evidence or refuses
// with the place, the cause and the remedy; none guesses.
package table

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snnlab/model"
)

// Limits on the text of a table.
const (
	MaxBytes     = 600 << 20
	MaxLineBytes = 4 << 20
	MaxLines     = 5_000_000
)

var errTooLarge = fmt.Errorf("the input is past the limit of %d MB; keep fewer cells, columns or digits", MaxBytes>>20)

// ErrKindInDoubt matches, with errors.Is, each error whose message points to --input.
// Reading the table as another kind may then succeed.
var ErrKindInDoubt = errors.New("the kind of table is in doubt")

// kindError matches ErrKindInDoubt, and has a message of its own.
type kindError string

func (e kindError) Error() string        { return string(e) }
func (e kindError) Is(target error) bool { return target == ErrKindInDoubt }

func kindInDoubt(format string, args ...any) error { return kindError(fmt.Sprintf(format, args...)) }

// Open reads the file at path. An empty kind lets the table speak for itself.
func Open(ctx context.Context, path string, kind model.Kind) (*model.Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a table inside it", path)
	case info.Size() > MaxBytes:
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return Read(ctx, file, path, kind)
}

// Read reads a table, which errors call by name.
func Read(ctx context.Context, r io.Reader, name string, kind model.Kind) (*model.Source, error) {
	source, err := read(ctx, r, kind)
	if err == nil && kind != "" && source.Kind != kind {
		err = kindInDoubt("it holds %s, not %s; leave out --input", source.Kind, kind)
	}
	if unfinished, found := errors.AsType[*UnfinishedError](err); found {
		unfinished.Table.Name = name
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	source.Name = name
	return source, nil
}

func read(ctx context.Context, r io.Reader, kind model.Kind) (*model.Source, error) {
	text, err := ReadText(r)
	if err != nil {
		return nil, err
	}
	if !isWorkbook(text) {
		if source, isTyped, err := readTyped(text, kind); isTyped {
			return source, err
		}
	}
	s, err := toSheet(ctx, text)
	if err != nil {
		return nil, err
	}
	source, err := s.interpret(ctx, kind)
	if err != nil {
		return nil, err
	}
	if s.remarks != nil {
		source.Form = strings.TrimPrefix(source.Form+", "+strings.Join(s.remarks, ", "), ", ")
	}
	return source, nil
}

func toSheet(ctx context.Context, text string) (*sheet, error) {
	if isWorkbook(text) {
		return readWorkbook(text)
	}
	return split(ctx, text)
}

// ReadText decodes by the byte-order mark, if there is one, and else as UTF-8.
// Every line of the result ends in a line feed alone.
func ReadText(r io.Reader) (string, error) {
	var text limitedText
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			text.Grow(int(min(info.Size(), MaxBytes)))
		}
	}
	_, err := io.Copy(&text, transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil || isWorkbook(text.String()) {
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
		return 0, errTooLarge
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
		return "", errors.New("it is not text; save the table as CSV (UTF-8) or as an .xlsx workbook")
	case strings.Count(text, "\n") > MaxLines:
		return "", fmt.Errorf("it is past the limit of %d lines; keep fewer cells or edges", MaxLines)
	}
	return text, nil
}
