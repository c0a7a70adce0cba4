package theme

import "strings"

var toASCII = strings.NewReplacer(
	// Letters.
	"γ", "gamma", "Σin", "in", "Σtot", "tot", "Σ", "sum ", "ΔQ", "dQ", "ρ", "rho", "σ", "sigma",
	// Mathematical signs.
	"√", "sqrt", "²", "^2", "₂", "2", "⁺", "+", "∩", "&", "∪", "U", "×", "x", "·", "*", "−", "-",
	"≈", "~", "≤", "<=", "≥", ">=", "∅", "{}",
	// Punctuation.
	"–", "-", "—", "-", "…", "...", "“", `"`, "”", `"`, "’", "'",
	// Arrows. The first match wins, so a pair comes before its parts.
	"←/→", "left/right", "↑/↓", "up/down", "→", "->", "←", "left", "↑", "up", "↓", "down", "↺", "@",
	// Lines.
	"┃", "|", "│", "|", "┊", ":", "─", "-", "━", "=", "┬", "+", "┴", "+", "┼", "+", "┤", "+", "└", "+",
	// Marks.
	"✓", "ok", "✗", "X", "▸", ">", "▲", "^", "▼", "v", "◀", "<", "▶", ">", "●", "*", "○", "o", "◐", "~",
)

// Text returns text in characters that the font has. Call it before measuring.
func (t Theme) Text(text string) string {
	if t.ASCII {
		return toASCII.Replace(text)
	}
	return text
}
