// Idea: start a plank at the leftmost open hole, so that it reaches as far right as it can.
// Time O(n log n), space O(1) besides the sort.
func fewestPlanks(holes []int, width int) int {
	slices.Sort(holes) // Order: which item is decided first?
	planks := 0
	coveredTo := -1 // State: what do the earlier choices leave behind?
	for _, hole := range holes {
		if hole > coveredTo { // Test: does this item call for a choice?
			planks++ // Choose, and never undo it.
			coveredTo = hole + width - 1
		}
	}
	return planks
}
