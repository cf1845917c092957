// Idea: place one queen a row, in each column that no earlier queen attacks.
// Time O(n n!), space O(n) besides the answer.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        Self::place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            let draw = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(n - col - 1);
            boards.push(queens.iter().map(draw).collect());
            return;
        }
        for col in 0..n {
            if (0..row).all(|r| queens[r] != col && queens[r].abs_diff(col) != row - r) {
                queens.push(col);
                Self::place(n, queens, boards);
                queens.pop();
            }
        }
    }
}
