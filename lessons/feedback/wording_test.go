package feedback

import (
	"testing"

	"snnlab/model/mark"
)

func TestEveryKindOfQuestionHasAWording(t *testing.T) {
	for _, kind := range mark.Kinds {
		if wording := kindWordings[kind]; wording.pane == nil || wording.work == nil {
			t.Errorf("%s needs a pane and a working in kindWordings", kind)
		}
	}
	if len(kindWordings) > len(mark.Kinds) {
		t.Error("a kind has a wording but is not in mark.Kinds")
	}
}

func TestEveryMistakeHasAWording(t *testing.T) {
	for at, mistake := range mark.Mistakes {
		if mistakeWordings[mistake] == nil {
			t.Errorf("mark.Mistakes[%d], %s, needs an entry in mistakeWordings", at, mistake)
		}
	}
	if len(mistakeWordings) > len(mark.Mistakes) {
		t.Error("a mistake has a wording but is not in mark.Mistakes")
	}
}

func TestEveryRemarkHasAWording(t *testing.T) {
	for _, remark := range mark.Remarks {
		if remarkWordings[remark] == nil {
			t.Errorf("%s needs an entry in remarkWordings", remark)
		}
	}
	if len(remarkWordings) > len(mark.Remarks) {
		t.Error("a remark has a wording but is not in mark.Remarks")
	}
}
