// Idea: try the two shorter sides in rising order, and compute the third.
// Time O(p^2) for a perimeter p, space O(1) besides the answer.
class Solution {
    public List<List<Integer>> triangles(int perimeter) {
        List<List<Integer>> answers = new ArrayList<>();
        for (int a = 1; a <= perimeter / 3; a++) { // Which values can the first choice have?
            for (int b = a; b <= (perimeter - a) / 2; b++) { // Keep to one form: a <= b <= c.
                int c = perimeter - a - b; // What is forced?
                if (a + b > c) { // What is left to test?
                    answers.add(List.of(a, b, c));
                }
            }
        }
        return answers;
    }
}
