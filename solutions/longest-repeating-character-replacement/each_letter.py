# Idea: for each letter, find the most occurrences with at most k other letters between them.
# The k changes then fill those gaps and extend the ends, as far as the string reaches.
# Time O(n), space O(n).
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        places_of = defaultdict(list)
        for place, letter in enumerate(s):
            places_of[letter].append(place)
        most = 0
        for places in places_of.values():
            first = 0
            for last, place in enumerate(places):
                while (place - places[first]) - (last - first) > k:
                    first += 1
                most = max(most, last - first + 1)
        return min(len(s), most + k)
