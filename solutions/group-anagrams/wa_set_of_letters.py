# Mistake: the key is the set of letters, which forgets how often each occurs.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for text in strs:
            groups[frozenset(text)].append(text)
        return list(groups.values())
