// Mistake: the costs are kept in an int, but three products can already cost more than 2^31.
class Solution {
    public String matrixChain(int[] dims) {
        int n = dims.length - 1;
        int[][] cost = new int[n + 1][n + 1];
        int[][] split = new int[n + 1][n + 1];
        for (int length = 2; length <= n; length++) {
            for (int first = 1; first + length - 1 <= n; first++) {
                int last = first + length - 1;
                cost[first][last] = Integer.MAX_VALUE;
                for (int cut = first; cut < last; cut++) {
                    int product = dims[first - 1] * dims[cut] * dims[last];
                    int total = cost[first][cut] + cost[cut + 1][last] + product;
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
