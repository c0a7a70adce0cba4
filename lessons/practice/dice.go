package practice

import "math/rand/v2"

// Dice makes every random choice. Printed worksheets depend on its exact
// sequence, so it uses nothing but PCG's own output, which is fixed.
type Dice struct{ source *rand.PCG }

// NewDice returns the dice for one stream of a seed.
func NewDice(seed, stream uint64) Dice { return Dice{rand.NewPCG(seed, stream)} }

// AnySeed returns a random seed that is short enough to pass on.
func AnySeed() uint64 { return rand.Uint64N(100_000) }

// Roll returns a number below n.
func (d Dice) Roll(n int) int { return int(d.source.Uint64() % uint64(n)) }

func oneOf[T any](d Dice, items []T) T { return items[d.Roll(len(items))] }
