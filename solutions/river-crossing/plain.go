// Idea: search the states depth first, marking only those on the current path.
// Time exponential in the number of states, space linear in it besides the answer.
func riverCrossings(monks int, monsters int, capacity int) [][][]int {
	// The boat's next crossing adds its passengers to the left bank, times sign.
	type state struct{ monks, monsters, sign int }
	var plans [][][]int
	var plan [][]int
	onPath := map[state]bool{}

	var visit func(at state)
	visit = func(at state) {
		if !safe(at.monks, at.monsters) || !safe(monks-at.monks, monsters-at.monsters) || onPath[at] {
			return
		}
		if at.monks+at.monsters == 0 {
			plans = append(plans, slices.Clone(plan))
			return
		}
		onPath[at] = true
		for aboard := 1; aboard <= capacity; aboard++ {
			for monksAboard := 0; monksAboard <= aboard; monksAboard++ {
				monstersAboard := aboard - monksAboard
				plan = append(plan, []int{monksAboard, monstersAboard})
				visit(state{at.monks + at.sign*monksAboard, at.monsters + at.sign*monstersAboard, -at.sign})
				plan = plan[:len(plan)-1]
			}
		}
		onPath[at] = false
	}
	visit(state{monks, monsters, -1})
	return plans
}

func safe(monks, monsters int) bool {
	return monsters >= 0 && (monks == 0 || monks >= monsters)
}
