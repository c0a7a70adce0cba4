package distance

import "math"

// straightDistance avoids the library, whose fused multiply-add is very slow in WebAssembly.
func straightDistance(a, b []float64) float64 {
	var sum float64
	for i, x := range a {
		sum += (x - b[i]) * (x - b[i])
	}
	return math.Sqrt(sum)
}
