package mark

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"snnlab/model"
)

// Answer is a question and what someone says of it.
type Answer struct {
	Question
	Text  string // the whole answer as it was written
	Reply string // only its value, as it was written
	Given Value
}

// ParseAnswers reads a line such as "w(A,B) = 1/3". It may hold several answers,
// as in "m = 5, Q = 0.48" or "w(A,B) = w(B,C) = 1/3".
func ParseAnswers(r *model.Result, text string) (answers []Answer, err error) {
	text = strings.TrimSpace(model.Printable(text))
	sides := splitAtEquals(text)
	if len(sides) < 2 {
		sides = strings.SplitN(text, ":", 2)
	}
	if len(sides) < 2 {
		return nil, fmt.Errorf("%q has no = sign; %w", text, ErrUnknown)
	}
	for _, written := range pairUp(sides) {
		q, err := ParseQuestion(r.Source, written.question)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		answer, err := q.Answer(r, written.value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		answers = append(answers, answer)
	}
	if len(answers) == 1 {
		answers[0].Text = text
	}
	return answers, nil
}

// statement is a question and its value, not yet read.
type statement struct{ question, value string }

// pairUp finds the statements among the texts that stand between = signs.
func pairUp(sides []string) (statements []statement) {
	last := len(sides) - 1
	waiting := []string{sides[0]}
	answerWaiting := func(value string) {
		for _, question := range waiting {
			statements = append(statements, statement{question, value})
		}
		waiting = nil
	}
	for _, side := range sides[1:last] {
		value, question := splitOffQuestion(side)
		if question == "" {
			continue // a stage of the calculation
		}
		if value != "" {
			answerWaiting(value)
		}
		waiting = append(waiting, question)
	}
	answerWaiting(sides[last])
	return statements
}

// splitOffQuestion divides what stands between two = signs into the end of one
// answer and the start of the next, if it ends in a question.
func splitOffQuestion(text string) (value, question string) {
	text = " " + strings.TrimSpace(text)
	depth := 0
	for at, r := range text {
		depth += nesting(r)
		isGap := depth <= 0 && strings.ContainsRune(",; ", r)
		if !isGap || !isQuestion(text[at+1:]) {
			continue
		}
		value = strings.TrimSpace(text[:at])
		// After a sign, as in "6 / 2m", the question is part of a formula.
		if endsInSign := strings.TrimRight(value, "+-−×*/·") != value; !endsInSign {
			return strings.Trim(strings.TrimSuffix(value, " and"), ",; "), text[at+1:]
		}
	}
	return text, ""
}

func nesting(r rune) int {
	switch r {
	case '(', '{':
		return 1
	case ')', '}':
		return -1
	}
	return 0
}

func splitAtEquals(text string) (sides []string) {
	depth, start := 0, 0
	for at, r := range text {
		depth += nesting(r)
		if depth <= 0 && (r == '=' || r == '≈') {
			sides = append(sides, text[start:at])
			start = at + len(string(r))
		}
	}
	return append(sides, text[start:])
}

func endOfChain(text string) string {
	sides := splitAtEquals(model.Printable(text))
	return strings.TrimSpace(sides[len(sides)-1])
}

// Answer reads a reply to the question, which may repeat the question or not.
func (q Question) Answer(r *model.Result, reply string) (Answer, error) {
	reply = endOfChain(reply)
	given, err := q.Kind.Shape.Parse(r, reply)
	_, notWhole := strconv.Atoi(reply)
	if err != nil && notWhole == nil && q.Kind.hasSize {
		err = errors.New("name the cells; to give only how many there are, " +
			"put bars around the question, as in |shared(A,B)| = 1")
	}
	return Answer{Question: q, Text: q.Text + " = " + reply, Reply: reply, Given: given}, err
}

// MaxMatrixCells is the largest matrix that can be marked.
const MaxMatrixCells = 100

// MatrixAnswer makes an answer of a whole matrix, given entry by entry.
func MatrixAnswer(source *model.Source, kind *Kind, name string, entries [][]string) (Answer, error) {
	answer := Answer{Question: Question{Kind: kind, Text: name}, Text: name}
	for i, row := range entries {
		figures := make([]Figure, len(row))
		for j, entry := range row {
			figure, err := ParseFigure(entry)
			if err != nil {
				return answer, fmt.Errorf("row %s, column %s: %w", source.Cells[i], source.Cells[j], err)
			}
			figures[j] = figure
		}
		answer.Given.Matrix = append(answer.Given.Matrix, figures)
	}
	return answer, answer.check(source)
}
