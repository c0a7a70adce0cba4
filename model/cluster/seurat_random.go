package cluster

// javaRandom is java.util.Random, from which Seurat's search draws.
type javaRandom uint64

const javaMultiplier, javaMask = 0x5DEECE66D, 1<<48 - 1

func newJavaRandom(seed uint64) javaRandom { return javaRandom((seed ^ javaMultiplier) & javaMask) }

func (r *javaRandom) below(n uint32) uint32 {
	for {
		*r = (*r*javaMultiplier + 11) & javaMask
		bits := uint32(*r >> 17)
		if n&(n-1) == 0 {
			return uint32(uint64(n) * uint64(bits) >> 31)
		}
		if value := bits % n; bits-value+n-1 < 1<<31 {
			return value
		}
	}
}

func (r *javaRandom) order(n int) []int32 {
	order := Singles(n)
	for i := range order {
		j := r.below(uint32(n))
		order[i], order[j] = order[j], order[i]
	}
	return order
}
