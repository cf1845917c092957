# Mistake: the length is added to the code of "0", which gives a digit only up to 9.
class Solution:
    def describeRuns(self, s: str) -> str:
        return "".join(letter + chr(ord("0") + len(list(run))) for letter, run in groupby(s))
