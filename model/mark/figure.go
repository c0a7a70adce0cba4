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

// StandsFor reports whether the figure is want, or want correctly rounded. A
// half may round either way.
func (f Figure) StandsFor(want num.Value) bool {
	if num.Close(f.Float(), want.Float()) {
		return true
	}
	halfOfLastPlace := 0.5 * math.Pow10(-f.Places) * (1 + 1e-9)
	return f.Places >= leastPlaces && math.Abs(f.Float()-want.Float()) <= halfOfLastPlace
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
	text = strings.TrimSpace(strings.ReplaceAll(text, "–", "-"))
	text = glossed.ReplaceAllString(strings.TrimRight(text, ".…,;"), "$1")
	value, err := num.Parse(text)
	if err == nil {
		return Figure{Value: num.Typed(value), Places: placesOf(text)}, nil
	}
	if value, ok := calculate(text); ok {
		return Figure{Value: value}, nil
	}
	return Figure{}, err
}

// placesOf returns how many decimal places a number is written to.
func placesOf(text string) int {
	m := decimal.FindStringSubmatch(text)
	if m == nil {
		return 0
	}
	if exponent, err := strconv.Atoi(m[2]); err == nil {
		return len(m[1]) - exponent
	}
	return len(m[1])
}

func calculate(text string) (value num.Value, ok bool) {
	text = vulgar.ReplaceAllStringFunc(text, func(fraction string) string { return " " + norm.NFKC.String(fraction) })
	text = root.ReplaceAllString(strings.ReplaceAll(text, ",", "."), "√($1)")
	text = mixed.ReplaceAllString(asGo.Replace(text), "($1+$2)")
	hasGoComment := strings.Contains(text, "//") || strings.Contains(text, "/*")
	expression, err := parser.ParseExpr(text)
	if err != nil || hasGoComment {
		return value, false
	}
	value, ok = evaluate(expression)
	return value, ok && math.Abs(value.Float()) <= math.MaxFloat64
}

var operations = map[token.Token]func(x, y num.Value) num.Value{
	token.ADD: num.Value.Add, token.SUB: num.Value.Sub, token.MUL: num.Value.Mul, token.QUO: num.Value.Div,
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
		dividesByZero := e.Op == token.QUO && y.IsZero()
		if operate := operations[e.Op]; operate != nil && okX && okY && !dividesByZero {
			return operate(x, y), true
		}
	}
	return value, false
}
