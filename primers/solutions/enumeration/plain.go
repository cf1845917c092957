// Idea: try the two shorter sides in rising order, and compute the third.
// Time O(p^2) for a perimeter p, space O(1) besides the answer.
func triangles(perimeter int) [][]int {
	var answers [][]int
	for a := 1; a <= perimeter/3; a++ { // Which values can the first choice have?
		for b := a; b <= (perimeter-a)/2; b++ { // Keep to one form: a <= b <= c.
			c := perimeter - a - b // What is forced?
			if a+b > c {           // What is left to test?
				answers = append(answers, []int{a, b, c})
			}
		}
	}
	return answers
}
