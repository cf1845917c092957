// Idea: ^ adds without the carries, and & finds them. Add those in turn, until none is left.
// Time O(w) for integers of w bits, space O(1).
class Solution {
    public int getSum(int a, int b) {
        int total = a, carries = b;
        while (carries != 0) {
            int both = total & carries;
            total ^= carries;
            carries = both << 1;
        }
        return total;
    }
}
