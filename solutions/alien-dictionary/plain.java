// Idea: the first difference of two neighbouring words orders two letters; sort topologically.
// Time O(C) for C letters in all, space O(n) for n words.
class Solution {
    public String alienOrder(String[] words) {
        Map<Character, Integer> waiting = new TreeMap<>();
        for (String word : words) {
            for (char letter : word.toCharArray()) {
                waiting.put(letter, 0);
            }
        }
        Map<Character, List<Character>> followers = new HashMap<>();
        for (int i = 1; i < words.length; i++) {
            String earlier = words[i - 1];
            String later = words[i];
            int at = Arrays.mismatch(earlier.toCharArray(), later.toCharArray());
            if (at == -1 || at == earlier.length()) {
                continue;
            }
            if (at == later.length()) {
                return "";
            }
            char first = earlier.charAt(at);
            char second = later.charAt(at);
            followers.computeIfAbsent(first, letter -> new ArrayList<>()).add(second);
            waiting.merge(second, 1, Integer::sum);
        }
        StringBuilder order = new StringBuilder();
        for (char letter : waiting.keySet()) {
            if (waiting.get(letter) == 0) {
                order.append(letter);
            }
        }
        // The result doubles as the queue.
        for (int done = 0; done < order.length(); done++) {
            for (char next : followers.getOrDefault(order.charAt(done), List.of())) {
                if (waiting.merge(next, -1, Integer::sum) == 0) {
                    order.append(next);
                }
            }
        }
        return order.length() == waiting.size() ? order.toString() : "";
    }
}
