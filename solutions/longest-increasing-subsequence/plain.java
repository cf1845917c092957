// Idea: keep the lowest last value for each length. They are sorted, and a value improves just one.
// Time O(n log n), space O(n).
class Solution {
    public int lengthOfLIS(int[] nums) {
        List<Integer> tails = new ArrayList<>();
        for (int value : nums) {
            int place = Collections.binarySearch(tails, value);
            if (place < 0) { // A missing value gives -(its insertion point) - 1.
                place = -place - 1;
            }
            if (place == tails.size()) {
                tails.add(value);
            } else {
                tails.set(place, value);
            }
        }
        return tails.size();
    }
}
