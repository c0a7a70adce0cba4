package homework

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"snnlab/model/mark"
)

// stray is a line of a script that answers no question.
type stray struct {
	text          string
	isAfterAnswer bool
}

func (r *reading) addStray(text string) {
	isSignature := slices.Equal(wordsOf(text), wordsOf(r.Name)) || idKey(text) == idKey(r.ID)
	if !isSignature {
		r.strays = append(r.strays, stray{text, !r.isEmpty()})
	}
}

var (
	correction = regexp.MustCompile(`(?i)\b(?:actually|correction|edit|instead|should be|i meant?)\b`)
	endsInYear = regexp.MustCompile(`[ ./-]20\d\d$`)
)

// doubtAbout says why a person must look at a stray line, or returns "" if the line cannot change the score.
func (r *reading) doubtAbout(line stray) string {
	statements, err := mark.ParseAnswers(r.Result, line.text)
	isStatement := err == nil // a whole statement about something that is not asked is only working
	isDate := endsInYear.MatchString(line.text)
	looksLikeAnswer := strings.Contains(line.text, "=") || bareNumbered.MatchString(line.text) && !isDate
	for at, given := range r.replies {
		if given.text != "" {
			continue
		}
		isOfItsKind := slices.ContainsFunc(statements, func(a mark.Answer) bool { return a.Kind == r.Key[at].Kind })
		if isOfItsKind || looksLikeAnswer && !isStatement || r.parse(at, line.text).isGiven() {
			return "this line may answer a question that is left blank"
		}
	}
	hasNumber := strings.ContainsFunc(line.text, unicode.IsDigit) && !isDate
	mayCorrect := hasNumber || r.namesCell(line.text) || correction.MatchString(line.text)
	if line.isAfterAnswer && mayCorrect && !isStatement {
		return "this line may change or finish an answer above it"
	}
	return ""
}

func (r *reading) namesCell(text string) bool {
	isCell := func(word string) bool { return slices.Contains(r.Result.Source.Cells, word) }
	return slices.ContainsFunc(splitWords(text), isCell)
}
