package cluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"snnlab/model/choice"
	"snnlab/model/graph"
	"snnlab/model/set"
)

// Algorithm is a way to search for clusters.
type Algorithm struct {
	Name string
	// Find must return ctx's error if ctx ends.
	Find func(ctx context.Context, g *graph.Graph, search Search) (Partition, error)
	// Trace does what Find does, and records each step. It is nil for an algorithm
	// that has no steps to show.
	Trace func(ctx context.Context, g *graph.Graph, search Search) (Partition, *Trace, error)
}

func (a *Algorithm) String() string { return a.Name }

// Algorithms lists every algorithm.
var Algorithms choice.Table[*Algorithm]

// Search holds the settings of an algorithm.
type Search struct {
	Resolution float64
	Order      []int32 // the nodes in order of visit; nil for input order
	Seed       uint64  // of a seeded order, for an algorithm that draws its own
}

// Order is an order of visits. Its zero value is InputOrder.
type Order struct {
	reversed, shuffled bool
	seed               uint64
	listed             string // the nodes that come first, as numbers between spaces; a slice could not be compared
}

// The orders that need no seed.
var (
	InputOrder   = Order{}
	ReverseOrder = Order{reversed: true}
)

// SeededOrder returns a random order that depends on the seed alone.
func SeededOrder(seed uint64) Order { return Order{shuffled: true, seed: seed} }

// ListedOrder returns the order that starts with these nodes. Any others follow in input order.
func ListedOrder(nodes []int) Order {
	if slices.Equal(nodes, set.UpTo(len(nodes))) {
		return InputOrder
	}
	return Order{listed: strings.Trim(fmt.Sprint(nodes), "[]")}
}

// Listed returns the nodes of a ListedOrder, and nil for any other.
func (o Order) Listed() (nodes []int) {
	for number := range strings.FieldsSeq(o.listed) {
		node, _ := strconv.Atoi(number)
		nodes = append(nodes, node)
	}
	return nodes
}

// ParseOrder reads what String writes.
func ParseOrder(text string) (Order, error) {
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return SeededOrder(seed), nil
	}
	order, err := choice.Find(text, []Order{InputOrder, ReverseOrder})
	if err != nil {
		return order, fmt.Errorf("%q is not an order; use input, reverse, a seed such as 7, or cells such as C,A,B",
			text)
	}
	return order, nil
}

// Seed returns the seed of a random order, and 0 for any other.
func (o Order) Seed() uint64 { return o.seed }

// IsSeeded reports whether the order is a random one.
func (o Order) IsSeeded() bool { return o.shuffled }

// String returns "input", "reverse", "listed" or the seed.
func (o Order) String() string {
	switch {
	case o.shuffled:
		return strconv.FormatUint(o.seed, 10)
	case o.reversed:
		return "reverse"
	case o.listed != "":
		return "listed"
	}
	return "input"
}

// Visits returns n nodes in this order, or nil for input order.
func (o Order) Visits(n int) []int32 {
	if o == InputOrder {
		return nil
	}
	if listed := o.Listed(); listed != nil {
		return set.Convert[int32](append(listed, set.Without(set.UpTo(n), listed...)...))
	}
	nodes := Singles(n)
	if o.reversed {
		slices.Reverse(nodes)
		return nodes
	}
	rand.New(rand.NewPCG(o.seed, 0)).Shuffle(n, func(i, j int) { nodes[i], nodes[j] = nodes[j], nodes[i] })
	return nodes
}
