# Idea: for each letter of text1, list its places in text2 from right to left. A common
# subsequence is then an increasing subsequence of that list.
# Time O(m n log n) at worst, space O(n).
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        places = defaultdict(list)
        for place, letter in enumerate(text2):
            places[letter].append(place)
        tails = []
        for letter in text1:
            for place in reversed(places[letter]):
                length = bisect_left(tails, place)
                if length == len(tails):
                    tails.append(place)
                else:
                    tails[length] = place
        return len(tails)
