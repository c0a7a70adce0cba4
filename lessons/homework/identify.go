package homework

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"snnlab/model/set"
)

// idKey is equal for ids that differ only in letter case.
func idKey(id string) string { return strings.ToLower(width.Fold.String(strings.TrimSpace(id))) }

// wholeNumber matches a number with the zeros that a spreadsheet takes from its start or adds to its end.
var wholeNumber = regexp.MustCompile(`^'?0*(\d+)(?:\.0+)?$`)

func looseKey(id string) string { return wholeNumber.ReplaceAllString(idKey(id), "$1") }

// index holds the students that each text names.
type index map[string][]int

func (x index) add(key string, student int) { x[key] = set.Of(append(x[key], student)...) }

// register finds students, each as their place in the class.
type register struct {
	students []Student
	// A text is looked up in each of these in turn.
	byID, byLooseID, byAlias index
	byJoinedName             index
	names                    [][]string // each student's words
}

func newRegister(students []Student) register {
	r := register{students: students, byID: index{}, byLooseID: index{}, byAlias: index{}, byJoinedName: index{}}
	for i, s := range students {
		r.byID.add(idKey(s.ID), i)
		r.byID.add(idKey(strings.TrimPrefix(s.FileName("", ""), "-")), i)
		r.byLooseID.add(looseKey(s.ID), i)
		for _, alias := range s.Aliases {
			r.byAlias.add(looseKey(alias), i)
			user, _, isAddress := strings.Cut(alias, "@")
			if isAddress && strings.ContainsAny(user, "0123456789") {
				r.byAlias.add(idKey(user), i)
			}
		}
		name := wordsOf(s.Name)
		for last := 1; last < len(name); last++ { // the last name may have several words
			r.byJoinedName.add(strings.Join(slices.Concat(name[last:], name[:last]), ""), i)
		}
		r.names = append(r.names, name)
	}
	return r
}

// withID returns the students whom a text names, if it is an id and nothing else.
func (r register) withID(text string) []int {
	for _, found := range [][]int{r.byID[idKey(text)], r.byLooseID[looseKey(text)], r.byAlias[looseKey(text)]} {
		if found != nil {
			return found
		}
	}
	return nil
}

func isInWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return !isInWord(c) })
}

var (
	// beforeID is what makes a short number an id, as in "answers-7", and not the number of a homework.
	beforeID = regexp.MustCompile(`(?i)(?:^|answers|\bid|student)[\s_:#-]*$`)
	shortID  = regexp.MustCompile(`^(?:\d{1,3}|\D{1,2})$`)
)

// mentioned returns the students whose id stands in a text as a word or as several. The longest match wins.
func (r register) mentioned(text string) (students []int) {
	const longestText = 300
	runes := []rune(text)[:min(longestText, len([]rune(text)))]
	isEdge := func(at int) bool {
		return at == 0 || at == len(runes) || !isInWord(runes[at-1]) || !isInWord(runes[at])
	}
	for start := 0; start < len(runes); start++ {
		for end := len(runes); end > start && isEdge(start) && isInWord(runes[start]); end-- {
			if !isEdge(end) || !isInWord(runes[end-1]) {
				continue
			}
			word := idKey(string(runes[start:end]))
			found := slices.Concat(r.byID[word], r.byAlias[word])
			if found != nil && (!shortID.MatchString(word) || beforeID.MatchString(string(runes[:start]))) {
				students, start = set.Union(students, set.Of(found...)), end
			}
		}
	}
	return students
}

// wordsOf returns a text's words, in small letters and with no accents.
func wordsOf(text string) []string {
	bare := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFKD.String(text))
	return splitWords(bare)
}

// filler is the words that people and course sites put around a name.
var filler = strings.Fields(`answer answers assignment assignsubmission by copy file final from hello hi homework hw
	i am id is late m my name number onlinetext sheet student submission the this week`)

// otherWords returns a text's words, apart from filler, numbers, and those that are given.
func otherWords(text string, given []string) []string {
	return slices.DeleteFunc(wordsOf(text), func(word string) bool {
		isNumber := strings.ContainsFunc(word, unicode.IsDigit)
		return isNumber || slices.Contains(filler, word) || slices.Contains(given, word)
	})
}

// named returns the students whose whole name, of two words or more, is all that a text says.
// A name among other words may be that of a partner, or a part of a longer one.
func (r register) named(text string) (students []int) {
	words := wordsOf(text)
	isMissing := func(word string) bool { return !slices.Contains(words, word) }
	for i, name := range r.names {
		if len(name) > 1 && !slices.ContainsFunc(name, isMissing) && len(otherWords(text, name)) == 0 {
			students = append(students, i)
		}
	}
	return students
}

// namedInFile returns the students whom a file's or folder's name names. Canvas starts it with "leeann_" for Ann Lee.
func (r register) namedInFile(text string) []int {
	first, _, _ := strings.Cut(text, "_")
	return set.Union(r.byJoinedName[strings.Join(wordsOf(first), "")], r.named(text))
}

// signing returns the students whose id is in a line that says nothing else but their name.
func (r register) signing(line string) []int {
	return slices.DeleteFunc(r.mentioned(line), func(i int) bool {
		s := r.students[i]
		return len(otherWords(line, wordsOf(s.Name+" "+s.ID+" "+strings.Join(s.Aliases, " ")))) > 0
	})
}

// moodleFolder matches the folder that Moodle makes for a student, and holds their name.
var moodleFolder = regexp.MustCompile(`([^/]+)_\d+_assignsubmission_`)

// strangerIn returns the name that a script is handed in under, if that is not on the roster.
func (r register) strangerIn(s script) string {
	names := []string{s.name}
	if m := moodleFolder.FindStringSubmatch(s.path); m != nil {
		names = append(names, m[1])
	}
	for _, name := range names {
		if len(wordsOf(name)) > 1 && r.named(name) == nil {
			return name
		}
	}
	return ""
}

// inPath looks in a file's name, and then in each folder around it, until something is found.
func inPath(file string, find func(string) []int) []int {
	for _, part := range slices.Backward(strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")) {
		if found := find(part); len(found) > 0 {
			return found
		}
	}
	return nil
}

// owner returns the one student that all of a script's clues point to.
func (r register) owner(s script) (student int, err error) {
	var byID [][]int
	for _, id := range s.ids {
		found := r.withID(id)
		if found == nil {
			found = r.mentioned(id)
		}
		byID = append(byID, found)
	}
	byID = append(byID, inPath(s.path, r.mentioned))
	byName := [][]int{r.named(s.name), inPath(s.path, r.namedInFile)}
	for _, line := range s.openingLines() {
		byID, byName = append(byID, r.signing(line)), append(byName, r.named(line))
	}
	isEmpty := func(clue []int) bool { return len(clue) == 0 }
	hasID := len(slices.Concat(byID...)) > 0
	if s.ids != nil && !hasID { // a classmate may have the same name as this stranger
		return 0, fmt.Errorf("the id %q is not on the roster", s.ids[0])
	}
	if stranger := r.strangerIn(s); stranger != "" && !hasID {
		return 0, fmt.Errorf("the name %q is not on the roster", stranger)
	}
	clues := slices.DeleteFunc(slices.Concat(byID, byName), isEmpty)
	if len(clues) == 0 {
		return 0, errors.New("it has no id or name from the roster")
	}
	fitting, all := clues[0], clues[0]
	for _, clue := range clues[1:] {
		fitting, all = set.Intersection(fitting, clue), set.Union(all, clue)
	}
	if len(fitting) != 1 {
		return 0, &unclearOwner{students: all, first: r.students[all[0]].ID, second: r.students[all[1]].ID}
	}
	return fitting[0], nil
}

// unclearOwner means that a script could belong to several students.
type unclearOwner struct {
	students      []int
	first, second string
}

func (e *unclearOwner) Error() string {
	return fmt.Sprintf("its ids and names point to both %q and %q", e.first, e.second)
}
