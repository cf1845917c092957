// Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
// Time O((n + m) log(n + m)) for m buses, space O(n + m).
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn cheapest_trip(n: i32, fare: i32, buses: Vec<Vec<i32>>) -> i32 {
        let n = n as usize;
        let mut edges_from = vec![Vec::new(); n]; // What are the edges and their weights?
        for stop in 1..n {
            edges_from[stop - 1].push((stop, fare));
            edges_from[stop].push((stop - 1, fare));
        }
        for bus in buses {
            let (a, b, price) = (bus[0] as usize, bus[1] as usize, bus[2]);
            edges_from[a].push((b, price));
        }

        let mut best = vec![i32::MAX; n];
        best[0] = 0; // Where does the search start?
        let mut heap = BinaryHeap::from([Reverse((0, 0))]); // Reverse puts the smallest on top.
        while let Some(Reverse((cost, node))) = heap.pop() {
            if cost > best[node] {
                continue; // This pair is out of date.
            }
            for &(next, weight) in &edges_from[node] {
                if cost + weight < best[next] {
                    best[next] = cost + weight;
                    heap.push(Reverse((best[next], next)));
                }
            }
        }
        best[n - 1] // Which distances are wanted?
    }
}
