# Idea: test each string against the first member of every group so far.
# Time O(n^2 L log L) for n strings of at most L letters, space O(n + L) besides the strings.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = []
        for text in strs:
            for group in groups:
                if sorted(group[0]) == sorted(text):
                    group.append(text)
                    break
            else:
                groups.append([text])
        return groups
