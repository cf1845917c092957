# Mistake: sorted() returns a list, and a list cannot be the key of a dictionary.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for text in strs:
            groups[sorted(text)].append(text)
        return list(groups.values())
