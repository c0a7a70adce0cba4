// Package web knows the form of the web page: one HTML file that runs the terminal program as WebAssembly.
// Its folder program is that program's entry, page is its markup and script, and bundle builds the file.
package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"snnlab/lessons/course"
)

// Limits on the lessons that are added to a page.
const (
	MaxLessons     = 50
	maxLessonBytes = 25 << 20
)

// lessonsElement matches the element that holds the lessons. Its JSON has no <, so no text can end it early.
var lessonsElement = regexp.MustCompile(`<script type="application/json" id="lessons">([^<]*)</script>`)

// WithLessons returns a page with more lessons. One whose name is there already takes the old one's place.
func WithLessons(page []byte, added course.Shelf) ([]byte, error) {
	var shelf course.Shelf
	at := lessonsElement.FindSubmatchIndex(page)
	if at == nil || json.Unmarshal(page[at[2]:at[3]], &shelf) != nil {
		return nil, errors.New("it is not snnlab's page; give snnlab.html as it came, not a copy that a browser saved")
	}
	if err := checkNames(added); err != nil {
		return nil, err
	}
	for _, lesson := range added {
		if old := slices.IndexFunc(shelf, func(p course.Packed) bool { return p.Name == lesson.Name }); old >= 0 {
			shelf[old] = lesson
		} else {
			shelf = append(shelf, lesson)
		}
	}
	data, err := json.Marshal(shelf)
	if len(shelf) > MaxLessons || len(data) > maxLessonBytes {
		return nil, fmt.Errorf("it would be past the limit of %d lessons, or of %d MB with their tables",
			MaxLessons, maxLessonBytes>>20)
	}
	return slices.Concat(page[:at[2]], data, page[at[3]:]), err
}

// checkNames makes sure that a link can tell the lessons apart.
func checkNames(added course.Shelf) error {
	builtIn, err := course.List()
	isTaken := map[string]bool{}
	for _, entry := range builtIn {
		isTaken[entry.Name] = true
	}
	for _, lesson := range added {
		if isTaken[lesson.Name] {
			return fmt.Errorf("it would have two lessons named %q; give your file another name", lesson.Name)
		}
		isTaken[lesson.Name] = true
	}
	return err
}
