// Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
// Time O(m n) for m rows and n columns, space O(1) besides the answer.
func neighbourSums(matrix [][]int) [][]int {
	// Which cells count as neighbours?
	directions := []struct{ down, right int }{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	rows, cols := len(matrix), len(matrix[0])
	result := make([][]int, rows)
	for row := 0; row < rows; row++ {
		result[row] = make([]int, cols)
		for col := 0; col < cols; col++ {
			for _, step := range directions {
				r, c := row+step.down, col+step.right
				if 0 <= r && r < rows && 0 <= c && c < cols {
					result[row][col] += matrix[r][c] // What is done with a neighbour?
				}
			}
		}
	}
	return result
}
