# Idea: anagrams are equal once their letters are sorted, so the sorted string names the group.
# Time O(n L log L) for n strings of at most L letters, space O(n L).
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = []
        index_of = {}
        for text in strs:
            key = "".join(sorted(text))
            if key not in index_of:
                index_of[key] = len(groups)
                groups.append([])
            groups[index_of[key]].append(text)
        return groups
