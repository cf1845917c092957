// Idea: place one queen a row, and flag each column and diagonal that a queen holds.
// Time O(n!), space O(n^2) besides the answer.
function solveNQueens(n: number): string[][] {
    const boards: string[][] = [];
    const board: string[] = [];
    const column: boolean[] = new Array(n).fill(false);
    const falling: boolean[] = new Array(2 * n - 1).fill(false);
    const rising: boolean[] = new Array(2 * n - 1).fill(false);

    function place(row: number): void {
        if (row === n) {
            boards.push([...board]);
            return;
        }
        for (let col = 0; col < n; col++) {
            const down = row - col + n - 1;
            const up = row + col;
            if (column[col] || falling[down] || rising[up]) {
                continue;
            }
            board.push(".".repeat(col) + "Q" + ".".repeat(n - col - 1));
            column[col] = falling[down] = rising[up] = true;
            place(row + 1);
            column[col] = falling[down] = rising[up] = false;
            board.pop();
        }
    }

    place(0);
    return boards;
}
