// Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
// Time O(n log n), space O(n) for the sort.
function countCovered(shifts: number[][]): number {
    // Which order? By start, and the longer first at a tie.
    shifts.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    let reach = -1; // What must be remembered of the earlier intervals?
    let covered = 0;
    for (const [, end] of shifts) {
        // What does this interval add to the answer?
        if (end <= reach) {
            covered++;
        }
        reach = Math.max(reach, end);
    }
    return covered;
}
