// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
const KEYS: [&str; 10] = [
    "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
];

fn extend(digits: &[u8], index: usize, word: &mut String, words: &mut Vec<String>) {
    if index == digits.len() {
        words.push(word.clone());
        return;
    }
    for letter in KEYS[(digits[index] - b'0') as usize].chars() {
        word.push(letter);
        extend(digits, index + 1, word, words);
        word.pop();
    }
}

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = Vec::new();
        extend(digits.as_bytes(), 0, &mut String::new(), &mut words);
        words
    }
}
