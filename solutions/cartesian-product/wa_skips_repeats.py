# Mistake: a value is skipped if an earlier list gave it, as if these were permutations.
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections, chosen = [], []

        def choose(index: int) -> None:
            if index == len(lists):
                selections.append(chosen.copy())
                return
            for value in lists[index]:
                if value in chosen:
                    continue
                chosen.append(value)
                choose(index + 1)
                chosen.pop()

        choose(0)
        return selections
