// Idea: store the total before each index; a range's total is the difference of two of those.
// Time O(n + q) for q queries, space O(n) besides the answer.
impl Solution {
    pub fn range_totals(nums: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i64> {
        let mut prefix = vec![0; nums.len() + 1]; // What is true of no values at all?
        for (i, &value) in nums.iter().enumerate() {
            prefix[i + 1] = prefix[i] + i64::from(value); // How does one more value change it?
        }
        let mut totals = Vec::new();
        for query in queries {
            let (first, last) = (query[0] as usize, query[1] as usize);
            totals.push(prefix[last + 1] - prefix[first]); // How does it give an answer?
        }
        totals
    }
}
