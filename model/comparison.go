package model

// Comparison sets a working against a pinned one.
type Comparison struct {
	Pinned, Now *Working
	// Steps holds the pinned working with each differing setting changed alone.
	Steps []ComparisonStep
}

// ComparisonStep is the pinned working with one option as it is now.
type ComparisonStep struct {
	Option  *Option
	Working *Working // nil if the option cannot be changed alone
}

// Compare starts a comparison. It computes nothing.
func Compare(pinned, now *Working) *Comparison {
	c := &Comparison{Pinned: pinned, Now: now}
	for _, option := range Options {
		if option == PresetOption || !option.Applies(pinned.Source) || option.Same(pinned.Settings, now.Settings) {
			continue
		}
		step := ComparisonStep{Option: option}
		switch settings, err := pinned.Settings.Taking(option, now.Settings, pinned.Source); {
		case err != nil || pinned.Len() != now.Len():
		case settings.Equal(now.Settings) && pinned.Source == now.Source:
			step.Working = now
		default:
			step.Working, _ = pinned.With(settings) // a refusal leaves it nil
		}
		c.Steps = append(c.Steps, step)
	}
	return c
}

// Workings returns those that the comparison needs, besides the present one.
func (c *Comparison) Workings() []*Working {
	workings := []*Working{c.Pinned}
	for _, step := range c.Steps {
		if step.Working != nil {
			workings = append(workings, step.Working)
		}
	}
	return workings
}
