// Idea: try each letter of the next key, recurse, and take the letter back.
// Time O(n * 4^n), space O(n) besides the answer.
class Solution {
    private static final String[] KEYS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };
    private final List<String> words = new ArrayList<>();
    private final StringBuilder word = new StringBuilder();

    public List<String> letterCombinations(String digits) {
        extend(digits, 0);
        return words;
    }

    private void extend(String digits, int index) {
        if (index == digits.length()) {
            words.add(word.toString());
            return;
        }
        for (char letter : KEYS[digits.charAt(index) - '0'].toCharArray()) {
            word.append(letter);
            extend(digits, index + 1);
            word.setLength(index);
        }
    }
}
