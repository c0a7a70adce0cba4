//go:build !js

package distance

import "github.com/tphakala/simd/f64"

func straightDistance(a, b []float64) float64 { return f64.EuclideanDistance(a, b) }
