// Idea: list each node's neighbours, and search from the start, entering each node only once.
// Time O(n + m) for m roads, space O(n + m).
function reachableTowns(n: number, roads: number[][], start: number): number[] {
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    // What are the edges?
    for (const [a, b] of roads) {
        neighbours[a].push(b);
        neighbours[b].push(a); // Leave this out if they are directed.
    }
    const seen: boolean[] = new Array(n).fill(false);

    function visit(node: number): void {
        seen[node] = true; // Mark first. Any other work on the node goes here.
        for (const next of neighbours[node]) {
            if (!seen[next]) {
                visit(next);
            }
        }
    }

    visit(start); // Where does the search start?
    return [...seen.keys()].filter((node) => seen[node]);
}
