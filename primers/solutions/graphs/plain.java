// Idea: list each node's neighbours, and search from the start, entering each node only once.
// Time O(n + m) for m roads, space O(n + m).
class Solution {
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private boolean[] seen;

    public List<Integer> reachableTowns(int n, int[][] roads, int start) {
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] road : roads) { // What are the edges?
            neighbours.get(road[0]).add(road[1]);
            neighbours.get(road[1]).add(road[0]); // Leave this out if they are directed.
        }
        seen = new boolean[n];
        visit(start); // Where does the search start?
        return IntStream.range(0, n).filter(node -> seen[node]).boxed().toList();
    }

    private void visit(int node) {
        seen[node] = true; // Mark first. Any other work on the node goes here.
        for (int next : neighbours.get(node)) {
            if (!seen[next]) {
                visit(next);
            }
        }
    }
}
