// Idea: build the rows from the top, so that each inner number is the sum of two known ones.
// Time O(n^2) for n rows, space O(1) besides the result.
class Solution {
    public List<List<Integer>> generate(int numRows) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int r = 0; r < numRows; r++) {
            List<Integer> row = new ArrayList<>(Collections.nCopies(r + 1, 1));
            for (int c = 1; c < r; c++) {
                row.set(c, rows.get(r - 1).get(c - 1) + rows.get(r - 1).get(c));
            }
            rows.add(row);
        }
        return rows;
    }
}
