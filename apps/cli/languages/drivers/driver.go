// Gives each game to twoendsCall. It does so before main, so the solution may have its own.
package main

import (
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
	text, _ := twoendsOs.ReadFile("games.in")
	out, _ := twoendsOs.Create("games.out")
	lines := twoendsStrings.Split(string(text), "\n")
	for _, line := range lines[:len(lines)-1] {
		var items []int64
		for _, word := range twoendsStrings.Fields(line) {
			item, _ := twoendsStrconv.ParseInt(word, 10, 64)
			items = append(items, item)
		}
		twoendsFmt.Fprintln(out, twoendsCall(items))
	}
	twoendsOs.Exit(0)
}
