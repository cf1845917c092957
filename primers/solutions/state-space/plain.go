// Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
// Time O(S) for S states, space O(S).
func fewestTurns(n int, holes []int) int {
	missing := map[int]bool{}
	for _, hole := range holes {
		missing[hole] = true
	}
	type State struct{ place, speed int } // What is a state? Here, a place and a speed.
	start := State{0, 0}
	turns := map[State]int{start: 0}
	waiting := []State{start}
	for len(waiting) > 0 {
		state := waiting[0]
		waiting = waiting[1:]
		place, speed := state.place, state.speed
		if place == n-1 { // Is it a goal?
			return turns[state]
		}
		for jump := speed - 1; jump <= speed+1; jump++ { // What are the moves?
			landing := place + jump
			if landing < 0 || landing >= n || missing[landing] { // Is it legal?
				continue
			}
			next := State{landing, jump}
			if _, ok := turns[next]; !ok {
				turns[next] = turns[state] + 1
				waiting = append(waiting, next)
			}
		}
	}
	return -1
}
