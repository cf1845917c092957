// Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
// Time O(log cans), space O(1).
function fewestRows(cans: number): number {
    // The test: no, ..., no, yes, ..., yes.
    function isEnough(rows: number): boolean {
        return (rows * (rows + 1)) / 2 >= cans;
    }

    let low = 1; // The range: it must hold the answer.
    let high = cans;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (isEnough(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
