// Idea: one tromino at the centre gives each of the other three quarters a special square too.
// Time O(4^k), space O(k) besides the answer.
function coverBoard(k: number, row: number, col: number): number[][] {
    const side = 2 ** k;
    const board: number[][] = Array.from({ length: side }, () => new Array(side).fill(0));
    let pieces = 0;

    function cover(top: number, left: number, size: number, r: number, c: number): void {
        if (size === 1) {
            return;
        }
        const piece = ++pieces;
        const half = size / 2;
        for (let down = 0; down < 2; down++) {
            for (let right = 0; right < 2; right++) {
                const y = top + down * half;
                const x = left + right * half;
                if (y <= r && r < y + half && x <= c && c < x + half) {
                    cover(y, x, half, r, c);
                } else {
                    const innerRow = top + half - 1 + down;
                    const innerCol = left + half - 1 + right;
                    board[innerRow][innerCol] = piece;
                    cover(y, x, half, innerRow, innerCol);
                }
            }
        }
    }

    cover(0, 0, side, row, col);
    return board;
}
