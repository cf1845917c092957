# Idea: anagrams have the same count of each letter, so the 26 counts name the group.
# Time O(n L) for n strings of at most L letters, space O(n) besides the strings.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for text in strs:
            counts = [0] * 26
            for letter in text:
                counts[ord(letter) - ord("a")] += 1
            groups[tuple(counts)].append(text)
        return list(groups.values())
