package feedback

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/model/table"
)

// maxAnswers is more than any worksheet has.
const maxAnswers = 2000

// listMarker is what a list in a notebook or in Markdown puts before a line.
var listMarker = regexp.MustCompile(`^(?:[-*•]|\(?\d+[.)]|\(?[a-z]\))\s+`)

// ReadAnswers reads one answer a line. It skips blank lines and # comments.
func ReadAnswers(r *model.Result, in io.Reader) (answers []mark.Answer, err error) {
	text, err := table.ReadText(in)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(" "+line+" ", " # ")
		line = strings.Trim(listMarker.ReplaceAllString(strings.TrimSpace(line), ""), "`")
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		more, err := mark.ParseAnswers(r, line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		answers = append(answers, more...)
		if len(answers) > maxAnswers {
			return nil, fmt.Errorf("it is past the limit of %d answers; check them in parts", maxAnswers)
		}
	}
	if answers == nil {
		return nil, errors.New("it holds no answers; write one a line, such as m = 5")
	}
	return answers, nil
}

// ReadMatrix reads a whole matrix of that kind as one answer.
func ReadMatrix(ctx context.Context, s *model.Source, kind *mark.Kind, name string, in io.Reader) (mark.Answer, error) {
	if s.Len() > mark.MaxMatrixCells {
		return mark.Answer{}, fmt.Errorf("a matrix is checked up to %d cells; check single entries, as in w(A,B) = 1/3",
			mark.MaxMatrixCells)
	}
	entries, err := table.ReadWritten(ctx, in, s.Cells)
	if err != nil {
		return mark.Answer{}, err
	}
	return mark.MatrixAnswer(s, kind, model.Printable(name), entries)
}

// ReadAny reads pasted text: answers if it has an = sign, and else a matrix of weights.
func ReadAny(ctx context.Context, r *model.Result, text string) ([]mark.Answer, error) {
	if strings.ContainsAny(text, "=≈") {
		return ReadAnswers(r, strings.NewReader(text))
	}
	answer, err := ReadMatrix(ctx, r.Source, mark.WeightMatrix, "The pasted matrix", strings.NewReader(text))
	return []mark.Answer{answer}, err
}

// Examples shows the forms of answer, on a source's own cells.
func Examples(source *model.Source) (lines prose.Lines) {
	a, b := prose.Cell(0, source.Literal(0)), prose.Cell(1, source.Literal(1))
	pair := prose.Textf("%s,%s", a, b)
	lines.Sayf("[d](%s) = …      [N](%s) = {…}      [edges] = %s-%s, …", pair, a, a, b)
	lines.Sayf("[shared](%s) = {…}      [union](%s) = {…}      [w](%s) = …", pair, pair, pair)
	lines.Sayf("[m] = …      [strength](%s) = …      in({%s}) = …      tot({%s}) = …", a, pair, pair)
	lines.Sayf("[Q]({%s},{…}) = …      [best] = {…},{…}      [dQ](%s -> {%s}) = …", pair, a, b)
	return lines
}
