// Idea: map each value to its latest index, so that one look-up replaces a search backwards.
// Time O(n) on average, space O(n).
use std::collections::HashMap;

impl Solution {
    pub fn steps_back(nums: Vec<i32>) -> Vec<i32> {
        let mut seen = HashMap::new();
        let mut answers = Vec::new();
        // What makes two items the same? That is the key.
        for (i, &key) in nums.iter().enumerate() {
            // Look up the past first.
            match seen.get(&key) {
                Some(&latest) => answers.push((i - latest) as i32),
                None => answers.push(0),
            }
            seen.insert(key, i); // What will a later item need to know?
        }
        answers
    }
}
