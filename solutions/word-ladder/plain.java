// Idea: breadth-first search, in which neighbours are found through shared patterns such as "p*t".
// Time O(n L^2) for n words of L letters, space O(n L^2).
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Map<String, List<String>> wordsOf = new HashMap<>();
        for (String entry : wordList) {
            for (String pattern : patterns(entry)) {
                wordsOf.computeIfAbsent(pattern, key -> new ArrayList<>()).add(entry);
            }
        }
        Map<String, Integer> length = new HashMap<>();
        length.put(beginWord, 1);
        Queue<String> waiting = new ArrayDeque<>();
        waiting.add(beginWord);
        while (!waiting.isEmpty()) {
            String word = waiting.remove();
            if (word.equals(endWord)) {
                return length.get(word);
            }
            for (String pattern : patterns(word)) {
                for (String next : wordsOf.getOrDefault(pattern, List.of())) {
                    if (!length.containsKey(next)) {
                        length.put(next, length.get(word) + 1);
                        waiting.add(next);
                    }
                }
                wordsOf.remove(pattern);
            }
        }
        return 0;
    }

    private static List<String> patterns(String word) {
        List<String> result = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            char[] letters = word.toCharArray();
            letters[i] = '*';
            result.add(new String(letters));
        }
        return result;
    }
}
