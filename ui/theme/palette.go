package theme

import "snnlab/lessons/explain"

// swatch is one colour on a dark and on a light background.
type swatch struct{ dark, light shade }

// shade is a colour in full, as one of 256, and as one of 16.
type shade struct{ full, of256, of16 string }

// The hues start from Okabe and Ito's, and are shifted until they have contrast on each background. The first five
// clusters stay apart under the common kinds of colour blindness. The other seven are those of the 256
// colours that make the smallest difference among all twelve as large as it can be.
var (
	quiet = swatch{
		dark:  shade{full: "#9aa3b0", of256: "247", of16: "7"},
		light: shade{full: "#5d6570", of256: "241", of16: "8"},
	}
	rule = swatch{
		dark:  shade{full: "#4d5563", of256: "240", of16: "8"},
		light: shade{full: "#b4bac4", of256: "249", of16: "7"},
	}
	accent = swatch{
		dark:  shade{full: "#62c4ff", of256: "81", of16: "14"},
		light: shade{full: "#005fb3", of256: "25", of16: "4"},
	}
	changed = swatch{
		dark:  shade{full: "#ffc145", of256: "221", of16: "11"},
		light: shade{full: "#9a5b00", of256: "130", of16: "5"},
	}
	bad = swatch{
		dark:  shade{full: "#ff8a5c", of256: "209", of16: "9"},
		light: shade{full: "#b83200", of256: "124", of16: "1"},
	}
	good = swatch{
		dark:  shade{full: "#4fdcb4", of256: "79", of16: "10"},
		light: shade{full: "#00735a", of256: "29", of16: "2"},
	}
	band = swatch{
		dark:  shade{full: "#1f2b3b", of256: "236", of16: ""},
		light: shade{full: "#e2edfa", of256: "255", of16: ""},
	}
	firstSet = swatch{
		dark:  shade{full: "#d7a0ff", of256: "183", of16: "13"},
		light: shade{full: "#8a2fc4", of256: "92", of16: "5"},
	}
	clusters = []swatch{
		{shade{full: "#87d7ff", of256: "117", of16: "12"}, shade{full: "#005fd7", of256: "26", of16: "4"}},
		{shade{full: "#d78700", of256: "172", of16: "3"}, shade{full: "#af0000", of256: "124", of16: "1"}},
		{shade{full: "#00af87", of256: "36", of16: "2"}, shade{full: "#00875f", of256: "29", of16: "2"}},
		{shade{full: "#af5f87", of256: "132", of16: "13"}, shade{full: "#d70087", of256: "162", of16: "5"}},
		{shade{full: "#d7d75f", of256: "185", of16: "11"}, shade{full: "#878700", of256: "100", of16: "3"}},
		{shade{full: "#ff3333", of256: "196", of16: "9"}, shade{full: "#d75f00", of256: "166", of16: "9"}},
		{shade{full: "#736bff", of256: "63", of16: "14"}, shade{full: "#8700af", of256: "91", of16: "6"}},
		{shade{full: "#ff5fff", of256: "207", of16: "15"}, shade{full: "#0087af", of256: "31", of16: "0"}},
		{shade{full: "#ffafaf", of256: "217", of16: "1"}, shade{full: "#005f00", of256: "22", of16: "13"}},
		{shade{full: "#0087af", of256: "31", of16: "6"}, shade{full: "#af5fd7", of256: "134", of16: "12"}},
		{shade{full: "#87875f", of256: "101", of16: "10"}, shade{full: "#af5f5f", of256: "131", of16: "8"}},
		{shade{full: "#afafd7", of256: "146", of16: "5"}, shade{full: "#005f5f", of256: "23", of16: "6"}},
	}
)

var swatches = map[explain.Tone]swatch{
	Rule:              rule,
	explain.Faint:     quiet,
	explain.Selected:  accent,
	explain.Changed:   changed,
	explain.Removed:   bad,
	explain.Good:      good,
	explain.Bad:       bad,
	explain.FirstSet:  firstSet,
	explain.SecondSet: good,
}

func swatchOf(tone explain.Tone) (swatch, bool) {
	if c, isCluster := tone.Cluster(); isCluster {
		return clusters[c%len(clusters)], true
	}
	s, found := swatches[tone]
	return s, found
}
