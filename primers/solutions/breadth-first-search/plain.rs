// Idea: take the nodes from a queue, nearest first, so that the first route to each is shortest.
// Time O(n + m) for m flights, space O(n + m).
use std::collections::VecDeque;

impl Solution {
    pub fn fewest_flights(n: i32, flights: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut neighbours = vec![Vec::new(); n];
        for flight in flights {
            let (a, b) = (flight[0] as usize, flight[1] as usize);
            neighbours[a].push(b);
        }
        let mut distance = vec![-1; n];
        distance[0] = 0; // Where does the search start?
        let mut waiting = VecDeque::from([0]);
        while let Some(node) = waiting.pop_front() {
            // With one goal, test for it here.

            // What is one step away?
            for &next in &neighbours[node] {
                if distance[next] == -1 {
                    distance[next] = distance[node] + 1; // Mark it as it enters the queue.
                    waiting.push_back(next);
                }
            }
        }
        distance
    }
}
