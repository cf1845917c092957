// Idea: for each press, extend every string so far by each letter of that key.
// Time O(n 4^n), space O(n 4^n).
impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let letters = keys[(digit - b'2') as usize];
            words = words
                .iter()
                .flat_map(|word| letters.chars().map(move |letter| format!("{word}{letter}")))
                .collect();
        }
        words
    }
}
