// Idea: for each new bit, append the codes so far in reverse order, with that bit set.
// Time O(2^n), space O(1) besides the answer.
class Solution {
    public List<Integer> grayCode(int n) {
        List<Integer> codes = new ArrayList<>();
        codes.add(0);
        for (int bit = 0; bit < n; bit++) {
            int half = 1 << bit;
            for (int i = half - 1; i >= 0; i--) {
                codes.add(half + codes.get(i));
            }
        }
        return codes;
    }
}
