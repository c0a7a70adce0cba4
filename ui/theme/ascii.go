package theme

import (
	"regexp"
	"strings"
)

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

// emojiJoint matches a joiner before an emoji, a skin tone, or a request for colour. Without these,
// every way to count a text's width gives the same.
var emojiJoint = regexp.MustCompile(`\x{200D}(\p{So})|[\x{1F3FB}-\x{1F3FF}\x{FE0F}]`)

func isPartOfEmoji(r rune) bool { return r == '\u200d' || r >= '\ufe0f' }

// Text returns text in characters that the font has. Call it before measuring.
func (t Theme) Text(text string) string {
	if t.SplitsEmoji && strings.ContainsFunc(text, isPartOfEmoji) {
		text = emojiJoint.ReplaceAllString(text, "$1")
	}
	if t.ASCII {
		return toASCII.Replace(text)
	}
	return text
}
