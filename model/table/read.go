// Package table reads tables as people save or type them, and writes them back.
//
// A named format, or a notation such as N(A) = {B, C}, is known by its signature and read by its
// own grammar. Anything else is split into a sheet, in which every line and column gets a role.
// Where two readings fit, the error is a Question. All that is left out is in the source's Account.
package table

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"snnlab/model"
)

// Detailed is an error that has more to say than fits in its message.
type Detailed interface {
	error
	Details() (lines []string)
}

// FormError is an error whose message already shows how to write the faulty line or entry.
type FormError struct{ message string }

func (e *FormError) Error() string { return e.message }

func formErrorf(format string, args ...any) error { return &FormError{fmt.Sprintf(format, args...)} }

// Open reads the file at path.
func Open(ctx context.Context, path string, o Options) (*model.Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name a table inside it", path)
	}
	return Read(ctx, file, path, o)
}

// Read reads a table, which errors call by name.
func Read(ctx context.Context, r io.Reader, name string, o Options) (*model.Source, error) {
	in, err := readInput(r, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return readNamed(ctx, in, name, o)
}

func readNamed(ctx context.Context, in input, name string, o Options) (*model.Source, error) {
	source, err := settle(ctx, in, o)
	if q, found := errors.AsType[*Question](err); found {
		q.Name, q.in = name, in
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

// input is the whole text of a table, or the bytes of a workbook.
type input string

// readInput looks at the first bytes before it reads the rest, which may be far past the limit.
func readInput(r io.Reader, name string) (input, error) {
	const signatureBytes = 512
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(signatureBytes) // an error comes again with the rest
	if err := refuseForeign(name, string(start)); err != nil {
		return "", err
	}
	text, err := readText(buffered, sizeOf(r))
	return input(text), err
}

// reader is one attempt to read a table with some options.
type reader struct {
	given                 Options
	skipped, kept, headed lineSet
	account               model.Account

	*sheet          // once the table has been split into one
	vertices   row  // the cells that a typed graph lists apart from its edges
	isSaved    bool // its corner and its headings say what everything is
	hasColumns bool // the sheet's columns are the table's own, so the options can name them

	wantsDisplayed    bool // a workbook's numbers are a learner's answers
	wantsZeros        bool // a workbook's numbers may be ids, which it shows with zeros at the start
	mentionsDistances bool // in a note beside typed items
}

// format is a way of writing a table that can be told from the start of its text.
type format struct {
	matches func(text string) bool
	read    func(r *reader, ctx context.Context, text string) (*model.Source, error)
}

// formats lists every format. The first that matches is used, and the last matches anything.
var formats = []format{
	{isZip, (*reader).readWorkbook},
	{isSaved, (*reader).readSaved},
	{isMatrixMarket, (*reader).readMatrixMarket},
	{isGraphML, (*reader).readGraphML},
	{isGML, (*reader).readGML},
	{isPajek, (*reader).readPajek},
	{isPHYLIP, (*reader).readPHYLIP},
	{isArray, (*reader).readArray},
	{isTyped, (*reader).readTyped},
	{func(string) bool { return true }, (*reader).readRectangle},
}

// attempt reads the input once. The sheet is nil if the table never became one.
func attempt(ctx context.Context, in input, o Options) (*model.Source, *sheet, error) {
	r, err := newReader(o)
	if err != nil {
		return nil, nil, err
	}
	source, err := r.read(ctx, string(in))
	switch {
	case err != nil:
		return nil, r.sheet, err
	case source.Len() < 2:
		err = ErrTooFewCells
	case o.Kind != "" && source.Kind != o.Kind:
		err = fmt.Errorf("it holds %s, not %s; leave out --input", source.Kind, o.Kind)
	case !r.hasColumns && (o.Columns != "" || o.givesOtherRoles()):
		err = errNoColumnsToChoose
	case o.Kind == "":
		err = r.doubtCommas(source.Kind)
	}
	if r.hasColumns {
		r.account.Columns = r.roles()
	}
	source.Account = r.account
	return source, r.sheet, err
}

var errNoColumnsToChoose = errors.New("it has no columns or header to choose; leave out the flags that name them")

func newReader(o Options) (r *reader, err error) {
	r = &reader{given: o}
	var failures [3]error
	r.skipped, failures[0] = parseLines("skip-lines", o.SkipLines)
	r.kept, failures[1] = parseLines("keep-lines", o.KeepLines)
	r.headed, failures[2] = parseLines("header", o.Header)
	if line := r.skipped.firstShared(r.kept); line > 0 {
		return nil, fmt.Errorf("line %d is under both --skip-lines and --keep-lines; leave it out of one", line)
	}
	return r, cmp.Or(failures[:]...)
}

func (r *reader) read(ctx context.Context, text string) (*model.Source, error) {
	if !isZip(text) {
		if r.given.Sheet != "" {
			return nil, errors.New("it is not a workbook, so it has no sheets; leave out --sheet")
		}
		text = r.withoutSkipped(unquoted(text))
	}
	at := slices.IndexFunc(formats, func(f format) bool { return f.matches(text) })
	return formats[at].read(r, ctx, text)
}

// withoutLines blanks the lines that are to be left out, so that the others keep their numbers.
func (r *reader) withoutLines(text, why string, isLeftOut func(number int, line string) bool) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if line != "" && isLeftOut(i+1, line) {
			lines[i] = ""
			r.account.Omit(i+1, why)
		}
	}
	return strings.Join(lines, "\n")
}

// withoutSkipped blanks the lines that the options leave out.
func (r *reader) withoutSkipped(text string) string {
	if r.skipped == nil {
		return text
	}
	return r.withoutLines(text, askedFor, func(number int, _ string) bool { return r.skipped.has(number) })
}

// withoutComments blanks the comments of a format in which no row can look like one.
func (r *reader) withoutComments(text string) string {
	return r.withoutLines(text, comment, func(_ int, line string) bool { return isMarked(line) })
}

var outputMark = pattern(`(?m)^(##|#>)`)

// unquoted takes off the marks that knitr and reprex put before each line of R's output.
func unquoted(text string) string {
	lines := strings.Split(strings.TrimSpace(prefix(text, sampleBytes)), "\n")
	isOutput := func(line string) bool { return strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "#>") }
	if !mostly(lines, isOutput) || len(sample(text)) > count(lines, isOutput)/2+2 {
		return text
	}
	return outputMark().ReplaceAllString(text, "")
}
