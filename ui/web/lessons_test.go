package web_test

import (
	"fmt"
	"strings"
	"testing"

	"snnlab/lessons/course"
	"snnlab/ui/web"
)

const emptyPage = `<p>before</p><script type="application/json" id="lessons">[]</script><p>after</p>`

func TestALessonIsAddedAsTextAndReplacesOneOfItsName(t *testing.T) {
	first := course.Shelf{{Name: "a", Text: "old"}, {Name: "b", Text: "</script>"}}
	page, err := web.WithLessons([]byte(emptyPage), first)
	if err == nil {
		page, err = web.WithLessons(page, course.Shelf{{Name: "a", Text: "new"}})
	}
	want := strings.Replace(emptyPage, "[]", `[{"name":"a","text":"new"},{"name":"b","text":"\u003c/script\u003e"}]`, 1)
	if string(page) != want {
		t.Errorf("the page is %s, with the error %v", page, err)
	}
}

func TestWhatCannotBeAdded(t *testing.T) {
	for _, c := range []struct {
		page  string
		added course.Shelf
		want  string
	}{
		{"<html></html>", nil, "not snnlab's page"},
		{emptyPage, course.Shelf{{Name: "louvain"}}, `two lessons named "louvain"`},
		{emptyPage, course.Shelf{{Name: "a"}, {Name: "a"}}, `two lessons named "a"`},
		{emptyPage, course.Shelf{{Name: "a", Text: strings.Repeat("x", 26<<20)}}, "past the limit"},
	} {
		if _, err := web.WithLessons([]byte(c.page), c.added); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("the error is %v, want %q", err, c.want)
		}
	}
}
