// Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
// Time O(m n) for m rows and n columns, space O(1) besides the answer.
impl Solution {
    pub fn neighbour_sums(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // Which cells count as neighbours?
        let directions = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (rows, cols) = (matrix.len(), matrix[0].len());
        let mut result = vec![vec![0; cols]; rows];
        for row in 0..rows {
            for col in 0..cols {
                for (down, right) in directions {
                    let (r, c) = (row as i32 + down, col as i32 + right); // A usize cannot be -1.
                    if 0 <= r && r < rows as i32 && 0 <= c && c < cols as i32 {
                        // What is done with a neighbour?
                        result[row][col] += matrix[r as usize][c as usize];
                    }
                }
            }
        }
        result
    }
}
