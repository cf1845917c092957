// Idea: a prefix that can be split, followed by a word, is another prefix that can be split.
// Time O(n k L) for k words of at most L letters, space O(n).
class Solution {
    public boolean wordBreak(String s, List<String> wordDict) {
        boolean[] splits = new boolean[s.length() + 1];
        splits[0] = true;
        for (int start = 0; start < s.length(); start++) {
            if (!splits[start]) {
                continue;
            }
            for (String word : wordDict) {
                if (s.startsWith(word, start)) {
                    splits[start + word.length()] = true;
                }
            }
        }
        return splits[s.length()];
    }
}
