package feedback

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/model/table"
)

// maxAnswers is more than any worksheet has.
const maxAnswers = 2000

// listMarker is what a list in a notebook or in Markdown puts before a line.
var listMarker = regexp.MustCompile(`^(?:[-*•]|\(?\d+[.)]|\(?[a-z]\))\s+`)

// ReadAnswers reads one answer a line. It skips blank lines and # comments.
func ReadAnswers(w *model.Working, r io.Reader) (answers []mark.Answer, err error) {
	text, err := table.ReadText(r)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(" "+line+" ", " # ")
		line = strings.Trim(listMarker.ReplaceAllString(strings.TrimSpace(line), ""), "`")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		more, err := mark.ParseAnswers(w, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if answers = append(answers, more...); len(answers) > maxAnswers {
			return nil, fmt.Errorf("it is past the limit of %d answers; check them in parts", maxAnswers)
		}
	}
	if answers == nil {
		return nil, errors.New("it holds no answers; write one a line, such as m = 5")
	}
	return answers, nil
}

// ReadMatrix reads a whole matrix of that kind as one answer.
func ReadMatrix(ctx context.Context, w *model.Working, kind mark.Kind, name string, r io.Reader) (mark.Answer, error) {
	if w.Len() > mark.MaxMatrixCells {
		return mark.Answer{}, fmt.Errorf("a matrix is checked up to %d cells; check single entries, as in w(A,B) = 1/3", mark.MaxMatrixCells)
	}
	entries, err := table.ReadWritten(ctx, r, w.Source.Cells)
	if err != nil {
		return mark.Answer{}, err
	}
	return mark.MatrixAnswer(w.Source, kind, model.Printable(name), entries)
}

// ReadAny reads pasted text: answers if it has an = sign, and else a matrix of weights.
func ReadAny(ctx context.Context, w *model.Working, text string) ([]mark.Answer, error) {
	if strings.ContainsAny(text, "=≈") {
		return ReadAnswers(w, strings.NewReader(text))
	}
	answer, err := ReadMatrix(ctx, w, mark.WeightMatrix, "The pasted matrix", strings.NewReader(text))
	return []mark.Answer{answer}, err
}

// Examples shows the forms of answer, on a source's own cells.
func Examples(source *model.Source) []string {
	return strings.Split(strings.NewReplacer("A", source.Literal(0), "B", source.Literal(1)).Replace(
		"d(A,B) = …      N(A) = {…}      edges = A-B, …\n"+
			"shared(A,B) = {…}      union(A,B) = {…}      w(A,B) = …\n"+
			"m = …      strength(A) = …      in({A,B}) = …      tot({A,B}) = …\n"+
			"Q({A,B},{…}) = …      best = {…},{…}      dQ(A -> {B}) = …"), "\n")
}
