// Idea: a higher speed never takes longer, so binary search for the first speed that is enough.
// Time O(n log M) for a largest pile of M, space O(1).
class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int low = 1;
        int high = Arrays.stream(piles).max().getAsInt();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (hoursAt(piles, middle) <= h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private long hoursAt(int[] piles, int speed) {
        long hours = 0;
        for (int pile : piles) {
            hours += (pile + speed - 1) / speed;
        }
        return hours;
    }
}
