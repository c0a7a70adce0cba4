package homework

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"snnlab/model"
)

// script is what one student has handed in once, before it is known whose it is.
type script struct {
	place string // where it was found, for the instructor
	path  string // the file and the folders around it, which may name the student

	ids   []string
	name  string
	stamp string
	lines []line
	// isFromCells says that it went through a spreadsheet, which drops a 0 at the end and takes 1/2 for a date.
	isFromCells bool
	err         error // why it cannot be read
}

// line is a line of a script. Its number is that of a question, or 0.
type line struct {
	number int
	text   string
}

// openingLines returns the lines before the first numbered one that hold no answer. They may name the student.
func (s script) openingLines() (texts []string) {
	const most = 5
	for _, l := range s.lines[:min(most, len(s.lines))] {
		if l.number > 0 || strings.Contains(l.text, "=") {
			break
		}
		texts = append(texts, l.text)
	}
	return texts
}

var (
	labelled = regexp.MustCompile(
		`(?i)^(student(?:[ _]?(?:id|number|no\.?))?|id(?: number)?|user ?name|e-?mail|(?:full )?name|sheet)` +
			`(?:\s*[:=,\t]\s*(.*)| (\d{4,}))$`,
	)
	// numbered matches "3. C", "3) C", "(3) C", "Q3 C", "3 - C" and "3.C", but not "3.5" or "3 - 1".
	numbered = regexp.MustCompile(`(?i)^(?:[-*•]\s*)?(?:` +
		`(?:q|question|no\.?|answer|ans\.?)\s*(\d{1,3})(?:\s*[):=–-]|\.(?:\s|$)|\s|$)|` +
		`[(\[#]?(\d{1,3})(?:\s?[)\]:]|\t|\.(?:\s|$)|\.([^\d\s])|\s[-–]\s+([^\d\s])))(.*)$`)
	// nextNumber matches the number of a further question on the same line.
	nextNumber      = regexp.MustCompile(`(?i)[\s,;]\s*(?:q ?(\d{1,3})[.):]|\(?(\d{1,3})(?:\)|\.(?:\s|$)))`)
	dashAfterNumber = regexp.MustCompile(`(?m)^(\d{1,3}[.)] +)[-–] +`)
	dashBeforeWord  = regexp.MustCompile(dashAfterNumber.String() + `[A-Za-z{]`)
	tightlyNumbered = regexp.MustCompile(`(?m)^\d{1,3}\.[^\d\s.]`)
	bold            = regexp.MustCompile(`(^|\s)\*\*(\S(?:[^*]*\S)?)\*\*`)
	isStamp         = regexp.MustCompile(`^[0-9a-f]{8}$`).MatchString
)

// readText divides a text into its labels and its lines.
func (s *script) readText(text string) {
	text = width.Fold.String(text)
	if dashBeforeWord.MatchString(text) { // so a dash after a number is no minus sign
		text = dashAfterNumber.ReplaceAllString(text, "$1")
	}
	isTight, last := tightlyNumbered.MatchString(text), 0
	for written := range strings.Lines(text) {
		written = bold.ReplaceAllString(strings.TrimSpace(written), "$1$2")
		// Where other lines read "3.C", the next one's "4.5" is 5 for question 4.
		if rest, isNext := strings.CutPrefix(written, strconv.Itoa(last+1)+"."); isNext && isTight {
			written = strconv.Itoa(last+1) + ") " + rest
		}
		if m := labelled.FindStringSubmatch(written); m != nil {
			s.addLabel(strings.ToLower(m[1]), model.Printable(m[2]+m[3]))
		} else if written != "" {
			s.addLine(written)
			last = cmp.Or(s.lines[len(s.lines)-1].number, last)
		}
	}
}

func (s *script) addLabel(label, value string) {
	looksLikeName := strings.Contains(value, " ") && !strings.ContainsAny(value, "0123456789@")
	switch {
	case value == "":
	case label == "sheet":
		if isStamp(value) {
			s.stamp = value
		}
	case label == "name" || label == "full name" || label == "student" && looksLikeName:
		s.name = value
	default:
		s.ids = append(s.ids, value)
	}
}

func (s *script) addLine(text string) {
	m := numbered.FindStringSubmatch(text)
	if m == nil {
		s.lines = append(s.lines, line{text: model.Printable(text)})
		return
	}
	number, _ := strconv.Atoi(m[1] + m[2])
	text = m[3] + m[4] + m[5]
	answer, rest, hasNext := cutAtNumber(text, number+1)
	s.lines = append(s.lines, line{number, model.Printable(strings.TrimSpace(answer))})
	if hasNext {
		s.addLine(strconv.Itoa(number+1) + ") " + rest)
	}
}

// cutAtNumber divides a line where the answer to the question with that number starts, if it does.
func cutAtNumber(text string, number int) (before, after string, found bool) {
	for _, at := range nextNumber.FindAllStringSubmatchIndex(text, -1) {
		before, after := text[:at[0]], text[at[1]:]
		digits := text[max(at[2], at[4]):max(at[3], at[5])] // the group that did not match is at −1
		count := func(sign string) int { return strings.Count(before, sign) }
		isInBrackets := count("(")+count("{") > count(")")+count("}")
		isValue := strings.HasSuffix(strings.TrimRight(before, " "), "=") // as in "m = 8."
		isBetweenAnswers := strings.TrimSpace(before) != "" && strings.TrimSpace(after) != ""
		if digits == strconv.Itoa(number) && isBetweenAnswers && !isInBrackets && !isValue {
			return before, after, true
		}
	}
	return text, "", false
}
