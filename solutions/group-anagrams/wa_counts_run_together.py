# Mistake: the counts are joined with no separator, so 1, 11 and 11, 1 give one key.
class Solution:
    def groupAnagrams(self, strs: List[str]) -> List[List[str]]:
        groups = defaultdict(list)
        for text in strs:
            key = "".join(str(text.count(letter)) for letter in "abcdefghijklmnopqrstuvwxyz")
            groups[key].append(text)
        return list(groups.values())
