// Idea: one tromino at the centre gives each of the other three quarters a special square too.
// Time O(4^k), space O(k) besides the answer.
struct Tiling {
    board: Vec<Vec<i32>>,
    pieces: i32,
}

impl Tiling {
    fn cover(&mut self, top: usize, left: usize, size: usize, special: (usize, usize)) {
        if size == 1 {
            return;
        }
        self.pieces += 1;
        let (piece, half) = (self.pieces, size / 2);
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (y, x) = (top + down * half, left + right * half);
            if (y..y + half).contains(&special.0) && (x..x + half).contains(&special.1) {
                self.cover(y, x, half, special);
            } else {
                let inner = (top + half - 1 + down, left + half - 1 + right);
                self.board[inner.0][inner.1] = piece;
                self.cover(y, x, half, inner);
            }
        }
    }
}

impl Solution {
    pub fn cover_board(k: i32, row: i32, col: i32) -> Vec<Vec<i32>> {
        let side = 1 << k;
        let board = vec![vec![0; side]; side];
        let mut tiling = Tiling { board, pieces: 0 };
        tiling.cover(0, 0, side, (row as usize, col as usize));
        tiling.board
    }
}
