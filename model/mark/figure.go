package mark

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"snnlab/model/num"
)

// Figure is a number and how finely it was written.
type Figure struct {
	num.Value
	Places int // decimal places; 0 for a whole number or a fraction
}

// leastPlaces is how many places a rounded answer must keep.
const leastPlaces = 2

// StandsFor reports whether the figure is want, or want rightly rounded. A half
// may round either way.
func (f Figure) StandsFor(want num.Value) bool {
	if num.Close(f.Float(), want.Float()) {
		return true
	}
	return f.Places >= leastPlaces && math.Abs(f.Float()-want.Float()) <= 0.5*math.Pow10(-f.Places)*(1+1e-9)
}

var (
	decimal = regexp.MustCompile(`^[-−+]?\d*[.,](\d+)(?:[eE]([-+]?\d{1,3}))?$`)
	glossed = regexp.MustCompile(`^([-−]?\d+/\d+) +\([-−]?[\d.,]+\)$`) // 1/3 (0.33)
	vulgar  = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	mixed   = regexp.MustCompile(`(\d+) +(\d+/\d+)`)
	root    = regexp.MustCompile(`√ *([\d.]+)`)
	// asGo turns the signs of a hand calculation into those of Go, whose parser reads the rest.
	asGo = strings.NewReplacer("×", "*", "·", "*", "÷", "/", "⁄", "/", "−", "-", ",", ".", "√", "sqrt")
)

// ParseFigure reads a decimal, a fraction, or arithmetic such as 1/(2 + 2 − 1) or √1.04.
func ParseFigure(text string) (Figure, error) {
	text = glossed.ReplaceAllString(strings.TrimRight(strings.TrimSpace(strings.ReplaceAll(text, "–", "-")), ".…,;"), "$1")
	value, err := num.Parse(text)
	if err == nil {
		figure := Figure{Value: num.Typed(value)}
		if m := decimal.FindStringSubmatch(text); m != nil {
			exponent, _ := strconv.Atoi(m[2])
			figure.Places = len(m[1]) - exponent
		}
		return figure, nil
	}
	spelled := vulgar.ReplaceAllStringFunc(text, func(fraction string) string { return " " + norm.NFKC.String(fraction) })
	spelled = mixed.ReplaceAllString(asGo.Replace(root.ReplaceAllString(strings.ReplaceAll(spelled, ",", "."), "√($1)")), "($1+$2)")
	if expression, parseErr := parser.ParseExpr(spelled); parseErr == nil && !strings.Contains(spelled, "//") && !strings.Contains(spelled, "/*") {
		if value, ok := evaluate(expression); ok && math.Abs(value.Float()) <= math.MaxFloat64 {
			return Figure{Value: value}, nil
		}
	}
	return Figure{}, err
}

func evaluate(expression ast.Expr) (value num.Value, ok bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		number, err := num.Parse(e.Value)
		return num.Typed(number), err == nil
	case *ast.ParenExpr:
		return evaluate(e.X)
	case *ast.UnaryExpr:
		value, ok = evaluate(e.X)
		return num.Value{}.Sub(value), ok && e.Op == token.SUB
	case *ast.CallExpr:
		if name, isName := e.Fun.(*ast.Ident); isName && name.Name == "sqrt" && len(e.Args) == 1 {
			value, ok = evaluate(e.Args[0])
			return value.Abs().Sqrt(), ok && value.Float() >= 0
		}
	case *ast.BinaryExpr:
		x, okX := evaluate(e.X)
		y, okY := evaluate(e.Y)
		operations := map[token.Token]func(num.Value) num.Value{token.ADD: x.Add, token.SUB: x.Sub, token.MUL: x.Mul, token.QUO: x.Div}
		if operate := operations[e.Op]; okX && okY && operate != nil && (e.Op != token.QUO || !y.IsZero()) {
			return operate(y), true
		}
	}
	return value, false
}
