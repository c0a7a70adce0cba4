package session

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"snnlab/lessons/action"
	"snnlab/lessons/course"
	"snnlab/lessons/explain"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/model"
)

// Lesson takes one person through a deck, over a Walk. The learner may leave
// the lesson's scene at any time; the narration then steps aside, so that it
// never contradicts the page.
type Lesson struct {
	Walk     *Walk
	Bookmark *Bookmark
	// Greeting says where the lesson opened, if that may be a surprise.
	Greeting prose.Text
	// ProgressError says why the stored progress could not be read. The lesson goes on without it.
	ProgressError error

	deck        course.Deck
	index       int
	parts       []*course.Screen // of the screen at that index
	part        int
	hasRevealed bool         // an answer of one of these parts
	missed      []string     // the lessons that teach what the learner got wrong
	marks       map[int]bool // for each screen of a test, whether it was right at the first try
	isFinished  bool
	attempt     attempt
}

// attempt is the state of the present screen's task.
type attempt struct {
	isRevealed bool
	isSolved   bool // the learner has done it themselves
	differs    bool // from the lesson's own answer, although it is right
	isWarned   bool // that going on will reveal the answer
	tries      int
	hint       int  // the last one given, from 1
	isHinted   bool // a hint came after the last reply
	reply      string
	remarks    prose.Lines
}

// Open starts a deck at a screen, numbered from 1. For 0 it resumes where the
// stored progress says.
func Open(ctx context.Context, deck course.Deck, screen int, store progress.Store) (*Lesson, error) {
	l := &Lesson{Walk: &Walk{}, Bookmark: &Bookmark{store: store, key: deck.Key()}, deck: deck}
	l.marks = map[int]bool{}
	if deck.Key() != "" {
		var record progress.Record
		record, l.ProgressError = store.Load(deck.Key())
		if screen == 0 && record.Screen > 0 {
			screen = record.Screen + 1
			l.Greeting = prose.Textf("This is where you stopped. %s to go back.", prose.Instruction(action.Back))
		}
	}
	if last := deck.Len(); last > 0 && screen > last {
		l.Greeting = prose.Textf("This lesson has no screen %d, so this is its last one.", screen)
		screen = last
	}
	if deck.Len() == 0 { // each problem depends on the answers to those before
		screen = 1
	}
	if err := l.goTo(ctx, max(screen, 1)-1); err != nil {
		return nil, err
	}
	l.Return()
	return l, nil
}

func (l *Lesson) goTo(ctx context.Context, index int) error {
	screen, err := l.deck.Screen(ctx, index)
	if err == nil {
		l.index, l.parts, l.hasRevealed = index, append([]*course.Screen{screen}, screen.Then...), false
		l.goToPart(0)
	}
	return err
}

func (l *Lesson) goToPart(part int) { l.part, l.attempt = part, attempt{} }

// Deck returns what is being played.
func (l *Lesson) Deck() course.Deck { return l.deck }

// Number returns the number of the present screen, from 1.
func (l *Lesson) Number() int { return l.index + 1 }

// Screen returns the present screen.
func (l *Lesson) Screen() *course.Screen { return l.parts[l.part] }

// Show returns which parts of the step the present screen needs now.
func (l *Lesson) Show() course.Show {
	if l.attempt.isRevealed {
		return cmp.Or(l.Screen().Task.Show, l.Screen().Show)
	}
	return l.Screen().Show
}

// OwnTable returns the table that the screen shows in place of the step's, or nil.
func (l *Lesson) OwnTable() *explain.Table {
	screen := l.Screen()
	revealsStep := l.attempt.isRevealed && screen.Task.Show != ""
	switch {
	case screen.Rows == nil || revealsStep || l.Scene().Panels != nil || l.IsExploring():
		return nil
	case l.Task() != nil:
		return new(screen.Rows.Hidden(false))
	}
	return screen.Rows
}

// Panels returns the pictures that the screen shows in place of the step, or nil.
func (l *Lesson) Panels() []explain.Panel {
	if l.IsExploring() {
		return nil
	}
	return l.Scene().Panels
}

// IsStepHidden reports whether the lesson shows something of its own in place of the step's table.
func (l *Lesson) IsStepHidden() bool {
	return l.Show() == course.ShowText || l.OwnTable() != nil || l.Panels() != nil
}

// IsFinished reports whether the learner has gone past the last screen.
func (l *Lesson) IsFinished() bool { return l.isFinished }

// Task returns the task that awaits the learner, or nil.
func (l *Lesson) Task() *course.Task {
	if l.attempt.isRevealed {
		return nil
	}
	return l.Screen().Task
}

// Question returns the question that awaits a reply, or nil.
func (l *Lesson) Question() *course.Question {
	if l.Task() == nil {
		return nil
	}
	return l.Task().Question
}

// HasGoal reports whether the task that awaits the learner is a goal.
func (l *Lesson) HasGoal() bool { return l.Task() != nil && l.Task().Goal != nil }

// IsGoalMet reports whether the walk met the open goal when it was last observed.
func (l *Lesson) IsGoalMet() bool { return l.HasGoal() && l.attempt.isSolved }

// Scene returns what the narration speaks of.
func (l *Lesson) Scene() course.Scene {
	if l.attempt.isRevealed {
		return l.Screen().Task.After
	}
	return l.Screen().Scene
}

// IsExploring reports whether the walk has left what the narration speaks of.
func (l *Lesson) IsExploring() bool {
	scene, w := l.Scene(), l.Walk.Working()
	isSameWorking := w.Source == scene.Working.Source && w.Settings.Equal(scene.Working.Settings)
	return !isSameWorking || l.Walk.View.Step != scene.Place.Step || l.Walk.Pinned != nil
}

// Return starts the walk again at what the narration speaks of.
func (l *Lesson) Return() {
	scene, old := l.Scene(), *l.Walk
	view := explain.View{Working: scene.Working, Place: scene.Place, ByLabel: l.Screen().ByLabel, Known: scene.Known}
	view.Example = l.Screen().Example && !l.attempt.isRevealed
	view.Hide = view.Example || l.Task() != nil && l.Task().Hide
	// On step 7 the cursor is the node that is being visited, which the picture must show.
	// Beside the screen's own table, only what the lesson has selected is marked.
	hasNoRows := l.Show() == course.ShowPicture || l.Screen().Rows != nil && !scene.IsSelected
	view.NoCursor = hasNoRows && scene.Place.Step != explain.Louvain

	staysOnStep := old.Page != nil && old.Page.Place.Step == scene.Place.Step
	if staysOnStep && l.Task() == nil && isVariation(old.Working(), scene.Working) {
		view.Before = old.Working()
	}
	*l.Walk = *NewWalk(view)
	l.Walk.isNarrated = true
	if l.HasGoal() {
		l.attempt.isSolved = false
	}
}

func isVariation(a, b *model.Working) bool { return a != b && a.Source == b.Source }

// Observe takes note of what the learner has done to the walk. Call it after
// any change, once the walk has been refreshed.
func (l *Lesson) Observe(ctx context.Context) (err error) {
	w := l.Walk
	w.isNarrated = !l.IsExploring()
	known := l.Scene().Known
	if l.IsExploring() && !l.HasGoal() { // the learner has gone ahead, and sees the whole walk
		known = nil
	}
	if isStale := l.IsExploring() && w.View.Example; isStale || known != w.View.Known {
		// An example is masked only for the sake of its narration.
		w.View.Hide, w.View.Example = w.View.Hide && !isStale, w.View.Example && !isStale
		w.View.Known = known
		w.Refresh()
	}
	if l.HasGoal() && w.Page != nil {
		l.attempt.isSolved, err = l.Task().Goal.IsMet(ctx, w.Working())
	}
	return err
}

// Advance is Next, except that it first warns before it gives an answer away.
func (l *Lesson) Advance(ctx context.Context) error {
	if l.Task() != nil && !l.IsGoalMet() && !l.attempt.isWarned {
		l.Refocus()
		l.attempt.isWarned = true
		return nil
	}
	return l.Next(ctx)
}

// IsWarned reports whether the next Advance will reveal an answer.
func (l *Lesson) IsWarned() bool { return l.Task() != nil && l.attempt.isWarned }

// Stay takes back the warning, since the learner has done something else.
func (l *Lesson) Stay() { l.attempt.isWarned = false }

// Missed returns the lessons that teach what the learner did not get right at the first try.
func (l *Lesson) Missed() []course.Entry {
	entries, _ := course.List() // the names were checked against it when the lesson opened
	wasRight := func(e course.Entry) bool { return !slices.Contains(l.missed, e.Name) }
	return slices.DeleteFunc(slices.Clone(entries), wasRight)
}

// closeTask reveals the open task, and notes how the learner did.
func (l *Lesson) closeTask() {
	task, a := l.Task(), &l.attempt
	isRightAtOnce := a.isSolved && a.tries <= 1
	l.deck.Record(l.index, isRightAtOnce)
	if !isRightAtOnce {
		l.missed = append(l.missed, task.Review)
	}
	if wasRight, isMarked := l.marks[l.index]; task.Review != "" {
		l.marks[l.index] = isRightAtOnce && (wasRight || !isMarked)
	}
	a.isRevealed = true
	l.hasRevealed = l.hasRevealed || !a.isSolved
	record := progress.Record{Screen: l.index}
	hasMoreTasks := slices.ContainsFunc(l.parts[l.part+1:], func(s *course.Screen) bool { return s.Task != nil })
	switch {
	case l.hasRevealed:
		record.Revealed = []int{l.index}
	case !hasMoreTasks:
		record.Answered = []int{l.index}
	}
	l.Bookmark.set(record)
}

// Next reveals the open task's answer, or else moves on.
func (l *Lesson) Next(ctx context.Context) (err error) {
	switch {
	case l.Task() != nil:
		l.closeTask()
		l.attempt.remarks = nil
	case l.part+1 < len(l.parts):
		l.goToPart(l.part + 1)
	case l.Number() == l.deck.Len():
		l.isFinished = true
	default:
		err = l.goTo(ctx, l.index+1)
	}
	l.turned()
	return err
}

// Previous undoes Next.
func (l *Lesson) Previous(ctx context.Context) (err error) {
	switch {
	case l.isFinished:
		l.isFinished = false
	case l.attempt.isRevealed:
		l.attempt = attempt{}
	case l.part > 0:
		l.goToPart(l.part - 1)
		l.attempt.isRevealed = l.Screen().Task != nil
	case l.index > 0:
		if err = l.goTo(ctx, l.index-1); err == nil {
			l.goToPart(len(l.parts) - 1)
			l.attempt.isRevealed = l.Screen().Task != nil
		}
	}
	l.turned()
	return err
}

func (l *Lesson) turned() {
	l.Return()
	if l.isFinished {
		l.Bookmark.set(progress.Record{Done: true})
	} else {
		l.Bookmark.set(progress.Record{Screen: l.index})
	}
}

// Hint gives the next hint.
func (l *Lesson) Hint() error {
	task := l.Task()
	if task == nil || task.Hints == nil {
		return errors.New("there is no hint here")
	}
	l.attempt.hint = l.attempt.hint%len(task.Hints) + 1
	l.attempt.isHinted, l.attempt.isWarned = true, false
	return nil
}

// Refocus returns from exploring if a question is open, because its hints and
// marks speak of the lesson's own scene.
func (l *Lesson) Refocus() {
	if l.Question() != nil && l.IsExploring() {
		l.Return()
	}
}

// Reply marks a reply to the open Question. An error means that it could not be
// read, which counts as no try.
func (l *Lesson) Reply(ctx context.Context, text string) error {
	question := l.Question()
	if question == nil {
		return errors.New("there is no question here")
	}
	judgement, err := question.Judge(ctx, text)
	if err != nil {
		return err
	}
	a := &l.attempt
	a.tries++
	a.reply = model.Printable(strings.TrimSpace(text))
	a.remarks = slices.DeleteFunc(judgement.Remarks, func(remark prose.Line) bool {
		return !l.Task().After.Known.CanRead(remark.Text.String())
	})
	if hints := l.Task().Hints; !judgement.Right && len(a.remarks) == 0 && hints != nil {
		a.remarks.Add(prose.Sentence.Of(hints[0]))
	}
	a.isHinted, a.isWarned = false, false
	if judgement.Right {
		a.isSolved, a.differs = true, judgement.Differs
		l.closeTask()
		l.Return()
	}
	l.Refocus()
	return nil
}
