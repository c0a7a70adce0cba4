package feedback

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"snnlab/lessons/prose"
	"snnlab/model"
	"snnlab/model/mark"
	"snnlab/model/table"
)

// maxAnswers is more than any worksheet has.
const maxAnswers = 2000

// Script is what a learner has written: the answers, and what is wrong with each line that could not be read.
type Script struct {
	Answers    []mark.Answer
	Unreadable []error
}

func (s *Script) size() int { return len(s.Answers) + len(s.Unreadable) }

// Add reads one line. Place, if not "", starts the message for a part of it that cannot be read.
func (s *Script) Add(r *model.Result, place, line string) error {
	answers, err := mark.ParseAnswers(r, line)
	s.Answers = append(s.Answers, answers...)
	if err != nil {
		s.Unreadable = append(s.Unreadable, fmt.Errorf("%s%w", place, err))
	}
	if s.size() > maxAnswers {
		return fmt.Errorf("it is past the limit of %d answers; check them in parts", maxAnswers)
	}
	return nil
}

// AddFile reads one answer a line. It skips blank lines and # comments. The name may be "".
func (s *Script) AddFile(r *model.Result, name string, in io.Reader) error {
	text, err := table.ReadText(in, name)
	if err != nil {
		return err
	}
	if name != "" {
		name += ": "
	}
	before := s.size()
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(" "+line+" ", " # ")
		line = strings.TrimSpace(line)
		if line == "" || isComment(line) {
			continue
		}
		if err := s.Add(r, fmt.Sprintf("%sline %d: ", name, i+1), line); err != nil {
			return err
		}
	}
	if s.size() == before {
		return errors.New("it holds no answers; write one a line, such as m = 5")
	}
	return nil
}

// isComment tells a comment from a line that starts with a cell's number, as "#3 joins #1" does.
func isComment(line string) bool {
	rest, isMarked := strings.CutPrefix(line, "#")
	startsWithDigit := rest != "" && '0' <= rest[0] && rest[0] <= '9'
	return isMarked && !startsWithDigit || strings.HasPrefix(line, "```")
}

// Failure returns one error for the first few lines that could not be read, or nil.
func (s *Script) Failure() error {
	const most = 5
	if more := len(s.Unreadable) - most; more > 0 {
		rest := fmt.Errorf("%d more %s cannot be read", more, prose.OneOrMany(more, "line", "lines"))
		return errors.Join(append(slices.Clone(s.Unreadable[:most]), rest)...)
	}
	return errors.Join(s.Unreadable...)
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

// ReadAny reads pasted text: answers if it has any, and else a matrix of weights.
func ReadAny(ctx context.Context, r *model.Result, text string) (s Script, err error) {
	err = s.AddFile(r, "", strings.NewReader(text))
	if s.Answers != nil || strings.ContainsAny(text, "=≈") {
		return s, err
	}
	answer, err := ReadMatrix(ctx, r.Source, mark.WeightMatrix, "The pasted matrix", strings.NewReader(text))
	return Script{Answers: []mark.Answer{answer}}, err
}

// Examples shows the forms of answer, on a source's own cells.
func Examples(source *model.Source) (lines prose.Lines) {
	a, b := prose.Cell(0, source.Literal(0)), prose.Cell(1, source.Literal(1))
	pair := prose.Textf("%s,%s", a, b)
	lines.Sayf("[d](%s) = …      [N](%s) = {…}      [edges] = %s-%s, …", pair, a, a, b)
	lines.Sayf("[shared](%s) = {…}      [union](%s) = {…}      [w](%s) = …", pair, pair, pair)
	lines.Sayf("[m] = …      [strength](%s) = …      in({%s}) = …      tot({%s}) = …", a, pair, pair)
	lines.Sayf("[Q]({%s},{…}) = …      [best] = {…},{…}      [dQ](%s -> {%s}) = …", pair, a, b)
	lines.Sayf("%s joins %s      %s stays      [clusters] = {…},{…}", a, b, b)
	return lines
}
