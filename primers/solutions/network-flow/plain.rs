// Idea: for each worker, search for an augmenting path: a chain of moves that ends at a free job.
// Time O(n (m + e)) for n workers with e skills in all, space O(m).
impl Solution {
    pub fn most_jobs(m: i32, skills: Vec<Vec<i32>>) -> i32 {
        let mut owner = vec![-1; m as usize];
        let mut matched = 0;
        for worker in 0..skills.len() {
            let mut seen = vec![false; m as usize];
            if augment(worker, &skills, &mut owner, &mut seen) {
                matched += 1;
            }
        }
        matched
    }
}

fn augment(worker: usize, skills: &[Vec<i32>], owner: &mut [i32], seen: &mut [bool]) -> bool {
    // Which pairs are allowed? Only this changes.
    for &job in &skills[worker] {
        let job = job as usize;
        if seen[job] {
            continue;
        }
        seen[job] = true;
        // It is free, or its owner moves.
        if owner[job] == -1 || augment(owner[job] as usize, skills, owner, seen) {
            owner[job] = worker as i32;
            return true;
        }
    }
    false
}
