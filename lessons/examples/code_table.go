package examples

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base32"
	"encoding/json/v2"
	"errors"
	"io"
	"strings"

	"snnlab/model"
	"snnlab/model/table"
)

// A ws3 code holds any small table with all of its settings, as JSON that is deflated and put in base 32.
// It is too long to type. It lets homework on an instructor's table be opened with no file.

const tableFormat = "ws3"

type tableCode struct {
	Table    string   `json:"table"`    // as a saved table
	Settings []string `json:"settings"` // each as NAME=VALUE
}

var inLetters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

const maxTableCodeBytes = 100_000

// TableCode returns the code that opens a working's table with its settings.
func TableCode(w *model.Working) (string, error) {
	var text strings.Builder
	if err := table.Write(&text, w.Source); err != nil {
		return "", err
	}
	code := tableCode{Table: text.String()}
	for _, option := range model.Options {
		if option == model.PresetOption || !option.Applies(w.Source) {
			continue
		}
		for _, value := range option.Values(w.Settings, w.Source) {
			code.Settings = append(code.Settings, option.Name+"="+value)
		}
	}
	data, err := json.Marshal(code)
	if err != nil || len(data) > maxTableCodeBytes {
		return "", errors.Join(err, errors.New("the table is too large for a code; keep fewer columns"))
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // it fails only for an unknown level
	_, err = packer.Write(data)
	err = errors.Join(err, packer.Close())
	return joinCode(tableFormat, inLetters.EncodeToString(packed.Bytes())), err
}

func decodeTable(ctx context.Context, letters string) (*model.Source, error) {
	unpacker := flate.NewReader(base32.NewDecoder(inLetters, strings.NewReader(letters)))
	var code tableCode
	if err := json.UnmarshalRead(io.LimitReader(unpacker, maxTableCodeBytes), &code); err != nil {
		return nil, err
	}
	source, err := table.Read(ctx, strings.NewReader(code.Table), "its table", table.Options{})
	if err != nil {
		return nil, err
	}
	assignments, err := model.ParseAssignments(code.Settings)
	if err != nil {
		return nil, err
	}
	settings, _, err := source.UsualSettings().Assign(source, assignments...)
	source.Opening, source.Account = &settings, model.Account{}
	return source, err
}
