package homework

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/mark"
)

// reply is what a student has written for one question.
type reply struct {
	text   string // "" if the question is left blank
	answer mark.Answer
	err    error // why it cannot be read
}

func (r reply) isGiven() bool { return r.text != "" && r.err == nil }

// reading is a script's lines, matched to the questions of a paper.
type reading struct {
	Paper
	isFromCells bool
	replies     []reply
	strays      []stray
}

var (
	noAnswer = regexp.MustCompile(
		`(?i)^(?:[\s\pP_]*|n/?a|skip(?:ped)?|blank|pass|idk|unsure|unknown|no (?:idea|answer|clue)|` +
			`(?:i(?:'m|’m| am)? )?not sure|` +
			`(?:i )?(?:do not|don['’]?t|dont|didn['’]?t) (?:know|understand|finish|get this))` +
			`[\s\pP]*(?:sorry[\s\pP]*)?$`,
	)
	// date is what a spreadsheet makes of 1/2 or 3-4.
	date = regexp.MustCompile(
		`(?i)^(?:\d{4}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{2,4}|\d\d?[- ][a-zà-ž]{3}(?:[- ]\d+)?|[a-zà-ž]{3}[- ]\d\d)$`,
	)
	spacedMinus  = regexp.MustCompile(`^[-−–]\s+([\d(])`)
	onePlace     = regexp.MustCompile(`^[-−]?\d*[.,]\d$`)
	bareNumbered = regexp.MustCompile(`^(\d{1,3})[ .](.*)$`)
)

func (p Paper) read(s script) *reading {
	r := &reading{Paper: p, isFromCells: s.isFromCells, replies: make([]reply, len(p.Key))}
	open := -1 // a question whose number had nothing after it, so that its answer may be on the next line
	for _, l := range r.joined(s.lines) {
		at := l.number - 1
		switch {
		case at >= len(p.Key):
			r.addStray(fmt.Sprintf("%d. %s", l.number, l.text))
		case at >= 0:
			open = -1
			if !r.take(at, l.text) {
				open = at
			}
		case r.takeWrittenOut(l.text):
			open = -1
		case open >= 0 && r.parse(open, l.text).isGiven():
			r.take(open, l.text)
			open = -1
		case !r.takeWithBareNumber(l.text):
			r.addStray(l.text)
		}
	}
	return r
}

var (
	endsOpen   = regexp.MustCompile(`[,+=×*/−-]$|\band$`)
	startsOpen = regexp.MustCompile(`^[,+=≈×/]|^and\b`)
	bullet     = regexp.MustCompile(`^[-*•]\s+`)
)

// joined puts together the lines of each numbered answer that clearly runs on.
func (r *reading) joined(lines []line) (all []line) {
	for _, l := range lines {
		last := len(all) - 1
		followsAnswer := last >= 0 && all[last].number >= 1 && all[last].number <= len(r.Key)
		if l.number > 0 || !followsAnswer {
			all = append(all, l)
			continue
		}
		at, before := all[last].number-1, all[last].text
		shape, item := r.Key[at].Kind.Shape, bullet.ReplaceAllString(l.text, "")
		list := strings.TrimLeft(before+", "+item, ", ")
		// A bare set may be the next question's answer, so it needs a bullet.
		isItem := shape == mark.Pairs || shape == mark.Set && item != l.text
		mayExtendList := shape == mark.Partition || isItem && r.parse(at, item).isGiven()
		isUnfinished := endsOpen.MatchString(before) && r.parse(at, before).text != ""
		switch {
		case isUnfinished || startsOpen.MatchString(l.text):
			all[last].text += " " + l.text
		case mayExtendList && r.parse(at, list).isGiven():
			all[last].text = list
		default:
			all = append(all, l)
		}
	}
	return all
}

// parse reads a text as the reply to a question. It may start with the question, as the sheet has it.
func (r *reading) parse(at int, text string) reply {
	q, key := r.Questions[at], r.Key[at]
	text = strings.TrimSpace(strings.TrimPrefix(text, q.Prompt))
	if rest, isAsked := strings.CutPrefix(text, q.Ask+" ="); isAsked {
		text = strings.TrimSpace(rest)
	}
	isNone := key.Kind.Shape != mark.Number && strings.Join(strings.Fields(text), "") == "{}"
	if noAnswer.MatchString(text) && !isNone {
		return reply{}
	}
	value := spacedMinus.ReplaceAllString(strings.TrimLeft(text, "=≈ "), "-$1")
	if r.isFromCells && onePlace.MatchString(text) {
		value += "0"
	}
	key.From = nil
	answer, err := key.Answer(r.Result, value)
	answer.Text = q.Ask + " = " + text
	if r.isFromCells && date.MatchString(text) && (err != nil || key.Kind.Shape == mark.Number) {
		err = errors.New("a spreadsheet seems to have turned it into a date")
	}
	return reply{text, answer, err}
}

// take reads the reply to a question, and reports whether there is one.
func (r *reading) take(at int, text string) bool {
	given := r.parse(at, text)
	r.put(at, given)
	return given.text != ""
}

func (r *reading) put(at int, given reply) {
	old := r.replies[at]
	isSame := old.isGiven() && given.isGiven() && old.answer.Kind.Shape.Agrees(old.answer.Given, given.answer.Given)
	switch {
	case given.text == "" || isSame:
	case old.text == "":
		r.replies[at] = given
	default:
		r.replies[at] = reply{text: old.text + "; " + given.text, err: errors.New("it is answered twice")}
	}
}

// takeWrittenOut reads a line such as "N(A) = {B, C}", if all of it answers questions of the sheet.
func (r *reading) takeWrittenOut(text string) bool {
	for at, q := range r.Questions {
		if strings.HasPrefix(text, q.Ask+" =") && strings.Count(text, "=") == 1 {
			r.take(at, text)
			return true
		}
	}
	answers, err := mark.ParseAnswers(r.Result, text)
	isAllAsked := err == nil && answers != nil
	for _, answer := range answers {
		if at := r.questionOf(answer); at >= 0 {
			r.take(at, answer.Reply)
		} else {
			isAllAsked = false
		}
	}
	return isAllAsked
}

// questionOf returns the place of the question that an answer is to, or −1.
func (r *reading) questionOf(answer mark.Answer) int {
	return slices.IndexFunc(r.Key, func(key mark.Answer) bool {
		isBareQ := answer.Kind == mark.Q && answer.Groups == nil && key.Kind == mark.Q &&
			key.Condition == answer.Condition
		isSwapped := answer.Kind == mark.Q && len(answer.Groups) == 2 && key.Asks(swapped(answer))
		return key.Asks(answer) || isBareQ || isSwapped
	})
}

func swapped(answer mark.Answer) mark.Answer {
	answer.Groups = [][]int{answer.Groups[1], answer.Groups[0]}
	return answer
}

// takeWithBareNumber reads a line such as "3 C and E", if the rest can be the reply to that question.
func (r *reading) takeWithBareNumber(text string) bool {
	m := bareNumbered.FindStringSubmatch(text)
	if m == nil || text[len(m[1])] == '.' { // 3.5 may be a number, or 5 for question 3
		return false
	}
	number, _ := strconv.Atoi(m[1])
	isFree := number >= 1 && number <= len(r.Key) && r.replies[number-1].text == ""
	if !isFree || r.parse(number-1, m[2]).err != nil {
		return false
	}
	r.take(number-1, m[2])
	return true
}

func (r *reading) isEmpty() bool {
	return !slices.ContainsFunc(r.replies, func(given reply) bool { return given.text != "" })
}

func (r *reading) hasSameReplies(other *reading) bool {
	return slices.EqualFunc(r.replies, other.replies, func(a, b reply) bool { return a.text == b.text })
}
