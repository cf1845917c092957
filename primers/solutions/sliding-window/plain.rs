// Idea: move the end on by one, then move the start on until the window is valid again.
// Time O(n), space O(1).
impl Solution {
    pub fn longest_stay(costs: Vec<i32>, budget: i32) -> i32 {
        let mut total = 0; // What must you know about the window?
        let (mut start, mut longest) = (0, 0);
        for end in 0..costs.len() {
            total += costs[end]; // An item enters.

            // Does the window break the rule?
            while total > budget {
                total -= costs[start]; // An item leaves.
                start += 1;
            }
            // The window is valid: use it. Add 1 first, since start may be end + 1.
            longest = longest.max(end + 1 - start);
        }
        longest as i32
    }
}
