package mark

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"snnlab/model"
)

// A line is one or more statements. A statement is one or more names, each a question or a
// setting, and a chain of values: "w(A,B) = w(B,C) = 2/6 = 1/3". A reason may follow a value.

// statement is a part of a line, not yet read.
type statement struct {
	names    []string
	chain    []string
	isReason bool // it follows a word such as "because"
	// condition is the other setting, if the statement is a prediction.
	condition model.Assignment
}

func (s statement) String() string {
	return strings.Join(slices.Concat(s.names, s.chain), " = ")
}

var (
	// numbering is what lists, sheets and a run of Louvain put before a line.
	numbering = regexp.MustCompile(`(?i)^(?:(?:[-*•]|\(?(?:\d+[a-z]?|[a-z]|[ivx]+)\)|\d+[a-z]?\.)\s+` +
		`|(?:q|question|exercise|ex|problem|part|task|no\.?) ?\d+[a-z]?\s*(?:[.):]\s*|\s)|#\d+[.):]\s*|answer\s*:\s*` +
		`|(?:sweep|pass|level|round|step|iteration) \d+\s*(?:[:,.]\s*|$)|merge\b[ a-z]*(?:[:.]\s*|$)` +
		`|(?:so|then|therefore|thus|hence|since|because|for|with|and),?\s+)+`)
	// joiner is what stands between a value and the next name.
	joiner = regexp.MustCompile(`(?i)(?:[\s,;⇒→]|\.\s*$|\s(?:and|for|with|at|when|if|where|so|then|therefore|thus|` +
		`hence|using|under|giving|gives|but))+$`)
	reason = regexp.MustCompile(`(?i)[\s,;(]+(?:because|since|as (?:they|it|both|neither|no|only)|so no edge)\b`)
	// afterReason ends a reason where another answer may start.
	afterReason = regexp.MustCompile(`(?i)\b(?:because|since)\b[^;{}]*;`)

	spokenSetting = regexp.MustCompile(`(?i)\b(for|with|at|when|using) (k|resolution|gamma|γ|prune) +([\d.])`)
	asideWithSign = regexp.MustCompile(`\s\(([^()=]+=[^()]+)\)`)
	spokenEquals  = regexp.MustCompile(`:|\s(?:is|are|equals)\s`)
	// spokenMove is "A joins B" or "A stays", at the start of a line or after a separator.
	spokenMove = regexp.MustCompile(`(?i)(^|[,;.]\s+|\s(?:and|then)\s+)(?:then\s+)?(\{[^{}]*\}|[^,;={}]+?)\s+` +
		`(?:(?:joins?(?: with| to)?|merges? with|(?:moves?|goes|go) (?:to|into))\s+(?:cluster\s+)?` +
		`|(stays|remains|does not move)(?: put| alone| where it is)?)`)

	orderedMove = regexp.MustCompile(`(?i)^move\s+([^\s(].*?)\s+(?:to|into)\s`)
	nameOf      = regexp.MustCompile(
		`(?i)\b(neighbou?rs|weight|strength|degree|distance) (?:of|between) ([^=:(){}]+?)\s*(=|:|\sis\s|\sare\s)`,
	)

	asEquals = strings.NewReplacer("=>", "⇒", "~=", "=", ") ~", ") =", "==", "=", ":=", "=", "≈", "=", "≃", "=")
)

// withEquals takes off a line's numbering, and rewrites each other way to state something with an = sign.
func withEquals(line string) string {
	line = strings.Trim(width.Fold.String(model.Printable(line)), " `")
	line = strings.Trim(numbering.ReplaceAllString(line, ""), "`")
	line = nameOf.ReplaceAllString(orderedMove.ReplaceAllString(line, "$1 joins "), "$1($2) = ")
	line = spokenMove.ReplaceAllString(asEquals.Replace(line), "${1}move($2) = $3")
	line = spokenSetting.ReplaceAllString(line, "$1 $2 = $3")
	return asideWithSign.ReplaceAllStringFunc(line, func(aside string) string {
		inner := asideWithSign.FindStringSubmatch(aside)[1]
		if name, _, _ := strings.Cut(inner, "="); isName(numbering.ReplaceAllString(name, "")) {
			return ", " + inner
		}
		return aside
	})
}

// splitLine divides a line into statements. It returns none for a line that only has a number or a heading.
func splitLine(line string) []statement {
	if end := afterReason.FindStringIndex(line); end != nil {
		return append(splitLine(line[:end[1]-1]), splitLine(line[end[1]:])...)
	}
	line = withEquals(line)
	sides := splitAtEquals(line)
	if len(sides) == 1 {
		sides = spokenEquals.Split(line, 2)
	}
	if strings.TrimSpace(line) == "" {
		return nil
	}
	return statementsOf(statement{names: []string{strings.TrimSpace(sides[0])}}, sides[1:])
}

// statementsOf continues a statement with the texts that stand between = signs.
func statementsOf(current statement, sides []string) (statements []statement) {
	for at, side := range sides {
		side = strings.TrimSpace(side)
		value, name := splitOffName(side)
		isLast := at == len(sides)-1
		isOnlyName := value == "" && name != ""
		followsValue := len(current.chain) > 0 && strings.Contains(name, "(") // as in "w(A,B) = 1/3 = w(B,C)"
		switch {
		case isOnlyName && (!isLast || followsValue):
			current.names = append(current.names, name)
		case name == "" || isLast:
			current.chain = append(current.chain, side)
		default:
			// "Because" covers the next statement, and any that "and" adds to it.
			hasReason := reason.MatchString(value) || current.isReason && strings.HasSuffix(value, " and")
			current.chain = append(current.chain, joiner.ReplaceAllString(value, ""))
			statements = append(statements, current.withoutReason())
			current = statement{names: []string{name}, isReason: hasReason && !strings.HasSuffix(value, ",")}
		}
	}
	return append(statements, current.withoutReason())
}

func (s statement) withoutReason() statement {
	for at, link := range s.chain {
		if found := reason.FindStringIndex(link); found != nil && found[0] > 0 {
			s.chain = append(s.chain[:at], link[:found[0]])
			break
		}
	}
	return s
}

// splitOffName divides a text into the end of one statement and the name that starts the next, if there is one.
func splitOffName(text string) (value, name string) {
	const longestName = 4000
	text = " " + text
	depth := 0
	for at, r := range text {
		depth += nesting(r)
		isGap := depth <= 0 && strings.ContainsRune(",; ", r)
		if !isGap || len(text)-at > longestName || !isName(text[at+1:]) {
			continue
		}
		value = strings.TrimSpace(text[:at+1])
		// After a sign, as in "6 / 2m", the name is part of a formula.
		endsInSign := strings.TrimRight(value, "+-−×*/·∩∪") != value
		if !endsInSign {
			return value, strings.TrimSpace(text[at+1:])
		}
	}
	return text, ""
}

// isName reports whether a text has the form of a question or a setting, whatever cells it names.
func isName(text string) bool {
	return settingNamed(text) != nil || bareDelta.MatchString(text) || isQuestion(text)
}

// bareDelta is the ΔQ of the move before it, as in "A joins B, dQ = 0.1".
var bareDelta = regexp.MustCompile(`(?i)^\s*` + deltaQ + `\s*$`)

func settingNamed(text string) *model.Option {
	name := strings.TrimSpace(text)
	if name == "" || strings.ContainsAny(name, " =(") {
		return nil
	}
	assignment, _ := model.ParseAssignment(name + "=")
	return assignment.Option
}

func nesting(r rune) int {
	switch r {
	case '(', '{', '[':
		return 1
	case ')', '}', ']':
		return -1
	}
	return 0
}

func splitAtEquals(text string) (sides []string) {
	depth, start := 0, 0
	for at, r := range text {
		depth += nesting(r)
		if depth <= 0 && r == '=' {
			sides = append(sides, text[start:at])
			start = at + 1
		}
	}
	return append(sides, text[start:])
}
