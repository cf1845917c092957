// Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
// Time O(n log n), space O(n) for the sort.
class Solution {
    public int countCovered(int[][] shifts) {
        // Which order? By start, and the longer first at a tie.
        Arrays.sort(shifts, Comparator.<int[]>comparingInt(s -> s[0]).thenComparingInt(s -> -s[1]));
        int reach = -1; // What must be remembered of the earlier intervals?
        int covered = 0;
        for (int[] shift : shifts) {
            int end = shift[1];
            if (end <= reach) { // What does this interval add to the answer?
                covered++;
            }
            reach = Math.max(reach, end);
        }
        return covered;
    }
}
