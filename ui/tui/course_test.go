package tui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/glossary"
	"snnlab/lessons/prose"
	"snnlab/model/cluster"
	"snnlab/ui/keys"
)

// These tests hold the built-in course to its rules, as they show on the screen.

// onEveryScreen plays each lesson in a large window, and calls look before and after each task.
func onEveryScreen(t *testing.T, look func(u *user)) {
	t.Helper()
	for _, entry := range builtInLessons(t) {
		t.Run(entry.Name, func(t *testing.T) {
			u := learning(t, entry.Name, 0, Start{}).resize(120, 40)
			for ; !u.lesson().IsFinished(); u.press("pgdown") {
				if look(u); u.lesson().Task() != nil {
					look(u.doTask())
				}
			}
		})
	}
}

// body is the screen without the lesson's title and the line of keys.
func (u *user) body() string {
	lines := strings.Split(strings.TrimSpace(u.screen()), "\n")
	return strings.Join(lines[1:len(lines)-1], "\n")
}

func TestNoTermIsOnTheScreenBeforeItIsTaught(t *testing.T) {
	onEveryScreen(t, func(u *user) {
		known := u.lesson().Scene().Known
		if known == nil {
			u.Fatal("the lesson does not say what it comes after")
		}
		for word, term := range glossary.Words(u.body()) {
			if term != nil && !known.Has(term) {
				u.Errorf("%q is not taught yet:\n%s", word, u.screen())
			}
		}
	})
}

// standsAlone matches a value that is not part of a longer number or name.
func standsAlone(value string) *regexp.Regexp {
	return regexp.MustCompile(`(^|[^\w./−])` + regexp.QuoteMeta(value) + `($|[^\w./]|\.\s)`)
}

func TestNoAnswerCanBeCopied(t *testing.T) {
	var before string
	onEveryScreen(t, func(u *user) {
		now := flatten(u.body())
		defer func() { before = now }()
		task := u.lesson().Task()
		if task == nil || task.Question == nil {
			return
		}
		if choices := task.Question.Choices; choices != nil {
			_, right, _ := strings.Cut(task.Answer.String(), ") ")
			if isSentence := strings.Count(right, " ") > 1; isSentence && strings.Contains(before, right) {
				u.Errorf("%q was on the screen before:\n%s", right, before)
			}
			return
		}
		// A single digit is on most screens, so that is copied only if it comes with its question.
		answer := task.Answer.String()
		values := strings.FieldsFunc(answer, func(r rune) bool { return r == '=' || r == '≈' })
		isMove := strings.HasSuffix(answer, ".")
		for _, value := range append(values[min(1, len(values)-1):], answer) {
			value = strings.TrimSpace(value)
			isTelling := len([]rune(value)) > 1 && value != "yes" && value != "no" && !isMove
			if isTelling && (standsAlone(value).MatchString(now) || standsAlone(value).MatchString(before)) {
				u.Errorf("%q can be copied from this screen or the one before:\n%s", value, u.screen())
			}
		}
	})
}

// Each partition of all the cells that the narration names must be one that the picture or the table shows.
func TestTheTextSpeaksOfThePictureThatIsShown(t *testing.T) {
	onEveryScreen(t, func(u *user) {
		l := u.lesson()
		shown, names := l.Walk.Page.Picture, explain.NewNames(l.Walk.Working().Source, true)
		isDrawn := l.Show() != course.ShowText && l.Panels() == nil
		if !isDrawn || shown.Groups == nil || len(shown.Nodes) != l.Walk.Working().Len() {
			return
		}
		var groups []int
		for _, node := range shown.Nodes {
			groups = append(groups, node.Group)
		}
		inPicture := names.Groups(cluster.NewPartition(groups)).String()
		text := l.Narration().Joined(" ").String()
		for _, named := range regexp.MustCompile(`\{[\w,]+\}( \{[\w,]+\})+`).FindAllString(text, -1) {
			size := strings.Count(named, ",") + strings.Count(named, "{")
			isOfAllCells := len(named) == len(inPicture) || size == len(groups)
			isOtherRun := strings.Contains(text, "In the order from")
			if isOfAllCells && named != inPicture && !isOtherRun {
				u.Errorf("the text names %s beside a picture of %s:\n%s", named, inPicture, u.screen())
			}
		}
	})
}

func TestEachInstructionDoesSomething(t *testing.T) {
	onEveryScreen(t, func(u *user) {
		l := u.lesson()
		text := l.Narration().Joined(" ")
		if task := l.Task(); task != nil {
			text = slices.Concat(text, slices.Concat(task.Hints...))
		}
		for _, span := range text {
			if span.Kind != prose.InstructionSpan && strings.Contains(span.Text, "Press") {
				u.Errorf("%q names a key itself, so it cannot be followed here or in plain mode", span.Text)
			}
			if span.Kind != prose.InstructionSpan || span.Action == action.Next {
				continue
			}
			before := u.screen()
			u.press(keys.Strokes[span.Action].Key)
			if u.screen() == before || u.app.message.Text != nil || l.IsExploring() && !l.HasGoal() {
				u.Errorf("following %q gives:\n%s", span.Action, u.screen())
			}
			l.Return()
			u.send(shownMsg{})
		}
	})
}

func TestTheLongestChoiceIsNoGuide(t *testing.T) {
	var questions, longest int
	onEveryScreen(t, func(u *user) {
		if q := u.lesson().Question(); q != nil && q.Choices != nil {
			questions++
			right := len(u.lesson().Task().Answer.String())
			if !slices.ContainsFunc(q.Choices, func(c prose.Text) bool { return len(c.String()) > right }) {
				longest++
			}
		}
	})
	if 2*longest > questions || longest == 0 {
		t.Errorf("the longest choice is right in %d of %d questions", longest, questions)
	}
}

func TestTheFirstKeyOfAnAnswerStartsIt(t *testing.T) {
	onEveryScreen(t, func(u *user) {
		if q := u.lesson().Question(); q != nil {
			u.press(string([]rune(q.Reply)[0]))
			if u.app.prompt == nil || u.app.blank || !strings.Contains(u.screen(), "Your answer") {
				u.Errorf("the first key of %q gives:\n%s", q.Reply, u.screen())
			}
			u.press("esc")
		}
	})
}

func TestEachLessonHasItsShape(t *testing.T) {
	for _, entry := range builtInLessons(t) {
		deck, err := course.Open(t.Context(), entry.Name)
		if err != nil {
			t.Fatal(err)
		}
		if deck.Entry != entry {
			t.Errorf("the menu has %+v for %+v", entry, deck.Entry)
		}
		var screens []*course.Screen
		idle := 0
		for i := range deck.Len() {
			screen, _ := deck.Screen(t.Context(), i)
			screens = append(screens, screen)
			hasInstruction := slices.ContainsFunc(screen.Text, func(s prose.Span) bool {
				return s.Kind == prose.InstructionSpan && s.Action != action.Next
			})
			if idle++; screen.Task != nil || screen.Then != nil || hasInstruction {
				idle = 0
			}
			if idle == 3 {
				t.Errorf("%s: the learner does nothing for three screens, up to %q", entry.Name, screen.Title)
			}
		}
		last := screens[len(screens)-1]
		hasRecap := screens[len(screens)-2].Title == "What you have learned" || entry.Name == "test"
		if !strings.HasSuffix(screens[0].Title, "?") || !hasRecap || last.Task == nil && last.Then == nil {
			t.Errorf("%s must open with its question, and end with a recap and a problem", entry.Name)
		}
	}
}
