// Idea: list each node's neighbours, and search from the start, entering each node only once.
// Time O(n + m) for m roads, space O(n + m).
impl Solution {
    pub fn reachable_towns(n: i32, roads: Vec<Vec<i32>>, start: i32) -> Vec<i32> {
        let mut neighbours = vec![Vec::new(); n as usize];
        // What are the edges?
        for road in roads {
            let (a, b) = (road[0] as usize, road[1] as usize);
            neighbours[a].push(b);
            neighbours[b].push(a); // Leave this out if they are directed.
        }
        let mut seen = vec![false; n as usize];
        visit(start as usize, &neighbours, &mut seen); // Where does the search start?
        (0..n).filter(|&node| seen[node as usize]).collect()
    }
}

fn visit(node: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) {
    seen[node] = true; // Mark first. Any other work on the node goes here.
    for &next in &neighbours[node] {
        if !seen[next] {
            visit(next, neighbours, seen);
        }
    }
}
