// Gives each game to twoendsCall. It does so before main, so the solution may have its own.
package main

import (
	twoendsBufio "bufio"
	twoendsFmt "fmt"
	twoendsOs "os"
	twoendsStrconv "strconv"
	twoendsStrings "strings"
)

func twoendsAs[Item ~int | ~int32 | ~int64](wide []int64) []Item {
	items := make([]Item, len(wide))
	for i, item := range wide {
		items[i] = Item(item)
	}
	return items
}

func init() {
	in := twoendsOs.NewFile(3, "games")
	out := twoendsOs.NewFile(4, "answers")
	lines := twoendsBufio.NewScanner(in)
	lines.Buffer(nil, 1<<30)
	twoendsFmt.Fprintln(out)
	for lines.Scan() {
		var items []int64
		for _, word := range twoendsStrings.Fields(lines.Text()) {
			item, _ := twoendsStrconv.ParseInt(word, 10, 64)
			items = append(items, item)
		}
		result := twoendsCall(items)
		if text, isText := result.(string); isText {
			result = twoendsStrconv.Quote(text)
		}
		twoendsFmt.Fprintln(out, result)
	}
	twoendsOs.Exit(0)
}
