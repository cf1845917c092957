// Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
// Time O(n) for each call, space O(k) besides the answer.
function seatsApart(n: number, k: number): number[][] {
    const answers: number[][] = [];
    const path: number[] = [];

    function search(start: number): void {
        // Is it complete? Record a copy.
        if (path.length === k) {
            answers.push([...path]);
            return;
        }
        // Is it hopeless? Prune.
        if (start + 2 * (k - path.length) - 1 > n) {
            return;
        }
        // What may come next?
        for (let seat = start; seat < n; seat++) {
            path.push(seat); // Choose.
            search(seat + 2); // Explore.
            path.pop(); // Undo.
        }
    }

    search(0);
    return answers;
}
