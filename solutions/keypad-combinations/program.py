# Idea: a whole program that prints the Cartesian product of the keys' letters.
# Time O(n * 4^n), space O(n * 4^n).
from itertools import product

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]

digits = input().strip()
words = ["".join(letters) for letters in product(*(KEYS[int(digit)] for digit in digits))]
print(len(words))
print(*words)
