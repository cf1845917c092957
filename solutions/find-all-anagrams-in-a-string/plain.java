// Idea: slide a window as long as p along s, and compare its letter counts with those of p.
// Time O(n + m), space O(1) apart from the answer.
class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int[] wanted = new int[26];
        int[] window = new int[26];
        int length = p.length();
        for (int i = 0; i < length; i++) {
            wanted[p.charAt(i) - 'a']++;
        }
        List<Integer> starts = new ArrayList<>();
        for (int end = 0; end < s.length(); end++) {
            window[s.charAt(end) - 'a']++;
            if (end >= length) {
                window[s.charAt(end - length) - 'a']--;
            }
            if (Arrays.equals(window, wanted)) {
                starts.add(end - length + 1);
            }
        }
        return starts;
    }
}
