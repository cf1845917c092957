// Idea: extend every string so far by each letter of the next key.
// Time and space O(n * 4^n), the size of the answer.
class Solution {
    private static final String[] LETTERS = {
        "", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"
    };

    public List<String> letterCombinations(String digits) {
        List<String> words = List.of("");
        for (char digit : digits.toCharArray()) {
            List<String> longer = new ArrayList<>();
            for (String word : words) {
                for (char letter : LETTERS[digit - '0'].toCharArray()) {
                    longer.add(word + letter);
                }
            }
            words = longer;
        }
        return words;
    }
}
