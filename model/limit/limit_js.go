package limit

// The limits of the web page. It has one slow thread, and a tablet closes a page that takes much memory.
const (
	Bytes  = 20 << 20
	Cells  = 10_000
	Values = 2_000_000
	Listed = 1_000_000
	Edges  = 3_000_000
)
