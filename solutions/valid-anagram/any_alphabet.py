# Idea: count in a hash map, which needs room only for the characters that occur.
# Time O(n), space O(d) for d different characters.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)
