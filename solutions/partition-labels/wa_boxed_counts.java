// Compares two Integer counts with ==, which only works up to 127.
class Solution {
    public List<Integer> partitionLabels(String s) {
        Map<Character, Integer> total = new HashMap<>();
        for (char letter : s.toCharArray()) {
            total.merge(letter, 1, Integer::sum);
        }
        Map<Character, Integer> seen = new HashMap<>();
        List<Integer> sizes = new ArrayList<>();
        int finished = 0;
        int start = 0;
        for (int i = 0; i < s.length(); i++) {
            char letter = s.charAt(i);
            seen.merge(letter, 1, Integer::sum);
            if (seen.get(letter) == total.get(letter)) {
                finished++;
            }
            if (finished == seen.size() || i == s.length() - 1) {
                sizes.add(i - start + 1);
                start = i + 1;
            }
        }
        return sizes;
    }
}
