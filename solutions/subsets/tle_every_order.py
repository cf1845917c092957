# Mistake: each subset is built in every order, and a set drops the repeats.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = set()

        def extend(chosen):
            found.add(tuple(sorted(chosen)))
            for value in nums:
                if value not in chosen:
                    extend(chosen + [value])

        extend([])
        return [list(subset) for subset in found]
