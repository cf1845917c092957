// Mistake: the product is computed in 32 bits, and only then stored in a long.
class Solution {
    public int ringingMinutes(int n, int a, int b) {
        long together = a / commonDivisor(a, b) * b;
        return n / a + n / b - (int) (n / together);
    }

    private static int commonDivisor(int x, int y) {
        return y == 0 ? x : commonDivisor(y, x % y);
    }
}
