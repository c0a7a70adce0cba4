package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snnlab/lessons/action"
	"snnlab/lessons/glossary"
	"snnlab/model/num"
)

// Kind says what a span is.
type Kind uint8

// The kinds of span.
const (
	TextSpan        Kind = iota
	NumberSpan           // it shows Number
	CellSpan             // it names Cell
	TermSpan             // it is a word or a sign of Term
	EmphasisSpan         // it introduces something, which may be a Term
	DrawnSpan            // it makes sense only to the eye; Spoken says it otherwise
	InstructionSpan      // it tells how to do Action; Instructed puts in the words
)

// Span is a piece of a line. Text is what is shown, and never holds markup.
type Span struct {
	Kind     Kind
	Unbroken bool // a line should not wrap at the spaces in it
	isSpare  bool // it is in the middle of a long sum
	Text     string

	Number num.Value
	Cell   int
	Term   *glossary.Term
	Spoken string
	Action action.Action
}

// Text is a run of spans. A nil Text says nothing.
type Text []Span

// Words returns plain words.
func Words(words string) Text {
	if words == "" {
		return nil
	}
	return Text{{Text: words}}
}

// Cell returns the name of cell i.
func Cell(i int, name string) Text { return Text{{Kind: CellSpan, Text: name, Cell: i}} }

// Term returns a word or a sign that stands for a term.
func Term(word string, term *glossary.Term) Text {
	return Text{{Kind: TermSpan, Text: word, Term: term}}
}

// Emphasis returns words that stand out.
func Emphasis(words string) Text { return Text{{Kind: EmphasisSpan, Text: words}} }

// Drawn returns something that is shown to the eye, and what a screen reader gets in its place.
func Drawn(shown, spoken string) Text { return Text{{Kind: DrawnSpan, Text: shown, Spoken: spoken}} }

// Instruction returns the place for words such as "Press ↓", which differ between front ends.
func Instruction(do action.Action) Text {
	return Text{{Kind: InstructionSpan, Text: string(do), Action: do}}
}

// String returns the text as it is shown.
func (t Text) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Equal reports whether two texts read the same.
func (t Text) Equal(other Text) bool { return t.String() == other.String() }

// Terms returns the terms that the text uses.
func (t Text) Terms() (terms []*glossary.Term) {
	for _, span := range t {
		if span.Term != nil {
			terms = append(terms, span.Term)
		}
	}
	return terms
}

func (t Text) changed(change func(*Span)) Text {
	t = slices.Clone(t)
	for i := range t {
		change(&t[i])
	}
	return t
}

// Unbroken returns the text so that it stays on one line where it can.
func (t Text) Unbroken() Text { return t.changed(func(span *Span) { span.Unbroken = true }) }

// Spoken returns the text as a screen reader should get it.
func (t Text) Spoken() Text {
	return t.changed(func(span *Span) {
		if span.Kind == DrawnSpan {
			span.Text = span.Spoken
		}
	})
}

// Instructed returns the text with each instruction in a front end's own words.
func (t Text) Instructed(how func(action.Action) string) Text {
	return t.changed(func(span *Span) {
		if span.Kind == InstructionSpan {
			span.Text = how(span.Action)
		}
	})
}

// Capitalized returns the text with a capital first letter, unless it starts with a cell's name.
func (t Text) Capitalized() Text {
	if len(t) == 0 || t[0].Kind == CellSpan || t[0].Text == "" {
		return t
	}
	t = slices.Clone(t)
	first, size := utf8.DecodeRuneInString(t[0].Text)
	t[0].Text = string(unicode.ToUpper(first)) + t[0].Text[size:]
	return t
}

// Each puts each item into words.
func Each[T any](items []T, write func(T) Text) []Text {
	texts := make([]Text, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return texts
}

// Join joins the texts that say something, with a separator between them.
func Join(texts []Text, separator string) (joined Text) {
	size := len(texts)
	for _, text := range texts {
		size += len(text)
	}
	for _, text := range texts {
		switch {
		case len(text) == 0:
			continue
		case joined == nil:
			joined = make(Text, 0, size)
		case separator != "":
			joined = append(joined, Span{Text: separator})
		}
		joined = append(joined, text...)
	}
	return joined
}

// Series joins a few items as a sentence would, and counts the rest.
func Series(items []Text) Text { return SeriesOf(items, len(items)) }

// MostInSeries is the most items that a series names.
const MostInSeries = 5

// SeriesOf is Series for that many items, of which only the first MostInSeries need be given.
func SeriesOf(items []Text, count int) Text {
	switch last := len(items) - 1; {
	case count == 0:
		return Words("none")
	case len(items) == 0:
		return Textf("%s of them", Whole(count))
	case count == 1:
		return items[0]
	case count > len(items) || count > MostInSeries:
		named := min(len(items), MostInSeries-1)
		return Textf("%s and %s more", Join(items[:named], ", "), Whole(count-named))
	default:
		return Textf("%s and %s", Join(items[:last], ", "), items[last])
	}
}
