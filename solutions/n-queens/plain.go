// Idea: place one queen a row, and flag each column and diagonal that a queen holds.
// Time O(n!), space O(n^2) besides the answer.
func solveNQueens(n int) [][]string {
	var boards [][]string
	board := make([]string, n)
	column, falling, rising := make([]bool, n), make([]bool, 2*n-1), make([]bool, 2*n-1)

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, slices.Clone(board))
			return
		}
		for col := 0; col < n; col++ {
			down, up := row-col+n-1, row+col
			if column[col] || falling[down] || rising[up] {
				continue
			}
			board[row] = strings.Repeat(".", col) + "Q" + strings.Repeat(".", n-col-1)
			column[col], falling[down], rising[up] = true, true, true
			place(row + 1)
			column[col], falling[down], rising[up] = false, false, false
		}
	}
	place(0)
	return boards
}
