// Idea: place one queen a row, and flag each column and diagonal that a queen holds.
// Time O(n!), space O(n^2) besides the answer.
#[derive(Default)]
struct Search {
    boards: Vec<Vec<String>>,
    board: Vec<String>,
    column: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

impl Search {
    fn place(&mut self, row: usize, n: usize) {
        if row == n {
            self.boards.push(self.board.clone());
            return;
        }
        for col in 0..n {
            let (down, up) = (row + n - 1 - col, row + col);
            if self.column[col] || self.falling[down] || self.rising[up] {
                continue;
            }
            self.board
                .push(".".repeat(col) + "Q" + &".".repeat(n - col - 1));
            (self.column[col], self.falling[down], self.rising[up]) = (true, true, true);
            self.place(row + 1, n);
            (self.column[col], self.falling[down], self.rising[up]) = (false, false, false);
            self.board.pop();
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            column: vec![false; n],
            falling: vec![false; 2 * n - 1],
            rising: vec![false; 2 * n - 1],
            ..Default::default()
        };
        search.place(0, n);
        search.boards
    }
}
