# Mistake: a group is a set, so a string that occurs twice is returned once.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(set)
        for text in strs:
            groups["".join(sorted(text))].add(text)
        return [sorted(group) for group in groups.values()]
