package report

// The fields of the JSON form of a working. The manual lists them, so their names must stay.

type edgeJSON struct {
	A      string   `json:"a"`
	B      string   `json:"b"`
	Shared []string `json:"shared"`
	Union  []string `json:"union"`
	Weight float64  `json:"weight"`
	Exact  string   `json:"exact,omitempty"`
	Kept   bool     `json:"kept"`
	ByHand bool     `json:"by_hand,omitempty"`
}

type settingsJSON struct {
	K          int     `json:"k"`
	Self       bool    `json:"self"`
	Symmetrize string  `json:"symmetrize"`
	Weight     string  `json:"weight"`
	Prune      float64 `json:"prune"`
	Resolution float64 `json:"resolution"`
	Metric     string  `json:"metric,omitempty"`
	Dims       int     `json:"dims,omitempty"`
	Algorithm  string  `json:"algorithm"`
	Order      string  `json:"order"`
	Preset     string  `json:"preset,omitempty"`
}

type termJSON struct {
	Name      string   `json:"name"`
	Cells     []string `json:"cells"`
	In        float64  `json:"sum_in"`
	Tot       float64  `json:"sum_tot"`
	Q         float64  `json:"q"`
	Connected bool     `json:"connected"`
}

type modularityJSON struct {
	M        float64    `json:"m"`
	Q        float64    `json:"q"`
	Exact    string     `json:"exact,omitempty"`
	Clusters []termJSON `json:"clusters"`
	ARI      *float64   `json:"ari,omitempty"`
}

type bestJSON struct {
	Q          float64      `json:"q"`
	Exact      string       `json:"exact,omitempty"`
	Proven     bool         `json:"proven"`
	Count      int          `json:"count"`
	Partitions [][][]string `json:"partitions"`
}

type rangeJSON struct {
	From      float64    `json:"from"`
	To        *float64   `json:"to"`
	FromExact string     `json:"from_exact,omitempty"`
	Partition [][]string `json:"partition"`
	Count     int        `json:"count"`
}

type moveJSON struct {
	Level  int32    `json:"level"`
	Sweep  int32    `json:"sweep"`
	Node   []string `json:"node"`
	Joins  []string `json:"joins"`
	DeltaQ float64  `json:"delta_q"`
	Q      float64  `json:"q"`
}
