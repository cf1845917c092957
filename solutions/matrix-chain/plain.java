// Idea: the last product cuts a run of matrices in two, and each part is a smaller problem. Solve
// the runs from short to long, keep the best cut of each, and write the brackets from those cuts.
// Time O(n^3), space O(n^2).
class Solution {
    public String matrixChain(int[] dims) {
        int n = dims.length - 1;
        long[][] cost = new long[n + 1][n + 1];
        int[][] split = new int[n + 1][n + 1];
        for (int length = 2; length <= n; length++) {
            for (int first = 1; first + length - 1 <= n; first++) {
                int last = first + length - 1;
                cost[first][last] = Long.MAX_VALUE;
                for (int cut = first; cut < last; cut++) {
                    int product = dims[first - 1] * dims[cut] * dims[last];
                    long total = cost[first][cut] + cost[cut + 1][last] + product;
                    if (total < cost[first][last]) {
                        cost[first][last] = total;
                        split[first][last] = cut;
                    }
                }
            }
        }
        return write(split, 1, n);
    }

    private String write(int[][] split, int first, int last) {
        if (first == last) {
            return "A" + first;
        }
        int cut = split[first][last];
        return "(" + write(split, first, cut) + write(split, cut + 1, last) + ")";
    }
}
