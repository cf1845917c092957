# Mistake: it takes equal hashes for equal strings, though a small modulus makes them collide.
class Solution:
    def findAll(self, text: str, pattern: str) -> List[int]:
        m, base, modulus = len(pattern), 256, 101
        wanted = 0
        for letter in pattern:
            wanted = (wanted * base + ord(letter)) % modulus
        starts, window, power = [], 0, pow(base, m, modulus)
        for i, letter in enumerate(text):
            leaving = ord(text[i - m]) if i >= m else 0
            window = (window * base + ord(letter) - leaving * power) % modulus
            if i >= m - 1 and window == wanted:
                starts.append(i - m + 1)
        return starts
