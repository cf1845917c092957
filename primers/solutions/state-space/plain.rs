// Idea: a state is a place and a speed. Search the states breadth first, making them as needed.
// Time O(S) for S states, space O(S).
use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn fewest_turns(n: i32, holes: Vec<i32>) -> i32 {
        let missing: HashSet<i32> = holes.into_iter().collect();
        let start = (0, 0); // What is a state? Here, a place and a speed.
        let mut turns = HashMap::from([(start, 0)]);
        let mut waiting = VecDeque::from([start]);
        while let Some(state) = waiting.pop_front() {
            let (place, speed) = state;
            // Is it a goal?
            if place == n - 1 {
                return turns[&state];
            }
            // What are the moves?
            for jump in [speed - 1, speed, speed + 1] {
                let landing = place + jump;
                // Is it legal?
                if landing < 0 || landing >= n || missing.contains(&landing) {
                    continue;
                }
                let next = (landing, jump);
                if !turns.contains_key(&next) {
                    turns.insert(next, turns[&state] + 1);
                    waiting.push_back(next);
                }
            }
        }
        -1
    }
}
