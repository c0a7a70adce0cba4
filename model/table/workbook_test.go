package table_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"snnlab/model/table"
)

// workbook returns the bytes of a workbook whose first sheet is hidden, and whose other two have those rows.
func workbook(t *testing.T, second, third [][]any) string {
	book := excelize.NewFile()
	failure := book.SetSheetName("Sheet1", "old")
	for i, rows := range [][][]any{{{"x"}, {8}, {9}}, second, third} {
		name := []string{"old", "cells", "more"}[i]
		_, err := book.NewSheet(name)
		failure = errors.Join(failure, err)
		for line, row := range rows {
			failure = errors.Join(failure, book.SetSheetRow(name, fmt.Sprint("A", line+1), &row))
		}
	}
	book.SetActiveSheet(1)
	failure = errors.Join(failure, book.SetSheetVisible("old", false))
	data, err := book.WriteToBuffer()
	if err := errors.Join(failure, err); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestALearnersMatrixIsReadAsItIsDisplayed(t *testing.T) {
	book := excelize.NewFile()
	failure := errors.Join(book.SetSheetRow("Sheet1", "A1", &[]any{0, 1.0 / 7}),
		book.SetSheetRow("Sheet1", "A2", &[]any{0.125}), book.SetCellDefault("Sheet1", "B2", "0.14000000000000001"))
	for cell, format := range map[string]string{"B1": "0.00", "A2": "0.0"} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		failure = errors.Join(failure, err, book.SetCellStyle("Sheet1", cell, cell, style))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(failure, err); err != nil {
		t.Fatal(err)
	}
	entries, err := table.ReadWritten(t.Context(), data, []string{"A", "B"})
	if got := fmt.Sprint(entries); err != nil || got != "[[0 0.14] [0.125 0.14]]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAWorkbookKeepsItsDatesAndTruthValuesApartFromItsNumbers(t *testing.T) {
	day := time.Date(2024, 1, 2, 0, 0, 0, 0, time.UTC)
	data := workbook(t,
		[][]any{{"cell", "seen", "x", "ok"}, {"A", day, 0.123456789012, true}, {"B", day, 2, false}},
		[][]any{{"cell", "x"}, {"P", 5}, {"Q", day}, {"R", 6}})
	source, err := read(t, data)
	if err != nil {
		t.Fatal(err)
	}
	const want = "2 cells, 1 coordinate; names: cell; coordinates: x; labels: ok; left out: seen; " +
		"sheet “cells”, not “old”, “more”"
	if source.Reading() != want || summary(source) != "coordinates A/B [0.123456789012 2]" {
		t.Errorf("read as %s: %s", source.Reading(), summary(source))
	}
	if _, err := readWith(t, data, "--sheet More"); !says(err, "line 3, x of cell Q: 2024-01-02 is a date") {
		t.Errorf("got %v", err)
	}
	if _, err := readWith(t, data, "--sheet other"); !says(err, "give one of old, cells, more") {
		t.Errorf("got %v", err)
	}
}

func TestARecordKeepsTheZerosThatAWorkbookShowsBeforeANumber(t *testing.T) {
	book := excelize.NewFile()
	day := time.Date(2024, 1, 2, 0, 0, 0, 0, time.UTC)
	failure := book.SetSheetRow("Sheet1", "A1", &[]any{123, 7, 1234567, 12.4, 12, 0.5, 0, day})
	for cell, format := range map[string]string{
		"A1": "00000", "B1": "000;@", "C1": "00000", "D1": "00000", "E1": "0.00", "F1": "0%", "G1": "000",
	} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		failure = errors.Join(failure, err, book.SetCellStyle("Sheet1", cell, cell, style))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(failure, err); err != nil {
		t.Fatal(err)
	}
	records, err := table.ReadRecords(data, "roster.xlsx")
	if got := fmt.Sprint(records); err != nil || got != "[{1 [00123 007 1234567 12.4 12 0.5 000 2024-01-02]}]" {
		t.Errorf("got %s, %v", got, err)
	}
}
