# Idea: sort the strings by their sorted letters, so that each group is one run.
# Time O(n L log(n L)) for n strings of at most L letters, space O(n L).
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        keyed = sorted(("".join(sorted(text)), text) for text in strs)
        return [[text for _, text in run] for _, run in groupby(keyed, lambda pair: pair[0])]
