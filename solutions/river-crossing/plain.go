// Idea: search the states depth first, and mark only those on the current plan, so that another
// plan can pass through them again.
// Time exponential in the number of states, space linear in it besides the answer.
func riverCrossings(monks int, monsters int, capacity int) [][][]int {
	// The boat's next crossing adds its passengers to the left bank, times sign.
	type state struct{ monks, monsters, sign int }
	var plans [][][]int
	var plan [][]int
	onPlan := map[state]bool{}

	var search func(at state)
	search = func(at state) {
		if !isSafe(at.monks, at.monsters) || !isSafe(monks-at.monks, monsters-at.monsters) || onPlan[at] {
			return
		}
		if at.monks+at.monsters == 0 {
			plans = append(plans, slices.Clone(plan))
			return
		}
		onPlan[at] = true
		for aboard := 1; aboard <= capacity; aboard++ {
			for monksAboard := 0; monksAboard <= aboard; monksAboard++ {
				monstersAboard := aboard - monksAboard
				plan = append(plan, []int{monksAboard, monstersAboard})
				search(state{at.monks + at.sign*monksAboard, at.monsters + at.sign*monstersAboard, -at.sign})
				plan = plan[:len(plan)-1]
			}
		}
		onPlan[at] = false
	}
	search(state{monks, monsters, -1})
	return plans
}

func isSafe(monks, monsters int) bool {
	return monsters >= 0 && (monks == 0 || monks >= monsters)
}
