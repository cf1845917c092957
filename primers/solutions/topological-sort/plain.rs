// Idea: handle a job only when all that it waits for are handled, so that its start is known.
// Time O(n + m) for n jobs and m rules, space O(n + m).
use std::collections::VecDeque;

impl Solution {
    pub fn finishing_days(days: Vec<i32>, rules: Vec<Vec<i32>>) -> Vec<i32> {
        let n = days.len();
        let mut followers = vec![Vec::new(); n];
        let mut unmet = vec![0; n];
        // What must come before what?
        for rule in rules {
            let (a, b) = (rule[0] as usize, rule[1] as usize);
            followers[a].push(b);
            unmet[b] += 1;
        }
        let mut ready: VecDeque<usize> = (0..n).filter(|&node| unmet[node] == 0).collect();
        let mut finish = days.clone();
        let mut taken = 0;
        while let Some(node) = ready.pop_front() {
            taken += 1;
            for &next in &followers[node] {
                // What does a node pass on to its followers?
                finish[next] = finish[next].max(finish[node] + days[next]);
                unmet[next] -= 1;
                if unmet[next] == 0 {
                    ready.push_back(next);
                }
            }
        }
        // What if there is a cycle?
        if taken < n {
            return Vec::new();
        }
        finish
    }
}
