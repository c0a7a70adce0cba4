package course

import (
	"context"
	"errors"
	"fmt"

	"snnlab/lessons/explain"
	"snnlab/model"
)

// panelFile is one of the pictures that a screen shows side by side.
type panelFile struct {
	Name   phrase
	Set    changes
	Sample int
}

// panels draws the present scene once for each panel.
func (c *compiler) panels(ctx context.Context, files []panelFile) (panels []explain.Panel, failures error) {
	const fewest, most = 2, 4
	if len(files) < fewest || len(files) > most {
		here := phrase{line: 1}
		if len(files) > 0 {
			here = files[0].Name
		}
		return nil, here.blame(fmt.Errorf("give %d to %d panels", fewest, most))
	}
	for _, file := range files {
		panel, err := c.panel(ctx, file)
		panels, failures = append(panels, panel), errors.Join(failures, err)
	}
	if failures == nil {
		explain.Compared(panels)
	}
	return panels, failures
}

func (c *compiler) panel(ctx context.Context, file panelFile) (panel explain.Panel, err error) {
	w, err := c.assign(c.scene.Working, file.Set)
	if err != nil {
		return panel, err
	}
	view := explain.View{Working: w, Place: c.scene.Place, Known: c.known, NoCursor: true}
	switch {
	case file.Name.text == "":
		return panel, phrase{line: max(file.Set.line, 1)}.blame(errors.New("a panel needs a name"))
	case file.Sample < 0 || file.Sample > model.SampleCount:
		err = fmt.Errorf("the samples run from 1 to %d", model.SampleCount)
	case file.Sample > 0:
		panel.Picture, err = explain.OfSample(ctx, view, file.Sample-1)
	default:
		var page explain.Page
		page, err = explain.Open(ctx, view)
		panel.Picture = page.Picture
	}
	n := c.narrator(c.scene.Working, w)
	panel.Name = n.title(ctx, file.Name)
	return panel, errors.Join(file.Name.blame(err), n.err)
}
