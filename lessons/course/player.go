package course

import (
	"slices"
	"strings"

	"snnlab/lessons/explain"
	"snnlab/model"
)

// Player takes one person through a deck. It knows nothing of how it is shown.
type Player struct {
	deck     Deck
	index    int
	finished bool
	attempt
}

// attempt is the state of the present screen's task.
type attempt struct {
	revealed bool
	solved   *model.Working // not nil once the learner has done it themselves
	tries    int
	hints    int
	hinted   bool // a hint came after the last reply
	reply    string
	remarks  []string
}

// NewPlayer starts at that screen, or at the first if there is no such screen.
func NewPlayer(deck Deck, start int) *Player {
	if start < 0 || start >= deck.Len() {
		start = 0
	}
	return &Player{deck: deck, index: start}
}

// Deck returns what is being played.
func (p *Player) Deck() Deck { return p.deck }

// Index returns the number of the present screen, from 0.
func (p *Player) Index() int { return p.index }

// Bookmark returns the screen at which to resume: the first, once finished.
func (p *Player) Bookmark() int {
	if p.finished {
		return 0
	}
	return p.index
}

// Screen returns the present screen.
func (p *Player) Screen() *Screen { return p.deck.Screen(p.index) }

// Finished reports whether the player has gone past the last screen.
func (p *Player) Finished() bool { return p.finished }

// Open returns the task that awaits the learner, if there is one.
func (p *Player) Open() *Task {
	if p.revealed {
		return nil
	}
	return p.Screen().Task
}

// Scene returns what the narration speaks of.
func (p *Player) Scene() Scene {
	if p.revealed {
		return p.Screen().Task.After
	}
	return p.Screen().Scene
}

// Hidden reports whether the step's results are masked, and whether the selected
// row's are spared, as an example.
func (p *Player) Hidden() (hide, example bool) {
	example = p.Screen().Example && !p.revealed
	return example || p.Open() != nil && p.Open().Hide, example
}

// Next reveals the open task's answer, or else moves on.
func (p *Player) Next() {
	switch {
	case p.Open() != nil:
		p.deck.Record(p.index, false)
		p.revealed, p.remarks = true, nil
	case p.index+1 == p.deck.Len():
		p.finished = true
	default:
		p.index, p.attempt = p.index+1, attempt{}
	}
}

// Previous undoes Next.
func (p *Player) Previous() {
	switch {
	case p.finished:
		p.finished = false
	case p.revealed:
		p.attempt = attempt{}
	case p.index > 0:
		p.index--
		p.attempt = attempt{revealed: p.Screen().Task != nil}
	}
}

// Hint shows the next hint, and reports whether there is any.
func (p *Player) Hint() bool {
	task := p.Open()
	if task == nil || task.Hints == nil {
		return false
	}
	p.hints, p.hinted = p.hints%len(task.Hints)+1, true
	return true
}

// Reply marks a reply to the open question. An error means that it could not be
// read, which counts as no try.
func (p *Player) Reply(text string) error {
	task := p.Open()
	judgement, err := task.judge(text)
	if err != nil {
		return err
	}
	p.tries++
	p.reply, p.remarks, p.hinted = model.Printable(strings.TrimSpace(text)), judgement.Remarks, false
	if judgement.Right {
		p.deck.Record(p.index, p.tries == 1)
		p.revealed, p.solved = true, task.After.Working
	}
	return nil
}

// Observe tells the player of the learner's working, in case it meets the goal.
func (p *Player) Observe(w *model.Working) {
	if task := p.Screen().Task; task != nil && task.IsGoal() && !p.revealed {
		if p.solved = nil; task.reached(w) {
			p.solved = w
		}
	}
}

// GoalMet reports whether the last working observed meets the open goal.
func (p *Player) GoalMet() bool { return !p.revealed && p.solved != nil }

// Line is a paragraph of narration.
type Line = explain.Entry

// Narration returns what to say now.
func (p *Player) Narration() (lines []Line) {
	screen, task := p.Screen(), p.Screen().Task
	add := func(tone explain.Tone, texts ...string) {
		for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
			lines = append(lines, Line{Text: text, Tone: tone})
		}
	}
	switch {
	case task == nil:
		add(explain.Plain, screen.Text)
	case p.revealed:
		add(p.verdict(task))
		add(explain.Plain, strings.Join(p.remarks, " "), task.Explain)
	default:
		if p.tries == 0 && !p.hinted && !p.GoalMet() {
			add(explain.Plain, screen.Text)
		}
		add(explain.Selected, task.Prompt)
		add(explain.Plain, slices.Clone(task.Choices)...)
		switch {
		case p.GoalMet():
			add(explain.Good, "✓ You have reached the goal.")
		case p.hinted:
			add(explain.Changed, "Hint "+explain.Whole(p.hints)+" of "+explain.Whole(len(task.Hints))+": "+task.Hints[p.hints-1])
		case p.tries > 0:
			add(explain.Bad, strings.TrimSpace("✗ Not "+p.reply+". "+strings.Join(p.remarks, " ")))
		}
	}
	return lines
}

func (p *Player) verdict(task *Task) (explain.Tone, string) {
	switch {
	case task.IsGoal():
		return explain.Strong, "One way to reach it: " + task.Answer + "."
	case p.solved != nil:
		return explain.Good, "✓ Right: " + task.Answer
	}
	return explain.Strong, "Answer: " + task.Answer
}
