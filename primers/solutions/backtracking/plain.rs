// Idea: add one seat at a time, drop a start that cannot be finished, and undo each choice.
// Time O(n) for each call, space O(k) besides the answer.
impl Solution {
    pub fn seats_apart(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut answers = Vec::new();
        search(0, n, k, &mut Vec::new(), &mut answers);
        answers
    }
}

fn search(start: i32, n: i32, k: i32, path: &mut Vec<i32>, answers: &mut Vec<Vec<i32>>) {
    // Is it complete? Record a copy.
    if path.len() as i32 == k {
        answers.push(path.clone());
        return;
    }
    // Is it hopeless? Prune.
    if start + 2 * (k - path.len() as i32) - 1 > n {
        return;
    }
    // What may come next?
    for seat in start..n {
        path.push(seat); // Choose.
        search(seat + 2, n, k, path, answers); // Explore.
        path.pop(); // Undo.
    }
}
