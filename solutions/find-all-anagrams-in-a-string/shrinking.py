# Idea: keep the longest window with no more of any letter than p has. It matches when it is full.
# Time O(n + m), space O(1) for a fixed alphabet, apart from the answer.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        spare = Counter(p)
        starts = []
        start = 0
        for end, letter in enumerate(s):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s[start]] += 1
                start += 1
            if end - start + 1 == len(p):
                starts.append(start)
        return starts
