package course

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed lessons/*.yaml lessons/*.csv
var builtIn embed.FS

// builtInLesson is a lesson file that comes with the program.
type builtInLesson struct {
	name string
	data []byte
}

// builtInLessons returns the built-in lessons, in the course's order.
func builtInLessons() (lessons []builtInLesson, err error) {
	files, err := fs.Glob(builtIn, "lessons/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		data, err := builtIn.ReadFile(file)
		if err != nil {
			return nil, err
		}
		// A file is named like 03-ties.yaml.
		_, name, _ := strings.Cut(strings.TrimSuffix(file, ".yaml"), "-")
		lessons = append(lessons, builtInLesson{name, data})
	}
	return lessons, nil
}

// List returns the built-in lessons. It reads them once; do not change the result.
var List = sync.OnceValues(func() (entries []Entry, err error) {
	lessons, err := builtInLessons()
	if err != nil {
		return nil, err
	}
	for _, lesson := range lessons {
		// Reading every screen would hold up the menu, in a web page for a tenth of a second.
		top, screens, _ := bytes.Cut(lesson.data, []byte("\nscreens:"))
		var file lessonFile
		if err := yaml.Unmarshal(top, &file); err != nil {
			return nil, fmt.Errorf("%s: %w", lesson.name, err)
		}
		entry := describe(lesson.name, file)
		entry.Screens = bytes.Count(screens, []byte("\n  - title:"))
		entries = append(entries, entry)
	}
	return entries, nil
})

// findBuiltIn returns the built-in lessons, and the place of the named one among them or else −1.
func findBuiltIn(name phrase) (lessons []builtInLesson, at int, err error) {
	lessons, err = builtInLessons()
	at = slices.IndexFunc(lessons, func(l builtInLesson) bool { return l.name == name.text })
	if err == nil && at < 0 {
		err = name.blame(fmt.Errorf("there is no built-in lesson named %q; snnlab lesson lists them", name.text))
	}
	return lessons, at, err
}
