package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snnlab/model"
	"snnlab/model/choice"
)

// Options say how to read a table. Whatever they leave open, the table says
// for itself, or the reader asks.
type Options struct {
	Kind model.Kind

	// Each of these lists columns by heading or by number, as "A,B" or "FIRST..LAST".
	Names, Labels, Columns, Positions string

	// Each of these lists lines by number in the same way.
	Header, SkipLines, KeepLines string

	SkipMissing bool
	Sheet       string
}

// none is the list of no columns.
const none = "none"

// Option is one field of Options, as a flag or a lesson file names it.
type Option struct {
	Name, Usage string
	Choices     []string // if it has a fixed set of values
	IsSwitch    bool

	// Set takes a value as it was typed. A second list is added to the first.
	Set func(o *Options, value string) error
	// Get returns the value as Set takes it, or "" if there is none.
	Get func(o Options) string
}

// AllOptions lists the options in the order of the help.
var AllOptions = []Option{
	{
		Name: "input", Usage: "the `KIND` of table", Choices: choice.Names(model.Kinds),
		Get: func(o Options) string { return string(o.Kind) },
		Set: func(o *Options, value string) (err error) {
			o.Kind, err = choice.Find(value, model.Kinds)
			return err
		},
	},
	listOption("names", "the `COLUMN` of the cells' names, or none", func(o *Options) *string { return &o.Names }),
	listOption("labels", "the `COLUMN` of labels to show", func(o *Options) *string { return &o.Labels }),
	listOption("columns", "the `COLUMNS` of coordinates, as A,B or FIRST..LAST; or the one of weights or distances",
		func(o *Options) *string { return &o.Columns }),
	listOption("positions", "two `COLUMNS` that are for drawing only, such as a UMAP",
		func(o *Options) *string { return &o.Positions }),
	{
		Name: "skip-missing", Usage: "leave out each row that has a missing value", IsSwitch: true,
		Get: func(o Options) string { return strings.TrimPrefix(strconv.FormatBool(o.SkipMissing), "false") },
		Set: func(o *Options, value string) (err error) {
			if o.SkipMissing, err = strconv.ParseBool(value); err != nil {
				return fmt.Errorf("%q is not a choice; use true or false", value)
			}
			return nil
		},
	},
	listOption("header", "the `LINE` that holds the headings", func(o *Options) *string { return &o.Header }),
	listOption("skip-lines", "the `LINES` to leave out, as 3,7 or 1..4",
		func(o *Options) *string { return &o.SkipLines }),
	listOption("keep-lines", "the `LINES` that are rows, although they look like a header or a note",
		func(o *Options) *string { return &o.KeepLines }),
	{
		Name: "sheet", Usage: "the `NAME` of the workbook's sheet",
		Get: func(o Options) string { return o.Sheet },
		Set: func(o *Options, value string) error {
			o.Sheet = value
			return nil
		},
	},
}

func listOption(name, usage string, field func(*Options) *string) Option {
	return Option{
		Name: name, Usage: usage,
		Get: func(o Options) string { return *field(&o) },
		Set: func(o *Options, value string) error {
			if list := field(o); !strings.Contains(","+*list+",", ","+value+",") {
				*list = strings.Trim(*list+","+value, ",")
			}
			return nil
		},
	}
}

// Flags returns the command-line arguments that give these options.
func (o Options) Flags() (flags []string) {
	for _, option := range AllOptions {
		switch value := option.Get(o); {
		case value == "":
		case option.IsSwitch:
			flags = append(flags, "--"+option.Name)
		default:
			flags = append(flags, "--"+option.Name, value)
		}
	}
	return flags
}

// givesOtherRoles reports whether the options name the header, or any column other than those of the values.
func (o Options) givesOtherRoles() bool {
	return cmp.Or(o.Names, o.Labels, o.Positions, o.Header) != ""
}

// with returns the options together with more of them.
func (o Options) with(more Options) Options {
	for _, option := range AllOptions {
		if value := option.Get(more); value != "" {
			_ = option.Set(&o, value) // it takes whatever Get gives
		}
	}
	return o
}

// lineSet holds ranges of lines, each as its first and its last.
type lineSet [][2]int

func parseLines(flag, list string) (lines lineSet, err error) {
	for item := range strings.FieldsFuncSeq(list, isCommaOrSemicolon) {
		from, to, isRange := strings.Cut(item, "..")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(strings.TrimSpace(from))
		last, errLast := strconv.Atoi(strings.TrimSpace(to))
		if errFirst != nil || errLast != nil || first < 1 || last < first {
			return nil, fmt.Errorf("--%s: %q is not the number of a line; write it as 3, 3,7 or 1..4", flag, item)
		}
		lines = append(lines, [2]int{first, last})
	}
	return lines, nil
}

func (s lineSet) has(line int) bool {
	return slices.ContainsFunc(s, func(span [2]int) bool { return span[0] <= line && line <= span[1] })
}

// firstShared returns a line that both sets hold, or 0.
func (s lineSet) firstShared(other lineSet) int {
	for _, span := range slices.Concat(s, other) {
		if s.has(span[0]) && other.has(span[0]) {
			return span[0]
		}
	}
	return 0
}

// lineList writes the rows' lines as parseLines reads them.
func lineList(rows ...row) string {
	var items []string
	for _, run := range runs(rows, func(r row) int { return r.line }) {
		item := strconv.Itoa(run[0].line)
		if len(run) > 1 {
			item += ".." + strconv.Itoa(run[len(run)-1].line)
		}
		items = append(items, item)
	}
	return strings.Join(items, ",")
}
