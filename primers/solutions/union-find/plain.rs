// Idea: keep each group as a tree, with what is known about the group stored at its root.
// Time nearly O(n + m) for m pairs, space O(n) besides the answer.
impl Solution {
    pub fn team_sizes(n: i32, pairs: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut parent: Vec<usize> = (0..n).collect();
        let mut size = vec![1; n];
        let mut answers = Vec::new();
        for pair in pairs {
            let (a, b) = (pair[0] as usize, pair[1] as usize);
            let (mut first, mut second) = (root_of(a, &mut parent), root_of(b, &mut parent));
            if first != second {
                // The smaller tree goes below.
                if size[first] > size[second] {
                    (first, second) = (second, first);
                }
                parent[first] = second;
                size[second] += size[first]; // What must be known about a group?
            }
            answers.push(size[second]); // What is asked after each pair?
        }
        answers
    }
}

fn root_of(node: usize, parent: &mut [usize]) -> usize {
    if parent[node] != node {
        parent[node] = root_of(parent[node], parent); // Compress the path.
    }
    parent[node]
}
