// Idea: look at the two ends; one of them can be settled with all its partners, and dropped.
// Time O(n), space O(1).
impl Solution {
    pub fn count_pairs(prices: Vec<i32>, budget: i32) -> i32 {
        let mut answer = 0;
        let (mut left, mut right) = (0, prices.len().saturating_sub(1)); // A usize cannot be -1.
        while left < right {
            // Which end can be settled?
            if prices[left] + prices[right] <= budget {
                answer += right - left; // What does it add to the answer?
                left += 1;
            } else {
                right -= 1;
            }
        }
        answer as i32
    }
}
