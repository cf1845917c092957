// Idea: keep each group as a tree, with what is known about the group stored at its root.
// Time nearly O(n + m) for m pairs, space O(n) besides the answer.
function teamSizes(n: number, pairs: number[][]): number[] {
    const parent = Array.from({ length: n }, (_, node) => node);
    const size: number[] = new Array(n).fill(1);

    function rootOf(node: number): number {
        if (parent[node] !== node) {
            parent[node] = rootOf(parent[node]); // Compress the path.
        }
        return parent[node];
    }

    const answers: number[] = [];
    for (const [a, b] of pairs) {
        let first = rootOf(a);
        let second = rootOf(b);
        if (first !== second) {
            // The smaller tree goes below.
            if (size[first] > size[second]) {
                [first, second] = [second, first];
            }
            parent[first] = second;
            size[second] += size[first]; // What must be known about a group?
        }
        answers.push(size[second]); // What is asked after each pair?
    }
    return answers;
}
