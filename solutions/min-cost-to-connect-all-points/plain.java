// Idea: Prim's algorithm. Each point outside the tree remembers its cheapest link to the tree.
// Time O(n^2), space O(n).
class Solution {
    public int minCostConnectPoints(int[][] points) {
        List<Integer> outside = new ArrayList<>();
        for (int point = 0; point < points.length; point++) {
            outside.add(point);
        }
        int[] cheapest = new int[points.length];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        cheapest[0] = 0;
        int total = 0;
        while (!outside.isEmpty()) {
            int nearest = Collections.min(outside, Comparator.comparingInt(each -> cheapest[each]));
            outside.remove(Integer.valueOf(nearest));
            total += cheapest[nearest];
            int x = points[nearest][0];
            int y = points[nearest][1];
            for (int point : outside) {
                int cost = Math.abs(points[point][0] - x) + Math.abs(points[point][1] - y);
                cheapest[point] = Math.min(cheapest[point], cost);
            }
        }
        return total;
    }
}
