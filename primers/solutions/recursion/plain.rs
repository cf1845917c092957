// Idea: a pile that is too large ends as the piles of its two halves together.
// Time O(n), space O(log n) for the calls.
impl Solution {
    // What does a call promise? The number of piles that n books end as.
    pub fn count_piles(n: i32, limit: i32) -> i32 {
        // Which inputs need no further call?
        if n <= limit {
            return 1;
        }
        let left = Self::count_piles(n / 2, limit); // Which smaller inputs help?
        let right = Self::count_piles(n - n / 2, limit);
        left + right // How do their answers give this one?
    }
}
