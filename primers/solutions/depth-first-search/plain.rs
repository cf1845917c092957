// Idea: mark each node on entering it, and then visit all its neighbours.
// Time O(n + m) for m doors, space O(n + m).
impl Solution {
    pub fn reachable(n: i32, doors: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut neighbours = vec![Vec::new(); n];
        for door in doors {
            let (a, b) = (door[0] as usize, door[1] as usize);
            neighbours[a].push(b);
        }
        let (mut seen, mut found) = (vec![false; n], Vec::new());
        visit(0, &neighbours, &mut seen, &mut found);
        found
    }
}

fn visit(node: usize, neighbours: &[Vec<usize>], seen: &mut [bool], found: &mut Vec<i32>) {
    if seen[node] {
        return;
    }
    seen[node] = true; // Mark it before going on.
    found.push(node as i32); // What is done at a node?

    // What is a neighbour?
    for &neighbour in &neighbours[node] {
        visit(neighbour, neighbours, seen, found);
    }
}
