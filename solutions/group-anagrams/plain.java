// Idea: anagrams are equal once their letters are sorted, so the sorted string names the group.
// Time O(n L log L) for n strings of at most L letters, space O(n L).
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        List<List<String>> groups = new ArrayList<>();
        Map<String, Integer> indexOf = new HashMap<>();
        for (String text : strs) {
            char[] letters = text.toCharArray();
            Arrays.sort(letters);
            String key = new String(letters);
            if (!indexOf.containsKey(key)) {
                indexOf.put(key, groups.size());
                groups.add(new ArrayList<>());
            }
            groups.get(indexOf.get(key)).add(text);
        }
        return groups;
    }
}
