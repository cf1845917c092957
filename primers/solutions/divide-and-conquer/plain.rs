// Idea: the longest climb is in the left half, in the right half, or across the cut.
// Time O(n log n), space O(log n).
impl Solution {
    pub fn longest_climb(heights: Vec<i32>) -> i32 {
        solve(&heights, 0, heights.len()) as i32
    }
}

fn solve(heights: &[i32], start: usize, end: usize) -> usize {
    // What is small enough to answer at once?
    if end - start == 1 {
        return 1;
    }
    let middle = (start + end) / 2; // Divide.
    let left = solve(heights, start, middle); // Conquer.
    let right = solve(heights, middle, end);
    let across = crossing(heights, start, middle, end); // Combine.
    left.max(right).max(across)
}

// What can neither half see? This part changes most from problem to problem.
fn crossing(heights: &[i32], start: usize, middle: usize, end: usize) -> usize {
    let (mut first, mut last) = (middle - 1, middle);
    if heights[first] >= heights[last] {
        return 0;
    }
    while first > start && heights[first - 1] < heights[first] {
        first -= 1;
    }
    while last + 1 < end && heights[last] < heights[last + 1] {
        last += 1;
    }
    last - first + 1
}
