// Idea: try the two shorter sides in rising order, and compute the third.
// Time O(p^2) for a perimeter p, space O(1) besides the answer.
impl Solution {
    pub fn triangles(perimeter: i32) -> Vec<Vec<i32>> {
        let mut answers = Vec::new();
        // Which values can the first choice have?
        for a in 1..=perimeter / 3 {
            // Keep to one form: a <= b <= c.
            for b in a..=(perimeter - a) / 2 {
                // What is forced?
                let c = perimeter - a - b;
                // What is left to test?
                if a + b > c {
                    answers.push(vec![a, b, c]);
                }
            }
        }
        answers
    }
}
