// Idea: the longest climb is in the left half, in the right half, or across the cut.
// Time O(n log n), space O(log n).
function longestClimb(heights: number[]): number {
    function solve(start: number, end: number): number {
        // What is small enough to answer at once?
        if (end - start === 1) {
            return 1;
        }
        const middle = Math.floor((start + end) / 2); // Divide.
        const left = solve(start, middle); // Conquer.
        const right = solve(middle, end);
        const across = crossing(start, middle, end); // Combine.
        return Math.max(left, right, across);
    }

    // What can neither half see? This part changes most from problem to problem.
    function crossing(start: number, middle: number, end: number): number {
        let first = middle - 1;
        let last = middle;
        if (heights[first] >= heights[last]) {
            return 0;
        }
        while (first > start && heights[first - 1] < heights[first]) {
            first--;
        }
        while (last + 1 < end && heights[last] < heights[last + 1]) {
            last++;
        }
        return last - first + 1;
    }

    return solve(0, heights.length);
}
