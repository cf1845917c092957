// Idea: grow a clique from the nodes joined to all of it, and stop when too few are left to win.
// Time O(n * 2^n), though the bound prunes most of it; space O(n^2).
class Solution {
    private boolean[][] joined;
    private final List<Integer> clique = new ArrayList<>();
    private List<Integer> best;

    public List<Integer> maximumClique(int n, int[][] edges) {
        joined = new boolean[n][n];
        for (int[] edge : edges) {
            joined[edge[0]][edge[1]] = true;
            joined[edge[1]][edge[0]] = true;
        }
        best = List.of();
        extend(IntStream.range(0, n).boxed().toList());
        return best;
    }

    private void extend(List<Integer> candidates) {
        if (clique.size() > best.size()) {
            best = new ArrayList<>(clique);
        }
        for (int i = 0; i < candidates.size(); i++) {
            if (clique.size() + candidates.size() - i <= best.size()) {
                return;
            }
            int node = candidates.get(i);
            List<Integer> remaining = new ArrayList<>();
            for (int other : candidates.subList(i + 1, candidates.size())) {
                if (joined[node][other]) {
                    remaining.add(other);
                }
            }
            clique.add(node);
            extend(remaining);
            clique.remove(clique.size() - 1);
        }
    }
}
