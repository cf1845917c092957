// Idea: a subtree holds a range of keys, from start up to but not including end. It costs the sum
// of its weights plus the costs of its own two subtrees. Try every root, for short ranges first.
// Time O(n^3), space O(n^2).
class Solution {
    public TreeNode optimalSearchTree(int[] weights) {
        int n = weights.length;
        int[][] cost = new int[n + 1][n + 1];
        int[][] root = new int[n + 1][n + 1];
        for (int length = 1; length <= n; length++) {
            for (int start = 0; start + length <= n; start++) {
                int end = start + length;
                int weight = Arrays.stream(weights, start, end).sum();
                cost[start][end] = Integer.MAX_VALUE;
                for (int key = start; key < end; key++) {
                    int total = cost[start][key] + cost[key + 1][end] + weight;
                    if (total < cost[start][end]) {
                        cost[start][end] = total;
                        root[start][end] = key;
                    }
                }
            }
        }
        return build(root, 0, n);
    }

    private TreeNode build(int[][] root, int start, int end) {
        if (start == end) {
            return null;
        }
        int key = root[start][end];
        return new TreeNode(key, build(root, start, key), build(root, key + 1, end));
    }
}
