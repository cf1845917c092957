// Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
// Time O((n + k) log k) for n customers and k tills, space O(k).
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn closing_time(durations: Vec<i32>, tills: i32) -> i32 {
        let mut heap = BinaryHeap::new(); // It is a max-heap, so Reverse turns the order round.
        for _ in 0..tills {
            heap.push(Reverse(0)); // What are the first candidates?
        }
        let mut closing = 0;
        for duration in durations {
            let Reverse(start) = heap.pop().unwrap(); // Take the best candidate.
            let finish = start + duration; // Use it.
            closing = closing.max(finish);
            heap.push(Reverse(finish)); // Which new candidates does that give?
        }
        closing
    }
}
