# Idea: list every way to cut the string, and keep those whose pieces are all palindromes.
# Time O(n 2^n), space O(n 2^n).
class Solution:
    def partition(self, s: str) -> List[List[str]]:
        ways = [[s[0]]]
        for letter in s[1:]:
            with_cut = [[*pieces, letter] for pieces in ways]
            without_cut = [[*pieces[:-1], pieces[-1] + letter] for pieces in ways]
            ways = with_cut + without_cut
        found = []
        for pieces in ways:
            if all(piece == piece[::-1] for piece in pieces):
                found.append(pieces)
        return found
