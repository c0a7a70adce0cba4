package mark

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snnlab/model"
	"snnlab/model/set"
)

// Answer is a question and what someone says of it.
type Answer struct {
	Question
	Text  string // the whole answer as it was written
	Reply string // only its value, as it was written
	Given Value
	// Unequal holds each two links of its chain that are not equal, as they were written.
	Unequal [][2]string
	Visit   // of a move
	// IsLeftOut marks a move that was asked for but not given. Louvain's own move takes its place.
	IsLeftOut bool

	isSizeOnly bool     // a set was asked for
	or         []Answer // other ways to read it, of which any may be the right one
}

// ParseAnswers reads a line such as "w(A,B) = 1/3". It may hold several answers, and settings
// and reasons. The error names each part that is none of these, and the other parts are still returned.
func ParseAnswers(r *model.Result, text string) (answers []Answer, err error) {
	var failures []string
	rest, condition := withoutCondition(text)
	for at, s := range splitLine(rest) {
		if condition.Option != nil && at == statementWithCondition(rest) {
			s.condition = condition
		}
		more, failure := s.read(r, answers)
		answers = append(answers, more...)
		if failure != nil && !s.isReason {
			failures = append(failures, fmt.Sprintf("%s: %v", clip(s.String()), failure))
		}
	}
	if condition.Option != nil && answers != nil {
		if _, _, err := r.Settings.Assign(r.Source, condition); err != nil {
			return nil, fmt.Errorf("%s: %w", clip(text), err)
		}
	}
	if len(answers) == 1 && failures == nil {
		answers[0].Text = strings.TrimSpace(model.Printable(text))
	}
	if failures != nil {
		err = errors.New(strings.Join(failures, "; and "))
	}
	return answers, err
}

// read returns an answer for each question that the statement names. Earlier are those of its line.
func (s statement) read(r *model.Result, earlier []Answer) (answers []Answer, err error) {
	if len(s.chain) == 0 {
		return nil, fmt.Errorf("it has no = sign; %w", ErrUnknown)
	}
	for at, name := range s.names {
		var q Question
		switch option := settingNamed(name); {
		case option != nil && at == 0 && !isQuestion(name):
			return nil, checkSetting(r, option, s.chain)
		case at > 0 && (option != nil || bareDelta.MatchString(name)):
			continue // a symbol of the formula
		case bareDelta.MatchString(name):
			q, err = deltaOfLastMove(name, earlier)
		default:
			q, err = parseWithClusters(r, name)
		}
		if err != nil {
			return answers, err
		}
		if s.condition.Option != nil {
			q = q.If(s.condition)
		}
		for _, chain := range q.partsOf(r, s.chain) {
			answer, err := q.answer(r, chain)
			if err != nil {
				return answers, err
			}
			answer.isSizeOnly = answer.isSizeOnly && len(chain) == len(s.chain)
			answers = append(answers, answer)
		}
	}
	return answers, nil
}

// partsOf divides a chain such as "{A, D} = 2" into the set and its size, because each can be wrong.
func (q Question) partsOf(r *model.Result, chain []string) [][]string {
	end := len(chain) - 1
	if _, err := ParseFigure(chain[end]); err != nil || end == 0 || q.Kind.size == nil {
		return [][]string{chain}
	}
	members := strings.Trim(chain[end-1], "| ")
	if earlier, err := q.answerWith(r, members); err != nil || earlier.Kind != q.Kind {
		return [][]string{chain}
	}
	return [][]string{append(slices.Clone(chain[:end-1]), members), chain[end:]}
}

// checkSetting accepts a setting that is stated as it is.
func checkSetting(r *model.Result, option *model.Option, chain []string) error {
	value := strings.Trim(chain[len(chain)-1], " .,;:")
	if figure, err := ParseFigure(value); err == nil && option.Choices == nil && option != model.OrderOption {
		value = figure.Plain()
	}
	stated, _, err := r.Settings.Assign(r.Source, option.To(value))
	if err != nil || stated.Equal(r.Settings) {
		return err
	}
	return fmt.Errorf("that is not the setting here; change the settings first, as with --%s %s", option, clip(value))
}

func deltaOfLastMove(name string, earlier []Answer) (Question, error) {
	var move Answer
	if len(earlier) > 0 {
		move = earlier[len(earlier)-1]
	}
	if !move.isMove() || len(move.Given.Cells) == 0 {
		return Question{}, errors.New("it does not say which move; write it as dQ(X -> {Y,Z})")
	}
	return Question{Kind: DeltaQ, Text: name, Groups: [][]int{move.Groups[0], move.Given.Cells}}, nil
}

// answer reads a chain of values. Its end is the answer, and each link before that is a value or a formula.
func (q Question) answer(r *model.Result, chain []string) (answer Answer, err error) {
	reply := strings.TrimSpace(chain[len(chain)-1])
	answer, err = q.answerWith(r, reply)
	if err != nil {
		return answer, err
	}
	shape := answer.Kind.Shape
	next, nextValue := reply, answer.Given
	for _, link := range slices.Backward(chain[:len(chain)-1]) {
		value, err := shape.parseValue(r, link)
		_, errAsked := q.Kind.Shape.parseValue(r, link)
		if err != nil && (errAsked == nil || isFormula(r.Source, link)) {
			continue
		}
		if err != nil {
			return answer, fmt.Errorf("%q is neither a step of the calculation nor something that can be checked",
				clip(link))
		}
		areEqual := shape.Agrees(value, nextValue) || shape == Number && value.Number.isAbout(nextValue.Number)
		if !areEqual {
			answer.Unequal = slices.Insert(answer.Unequal, 0, [2]string{link, next})
		}
		next, nextValue = link, value
	}
	return answer, nil
}

// answerWith reads one value. A number that is given for a set, and names no cell, is its size.
func (q Question) answerWith(r *model.Result, reply string) (Answer, error) {
	given, err := q.Kind.Shape.parseValue(r, reply)
	answer := Answer{Question: q, Text: q.Text + " = " + reply, Reply: reply, Given: given}
	if q.or != nil {
		other := answer
		other.Kind = q.or
		answer.or = []Answer{other}
	}
	if whole := q.Kind.sizeOf(); err != nil && whole != nil { // as in SNN(A,B) = {C}
		if given, errWhole := whole.Shape.parseValue(r, reply); errWhole == nil {
			answer.Kind, answer.Given, answer.or = whole, given, nil
			return answer, nil
		}
	}
	isValue := err == nil
	size, errSize := ParseFigure(reply)
	isSize := q.Kind.size != nil && errSize == nil && size.Float() >= 0 && size.Round(0).Cmp(size.Value) == 0
	if !isSize || isValue && len(given.Cells) == 1 {
		return answer, err
	}
	sized := answer
	sized.Kind, sized.Given, sized.isSizeOnly = q.Kind.size, Value{Number: size}, true
	if !isValue {
		return sized, nil
	}
	answer.or = []Answer{sized} // 12 may be the pair 1–2, or twelve pairs
	return answer, nil
}

var (
	formulaWord = regexp.MustCompile(`\pL+`)
	// afterValue is a whole value and then a word, which would start a statement of its own.
	afterValue = regexp.MustCompile(`^[-−]?[\d./]+%?\s+([^\PLx]|x\S)`)
	knownWords = strings.Fields("in tot total sum shared union intersection size link strength deg degree term terms " +
		"sqrt gamma chance inside expected new old before after gain join leave cost min max exp edges weight " +
		"weights jaccard knn snn σin σtot ∑in ∑tot delta and")
)

// isFormula reports whether a link is made of signs, numbers, cells and the symbols of the subject.
func isFormula(source *model.Source, link string) bool {
	depth := 0
	for _, r := range link {
		depth += nesting(r)
		if depth <= 0 && (r == ',' || r == ';') {
			return false
		}
	}
	isUnknown := func(word string) bool {
		_, err := source.FindSet(word)
		isInName := slices.ContainsFunc(source.Cells, func(name string) bool { return strings.Contains(name, word) })
		return len([]rune(word)) > 2 && !slices.Contains(knownWords, strings.ToLower(word)) && err != nil && !isInName
	}
	words := formulaWord.FindAllString(link, -1)
	return link != "" && !afterValue.MatchString(link) && !slices.ContainsFunc(words, isUnknown)
}

// Answer reads a reply to the question, which may repeat the question or not.
func (q Question) Answer(r *model.Result, reply string) (Answer, error) {
	reply, condition := withoutCondition(reply)
	if condition.Option != nil && condition != q.Condition {
		return Answer{}, errors.New("that is about another setting than the one that is asked about")
	}
	statements := statementsOf(statement{}, splitAtEquals(withEquals(reply)))
	first := statements[0]
	for _, name := range first.names {
		// The same cells under another name, as J(A,B) for w(A,B), only lead up to the value.
		other, err := ParseQuestion(r.Source, name)
		hasOtherCells := !slices.Equal(set.Of(other.A, other.B), set.Of(q.A, q.B))
		if err == nil && other.key() != q.key() && (hasOtherCells || other.Groups != nil) {
			return Answer{}, fmt.Errorf("%s is not what is asked here; give only the answer", clip(name))
		}
	}
	for _, s := range statements[1:] {
		if more, err := s.read(r, nil); !s.isReason && (err != nil || more != nil) {
			return Answer{}, fmt.Errorf("%s is not what is asked here; give only the answer", clip(s.String()))
		}
	}
	answer, err := q.answer(r, q.partsOf(r, first.chain)[0])
	if err == nil && answer.Kind != q.Kind {
		err = fmt.Errorf("that is not exactly what is asked; write %s", q.Kind.Shape.Form())
	}
	answer.or = nil
	return answer, err
}

// Parse reads a reply of this shape, to a question that has no Kind.
func (shape Shape) Parse(r *model.Result, reply string) (Value, error) {
	answer, err := Question{Kind: &Kind{Shape: shape}}.Answer(r, reply)
	return answer.Given, err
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
