package tui

import (
	"context"
	"strconv"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/course"
	"snnlab/lessons/progress"
	"snnlab/lessons/prose"
	"snnlab/lessons/session"
	"snnlab/model"
	"snnlab/model/table"
	"snnlab/ui/keys"
)

// lesson is the screen of a lesson or of practice. Any key that it has no use for goes to its walk.
type lesson struct {
	*session.Lesson
	walk     *walk
	store    progress.Store
	greeting outcome // said when the screen is first shown
}

func newLesson(s *session.Lesson, store progress.Store) *lesson {
	l := &lesson{Lesson: s, store: store, walk: newWalk(s.Walk, table.Options{}), greeting: complain(s.ProgressError)}
	l.walk.isInLesson = true
	if s.Greeting != nil {
		l.greeting = outcome{say: prose.Notice.Of(s.Greeting.Instructed(keys.Instruction))}
	}
	return l
}

func openLesson(ctx context.Context, shelf course.Shelf, name string, screen int, store progress.Store) outcome {
	deck, err := shelf.Open(ctx, name)
	if err != nil {
		return complain(err)
	}
	return openDeck(ctx, deck, screen, store)
}

// openDeck opens a deck at a screen, or for 0 where the learner stopped.
func openDeck(ctx context.Context, deck course.Deck, screen int, store progress.Store) outcome {
	s, err := session.Open(ctx, deck, screen, store)
	if err != nil {
		return complain(err)
	}
	return outcome{open: newLesson(s, store)}
}

func (l *lesson) Unsaved() *model.Source { return l.walk.Unsaved() }

func (l *lesson) stopWork() { l.walk.stopWork() }

// saveFailedMsg says that a lesson's progress could not be saved.
type saveFailedMsg struct {
	lesson *lesson
	err    error
}

// save runs in the background, so that no key waits for the disk.
func (l *lesson) save() tea.Msg {
	if err := l.Bookmark.Save(); err != nil {
		return saveFailedMsg{l, err}
	}
	return nil
}

func (l *lesson) Update(ctx context.Context, msg tea.Msg, d display) outcome {
	o, handled := l.handle(ctx, msg, d)
	if o.close { // the menu is about to read the progress
		o.say = complain(l.Bookmark.Save()).say
	}
	if !handled {
		return o
	}
	return l.observed(ctx, o)
}

// observed brings the walk and the lesson up to date, now and after any prompt that the outcome opens.
func (l *lesson) observed(ctx context.Context, o outcome) outcome {
	return afterPrompts(l.walk.refreshed(ctx, o), func(o outcome) outcome {
		if err := l.Observe(ctx); err != nil {
			o.say = complain(err).say
		}
		return o
	})
}

func (l *lesson) handle(ctx context.Context, msg tea.Msg, d display) (o outcome, handled bool) {
	switch msg := msg.(type) {
	case shownMsg:
		o, l.greeting = l.greeting, outcome{}
		return o, true
	case saveFailedMsg:
		if msg.lesson == l {
			return complain(msg.err), false
		}
	case tea.MouseClickMsg:
		return l.View(d).click(msg.X, msg.Y), true
	case ReplyMsg:
		return l.reply(ctx, string(msg)), true
	case tea.KeyPressMsg:
		isForThePoint := l.walk.isNudging && !key.Matches(msg, keys.PageDown, keys.PageUp)
		if isForThePoint {
			break
		}
		if o, handled := l.press(ctx, msg, d); handled {
			return o, true
		}
	}
	return l.walk.handle(ctx, msg, d)
}

func (l *lesson) press(ctx context.Context, msg tea.KeyPressMsg, d display) (o outcome, handled bool) {
	isEnter := key.Matches(msg, keys.Enter)
	hasNothingToDo := l.Task() == nil && !l.IsExploring() || l.IsGoalMet()
	if !key.Matches(msg, keys.Next) {
		l.Stay()
	}
	switch {
	case l.IsFinished() && isEnter && len(l.Missed()) > 0 && !d.presenting:
		o = openLesson(ctx, nil, l.Missed()[0].Name, 1, l.store)
		o.close = o.open != nil
	case l.IsFinished() && key.Matches(msg, keys.Next, keys.Enter):
		// A clicker must never leave the lesson.
		o.close = !d.presenting && !key.Matches(msg, keys.PageDown)
	case key.Matches(msg, keys.Next) && d.presenting, isEnter && hasNothingToDo:
		o = l.turned(l.Next(ctx))
	case key.Matches(msg, keys.Next):
		o = l.turned(l.Advance(ctx))
	case key.Matches(msg, keys.Previous):
		o = l.turned(l.Previous(ctx))
	case l.Question() != nil && isEnter:
		l.Refocus()
		o.ask = l.askReply(ctx)
	case key.Matches(msg, keys.Reset):
		l.Return()
	case key.Matches(msg, keys.Hint):
		o = decline(l.Hint())
	case key.Matches(msg, keys.Copy):
		return l.share(d)
	default:
		return o, false
	}
	l.walk.isNudging, l.walk.playing.on = false, false
	l.followScene()
	return o, true
}

// Claim lets the first key of a reply open the field for it.
func (l *lesson) Claim(ctx context.Context, msg tea.KeyPressMsg, d display) (o outcome, isClaimed bool) {
	if !l.startsReply(msg, d.presenting) {
		return o, false
	}
	l.Stay()
	l.walk.isNudging, l.walk.playing.on = false, false
	o.ask = l.askReply(ctx)
	o.ask.press(msg)
	return l.observed(ctx, o), true
}

// startsReply reports whether a key could be the first of a reply to the open question.
func (l *lesson) startsReply(msg tea.KeyPressMsg, isPresenting bool) bool {
	isClicker := isPresenting && key.Matches(msg, keys.Blank)
	isOffered := key.Matches(msg, keys.Hint, keys.Glossary, keys.Help, keys.Quit) // by the line of keys
	if l.Question() == nil || l.IsExploring() || msg.Text == "" || isClicker || isOffered {
		return false
	}
	return unicode.IsDigit(msg.Code) || strings.Contains(l.Question().Openers, msg.Text)
}

func (l *lesson) turned(err error) outcome {
	o := complain(err)
	o.cmd = l.save
	return o
}

// followScene takes the lesson's own table as saved, whenever the walk has returned to it.
func (l *lesson) followScene() {
	if source := l.Scene().Working.Source; l.Walk.Working().Source == source {
		l.walk.saved, l.walk.savedAs = l.walk.contents(), ""
	}
}

// share gives the command or the link for this screen of a lesson. Where the learner explores, the walk does that.
func (l *lesson) share(d display) (o outcome, handled bool) {
	v, isLesson := l.view(d)
	if !isLesson || l.IsExploring() && l.Walk.Working().Source.Name != "" {
		return o, false
	}
	return d.host.share(v), true
}

// view returns the present screen, unless this is practice.
func (l *lesson) view(d display) (v sharedView, isLesson bool) {
	file, isLesson := l.Deck().(*course.Lesson)
	if !isLesson {
		return v, false
	}
	command := []string{"lesson", file.Entry.Name, "--screen", strconv.Itoa(l.Number())}
	return sharedView{command: withLayout(d, command), lesson: file.Entry}, true
}

// ReplyMsg gives one of the open question's ready replies.
type ReplyMsg string

func (l *lesson) replies() (ready []string, isAsking bool) {
	if l.Question() == nil || l.IsExploring() || l.walk.isNudging {
		return nil, false
	}
	return l.Question().Replies, true
}

// reply marks a reply that was chosen and not typed.
func (l *lesson) reply(ctx context.Context, text string) outcome {
	o := l.turned(l.Reply(ctx, text))
	l.followScene()
	return o
}

// askReply keeps the field open until the reply is right.
func (l *lesson) askReply(ctx context.Context) *prompt {
	return ask("Your answer:", "Type "+l.Question().Form+"; or hint.", "", func(text string) (o outcome, err error) {
		if strings.EqualFold(text, "hint") {
			o = decline(l.Hint())
		} else if err := l.Reply(ctx, text); err != nil {
			return o, err
		}
		l.followScene()
		o.cmd = l.save
		if l.Question() != nil {
			o.ask = l.askReply(ctx)
		}
		return o, nil
	})
}
