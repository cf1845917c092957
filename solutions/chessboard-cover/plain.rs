// Idea: a tromino at the centre gives a hole to the three quarters that lack one; then recurse.
// Time O(4^k), space O(k) besides the answer.
struct Tiling {
    board: Vec<Vec<i32>>,
    laid: i32,
}

impl Tiling {
    fn cover(&mut self, top: usize, left: usize, side: usize, hole: (usize, usize)) {
        if side == 1 {
            return;
        }
        self.laid += 1;
        let (number, half) = (self.laid, side / 2);
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (y, x) = (top + down * half, left + across * half);
            if (y..y + half).contains(&hole.0) && (x..x + half).contains(&hole.1) {
                self.cover(y, x, half, hole);
            } else {
                let corner = (top + half - 1 + down, left + half - 1 + across);
                self.board[corner.0][corner.1] = number;
                self.cover(y, x, half, corner);
            }
        }
    }
}

impl Solution {
    pub fn cover_board(k: i32, row: i32, col: i32) -> Vec<Vec<i32>> {
        let side = 1 << k;
        let board = vec![vec![0; side]; side];
        let mut tiling = Tiling { board, laid: 0 };
        tiling.cover(0, 0, side, (row as usize, col as usize));
        tiling.board
    }
}
