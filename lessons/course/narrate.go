package course

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/lessons/action"
	"snnlab/lessons/explain"
	"snnlab/lessons/feedback"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/choice"
	"snnlab/model/mark"
)

var (
	// markup matches the ** around a new term, and each {{quotation}}.
	markup = regexp.MustCompile(`(?s)\*\*|\{\{\s*(.+?)\s*\}\}`)
	// formatted matches a fact with its format, as in "Q:2" or "Q:both".
	formatted = regexp.MustCompile(`^(.+?)\s*:\s*(1?\d|both)$`)
	// instruction matches "do" and the action after it.
	instruction = regexp.MustCompile(`(?s)^do(?:\s+(.*))?$`)
	// screenOnly matches "on screen" and the words after it.
	screenOnly = regexp.MustCompile(`(?s)^on\s+screen(?:\s+(.*))?$`)
)

// narrate reads an author's text into spans. It works out each {{fact}}, marks
// each **new term**, and links the words that the glossary explains.
func (e evaluator) narrate(ctx context.Context, text string) (spans prose.Text, failures error) {
	text = printableLines(strings.TrimSpace(text))
	if strings.Contains(markup.ReplaceAllString(text, ""), "{{") {
		return nil, errors.New("a {{ has no closing }}")
	}
	isEmphasized := false
	add := func(more prose.Text) {
		for _, span := range more {
			if isEmphasized && !dependsOnMode(span) {
				span.Kind = prose.EmphasisSpan
			}
			spans = append(spans, span)
		}
	}
	done := 0
	for _, at := range markup.FindAllStringSubmatchIndex(text, -1) {
		words := text[done:at[0]]
		done = at[1]
		if isQuotation := at[2] >= 0; !isQuotation {
			add(linked(words))
			isEmphasized = !isEmphasized
			continue
		}
		quoted, err := e.quote(ctx, text[at[2]:at[3]])
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("in %s: %w", text[at[0]:at[1]], err))
		}
		// Plain mode leaves these words out, so it must leave out the space before them too.
		isScreenOnly := len(quoted) > 0 && quoted[0].Kind == prose.DrawnSpan
		if isScreenOnly && strings.HasSuffix(words, " ") {
			words = strings.TrimSuffix(words, " ")
			quoted = slices.Concat(prose.Drawn(" ", ""), quoted)
		}
		add(linked(words))
		add(quoted)
	}
	add(linked(text[done:]))
	return spans, failures
}

// dependsOnMode reports whether a span reads differently on screen and in plain mode.
func dependsOnMode(span prose.Span) bool {
	return span.Kind == prose.InstructionSpan || span.Kind == prose.DrawnSpan
}

// printableLines is model.Printable, except that it keeps line breaks.
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = model.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// linked returns an author's words, with a span of its own for each term of the glossary.
func linked(text string) (spans prose.Text) {
	var plain strings.Builder
	for word, term := range glossary.Words(text) {
		if term == nil {
			plain.WriteString(word)
			continue
		}
		spans = append(spans, prose.Words(plain.String())...)
		spans = append(spans, prose.Term(word, term)...)
		plain.Reset()
	}
	return append(spans, prose.Words(plain.String())...)
}

// quote works out what stands between {{ and }}.
func (e evaluator) quote(ctx context.Context, text string) (prose.Text, error) {
	if m := instruction.FindStringSubmatch(text); m != nil {
		return instruct(m[1])
	}
	if m := screenOnly.FindStringSubmatch(text); m != nil {
		return onScreen(m[1])
	}
	var format string
	if m := formatted.FindStringSubmatch(text); m != nil {
		text, format = m[1], m[2]
	}
	f, err := e.fact(ctx, text)
	if err != nil {
		return nil, err
	}
	source := e.after.Source
	places, err := strconv.Atoi(format)
	switch {
	case format == "both":
		return f.showInFull(source), nil
	case err == nil && f.shape == mark.Number && !f.Undefined:
		return prose.Fixed(f.Number.Value, places), nil
	}
	return f.show(source), nil
}

// instruct returns the place for a front end's words on how to do the named action.
func instruct(name string) (prose.Text, error) {
	name = strings.Join(strings.Fields(name), " ")
	do, err := choice.Find(name, action.All)
	if err != nil {
		return nil, fmt.Errorf("%q is not an action; use one of %s", name, strings.Join(choice.Names(action.All), ", "))
	}
	return prose.Instruction(do), nil
}

// onScreen returns words that plain mode leaves out.
func onScreen(words string) (prose.Text, error) {
	switch {
	case words == "":
		return nil, errors.New("write the words to show after \"on screen\"")
	case strings.Contains(words, "{{") || strings.Contains(words, "**"):
		return nil, errors.New("\"on screen\" takes only words; close it before any {{ or **")
	}
	spans := linked(words)
	for i := range spans {
		spans[i].Kind = prose.DrawnSpan
	}
	return spans, nil
}

// show writes a fact into a sentence.
func (f fact) show(source *model.Source) prose.Text {
	value := f.Number.Value
	isWhole := value.IsExact() && value.Cmp(value.Round(0)) == 0 && value.Abs().Float() < 1e9
	switch {
	case f.shape != mark.Number || f.Undefined:
		return f.showInFull(source)
	case f.isDecimal:
		return prose.Plain(value)
	case isWhole:
		return prose.Whole(int(value.Float()))
	}
	return prose.Fraction(value)
}

// showInFull is show, except that it gives a fraction with its decimal.
func (f fact) showInFull(source *model.Source) prose.Text {
	const mostInSentence = 5
	names := explain.NewNames(source, true)
	if f.shape == mark.Pairs && !f.Undefined && len(f.Pairs) <= mostInSentence {
		return names.PairList(f.Pairs)
	}
	return feedback.Show(names, f.shape, f.Value)
}

// narrator narrates phrases and keeps the mistakes in them.
type narrator struct {
	evaluator
	known *glossary.Known
	err   error
}

// title is say for a screen's title, which reads the same in every mode.
func (n *narrator) title(ctx context.Context, p phrase) string {
	text := n.say(ctx, p)
	if slices.ContainsFunc(text, dependsOnMode) {
		n.fail(p, errors.New("a title cannot hold {{do}} or {{on screen}}; move it to \"say\""))
	}
	return text.String()
}

func (n *narrator) say(ctx context.Context, p phrase) prose.Text {
	text, err := n.at(p).narrate(ctx, p.text)
	n.fail(p, err)
	n.found.checkTaught(p, n.known)
	return text
}

func (n *narrator) fail(p phrase, err error) { n.err = errors.Join(n.err, p.blame(err)) }

// fill gives a screen its texts, and checks its claims.
func (n *narrator) fill(ctx context.Context, s *Screen, file screenFile) error {
	s.Title, s.Text = n.title(ctx, file.Title), n.say(ctx, file.Say)
	if file.Rows != nil {
		s.Rows = n.table(ctx, file.Rows)
		if file.Show.text == "" {
			s.Show = ShowText
		} else { // shades would distract from the picture
			s.Rows.Shading = explain.Unshaded
		}
	}
	for _, part := range s.Then {
		part.Title = s.Title + ": " + part.Title
	}
	if s.Then != nil {
		end := s.Then[len(s.Then)-1]
		end.Text = prose.Join([]prose.Text{end.Text, n.say(ctx, file.Run.Explain)}, " ")
	}
	return errors.Join(n.err, n.verify(ctx, file.Claims))
}

func (n *narrator) table(ctx context.Context, rows [][]phrase) *explain.Table {
	entries := make([][]explain.Entry, len(rows))
	for r, row := range rows {
		for _, written := range row {
			entries[r] = append(entries[r], n.entry(ctx, written))
		}
	}
	return new(explain.TableOf(entries))
}

// entry works out one entry of a screen's own table. One that starts with "?" is the answer to the screen's question.
func (n *narrator) entry(ctx context.Context, written phrase) explain.Entry {
	if answer, isAsked := strings.CutPrefix(written.text, "?"); isAsked && answer != "" {
		return explain.Entry{Text: n.title(ctx, phrase{answer, written.line}), Tone: explain.Selected}
	}
	return explain.Entry{Text: n.title(ctx, written), Given: true}
}
