// Idea: sort the indices by position; the closest two houses are then neighbours.
// Time O(n log n), space O(n).
class Solution {
    public int[] closestHouses(int[] positions) {
        Integer[] order = new Integer[positions.length]; // An int[] cannot take a comparator.
        Arrays.setAll(order, i -> i);
        // Which key brings the right items together?
        Arrays.sort(order, Comparator.comparingInt(i -> positions[i]));

        int[] best = {order[0], order[1]};
        for (int place = 1; place < order.length; place++) {
            int previous = order[place - 1];
            int current = order[place];
            int gap = positions[current] - positions[previous]; // What do two neighbours tell you?
            if (gap < positions[best[1]] - positions[best[0]]) {
                best = new int[] {previous, current};
            }
        }
        return best;
    }
}
