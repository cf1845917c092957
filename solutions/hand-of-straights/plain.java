// Idea: the smallest card that is left must start a group, so use up the values in rising order.
// Time O(n log n), space O(n).
class Solution {
    public boolean isNStraightHand(int[] hand, int groupSize) {
        Map<Integer, Integer> countOf = new TreeMap<>();
        for (int card : hand) {
            countOf.merge(card, 1, Integer::sum);
        }
        for (int first : countOf.keySet()) {
            int groups = countOf.get(first);
            if (groups == 0) {
                continue;
            }
            for (int card = first; card < first + groupSize; card++) {
                if (countOf.getOrDefault(card, 0) < groups) {
                    return false;
                }
                countOf.put(card, countOf.get(card) - groups);
            }
        }
        return true;
    }
}
