// Idea: the opposite corner fixes a square, so try each one and multiply the counts at the corners.
// Time O(1) for add and O(d) for count with d different places, space O(d).
class DetectSquares {
    // A place is packed into one key, in a base that is larger than any coordinate.
    private static final int BASE = 1001;

    private final Map<Integer, Integer> copiesAt = new HashMap<>();

    public void add(int[] point) {
        copiesAt.merge(point[0] * BASE + point[1], 1, Integer::sum);
    }

    public int count(int[] point) {
        int x = point[0];
        int y = point[1];
        int ways = 0;
        for (var entry : copiesAt.entrySet()) {
            int farX = entry.getKey() / BASE;
            int farY = entry.getKey() % BASE;
            if (farX != x && Math.abs(farX - x) == Math.abs(farY - y)) {
                ways += entry.getValue() * lookUp(x, farY) * lookUp(farX, y);
            }
        }
        return ways;
    }

    private int lookUp(int x, int y) {
        return copiesAt.getOrDefault(x * BASE + y, 0);
    }
}
