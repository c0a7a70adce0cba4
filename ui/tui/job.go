package tui

import (
	"context"
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"

	"snnlab/lessons/explain"
	"snnlab/model/parallel"
)

// job is work in the background, with the means to show it and to stop it.
type job struct {
	cancel  context.CancelFunc
	done    chan struct{}
	err     error // valid once done is closed
	meter   *parallel.Meter
	spinner spinner.Model
}

// jobDoneMsg says that a job has ended. A screen ignores any job but its latest.
type jobDoneMsg struct{ job *job }

func startJob(ctx context.Context, do func(context.Context) error) *job {
	ctx, cancel := context.WithCancel(ctx)
	j := &job{cancel: cancel, done: make(chan struct{}), spinner: spinner.New(spinner.WithSpinner(spinner.Line))}
	ctx, j.meter = parallel.Watch(ctx)
	go func() {
		defer close(j.done)
		defer cancel()
		j.err = do(ctx)
	}()
	return j
}

// endsWithin waits for a job that is likely to be quick, so that its result
// replaces the last frame with no flash of a progress bar between them.
func (j *job) endsWithin(patience time.Duration) bool {
	select {
	case <-j.done:
		return true
	case <-time.After(patience):
		return false
	}
}

// watch turns the spinner and reports the job's end.
func (j *job) watch() tea.Cmd {
	return tea.Batch(j.spinner.Tick, func() tea.Msg {
		<-j.done
		return jobDoneMsg{j}
	})
}

// update handles a message for the job, which may be nil, and reports its end.
func (j *job) update(msg tea.Msg) (cmd tea.Cmd, ended bool) {
	if j == nil {
		return nil, false
	}
	j.spinner, cmd = j.spinner.Update(msg)
	done, isDone := msg.(jobDoneMsg)
	return cmd, isDone && done.job == j
}

func (j *job) stop() {
	if j != nil {
		j.cancel()
	}
}

func (j *job) view(d display) string {
	task, share := j.meter.Read()
	line := d.Paint(explain.Selected, j.spinner.View()) + " " + d.Paint(explain.Faint, task)
	if share == 0 {
		return line
	}
	full, empty := []rune(d.Text("━"))[0], []rune(d.Text("─"))[0]
	bar := progress.New(progress.WithWidth(12), progress.WithoutPercentage(), progress.WithFillCharacters(full, empty))
	bar.FullColor = d.Style(explain.Selected).GetForeground()
	bar.EmptyColor = d.Style(explain.Faint).GetForeground()
	return line + " " + bar.ViewAs(share)
}
