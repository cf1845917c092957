// Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
// Time O(log cans), space O(1).
class Solution {
    public int fewestRows(int cans) {
        int low = 1; // The range: it must hold the answer.
        int high = cans;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (isEnough(middle, cans)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private boolean isEnough(long rows, int cans) { // The test: no, ..., no, yes, ..., yes.
        return rows * (rows + 1) / 2 >= cans;
    }
}
