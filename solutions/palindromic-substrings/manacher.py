# Idea: a centre inside a known palindrome starts from the radius of its mirror image.
# Time O(n), space O(n).
class Solution:
    def countSubstrings(self, s: str) -> int:
        # A # stands for each gap. The two outer signs match nothing, so they stop the growth.
        text = "^#" + "#".join(s) + "#$"
        radius = [0] * len(text)
        middle = edge = 0  # The centre and the right end of the palindrome that ends furthest on.
        for centre in range(1, len(text) - 1):
            if centre < edge:
                radius[centre] = min(radius[2 * middle - centre], edge - centre)
            while text[centre - radius[centre] - 1] == text[centre + radius[centre] + 1]:
                radius[centre] += 1
            if centre + radius[centre] > edge:
                middle, edge = centre, centre + radius[centre]
        # A radius in text is a length in s, and each shorter palindrome has two letters fewer.
        return sum((length + 1) // 2 for length in radius)
