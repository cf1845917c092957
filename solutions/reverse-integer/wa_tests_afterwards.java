// Mistake: an overflow is expected to turn the result back, but a wrapped value may have grown.
class Solution {
    public int reverse(int x) {
        int result = 0;
        for (; x != 0; x /= 10) {
            int next = result * 10 + x % 10;
            if (x > 0 ? next < result : next > result) {
                return 0;
            }
            result = next;
        }
        return result;
    }
}
