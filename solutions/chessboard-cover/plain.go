// Idea: one tromino at the centre gives each of the three whole quarters a covered square, and
// then all four quarters are smaller copies of the problem.
// Time O(4^k), space O(k) besides the answer.
func coverBoard(k int, row int, col int) [][]int {
	board := make([][]int, 1<<k)
	for i := range board {
		board[i] = make([]int, 1<<k)
	}
	pieces := 0

	var cover func(top, left, side, row, col int)
	cover = func(top, left, side, row, col int) {
		if side == 1 {
			return
		}
		pieces++
		piece, half := pieces, side/2
		for down := 0; down < 2; down++ {
			for right := 0; right < 2; right++ {
				takenRow, takenCol := row, col
				if (row-top)/half != down || (col-left)/half != right {
					takenRow, takenCol = top+half-1+down, left+half-1+right
					board[takenRow][takenCol] = piece
				}
				cover(top+down*half, left+right*half, half, takenRow, takenCol)
			}
		}
	}
	cover(0, 0, 1<<k, row, col)
	return board
}
