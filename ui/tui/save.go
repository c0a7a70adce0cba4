package tui

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"snnlab/model"
	"snnlab/model/disk"
)

// askToSave asks for a path and writes there, asking again before it replaces a file.
func askToSave(source *model.Source, saved func(path string)) outcome {
	suggestion := "table.csv"
	if source.Kind == model.Lists {
		suggestion = "lists.txt"
	}
	if extension := filepath.Ext(source.Name); extension == filepath.Ext(suggestion) {
		suggestion = source.Name
	}
	store := func(path string, replace bool) (outcome, error) {
		if err := disk.Write(path, replace, writerOf(source)); err != nil {
			return outcome{}, err
		}
		saved(path)
		return tell("Saved as " + model.Printable(path) + "."), nil
	}
	return outcome{ask: ask("Save as:", "A path for the file.", suggestion, func(path string) (outcome, error) {
		if strings.EqualFold(filepath.Ext(path), ".xlsx") {
			return outcome{}, errors.New("the table is saved as CSV, not as a workbook; end the name in .csv")
		}
		o, err := store(path, false)
		if !errors.Is(err, fs.ErrExist) {
			return o, err
		}
		return outcome{ask: confirm(fmt.Sprintf("%s exists. Replace it?", model.Printable(path)), func() outcome {
			o, err := store(path, true)
			if err != nil {
				return complain(err)
			}
			return o
		})}, nil
	})}
}
