// Mistake: a difference is squared in 32 bits, which overflows from 46,341.
class Solution {
    public long closestPair(int[][] points) {
        Arrays.sort(points, Comparator.comparingInt(point -> point[0]));
        return closest(points, 0, points.length);
    }

    private long closest(int[][] points, int low, int high) {
        if (high - low < 2) {
            return Long.MAX_VALUE;
        }
        int middle = (low + high) / 2;
        int line = points[middle][0];
        long best = Math.min(closest(points, low, middle), closest(points, middle, high));
        mergeByY(points, low, middle, high);

        List<int[]> strip = new ArrayList<>();
        for (int i = low; i < high; i++) {
            int x = points[i][0];
            int y = points[i][1];
            if (square(x - line) >= best) {
                continue;
            }
            for (int j = strip.size() - 1; j >= 0; j--) {
                int[] below = strip.get(j);
                if (square(y - below[1]) >= best) {
                    break;
                }
                best = Math.min(best, square(x - below[0]) + square(y - below[1]));
            }
            strip.add(points[i]);
        }
        return best;
    }

    private void mergeByY(int[][] points, int low, int middle, int high) {
        int[][] merged = new int[high - low][];
        int left = low;
        int right = middle;
        for (int next = 0; next < merged.length; next++) {
            if (right == high || (left < middle && points[left][1] <= points[right][1])) {
                merged[next] = points[left++];
            } else {
                merged[next] = points[right++];
            }
        }
        System.arraycopy(merged, 0, points, low, merged.length);
    }

    private long square(int value) {
        return value * value;
    }
}
