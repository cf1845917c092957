// Idea: a tromino at the centre gives a hole to the three quarters that lack one; then recurse.
// Time O(4^k), space O(k) besides the answer.
func coverBoard(k int, row int, col int) [][]int {
	board := make([][]int, 1<<k)
	for i := range board {
		board[i] = make([]int, 1<<k)
	}
	laid := 0

	var cover func(top, left, side, holeRow, holeCol int)
	cover = func(top, left, side, holeRow, holeCol int) {
		if side == 1 {
			return
		}
		laid++
		number, half := laid, side/2
		for down := 0; down < 2; down++ {
			for across := 0; across < 2; across++ {
				r, c := holeRow, holeCol
				if (holeRow-top)/half != down || (holeCol-left)/half != across {
					r, c = top+half-1+down, left+half-1+across
					board[r][c] = number
				}
				cover(top+down*half, left+across*half, half, r, c)
			}
		}
	}
	cover(0, 0, 1<<k, row, col)
	return board
}
