// Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
// Time O(m n) for m rows and n columns, space O(1) besides the answer.
function neighbourSums(matrix: number[][]): number[][] {
    // Which cells count as neighbours?
    const directions = [
        [-1, 0],
        [0, 1],
        [1, 0],
        [0, -1],
    ];
    const rows = matrix.length;
    const cols = matrix[0].length;
    const result: number[][] = Array.from({ length: rows }, () => new Array(cols).fill(0));
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            for (const [down, right] of directions) {
                const r = row + down;
                const c = col + right;
                if (0 <= r && r < rows && 0 <= c && c < cols) {
                    result[row][col] += matrix[r][c]; // What is done with a neighbour?
                }
            }
        }
    }
    return result;
}
