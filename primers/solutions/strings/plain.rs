// Idea: find each piece with two indices, and append its description to one buffer.
// Time O(n), space O(n).
impl Solution {
    pub fn describe_runs(s: String) -> String {
        let s = s.as_bytes(); // A String has no s[i], but in ASCII each letter is one byte.
        let mut result = String::new();
        let mut start = 0;
        while start < s.len() {
            let mut end = start + 1;
            // How far does the piece go?
            while end < s.len() && s[end] == s[start] {
                end += 1;
            }
            // What does the piece become?
            result.push(char::from(s[start]));
            result.push_str(&(end - start).to_string());
            start = end;
        }
        result
    }
}
