// Idea: a tromino at the centre gives a hole to the three quarters that lack one; then recurse.
// Time O(4^k), space O(k) besides the answer.
function coverBoard(k, row, col) {
    const size = 2 ** k;
    const board = Array.from({ length: size }, () => new Array(size).fill(0));
    let laid = 0;
    function cover(top, left, side, holeRow, holeCol) {
        if (side === 1) {
            return;
        }
        const number = ++laid;
        const half = side / 2;
        for (const down of [0, 1]) {
            for (const across of [0, 1]) {
                let [r, c] = [holeRow, holeCol];
                if (Number(r >= top + half) !== down || Number(c >= left + half) !== across) {
                    [r, c] = [top + half - 1 + down, left + half - 1 + across];
                    board[r][c] = number;
                }
                cover(top + down * half, left + across * half, half, r, c);
            }
        }
    }
    cover(0, 0, size, row, col);
    return board;
}
