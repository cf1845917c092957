// Mistake: the test multiplies in 32 bits, which overflows for a middle far above the answer.
class Solution {
    public int fewestRows(int cans) {
        int low = 1;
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

    private boolean isEnough(int rows, int cans) {
        return rows * (rows + 1) / 2 >= cans;
    }
}
