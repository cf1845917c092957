// Idea: mark each node on entering it, and then visit all its neighbours.
// Time O(n + m) for m doors, space O(n + m).
class Solution {
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final List<Integer> found = new ArrayList<>();
    private boolean[] seen;

    public List<Integer> reachable(int n, int[][] doors) {
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] door : doors) {
            neighbours.get(door[0]).add(door[1]);
        }
        seen = new boolean[n];
        visit(0);
        return found;
    }

    private void visit(int node) {
        if (seen[node]) {
            return;
        }
        seen[node] = true; // Mark it before going on.
        found.add(node); // What is done at a node?
        for (int neighbour : neighbours.get(node)) { // What is a neighbour?
            visit(neighbour);
        }
    }
}
