// Idea: mark each node on entering it, and then visit all its neighbours.
// Time O(n + m) for m doors, space O(n + m).
function reachable(n: number, doors: number[][]): number[] {
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    for (const [a, b] of doors) {
        neighbours[a].push(b);
    }
    const seen: boolean[] = new Array(n).fill(false);
    const found: number[] = [];

    function visit(node: number): void {
        if (seen[node]) {
            return;
        }
        seen[node] = true; // Mark it before going on.
        found.push(node); // What is done at a node?
        // What is a neighbour?
        for (const neighbour of neighbours[node]) {
            visit(neighbour);
        }
    }

    visit(0);
    return found;
}
