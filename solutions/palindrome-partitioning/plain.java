// Idea: cut off each prefix that is a palindrome, and partition the rest in the same way.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> found = new ArrayList<>();
        cut(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void cut(String s, int start, List<String> pieces, List<List<String>> found) {
        if (start == s.length()) {
            found.add(new ArrayList<>(pieces));
            return;
        }
        for (int end = start + 1; end <= s.length(); end++) {
            String piece = s.substring(start, end);
            if (piece.contentEquals(new StringBuilder(piece).reverse())) {
                pieces.add(piece);
                cut(s, end, pieces, found);
                pieces.remove(pieces.size() - 1);
            }
        }
    }
}
